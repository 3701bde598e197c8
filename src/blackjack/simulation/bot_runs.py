"""A bot's run, as seeded chunks that other processes play, and what it found."""

import math
import sys
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial

import cloudpickle
import numpy as np

from blackjack.engine.errors import BlackjackError
from blackjack.simulation.bot_rounds import play_chunk
from blackjack.simulation.bot_workers import Processes
from blackjack.simulation.job import Job
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.plan import Plan
from blackjack.simulation.pools import in_order, opened
from blackjack.simulation.results import Result
from blackjack.simulation.seating import COLUMNS, EVEN_COLUMN
from blackjack.simulation.sums import CountResult
from blackjack.strategy.ramp import Ramp

CHUNK = 5_000
# A bot's own bets are summed by count, in these rows.
UNITS, NETS, SQUARES, LOST, PUSHED, WON = range(6)

_OF_A_DASK_WORKER = Processes()  # they end when it does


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
    def by_count(self) -> list[CountResult]:
        average_bets = self._bets[UNITS] / np.maximum(self._tally.sum(axis=1), 1)
        return self._sums.by_count(average_bets) if self._plan.count else []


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


def chunks_played(
    plan: Plan, rounds: int, seed: int, workers: int | None = None, scheduler: str | None = None
) -> Generator[tuple[Array, Array, Array], None, None]:
    """Each chunk's rounds, with an array for each field of `Played`."""
    packed = _packed(plan)
    with opened(workers, scheduler) as pool, closing(Processes()) as processes:
        play = partial(processes.call, play_chunk) if scheduler is None else _play_on_cluster
        with closing(in_order(pool, play, packed, seed, rounds, CHUNK)) as chunks:
            for played in chunks:
                places, units, nets = played.T
                yield places.astype(int), units, nets


def _play_on_cluster(packed: bytes, seed: int, number: int, rounds: int) -> Array:
    return _OF_A_DASK_WORKER.call(play_chunk, packed, seed, number, rounds)


def _packed(plan: Plan) -> bytes:
    """With the bot's own module, so that workers need no copy, and its globals start afresh."""
    bot = plan.bot
    assert bot
    name = getattr(getattr(bot.choose_move, "func", bot.choose_move), "__module__", None) or ""
    is_own = name.partition(".")[0] not in {"blackjack", *sys.stdlib_module_names}
    if is_own and name in sys.modules and name not in cloudpickle.list_registry_pickle_by_value():
        cloudpickle.register_pickle_by_value(sys.modules[name])
        try:
            with suppress(Exception):  # a global cannot be copied, so the workers must import it
                return bytes(cloudpickle.dumps(plan))
        finally:
            cloudpickle.unregister_pickle_by_value(sys.modules[name])
    try:
        return bytes(cloudpickle.dumps(plan))
    except Exception as error:
        raise BlackjackError(
            f"The bot {bot.name} cannot be copied to the workers: {error}. "
            "Keep such a thing as a global, in a module that they can import."
        ) from error
