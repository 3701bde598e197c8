"""A side bet's exact return from a full shoe. It needs suits, so it stands apart."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, prod

from blackjack.engine.cards import PACK, RANKS, SUIT_NAMES, Card
from blackjack.engine.side_bets import KINDS, SideBet, best_prize


@lru_cache(maxsize=256)
def side_bet_return(bet: SideBet, packs: int) -> float:
    """The average net for each unit staked."""
    size, total = KINDS[bet.word].cards, Fraction(0)
    for cards, ways in _two_cards(packs) if size == 2 else _three_cards(packs):
        sure, hoped = (best_prize(bet, cards, dealer_natural=each).net for each in (False, True))
        total += ways * (sure if sure == hoped else sure + (hoped - sure) * _natural(cards, packs))
    return float(total / comb(len(PACK) * packs, size))


def _two_cards(packs: int) -> Iterator[tuple[Sequence[Card], int]]:
    for cards in combinations_with_replacement(PACK, 2):
        yield cards, _ways(cards, packs)


def _three_cards(packs: int) -> Iterator[tuple[Sequence[Card], int]]:
    """A poker hand's suits are either all alike or not, so one hand stands for each."""
    for ranks in combinations_with_replacement(RANKS, 3):
        flushes = len(SUIT_NAMES) * _ways(ranks, packs)
        yield [*map(Card, ranks, "sss")], flushes
        yield [*map(Card, ranks, "shd")], _ways(ranks, len(SUIT_NAMES) * packs) - flushes


def _ways(drawn: Sequence[Hashable], of_each: int) -> int:
    return prod(comb(of_each, copies) for copies in Counter(drawn).values())


def _natural(held: Sequence[Card], packs: int) -> Fraction:
    """The chance that the dealer's two cards are a natural."""
    left = Counter(card.value for card in PACK * packs) - Counter(card.value for card in held)
    return Fraction(left[1] * left[10], comb(left.total(), 2))
