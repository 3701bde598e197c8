"""The bets that earn most for their risk, within a spread."""

import numpy as np

from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.sums import Sums
from blackjack.strategy.counters_game import USUAL_SPREAD, CountersGame
from blackjack.strategy.ramp import LARGEST_COUNT, MOST_UNITS, Ramp


def best_ramp(sums: Sums, game: CountersGame, like: Ramp) -> Ramp:
    """The best bet at a count is in proportion to its edge over its mean square; try each scale.

    The ramp keeps to the spread of `like`, and sits out only if that does.
    """
    _, shares, means, squares, boxes, _ = sums
    allowed = [units for _, units in like.steps if units]
    least, most = min(allowed), max(allowed)
    most = most if most > least else min(least * USUAL_SPREAD, MOST_UNITS)
    least, most = game.held(least), game.held(most)
    sits_out = len(allowed) < len(like.steps)
    kelly = rising(means, squares)

    def bets_at(scale: float) -> Array:
        bets = np.clip(np.round(scale * kelly) * least, least, most)
        return np.where(sits_out & (kelly <= 0) & (kelly < kelly.max()), 0, bets)

    def merit(bets: Array) -> float:
        mean = bets @ means
        return float(mean / np.sqrt(max(bets**2 @ squares - mean**2, 1e-12)))

    bets = max(map(bets_at, np.geomspace(1, 1e4 * most / least, 400)), key=merit)
    met = [
        (count, float(units), int(taken) if units else 1)
        for count, units, taken, share in zip(COUNTS, bets, boxes, shares, strict=True)
        if share and abs(count) <= LARGEST_COUNT
    ]
    return game.betting(Ramp.shortest(met) if any(units for _, units, _ in met) else like).ramp


def rising(tops: Array, bottoms: Array) -> Array:
    """The ratios, pooled wherever they fall: a higher count only looks worse by chance."""
    pools: list[list[float]] = []
    for top, bottom in zip(tops, bottoms, strict=True):
        pools.append([top, bottom, 1])
        while len(pools) > 1 and pools[-2][0] * pools[-1][1] >= pools[-1][0] * pools[-2][1]:
            pools[-2:] = [[a + b for a, b in zip(*pools[-2:], strict=True)]]
    ratios = [top / bottom if bottom else 0.0 for top, bottom, _ in pools]
    return np.repeat(ratios, [int(size) for _, _, size in pools])
