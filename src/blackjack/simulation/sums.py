"""A run's sums by count, from which any bets can be priced."""

import math
from typing import NamedTuple

import numpy as np

from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.plan import Plan
from blackjack.simulation.seating import nets_of
from blackjack.strategy.risk import Outlook

RAREST_SHOWN = 0.002  # the frequency under which reports and plots leave a count out


class CountResult(NamedTuple):
    """The rounds that began at one count. `edge` is the player's return per unit bet."""

    at: int
    frequency: float
    edge: float
    standard_error: float
    units: float


class Sums(NamedTuple):
    """Each array is by count. With a unit on each box, they sum 1, the net and its square, over
    the rounds at that count, and divide by all the rounds."""

    rounds: int
    shares: Array
    means: Array
    squares: Array
    boxes: Array

    @classmethod
    def of(cls, plan: Plan, tally: Array) -> "Sums":
        rounds, nets = int(tally.sum()), nets_of(plan)
        shares, means, squares = ((tally * nets**power).sum(axis=1) / rounds for power in range(3))
        return cls(rounds, shares, means, squares, np.array(plan.boxes or [1] * len(COUNTS)))

    def outlook(self, bets: Array) -> Outlook:
        """For one round, with these bets by count."""
        mean = float(bets @ self.means)
        return Outlook(mean, math.sqrt(max(float(bets**2 @ self.squares) - mean**2, 0)))

    def average_bet(self, bets: Array) -> float:
        return float((bets * self.boxes) @ self.shares)

    def by_count(self, units: Array) -> list[CountResult]:
        rows = []
        columns = (units, self.shares, self.means / self.boxes, self.squares / self.boxes**2)
        for count, (bet, share, first, second) in zip(
            COUNTS, np.array(columns).T.tolist(), strict=True
        ):
            if share:
                variance = max(second / share - (first / share) ** 2, 0)
                error = math.sqrt(variance / (share * self.rounds))
                rows.append(CountResult(count, share, first / share, error, bet))
        return rows
