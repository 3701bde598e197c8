"""The dealer's final totals, for many shoes at once.

The chance of drawing a sequence depends only on its multiset, so the dealer is a fixed polynomial:
a sum over some 1,700 multisets, each weighted by the orders in which the dealer can draw it.
"""

from functools import cache, partial

import numpy as np

from blackjack.analysis.catalogue import ACE, HANDS, ONE_CARD, TEN, Array
from blackjack.analysis.polynomial import Polynomial, Weights, distinct
from blackjack.engine.players import dealer_hits
from blackjack.engine.rules import Rules

FINAL_TOTALS = (17, 18, 19, 20, 21)
STANDING_TOTALS = (16, *FINAL_TOTALS)  # a lower total fares as 16 does
_SHOES_AT_A_TIME = 1500  # fresh memory for more would cost more than the arithmetic does


class _Endings:
    def __init__(self, hits_soft_17: bool, finals: tuple[int, ...]) -> None:
        counts, totals, self._orders = _endings(hits_soft_17, finals)
        self._final = totals - finals[0]
        self.polynomial = Polynomial(counts)
        self.weights = cache(self._weights)

    def _weights(self, gains: tuple[float, ...]) -> Weights:
        return self.polynomial.arranged(np.array(gains)[self._final, None] * self._orders)


_endings_of = cache(_Endings)


def _endings(hits_soft_17: bool, finals: tuple[int, ...]) -> tuple[Array, Array, Array]:
    """The hands that the dealer ends on, their totals, and by upcard the orders that give each."""
    hits = partial(dealer_hits, hits_soft_17=hits_soft_17)
    by_total = np.array([(hits(total, False), hits(total, True)) for total in range(22)])
    draws = by_total[HANDS.total, HANDS.soft.astype(int)]
    orders = HANDS.orders(draws)
    orders[HANDS.number([ACE, TEN])] = 0
    is_reached = orders.any(axis=1)
    ends = np.flatnonzero(is_reached & ~draws)
    # The catalogue has no bust hand, so a 22 is a hand that draws, and the card that it draws.
    short = np.flatnonzero(is_reached & draws & (HANDS.hard >= 12) & (22 in finals))
    over, which = distinct(HANDS.counts[short] + ONE_CARD[21 - HANDS.hard[short]])
    orders_over = np.zeros((len(over), 10))
    np.add.at(orders_over, which, orders[short])
    counts = np.vstack([HANDS.counts[ends], over])
    totals = np.append(HANDS.total[ends], np.full(len(over), 22))
    return counts, totals, np.vstack([orders[ends], orders_over])


def finals_at(rules: Rules) -> tuple[int, ...]:
    """The dealer's totals that a table tells apart. Any other is a bust."""
    return (*FINAL_TOTALS, 22) if rules.push_22 else FINAL_TOTALS


def natural_chances(shoes: Array) -> Array:
    """By upcard and shoe. Each shoe still holds the upcard."""
    chances = np.zeros((10, len(shoes)))
    others = np.maximum(shoes.sum(axis=1) - 1, 1)
    chances[ACE], chances[TEN] = shoes[:, TEN] / others, shoes[:, ACE] / others
    return chances


def final_chances(shoe: Array, rules: Rules) -> Array:
    """By final total and upcard. The shoe still holds the upcard."""
    finals = len(finals_at(rules))
    only_that_total = np.eye(finals, finals + 2)
    nothing = np.zeros((finals, 10), dtype=np.intp)
    return standing_returns(shoe, nothing, rules, only_that_total, np.arange(finals))


def standing_returns(shoe: Array, taken: Array, rules: Rules, pays: Array, rows: Array) -> Array:
    """By upcard, for each set of cards `taken` from the shoe, and its row of `pays`.

    `pays` is as a `PayoutTable`'s `standing`.
    """
    endings = _endings_of(rules.dealer_hits_soft_17, finals_at(rules))
    # The dealer busts unless there is another end, so only what each of those changes is added.
    on_bust = pays[:, -2]
    gains = pays - on_bust[:, None]
    weights = [endings.weights(tuple(each)) for each in gains[:, :-2].tolist()]
    returns = endings.polynomial(shoe, taken, weights, rows)
    for start in range(0, len(taken), _SHOES_AT_A_TIME):
        some = slice(start, start + _SHOES_AT_A_TIME)
        left, own, row = shoe - taken[some], returns[some], rows[some, None]
        own *= left.sum(axis=1, keepdims=True) / np.maximum(left, 1)  # the upcard is not drawn
        own += on_bust[row] + gains[row, -1] * natural_chances(left).T
        if left.min() <= 0:  # cards that are not there have no chance, but need tame values
            own *= (left > 0) & (left >= 0).all(axis=1, keepdims=True)
    return returns
