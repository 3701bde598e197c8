"""What happened, in order. `hand` is a position in `Table.hands` at that moment.

No event holds a card that the player has not seen.
"""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from blackjack.engine.cards import Card
from blackjack.engine.hands import Outcome
from blackjack.engine.moves import Action
from blackjack.engine.plain_data import fields_as_data

__all__ = [
    "CardDealt",
    "DealerDrew",
    "DealerPeeked",
    "Event",
    "HandSettled",
    "HoleCardDealt",
    "HoleCardRevealed",
    "InsuranceSettled",
    "MovePlayed",
    "MovesOffered",
    "RoundEnded",
    "RoundStarted",
    "Shuffled",
    "SideBetPlaced",
    "SideBetSettled",
]

Source = Literal["shoe", "discards", "spare pack"]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everyone at the table saw."""

    def as_dict(self) -> dict[str, Any]:
        """Its class's name as `type`, and its fields, ready for JSON."""
        return {"type": type(self).__name__, **fields_as_data(self)}


@dataclass(frozen=True, slots=True)
class RoundStarted(Event):
    """`players` says whose each bet is, in a game that has them."""

    bets: tuple[Decimal, ...]
    players: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SideBetPlaced(Event):
    """`bet` is the side bet's word, such as "PP"."""

    hand: int
    bet: str
    stake: Decimal


@dataclass(frozen=True, slots=True)
class SideBetSettled(Event):
    """`prize` says what won it, and is None if it lost."""

    hand: int
    bet: str
    net: Decimal
    prize: str | None


@dataclass(frozen=True, slots=True)
class CardDealt(Event):
    """A player's hand got a card."""

    hand: int
    card: Card


@dataclass(frozen=True, slots=True)
class DealerDrew(Event):
    """The dealer took a card face up: the upcard, or a later draw."""

    card: Card


@dataclass(frozen=True, slots=True)
class HoleCardDealt(Event):
    """The dealer took a card face down."""


@dataclass(frozen=True, slots=True)
class DealerPeeked(Event):
    """The dealer looked under an ace or a ten."""

    natural: bool


@dataclass(frozen=True, slots=True)
class MovesOffered(Event):
    """It is this hand's turn."""

    hand: int
    actions: tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class MovePlayed(Event):
    """`stake` is what the move added to the table, of the player's; and `free`, of the house's."""

    hand: int
    action: Action
    stake: Decimal
    free: Decimal = field(default=Decimal(0), repr=False)


@dataclass(frozen=True, slots=True)
class HoleCardRevealed(Event):
    """The dealer turned the second card over."""

    card: Card


@dataclass(frozen=True, slots=True)
class InsuranceSettled(Event):
    """A hand's insurance was paid or taken."""

    hand: int
    net: Decimal


@dataclass(frozen=True, slots=True)
class HandSettled(Event):
    """A hand was paid, taken or tied."""

    hand: int
    outcome: Outcome
    net: Decimal


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    """`net` is over every hand, insurance and side bets included."""

    net: Decimal


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    """`cards_left` is after the burn."""

    source: Source
    cards_left: int
