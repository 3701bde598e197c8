"""Suits, which matter only to the bonus for 6-7-8 and 7-7-7."""

from collections.abc import Iterator, Sequence
from itertools import product

from blackjack.engine.bonuses import TRIPLES, bonus_for, completing_value
from blackjack.engine.cards import SUIT_NAMES, Card
from blackjack.strategy.chart import CARD_OF_VALUE

STARTS = ((5, 6), (5, 7), (6, 7), (6, 6))  # as ranks


def expected_bonus(cards: Sequence[Card], upcard: Card | None, packs: int) -> float | None:
    """What the hand pays if it is, or becomes, 6-7-8 or 7-7-7: the mean over the unknown suits."""
    third = completing_value(cards)
    triple = [*cards, CARD_OF_VALUE[third]] if third else [*cards]
    if tuple(sorted(card.value for card in triple)) not in TRIPLES:
        return None
    known = [card for card in triple if card.has_a_suit]
    unknown = [card.rank for card in triple if not card.has_a_suit]
    seen = [*known, *([upcard] if upcard and upcard.has_a_suit else [])]
    paid = weight = 0.0
    for suits in product(SUIT_NAMES, repeat=len(unknown)):
        drawn, ways = [*map(Card, unknown, suits)], 1
        for place, card in enumerate(drawn):
            ways *= max(packs - [*seen, *drawn[:place]].count(card), 0)
        bonus = bonus_for([*known, *drawn])
        assert bonus
        paid, weight = paid + ways * float(bonus.pays), weight + ways
    return paid / weight if weight else None


def suitings(
    hand: Sequence[Card], upcard: Card, packs: int
) -> Iterator[tuple[float, list[Card], Card]]:
    """Each way in which two cards and an upcard can be suited that matters, and its chance."""
    first, second = (card.rank for card in hand)
    is_pair, alike = first == second, [first, second].count(upcard.rank)
    suited = (packs - is_pair) / (4 * packs - is_pair)
    upcard_too = max(packs - alike, 0) / (4 * packs - alike)
    yield 1 - suited, [Card(first, "h"), Card(second, "c")], upcard
    for suit, share in (("s", 1 / 4), ("h", 3 / 4)):
        cards = [Card(first, suit), Card(second, suit)]
        yield suited * share * upcard_too, cards, Card(upcard.rank, suit)
        yield suited * share * (1 - upcard_too), cards, Card(upcard.rank, "d")
