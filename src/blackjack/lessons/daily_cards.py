"""The cards of a day's hands. A date must give the same cards everywhere, in every release.

So nothing here may depend on the analysis or on Python's own shuffle, and none of it may change.
"""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from itertools import count
from typing import TypeVar

from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.hands import is_pair, score

T = TypeVar("T")

RULES = "6D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK NINS"
_SHOE = parse_cards(" ".join(rank + suit for suit in "shdc" for rank in "A23456789TJQK")) * 6
_KINDS = ["stiff"] * 4 + ["doubling", "soft", "pair"] * 2


def shoe_for(day: date, number: int) -> list[Card]:
    """The first shuffle that deals this hand's kind of decision, and no blackjack."""
    wanted = _shuffled(_KINDS, f"{day} kinds")[number - 1]
    shoes = (_shuffled(_SHOE, f"{day} hand {number} try {attempt}") for attempt in count())
    return next(
        shoe for shoe in shoes if _kind(shoe[0:4:2]) == wanted and score(shoe[1:4:2])[0] < 21
    )


def _shuffled(items: Sequence[T], seed: str) -> list[T]:
    order = sorted(range(len(items)), key=lambda place: sha256(f"{seed} {place}".encode()).digest())
    return [items[place] for place in order]


def _kind(cards: Sequence[Card]) -> str:
    total, soft = score(cards)
    if is_pair(cards):
        return "pair" if total < 20 else "plain"
    if soft:
        return "soft" if total < 19 else "plain"
    return "doubling" if 9 <= total <= 11 else "stiff" if 12 <= total <= 16 else "plain"
