"""Playing, for a program."""

from typing import Annotated, TypeVar

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from blackjack.coach.analyses import study_of, table_work
from blackjack.coach.spot import Spot
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.screens.felt import Step
from blackjack.screens.lines import Line
from blackjack.storage.errors import StaleError
from blackjack.strategy.chart import UPCARDS
from blackjack.table import chart_formats
from blackjack.table.session import Setting, TableSession
from blackjack.web import models, views
from blackjack.web.caller import Caller, TheCaller, quick, slow
from blackjack.web.models import Command, GameName, InQuery, ShortText, Today, Update

router = APIRouter()

S = TypeVar("S", bound=TableSession)
Revision = Annotated[str | None, Query(max_length=400, description="The state's, if it matters.")]


class Betting(Command):
    bet: ShortText = Field("", description='An amount for each box, and side bets: "10 25 PP=5".')


class TableChoice(Command):
    rules: ShortText
    others: int = Field(0, description="How many computer players sit there too.")
    after_hand: bool = Field(False, description="With a hand in play, ask again once it is over.")


class MovingOn(Command):
    go: bool = Field(description="To the table chosen during the last hand; or else stay.")


class Coaching(BaseModel):
    mode: models.CoachMode
    revision: ShortText | None = None


class CountView(BaseModel):
    running: float
    true: int
    text: str
    values: list[models.MoveValue]


class ChartSection(BaseModel):
    title: str
    rows: dict[str, list[str]]


class ChartView(BaseModel):
    rules: str
    upcards: list[str]
    grids: list[ChartSection]
    legend: dict[str, str]
    current: tuple[str, str] | None


def game_of(caller: Caller, game: str, today: Today = None) -> TableSession:
    if not (session := caller.visit(today).game(game)).you:
        raise BlackjackError(f"{quote(game)} is played at one keyboard.")
    return session


def coached(caller: Caller, game: str, today: Today = None) -> TableSession:
    for work in (session := game_of(caller, game, today)).analyses:
        caller.wait_for(work)
    return session


def up_to_date(session: S, revision: str | None) -> S:
    if revision not in (None, session.revision):
        raise StaleError
    return session


# Routes are tried in order, so the busiest come first.
@router.post("/deal")
@quick
def deal(body: Betting, caller: TheCaller, game: GameName = "", today: Today = None) -> Update:
    session = up_to_date(coached(caller, game, today), body.revision)
    return views.update(session, session.deal(body.bet))


@router.post("/move")
@quick
def move(
    body: models.Moving, caller: TheCaller, game: GameName = "", today: Today = None
) -> Update:
    session = up_to_date(coached(caller, game, today), body.revision)
    return views.update(session, session.play(body.move))


@router.get("/state")
@quick
def state(caller: TheCaller, game: GameName = "", today: Today = None) -> models.State:
    return views.state(game_of(caller, game, today))


@router.get("/health")
async def health(caller: TheCaller) -> dict[str, str]:
    """For a load balancer: 200 while a move could be saved, and else 503."""
    await caller.site.check_health()
    return {"status": "ok"}


@router.post("/table")
@quick
def sit(body: TableChoice, caller: TheCaller) -> Update:
    session, rules = caller.usual_table(), Rules.parse(body.rules)
    caller.admit(table_work(rules))
    up_to_date(session, body.revision)
    if body.after_hand:
        session.head_for(Setting(rules, body.others))
    else:
        session.sit(rules, body.others)
    notes = [Step(None, session.table, Line(note)) for note in notes_on(body.rules)]
    return views.update(session, notes)


@router.post("/next-table")
@quick
def next_table(body: MovingOn, caller: TheCaller) -> Update:
    session = up_to_date(caller.usual_table(), body.revision)
    if body.go:
        session.move_on()
    else:
        session.head_for(session.setting)
    return views.update(session)


@router.post("/fresh-stake")
@quick
def fresh_stake(body: Command, caller: TheCaller, game: GameName = "") -> Update:
    """For an `asking` of the kind "chips"."""
    session = up_to_date(game_of(caller, game), body.revision)
    return views.update(session, session.take_fresh_stake())


@router.post("/coach")
@quick
def coach(body: Coaching, caller: TheCaller) -> Update:
    session = up_to_date(caller.usual_table(), body.revision)
    return views.update(session, session.switch_coach(body.mode))


@router.get("/hint")
@slow
def hint(
    caller: TheCaller, game: GameName = "", today: Today = None, revision: Revision = None
) -> models.AdviceView:
    return views.advice(up_to_date(coached(caller, game, today), revision).hint())


@router.get("/count")
@slow
def count(caller: TheCaller, game: GameName = "", revision: Revision = None) -> CountView:
    running, true, values, text, _ = up_to_date(coached(caller, game), revision).count()
    return CountView(running=running, true=true, text=text, values=views.move_values(values))


@router.get("/chart")
@quick
def chart(caller: TheCaller, game: GameName = "", rules: InQuery = "") -> ChartView:
    """Basic strategy for `rules`, or else for the player's table."""
    (session := game_of(caller, game)).check_hints()
    table = Rules.parse(rules) if rules else session.rules
    caller.wait_for(table_work(table))
    cells = study_of(table).chart
    cell = Spot.at(session.table).cell if session.in_round and table == session.rules else None
    grids = [
        ChartSection(
            title=title, rows={row: [cells.get((row, up), "") for up in UPCARDS] for row in rows}
        )
        for title, rows in (chart_formats.SECTIONS | chart_formats.exceptions(cells)).items()
    ]
    return ChartView(
        rules=str(table),
        upcards=list(UPCARDS),
        grids=grids,
        legend=chart_formats.legend(cells),
        current=cell if cell in cells else None,
    )
