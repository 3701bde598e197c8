"""Every unbusted hand, numbered once. Order does not matter, so a hand is ten counts."""

from collections.abc import Iterable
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
        more = (
            counts[:, None] + np.arange(21 // (rank + 1) + 1)[:, None] * ONE_CARD[rank]
        ).reshape(-1, 10)
        counts = more[more @ (RANKS + 1) <= 21]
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
        by_key = np.argsort(self.keys)
        found = np.searchsorted(self.keys[by_key], self.keys[:, None] + KEY_BITS)
        self.after_drawing = np.where(
            self.hard[:, None] + RANKS + 1 <= 21, by_key[found % self.bust], self.bust
        )

    def reachable(self, draws: Array) -> Array:
        """By hand and first card: whether the hand can arise, if only `draws` take a card."""
        reached = np.zeros((self.bust + 1, 10), dtype=bool)
        reached[self.after_drawing[0], RANKS] = True
        for hard in range(1, 21):
            hands = np.flatnonzero((self.hard == hard) & draws)
            for rank in range(min(10, 21 - hard)):
                reached[self.after_drawing[hands, rank]] |= reached[hands]
        return reached[:-1]

    def number(self, ranks: Iterable[int]) -> int:
        hand = 0
        for rank in ranks:
            hand = int(self.after_drawing[hand, rank])
        return hand


HANDS = Catalogue()
