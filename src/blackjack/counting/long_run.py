"""What a counter's game wins and risks in the long run, without the simulator."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from blackjack.coach.analyses import edges_of
from blackjack.strategy.counters_game import CountersGame

# Of a box's net for each unit bet, and between two boxes of one round (Wizard of Odds).
_VARIANCE, _COVARIANCE = 1.33, 0.48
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
        sum(variance_of(bets) * share for bets, share, _ in rows),
        sum(float(sum(bets)) * max(mean, 0) for bets, _, mean in rows),
        sum(float(sum(bets)) * share for bets, share, _ in rows) * _DOUBT,
    )


def variance_of(bets: Sequence[Decimal]) -> float:
    squares, total = float(sum(bet**2 for bet in bets)), float(sum(bets))
    return _VARIANCE * squares + _COVARIANCE * (total**2 - squares)
