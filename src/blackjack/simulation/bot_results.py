"""What a bot's run found."""

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

import numpy as np

from blackjack.simulation.bot_chunks import chunks_played
from blackjack.simulation.job import Job
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.results import Result
from blackjack.simulation.seating import COLUMNS, EVEN_COLUMN
from blackjack.strategy.ramp import Ramp

# A bot's own bets are summed by count, in these rows.
UNITS, NETS, SQUARES, LOST, PUSHED, WON = range(6)


class OwnBetsResult(Result):
    """For a bot with `bet`. The tally is still for one unit, so that a ramp can be priced too."""

    _own_bets = True

    def __init__(self, job: Job, tally: Array, bets: Array) -> None:
        super().__init__(job._replace(game=replace(job.game, ramp=Ramp())), tally)
        self._bets, self._totals = bets, bets.sum(axis=1).tolist()

    def _rate(self, sign: int) -> float:
        return float(self._totals[PUSHED + sign] / max(sum(self._totals[LOST:]), 1))

    @property
    def mean(self) -> float:
        return float(self._totals[NETS] / self.rounds)

    @property
    def sd(self) -> float:
        return math.sqrt(max(self._totals[SQUARES] / self.rounds - self.mean**2, 0))

    @property
    def average_bet(self) -> float:
        return float(self._totals[UNITS] / self.rounds)

    @property
    def _typical_units(self) -> Array:
        average_bets: Array = self._bets[UNITS] / np.maximum(self._tally.sum(axis=1), 1)
        return average_bets


def running_results(job: Job, rounds: int) -> Iterator[Result]:
    plan = job.plan
    assert plan.bot
    tally, bets = np.zeros((len(COUNTS), COLUMNS), np.int64), np.zeros((WON + 1, len(COUNTS)))
    with closing(chunks_played(plan, rounds, job.seed, job.workers, job.scheduler)) as chunks:
        for places, units, nets in chunks:
            tally, won = tally.copy(), units * nets
            np.add.at(tally, (places, EVEN_COLUMN + np.round(10 * nets).astype(int)), 1)
            endings = [(units > 0) & (np.sign(nets) == sign) for sign in (-1, 0, 1)]
            rows = (units, won, won**2, *endings)
            bets = bets + [np.bincount(places, row, len(COUNTS)) for row in rows]
            yield OwnBetsResult(job, tally, bets) if plan.bot.choose_bet else Result(job, tally)
