"""Weighted sums of the chances of drawing some multisets of cards, from many shoes at once.

The chance of a multiset, in one order, is a product of falling factorials. It has a *low* part,
from the aces, the twos and the number of cards, and a *high* part, from the other ranks. The
dealer's 1,700 multisets have only some 230 high parts between them. So for each group of shoes
that agree in their low counts, the low parts are summed once, which leaves a short polynomial:

    low parts  @ weights          = short polynomial      once for a group
    high parts @ short polynomial = the sums, by upcard   once for a shoe
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blackjack.analysis.catalogue import KEY_BITS, RANKS, Array

Weights = list[Array]  # a matrix for each block

_LOW_RANKS = 2
_AT_A_TIME = 64  # few enough to stay in cache, and for BLAS to start no threads
_PIPS_IN_A_BLOCK = 4


class _Block(NamedTuple):
    """Multisets whose high parts are alike. They use few low parts, so their matrix is small."""

    members: Array
    lows: Array
    """The distinct low parts."""
    row: Array
    """For each member, which of `lows` it has."""
    highs: Array
    column: Array


class Polynomial:
    def __init__(self, multisets: Array) -> None:
        low, high = _parts(multisets)
        pips = high @ (RANKS + 1)[_LOW_RANKS:]
        kinds, kind = distinct(np.column_stack([high.sum(axis=1), pips // _PIPS_IN_A_BLOCK]))
        self._blocks = [
            _Block(members, *distinct(low[members]), *distinct(high[members]))
            for members in (np.flatnonzero(kind == each) for each in range(len(kinds)))
        ]
        self._lows = np.vstack([block.lows for block in self._blocks])
        self._highs = np.vstack([block.highs for block in self._blocks])

    def arranged(self, weights: Array) -> Weights:
        """From weights by multiset and upcard."""
        matrices = []
        for block in self._blocks:
            matrix = np.zeros((len(block.lows), len(block.highs), 10))
            matrix[block.row, block.column] = weights.take(block.members, axis=0)
            matrices.append(matrix.reshape(len(block.lows), -1))
        return matrices

    def __call__(self, shoe: Array, taken: Array, weights: list[Weights], choices: Array) -> Array:
        """By upcard, the sum for `shoe` less each row of `taken`, with its choice of `weights`."""
        (low_shoe,), (high_shoe,) = _parts(shoe[None])
        low, high = _parts(taken)
        (lows, low_of), (highs, high_of) = distinct(low), distinct(high)
        high_parts = self._high_parts(high_shoe, highs)
        factors = _falling(low_shoe, lows, self._lows)
        factors[-1] = 1 / np.maximum(factors[-1], 1)  # with too few cards, another factor is zero
        sums = np.empty((len(taken), 10))
        # It serves batch after batch: fresh memory costs more than the arithmetic does.
        room = np.empty((_AT_A_TIME, 10 * len(self._highs)))
        for choice, matrices in enumerate(weights):
            for batch in _batches(low_of, np.flatnonzero(choices == choice)):
                firsts = np.concatenate([groups[:, 0] for groups in batch])
                short = _short_polynomials(_product(factors, low[firsts]), matrices, room)
                for groups in batch:
                    sums[groups] = high_parts.take(high_of[groups], axis=0) @ short[: len(groups)]
                    short = short[len(groups) :]
        return sums

    def _high_parts(self, shoe: Array, taken: Array) -> Array:
        factors = _falling(shoe, taken, self._highs)
        # Each half of the ranks has few distinct counts, so it is multiplied out first.
        (small, small_of), (large, large_of) = distinct(taken[:, :3]), distinct(taken[:, 3:])
        halves = [_product(factors[:3], small), _product(factors[3:], large)]
        which = np.column_stack([small_of, large_of])
        parts = np.empty((len(taken), len(self._highs)))
        for start in range(0, len(taken), _AT_A_TIME):
            some = slice(start, start + _AT_A_TIME)
            parts[some] = _product(halves, which[some])
        return parts


def _short_polynomials(low_parts: Array, weights: Weights, room: Array) -> Array:
    """By group, high part and upcard."""
    short, row, column = room[: len(low_parts)], 0, 0
    for matrix in weights:
        rows, columns = matrix.shape
        np.matmul(low_parts[:, row : row + rows], matrix, out=short[:, column : column + columns])
        row, column = row + rows, column + columns
    return short.reshape(len(low_parts), -1, 10)


def distinct(counts: Array) -> tuple[Array, Array]:
    """The distinct rows, and which of them each row is."""
    key_of = np.einsum("ij,j", counts, KEY_BITS[: counts.shape[1]])
    keys, which = np.unique(key_of, return_inverse=True)
    example = np.empty(len(keys), dtype=np.intp)
    example[which] = np.arange(len(counts))
    return counts[example], which


def _parts(counts: Array) -> tuple[Array, Array]:
    """The low counts, which end with the number of all cards, and the high counts."""
    return np.column_stack([counts[:, :_LOW_RANKS], counts.sum(axis=1)]), counts[:, _LOW_RANKS:]


def _batches(low_of: Array, places: Array) -> Iterator[list[Array]]:
    """These places in groups that have the same low counts, a few groups at a time.

    Groups of one size are the rows of one array, so that a single product serves them all.
    """
    group = low_of[places]
    sizes = np.bincount(group)
    waiting = places[np.argsort(sizes[group] * len(sizes) + group)]
    in_order = np.sort(sizes[sizes > 0]).tolist()
    for start in range(0, len(in_order), _AT_A_TIME):
        batch = []
        for size, groups in Counter(in_order[start : start + _AT_A_TIME]).items():
            batch.append(waiting[: groups * size].reshape(groups, size))
            waiting = waiting[groups * size :]
        yield batch


def _falling(shoe: Array, taken: Array, drawn: Array) -> list[Array]:
    """For each column, n(n-1)...: by the number that was taken first, and by the row of `drawn`."""
    left = shoe[:, None] - np.arange(int(taken.max(initial=0)) + 1)
    steps = np.maximum(left[..., None] - np.arange(-1.0, drawn.max()), 0)
    steps[..., 0] = 1
    ways = np.cumprod(steps, axis=2)
    return [table.take(column, axis=1) for table, column in zip(ways, drawn.T, strict=True)]


def _product(factors: list[Array], taken: Array) -> Array:
    product = factors[0].take(taken[:, 0], axis=0)
    for table, column in zip(factors[1:], taken.T[1:], strict=True):
        product *= table.take(column, axis=0)
    return product
