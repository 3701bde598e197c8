"""The dealer's final totals, for many shoes at once.

The chance of drawing a sequence depends only on its multiset, so the dealer is a fixed polynomial:
a sum, over some 1,700 multisets, of a product of falling factorials.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import numpy as np

from blackjack.analysis.catalogue import ACE, HANDS, RANKS, TEN, Array
from blackjack.engine.players import dealer_hits

FINAL_TOTALS = (17, 18, 19, 20, 21)
_BLOCK = 96  # shoes at a time: the products then stay in the processor's cache


class _Products:
    """For each pattern, the product over columns of a factor chosen by the pattern's entry.

    Patterns share halves, and halves share quarters, so each part is multiplied out once.
    """

    def __init__(self, patterns: Array, columns: list[int]) -> None:
        self._parts: list[tuple[_Products | int, Array]] = []
        for half in (columns[: len(columns) // 2], columns[len(columns) // 2 :]):
            if len(half) == 1:
                self._parts.append((half[0], patterns[:, half[0]].copy()))
            else:
                keys = patterns[:, half] @ (1 << 5 * np.arange(len(half)))
                _, first, which = np.unique(keys, return_index=True, return_inverse=True)
                self._parts.append((_Products(patterns[first], half), which))

    def __call__(self, factors: Array) -> Array:
        left, right = (
            (factors[part] if isinstance(part, int) else part(factors)).take(which, axis=0)
            for part, which in self._parts
        )
        left *= right
        products: Array = left
        return products


class _Polynomial:
    def __init__(self, hits_soft_17: bool) -> None:
        orders = _orders(hits_soft_17)
        hands = np.flatnonzero(orders.any(axis=1))
        hands = hands[np.argsort(HANDS.total[hands], kind="stable")]
        ends = np.searchsorted(HANDS.total[hands], [*FINAL_TOTALS, 22])
        self._by_total = [
            (slice(start, end), orders[hands[start:end]].T.copy()) for start, end in pairwise(ends)
        ]
        # The size is an eleventh column, for the denominator. It goes with the many low cards.
        patterns = np.column_stack([HANDS.counts[hands], HANDS.size[hands]])
        self._products = _Products(patterns, [10, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
        self._longest = int(patterns.max())

    def __call__(self, shoes: Array) -> Array:
        counts = np.vstack([shoes.T, shoes.sum(axis=1)]).astype(float)
        falling = np.ones((11, self._longest + 1, len(shoes)))
        for drawn in range(self._longest):
            np.multiply(falling[:, drawn], counts - drawn, out=falling[:, drawn + 1])
        falling[10] = 1 / np.maximum(falling[10], 1)  # too few cards: the numerator is zero too
        given_upcard = counts[10] / np.maximum(counts[:10], 1)
        chances = np.empty((len(FINAL_TOTALS), 10, len(shoes)))
        for start in range(0, len(shoes), _BLOCK):
            block = slice(start, start + _BLOCK)
            products = self._products(np.ascontiguousarray(falling[:, :, block]))
            for total, (rows, orders) in enumerate(self._by_total):
                chances[total, :, block] = orders @ products[rows]
        chances *= given_upcard
        return chances


def _orders(hits_soft_17: bool) -> Array:
    """For each hand and upcard, the number of orders in which the dealer ends on it."""
    states = zip(HANDS.total.tolist(), HANDS.soft.tolist(), strict=True)
    draws = np.array([dealer_hits(*state, hits_soft_17=hits_soft_17) for state in states])
    orders = np.zeros((HANDS.bust + 1, 10))
    orders[HANDS.after_drawing[0], RANKS] = 1
    for hard in range(1, 17):
        hands = np.flatnonzero((HANDS.hard == hard) & draws)
        for rank in RANKS:
            orders[HANDS.after_drawing[hands, rank]] += orders[hands]
    orders[np.flatnonzero(draws)] = orders[HANDS.number([ACE, TEN])] = 0
    return orders[:-1]


polynomial = cache(_Polynomial)


def natural_chances(shoes: Array) -> Array:
    """By upcard and shoe. Each shoe still holds the upcard."""
    chances = np.zeros((10, len(shoes)))
    others = np.maximum(shoes.sum(axis=1) - 1, 1)
    chances[ACE], chances[TEN] = shoes[:, TEN] / others, shoes[:, ACE] / others
    return chances


def standing_returns(shoes: Array, hits_soft_17: bool) -> Array:
    """What a unit stake returns: by shoe, the player's total (16 or less to 21) and upcard."""
    returns = np.empty((len(shoes), 6, 10))
    for batch in _batches(len(shoes)):
        ends_on = polynomial(hits_soft_17)(shoes[batch])
        beaten = 1 - natural_chances(shoes[batch]) - ends_on.sum(axis=0)  # the dealer's busts
        returns[batch, 0] = 2 * beaten.T
        for total, level in enumerate(ends_on, 1):
            returns[batch, total] = (2 * beaten + level).T
            beaten += level
    return returns


def _batches(count: int) -> Iterator[slice]:
    return (slice(start, start + 8 * _BLOCK) for start in range(0, count, 8 * _BLOCK))
