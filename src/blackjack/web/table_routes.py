"""Making a table of one's own."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from blackjack.casino.own_tables import forget_table, keep_table
from blackjack.table.rule_form import edge_in_words
from blackjack.table.rule_form import questions
from blackjack.coach.analyses import study_of
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.web import models, views
from blackjack.web.dispatch import DispatchedRoute
from blackjack.web.site import Player, TheSite

router = APIRouter(route_class=DispatchedRoute)

TypedRules = Annotated[str, Query(max_length=400)]


class RuleQuestion(BaseModel):
    label: str
    answers: list[tuple[str, str]] = Field(description="Each one's words, and the rules it gives.")
    chosen: str


class OwnTable(BaseModel):
    name: models.Words
    rules: models.Words | None = Field(description="Null forgets the table of that name.")
    replace: bool = Field(False, description="Without it, a name that has other rules is refused.")


@router.get("/rule-form")
async def rule_form(rules: TypedRules = "vegas", side_bets: bool = True) -> list[RuleQuestion]:
    return [
        RuleQuestion(
            label=label, answers=[(said, str(to)) for said, to in answers.items()], chosen=chosen
        )
        for label, answers, chosen in questions(Rules.parse(rules), side_bets=side_bets)
    ]


@router.get("/rule-notes")
async def rule_notes(rules: TypedRules) -> list[str]:
    """For typed rules: what was assumed, and what may not mean what was meant."""
    Rules.parse(rules)  # there is nothing to note of rules that are refused
    return notes_on(rules)


@router.get("/edge")
async def edge(
    session: Player, site: TheSite, request: Request, rules: TypedRules = "vegas"
) -> models.Line:
    site.study(table := Rules.parse(rules), request)
    return models.Line(text=edge_in_words(study_of(table).expected_return), tone="plain")


@router.post("/own-tables")
async def keep(body: OwnTable, session: Player) -> list[models.Preset]:
    if body.rules is None:
        forget_table(session, body.name)
    else:
        keep_table(session, body.name, Rules.parse(body.rules), replace=body.replace)
    return views.own_tables(session)
