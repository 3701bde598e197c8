"""The search for the bets that win most at a risk. Every amount here is in whole chips."""

import math
from typing import NamedTuple

import numpy as np

from blackjack.simulation.best_ramp import rising
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.sums import RAREST_SHOWN, Runs, Sums
from blackjack.strategy.ramp import LARGEST_COUNT

SURE = 2  # standard errors


class Bounds(NamedTuple):
    bankroll: float
    risk: float
    least: int
    most: int
    spread: float
    fixes_least: bool
    """If not, a large bankroll may raise its smallest bet, and so its largest."""
    sits_out: bool = False


def best_bets(runs: Runs, bounds: Bounds) -> Array:
    """By count: the best within the risk; or else the safest; or else those that lose least.

    The fitting rounds shape the bets and rank them. The judging rounds can only turn one down.
    """
    groups = _groups(runs.fitting.shares)
    fitting, judging = (_pooled(sums, groups) for sums in runs)

    def within_risk(bets: Array) -> Array:
        allowed: Array = _within_risk(bets, fitting, bounds) & _within_risk(bets, judging, bounds)
        return allowed

    ramps = _candidates(rising(fitting.means, fitting.squares), bounds)
    wins = ramps @ fitting.means
    if not (allowed := within_risk(ramps)).any():
        merits = wins / (ramps**2 @ fitting.squares) if wins.max() > 0 else wins
        fallback: Array = ramps[merits.argmax()]
        return fallback[groups]
    bets: Array = ramps[np.where(allowed, wins, -np.inf).argmax()]
    # Whole chips leave some of the risk unused, so add one more wherever it wins most.
    most = min(bounds.most, bounds.spread * bets[bets > 0].min())
    while True:
        raised = bets + np.diag((bets > 0) & (bets + 1 <= np.append(bets[1:], most)))
        gains = np.where(within_risk(raised), (raised - bets) @ fitting.means, 0)
        if gains.max() <= 0:
            return bets[groups]
        bets = raised[gains.argmax()]


def _candidates(kelly: Array, bounds: Bounds) -> Array:
    """At any risk, the best bets are a multiple of `kelly`, cut off at the spread's ends."""
    lows = [bounds.least]
    if not bounds.fixes_least:
        nearby = range(bounds.least, min(bounds.least + 20, bounds.most))
        lows = sorted({*nearby, *np.geomspace(bounds.least, bounds.most, 40).round()})
    good = kelly[kelly > 0]
    ramps = [np.full((1, len(kelly)), float(bounds.least))]
    for low in lows if len(good) else ():
        high = min(math.floor(low * bounds.spread), bounds.most)
        wanted = np.outer(np.geomspace(0.51 * low / good.max(), high / good.min(), 250), kelly)
        bets = np.clip(wanted.round(), low, high)
        ramps.append(np.where(wanted < low / 2, 0, bets) if bounds.sits_out else bets)
    return np.concatenate(ramps)


def _within_risk(bets: Array, sums: Sums, bounds: Bounds) -> Array:
    means = bets @ sums.means
    variances = np.maximum(bets**2 @ sums.squares - means**2, 0)
    surely_wins = means > SURE * sums.standard_error(bets)
    within: Array = surely_wins & (
        2 * means * bounds.bankroll >= -math.log(bounds.risk) * variances
    )
    return within


def _groups(shares: Array) -> Array:
    """A group for each count, but one for the rare counts at each end, whose edges are noise."""
    ends = np.searchsorted(shares.cumsum() / shares.sum(), [RAREST_SHOWN, 1 - RAREST_SHOWN])
    first, last = np.clip(ends, COUNTS.index(-LARGEST_COUNT), COUNTS.index(LARGEST_COUNT))
    groups: Array = np.clip(np.arange(len(COUNTS)), first, last) - first
    return groups


def _pooled(sums: Sums, groups: Array) -> Sums:
    pool = np.eye(groups[-1] + 1)[groups]
    return sums._replace(
        means=sums.means @ pool,
        squares=sums.squares @ pool,
        covariance=pool.T @ sums.covariance @ pool,
    )
