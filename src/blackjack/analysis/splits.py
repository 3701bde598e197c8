"""Resplits, as a weighted sum of single hands.

Split hands learn only one thing about each other: whether each second card was of the pair's rank.
So a split is worth the sum of `any[a] * x(a) + other[a] * n(a)`, where `x(a)` is the value of one
hand, times the chance that `a` pair cards went elsewhere, and `n(a)` is the part of it in which the
hand's own second card is not of the pair's rank.
"""

from functools import cache
from math import comb

import numpy as np

from blackjack.analysis.catalogue import Array


@cache
def resplit_weights(most_hands: int) -> tuple[Array, Array]:
    """The weights `any` and `other`, for splitting at every chance up to `most_hands`."""
    weights = np.zeros((2, 2 * most_hands - 3))

    def add(kind: int, hands: int, pairs: int, others: int) -> None:
        # A card known only to be of another rank is "any card" less "a pair card".
        for swapped in range(others + 1 if hands else 0):
            weights[kind, pairs + swapped] += hands * (-1) ** swapped * comb(others, swapped)

    def deal_second_card(pairs: int, others: int) -> None:
        hands = 2 + pairs
        if hands in (others, most_hands):
            add(0, hands - others, pairs, others)
            add(1, others, pairs, others - 1)
        else:
            deal_second_card(pairs + 1, others)
            deal_second_card(pairs, others + 1)

    deal_second_card(0, 0)
    return weights[0], weights[1]
