"""What a counter's game wins and risks in the long run, without the simulator."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from blackjack.coach.analyses import edges_of
from blackjack.strategy.counters_game import CountersGame

# The variance of a box's net for each unit bet, and the covariance of two boxes in a round. They
# are simulated at `vegas`, at the high counts where most is bet. Index plays double and split more.
_BY_THE_CHART, _WITH_INDICES = (1.28, 0.46), (1.34, 0.52)
_DOUBT = 0.0005  # of the money bet: how far the edges may be from the simulator's


class LongRun(NamedTuple):
    """For one round of perfect play, in money."""

    win: float
    variance: float
    from_edges: float
    """The part of the win that comes from counts with an edge."""
    doubt: float
    """A win or a loss under this may really be the other."""


@lru_cache(maxsize=256)
def long_run(game: CountersGame) -> LongRun:
    met = edges_of(game).by_count(game)
    rows = [(game.bets(count), share, mean) for count, share, mean in met]
    return LongRun(
        sum(float(sum(bets)) * mean for bets, _, mean in rows),
        sum(variance_of(bets, game) * share for bets, share, _ in rows),
        sum(float(sum(bets)) * max(mean, 0) for bets, _, mean in rows),
        sum(float(sum(bets)) * share for bets, share, _ in rows) * _DOUBT,
    )


def variance_of(bets: Sequence[Decimal], game: CountersGame) -> float:
    variance, covariance = _BY_THE_CHART if game.indices == () else _WITH_INDICES
    squares, total = float(sum(bet**2 for bet in bets)), float(sum(bets))
    return variance * squares + covariance * (total**2 - squares)
