"""The rounds that a plan of bets is priced from. One sample serves every way of leaving a shoe.

A round's *dip* is how far its shoe's count has been below a fresh one. Someone who leaves below
-2 plays just the rounds with a dip of 2 or less, and walks once for each shoe that dips further.
"""

from typing import NamedTuple

import numpy as np

from blackjack.simulation.machine import Array
from blackjack.simulation.sums import Runs, Sums

DEEPEST_DIP = 8  # and any beyond it
# The shoes go into batches in turn, whose spread gives the standard errors. The rounds' own spread
# would not do: without their luck, much of what is left is common to a whole shoe.
BATCHES = 100


class Sample(NamedTuple):
    sums: Array
    """By batch, dip and count: the rounds, their nets less their luck, and their nets squared."""
    leavings: Array
    """By batch and dip: the shoes that went deeper."""
    boxes: Array

    def joined(self, other: "Sample") -> "Sample":
        return Sample(self.sums + other.sums, self.leavings + other.leavings, self.boxes)

    def played(self, dip: int, walk: int) -> Sums:
        rounds, nets, squares = np.moveaxis(self.sums[:, : dip + 1].sum(axis=1), -1, 0)
        times = rounds.sum(axis=1) + walk * self.leavings[:, dip]
        time, batches = times.sum(), np.count_nonzero(times)
        shares, means, squares = (each.sum(axis=0) / time for each in (rounds, nets, squares))
        strays = (nets - np.outer(times, means)) / time
        covariance = strays.T @ strays * batches / max(batches - 1, 1)
        return Sums(int(time), shares, means, squares, self.boxes, covariance)


class Samples(NamedTuple):
    fitting: Sample
    judging: Sample

    def joined(self, other: "Samples") -> "Samples":
        return Samples(*map(Sample.joined, self, other))

    def runs(self, dip: int = DEEPEST_DIP, walk: int = 0) -> Runs:
        return Runs(*(sample.played(dip, walk) for sample in self))

    @property
    def dips_passed(self) -> list[int]:
        """Those that some shoe went beyond."""
        return np.flatnonzero(self.fitting.leavings.sum(axis=0)).tolist()
