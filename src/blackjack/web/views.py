"""Making the shapes that several of the API's routes share."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from blackjack.coach.advice import Advice
from blackjack.engine.errors import BlackjackError
from blackjack.engine.match import Match
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.engine.rule_words import PRESETS
from blackjack.engine.rules import Rules
from blackjack.engine.table import Table
from blackjack.screens.felt import Step
from blackjack.storage import tables
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.table import felt_view, prompts
from blackjack.table.asking import Asking
from blackjack.table.narration import YOU
from blackjack.table.rulebook import blurb, felt_text, table_title
from blackjack.table.session import TableSession
from blackjack.web import models
from blackjack.web.cookies import player_id

_MOVES = {move: models.MoveView(move=move, key=prompts.MOVE_KEYS[move]) for move in Action}


def preset(name: str, words: str) -> models.Preset:
    rules = Rules.parse(words)
    title = table_title(rules) if not name or PRESETS.get(name) == words else name
    return models.Preset(name=name, rules=str(rules), blurb=blurb(rules), title=title)


def own_tables(store: Store, profile: Profile) -> list[models.Preset]:
    readable = []
    for name, words in tables.kept(store, profile.id).items():
        with suppress(BlackjackError):  # damaged, or in a later release's words
            readable.append(preset(name, words))
    return readable


def place(
    table: Table,
    asking: Asking,
    match: Match,
    you: str,
    insurance_settled: bool,
    rounds: int | None = None,
) -> dict[str, Any]:
    """The fields of `PlaceView` that follow from the table."""
    rules = table.rules
    return {
        "rules": str(rules),
        "lettering": felt_text(rules, rounds),
        "limits": felt_view.limits_view(rules),
        "match": None if rules.has_bets else felt_view.match_view(match, you),
        "table": felt_view.table_view(table, you, insurance_settled),
        "moves": [_MOVES[move] for move in asking.moves],
        "other_moves": [_MOVES[move] for move in Action if move not in asking.moves],
        "asking": models.AskingView(
            kind=asking.kind,
            text=asking.text,
            usual_bet=asking.usual_bet,
            usual_side={word: money(stake) for word, stake in asking.usual_side.items()},
            about=asking.about,
        ),
        "seats": felt_view.seat_views(table, match, you),
    }


def state(session: TableSession) -> models.State:
    notice = session.notice
    return models.State(
        **place(session.table, session.asking, session.match, YOU, session.insurance_settled),
        player=player_id(session.key),
        name=session.profile.name,
        revision=session.revision,
        rounds=session.profile.rounds,
        title=session.title,
        subtitle=session.subtitle,
        notice=felt_view.notice_view(notice) if notice else None,
        game=session.name,
        coach=session.coach_mode,
    )


def update(session: TableSession, steps: Iterable[Step] = ()) -> models.Update:
    return models.Update(steps=felt_view.step_views(steps, YOU), state=state(session))


def move_values(values: Mapping[Action, float]) -> list[models.MoveValue]:
    return [
        models.MoveValue(move=move, value=value, label=f"{value:+.1%}")
        for move, value in sorted(values.items(), key=lambda item: -item[1])
    ]


def advice(given: Advice) -> models.AdviceView:
    return models.AdviceView(
        move=given.move, text=given.text, values=move_values(given.values), figures=given.figures
    )
