"""A side bet's exact return from a full shoe. It needs suits, so it stands apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, perm, prod

from blackjack.engine.cards import PACK, Card
from blackjack.engine.side_bets import KINDS, SideBet, best_prize

_SUITINGS = {"sss": 4, "ssh": 12, "shs": 12, "hss": 12, "shd": 24}  # and how many are like each

Deals = Iterator[tuple[Sequence[Card], int]]  # each with the orders in which it can come


@lru_cache(maxsize=256)
def side_bet_return(bet: SideBet, packs: int, pack: tuple[Card, ...] = PACK) -> float:
    """The average net for each unit staked."""
    kind, total = KINDS[bet.word], Fraction(0)
    may_hope = any(prize.needs_dealer_natural for prize in kind.prizes)
    for cards, likes in _two_cards(pack) if kind.cards == 2 else _three_cards(pack):
        net = Fraction(sure := best_prize(bet, cards, dealer_natural=False).net)
        if may_hope and (hoped := best_prize(bet, cards, dealer_natural=True).net) != sure:
            net += (hoped - sure) * _natural(cards, pack * packs)
        total += net * likes * prod(perm(packs, copies) for copies in Counter(cards).values())
    return float(total / perm(len(pack) * packs, kind.cards))


def _two_cards(pack: Sequence[Card]) -> Deals:
    for cards in combinations_with_replacement(pack, 2):
        yield cards, len({*cards})


def _three_cards(pack: Sequence[Card]) -> Deals:
    """No such bet names a suit, so it matters only which of the cards share one."""
    ranks = [*dict.fromkeys(card.rank for card in pack)]
    for held, upcard in product(combinations_with_replacement(ranks, 2), ranks):
        for suits, likes in _SUITINGS.items():
            yield [*map(Card, (*held, upcard), suits)], likes * len({*held})


def _natural(held: Sequence[Card], shoe: Sequence[Card]) -> Fraction:
    """The chance that the dealer's two cards are a natural."""
    left = Counter(card.value for card in shoe) - Counter(card.value for card in held)
    return Fraction(left[1] * left[10], comb(left.total(), 2))
