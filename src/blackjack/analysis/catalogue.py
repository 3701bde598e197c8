"""Every unbusted hand, numbered once. Order does not matter, so a hand is ten counts."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

ACE, TEN = 0, 9  # a rank is a card's value less one
RANKS = np.arange(10)
# NumPy's default integer may have 32 bits. So keys are int64, and whatever indexes is intp.
ONE_CARD = np.eye(10, dtype=np.intp)
KEY_BITS = 1 << 5 * np.arange(10, dtype=np.int64)  # ten counts of under 32 in one integer


def _enumerate() -> Array:
    counts = np.zeros((1, 10), dtype=np.intp)
    for rank in RANKS:
        room = 21 - counts @ (RANKS + 1)
        hands, more = np.nonzero(np.arange(0, 22, rank + 1) <= room[:, None])
        counts = counts.take(hands, axis=0)
        counts[:, rank] = more
    return counts[np.argsort(counts @ (RANKS + 1), kind="stable")]


class Catalogue:
    """Hands in order of their hard total, so that a draw always leads further on."""

    def __init__(self) -> None:
        self.counts = _enumerate()
        self.size = self.counts.sum(axis=1)
        self.hard = self.counts @ (RANKS + 1)
        self.soft = (self.counts[:, ACE] > 0) & (self.hard <= 11)
        self.total = self.hard + 10 * self.soft
        self.keys = self.counts @ KEY_BITS
        self.bust = len(self.keys)
        # Keys that are in order are found several times as fast.
        by_key = np.argsort(self.keys)
        found = np.searchsorted(self.keys[by_key], self.keys[by_key] + KEY_BITS[:, None])
        self.after_drawing = np.empty_like(self.counts)
        self.after_drawing[by_key] = by_key.take(found.T, mode="clip")
        self.after_drawing[self.hard[:, None] + RANKS + 1 > 21] = self.bust

    def orders(self, draws: Array) -> Array:
        """By hand and first card: in how many orders it arises, if only `draws` take a card."""
        before = np.full((10, self.bust + 1), self.bust)  # by the last card
        before[RANKS, self.after_drawing[draws]] = np.flatnonzero(draws)[:, None]
        orders = np.zeros((self.bust + 1, 10))
        orders[self.after_drawing[0], RANKS] = 1
        for start, end in pairwise(np.searchsorted(self.hard, np.arange(2, 23))):
            orders[start:end] += orders.take(before[:, start:end], axis=0).sum(axis=0)
        return orders[:-1]

    def number(self, ranks: Iterable[int]) -> int:
        hand = 0
        for rank in ranks:
            hand = int(self.after_drawing[hand, rank])
        return hand


HANDS = Catalogue()
