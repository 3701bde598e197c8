"""What a front end is given to show."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from blackjack.engine.events import Event
from blackjack.engine.hosting import Moment
from blackjack.engine.table import Table, seen_by
from blackjack.text.lines import Line
from blackjack.text.narration import narrate

Cheer = Literal["robot", "sweep"]


class Step(NamedTuple):
    """One thing to show: an event, the table after it, and what to say or celebrate."""

    event: Event | None
    table: Table
    line: Line | None
    cheer: Cheer | None = None
    brisk: bool = False
    """It is about a computer player's hand, and needs no lingering over."""


def view_of(table: Table, you: str | None) -> Table:
    return table if you is None else seen_by(table, you)


def steps_of(moments: Sequence[Moment], you: str | None, people: Sequence[str]) -> list[Step]:
    steps = []
    for event, whole_table in moments:
        table, hand = view_of(whole_table, you), getattr(event, "hand", None)
        brisk = hand is not None and table.hands[hand].player not in people
        steps.append(Step(event, table, narrate(event, table, you), None, brisk))
    return steps
