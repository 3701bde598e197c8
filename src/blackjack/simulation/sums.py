"""A run's sums by count, from which any bets can be priced."""

import math
from typing import NamedTuple

import numpy as np

from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.play_plan import Plan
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
    covariance: Array
    """Of the means, as estimates."""

    @classmethod
    def of(cls, plan: Plan, tally: Array) -> "Sums":
        rounds, nets = int(tally.sum()), nets_of(plan)
        shares, means, squares = ((tally * nets**power).sum(axis=1) / rounds for power in range(3))
        if plan.leave_below is not None:
            shares[: COUNTS.index(plan.leave_below)] = 0  # those rounds are spent walking
        boxes = np.array(plan.boxes or [1] * len(COUNTS))
        covariance = (np.diag(squares) - np.outer(means, means)) / rounds
        return cls(rounds, shares, means, squares, boxes, covariance)

    def outlook(self, bets: Array) -> Outlook:
        """For one round, with these bets by count."""
        mean = float(bets @ self.means)
        return Outlook(mean, math.sqrt(max(float(bets**2 @ self.squares) - mean**2, 0)))

    def standard_error(self, bets: Array) -> Array:
        """Of the mean, for each row of bets."""
        error: Array = np.sqrt(np.maximum((bets @ self.covariance * bets).sum(axis=-1), 0))
        return error

    def overshoot(self, bets: Array) -> float:
        """How far the round that crosses a line goes past it: half the swing of such a round."""
        variances = bets**2 * self.squares
        swings = np.sqrt(variances / np.where(self.shares, self.shares, 1))
        return float(variances @ swings / variances.sum() / 2) if variances.any() else 0.0

    def average_bet(self, bets: Array) -> float:
        return float((bets * self.boxes) @ self.shares)

    def by_count(self, units: Array) -> list[CountResult]:
        errors = np.sqrt(np.maximum(self.covariance.diagonal(), 0))
        columns = np.array([units, self.shares, self.means / self.boxes, errors / self.boxes])
        return [
            CountResult(count, share, mean / share, error / share, bet)
            for count, (bet, share, mean, error) in zip(COUNTS, columns.T.tolist(), strict=True)
            if share
        ]


class Runs(NamedTuple):
    """Bets look too good on the rounds that they were fitted to, so others judge them."""

    fitting: Sums
    judging: Sums
