"""Hands, as anyone at the table sees them."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import ZERO


def score(cards: Sequence[Card]) -> tuple[int, bool]:
    """The total, and whether an ace in it counts as 11."""
    total, has_ace = 0, False
    try:
        for card in cards:
            total += card.value
            if card.value == 1:
                has_ace = True
    except (AttributeError, TypeError):
        raise BlackjackError(f'A hand holds Cards, or text like "A 7": {quote(cards)}.') from None
    return (total + 10, True) if has_ace and total <= 11 else (total, False)


def is_pair(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and cards[0].value == cards[1].value


class Outcome(StrEnum):
    NATURAL = "natural"
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"
    BUST = "bust"
    SURRENDER = "surrender"


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Card, ...] = ()
    from_split: bool = False

    def __post_init__(self) -> None:
        given: object = self.cards
        if isinstance(given, str):
            object.__setattr__(self, "cards", tuple(parse_cards(given)))

    @property
    def total(self) -> int:
        return score(self.cards)[0]

    @property
    def is_soft(self) -> bool:
        return score(self.cards)[1]

    @property
    def is_bust(self) -> bool:
        return self.total > 21

    @property
    def is_natural(self) -> bool:
        return len(self.cards) == 2 and not self.from_split and self.total == 21

    @property
    def label(self) -> str:
        """The total as a dealer calls it: "16", "soft 18", "blackjack" or "bust 23"."""
        total, soft = score(self.cards)
        if self.is_natural:
            return "blackjack"
        if total > 21:
            return f"bust {total}"
        return f"soft {total}" if soft and total < 21 and len(self.cards) > 1 else str(total)

    def __str__(self) -> str:
        return f"{' '.join(map(str, self.cards))} ({self.label})"

    def _repr_html_(self) -> str:
        from blackjack.engine.pictures import captioned

        return captioned(map(Card._repr_svg_, self.cards), self.label)


@dataclass(frozen=True, slots=True)
class SideStake:
    """A side bet on a box. `net` is None until it is settled, and `prize` unless it won."""

    bet: str
    stake: Decimal
    net: Decimal | None = None
    prize: str | None = None


@dataclass(frozen=True, slots=True)
class PlayerHand(Hand):
    """A hand on a box. `outcome` and `net` are None until it is settled; insurance is apart."""

    box: int = 0
    stake: Decimal = ZERO
    insurance: Decimal = ZERO
    doubled: bool = False
    outcome: Outcome | None = None
    net: Decimal | None = None
    player: str | None = None
    side_bets: tuple[SideStake, ...] = ()
    """They stay with the box's first hand, and are apart from `net` too."""
    free: Decimal = ZERO
    """Free bets, beside the `stake`. They win like it, and lose nothing."""

    @property
    def opening_bet(self) -> Decimal:
        return (self.stake + self.free) / (1 + self.doubled)
