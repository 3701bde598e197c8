"""The yardstick for compiled speed: a bare scalar loop that only draws cards from a shoe."""

import numba
import numpy as np

from benchmarks.timing import timed


@numba.njit
def _draw(cards: int) -> int:
    """Fisher-Yates, a card at a time, to the cut of a six-deck shoe; xoshiro256+ for randomness."""
    shoe = (np.arange(312) % 13).astype(np.uint8)
    a, b, c, d = np.uint64(1), np.uint64(2), np.uint64(3), np.uint64(0x9E3779B97F4A7C15)
    total = 0
    for _ in range(cards // 234):
        for place in range(234):
            random, shifted = a + d, b << np.uint64(17)
            c ^= a
            d ^= b
            b ^= c
            a ^= d
            c ^= shifted
            d = (d << np.uint64(45)) | (d >> np.uint64(19))
            here = np.uint64(place)
            there = here + ((random >> np.uint64(32)) * np.uint64(312 - place) >> np.uint64(32))
            card = shoe[there]
            shoe[there] = shoe[here]
            shoe[here] = card
            total += card
    return total


def seconds_to_draw(cards: float) -> float:
    _draw(234)
    return timed(lambda: _draw(int(cards)))
