"""How trips go, from rounds in the order that they were played.

No formula will do for a short trip: the large bets come in streaks, or never come.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from blackjack.simulation.machine import Array

LIKELY = (0.05, 0.5, 0.95)
TRIPS = 10_000
STRETCH = 200  # rounds: several shoes, so that one stretch says nothing of the next
_CRUMB = 1e-6  # sums of floats miss a whole number by this much


class TripOutlook(NamedTuple):
    """Nine trips in ten end with a net from `low` to `high`. One that is ruined ends there."""

    hours: float
    risk_of_ruin: float | None
    """None without a bankroll."""
    ahead: float
    low: float
    median: float
    high: float


class Trips:
    """`mean` is a round's, from a longer run than gave the `nets`."""

    def __init__(self, nets: Array, mean: float, rounds_per_hour: int) -> None:
        stretches = sliding_window_view(nets, STRETCH)
        starts = np.linspace(0, len(stretches) - 1, TRIPS).astype(np.intp)
        self._nets = np.pad(stretches[starts], ((0, 0), (1, 0))).cumsum(axis=1)
        self._lows = np.minimum.accumulate(self._nets, axis=1)
        self._mean, self._rounds_per_hour = mean, rounds_per_hour

    def outlook(self, hours: float, bankroll: float | None) -> TripOutlook:
        nets, lows = self._after(hours * self._rounds_per_hour)
        ruin = None
        if bankroll:
            is_ruined = lows <= _CRUMB - bankroll
            nets, ruin = np.where(is_ruined, -bankroll, nets), float(is_ruined.mean())
        low, median, high = np.quantile(nets, LIKELY).tolist()
        return TripOutlook(hours, ruin, float((nets > _CRUMB).mean()), low, median, high)

    def _after(self, rounds: float) -> tuple[Array, Array]:
        """Each trip's net, and its lowest net on the way. A long trip is two half as long."""
        if rounds <= STRETCH:
            return self._nets[:, math.ceil(rounds)], self._lows[:, math.ceil(rounds)]
        nets, lows = self._after(rounds / 2)
        nets = nets + self._mean * rounds / 2 - nets.mean()  # or chance in the sample would add up
        later = np.random.default_rng(round(rounds)).permutation(TRIPS)
        return nets + nets[later], np.minimum(lows, nets + lows[later])
