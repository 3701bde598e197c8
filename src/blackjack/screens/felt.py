"""A table to draw, and the steps that led to it. None of it holds a secret."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from blackjack.engine.events import CardDealt, DealerDrew, Event, HoleCardRevealed
from blackjack.engine.match import Match
from blackjack.engine.table import Table
from blackjack.screens.lines import Line
from blackjack.screens.parts import Bars, Part

Cheer = Literal["robot", "sweep", "trophy", "blackjack", "big win", "side bet"]
CARD_SHOWN = CardDealt, DealerDrew, HoleCardRevealed


class Reading(NamedTuple):
    """More than fits beside the table."""

    title: str
    parts: list[Part]


class Step(NamedTuple):
    """One thing to show: an event, the table after it, and what to say or celebrate."""

    event: Event | None
    table: Table
    line: Line | None
    celebration: Cheer | None = None
    brisk: bool = False
    """It is about a computer player's hand, and needs no lingering over."""
    reading: Reading | None = None
    figures: Bars | None = None
    """What the line says in words, for a front end that can draw it too."""


class Notice(NamedTuple):
    """A lesson before the first hand, or an ending after the last. It takes the cards' place."""

    title: str
    lines: tuple[Line, ...]
    celebration: Cheer | None = None
    share: str = ""
    """A line to copy."""


@dataclass(frozen=True)
class Felt:
    table: Table
    you: str | None
    """The seat that the screen speaks to; None where several people share it."""
    name: str
    """What to call that seat."""
    match: Match
    subtitle: str
    purse: str
    """What the player's money is called here."""
    awaited: str
    """The seat that is asked."""
    insurance_settled: bool
    steps: list[Step] = field(default_factory=list)
    """To show first, in turn."""
    is_arrival: bool = False
    """The player has just sat down, or come back: what was said before no longer holds."""
    notice: Notice | None = None
    has_tray: bool = False
    """A discard tray stands in for the number of cards left."""
    pinned: str = ""
    """A line that stays in view."""
    placed: tuple[Decimal, ...] = ()
    """The bets that a prompt's `check` was asked about."""
    side_bets: dict[str, Decimal] = field(default_factory=dict)
    """Those on offer with the usual bet, or those that go with `placed`."""
    pace: float | None = None
    """Seconds a card, where the player has chosen that."""
    is_animated: bool = True
