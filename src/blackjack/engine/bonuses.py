"""What Spanish 21 pays for certain ways of making 21."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from blackjack.engine.cards import Card
from blackjack.engine.hands import score

TRIPLES = ((6, 7, 8), (7, 7, 7))
_LEAST, _MIDDLE, _MOST = Decimal("1.5"), Decimal(2), Decimal(3)


class Bonus(NamedTuple):
    name: str
    pays: Decimal


def bonus_for(cards: Sequence[Card]) -> Bonus | None:
    """If the hand wins, and was not doubled."""
    if score(cards)[0] != 21:
        return None
    if len(cards) >= 5:
        pays = {5: _LEAST, 6: _MIDDLE}.get(len(cards), _MOST)
        return Bonus(f"21 in {len(cards)} cards", pays)
    if (values := tuple(sorted(card.value for card in cards))) not in TRIPLES:
        return None
    name, suits = "-".join(map(str, values)), {card.suit for card in cards}
    if suits == {"s"}:
        return Bonus(f"{name} in spades", _MOST)
    return Bonus(f"{name} in one suit", _MIDDLE) if len(suits) == 1 else Bonus(name, _LEAST)


def completing_value(cards: Sequence[Card]) -> int | None:
    """The value that would make these two cards into 6-7-8 or 7-7-7, if any would."""
    values = [card.value for card in cards]
    third = 21 - sum(values)
    return third if len(cards) == 2 and tuple(sorted([*values, third])) in TRIPLES else None
