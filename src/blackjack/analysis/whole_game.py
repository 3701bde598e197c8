"""The return of a whole round, before the deal."""

import numpy as np

from blackjack.analysis.solver import (
    CARDS,
    STARTING_HANDS,
    Play,
    Solver,
    cards_of,
    counts_of,
    is_natural,
    total_of,
)
from blackjack.strategy.chart import Chart


def round_return(solver: Solver, play: Play, chart: Chart | None = None) -> float:
    total = 0.0
    for hand in STARTING_HANDS:
        chance = solver.deal_chance(hand)
        if not chance.any():
            continue
        cards = cards_of(hand)
        value = [
            max(values.values()) if chart is None else values[chart.move(cards, upcard, values)]
            for upcard, values in zip(CARDS, play.by_upcard(hand), strict=True)
        ]
        ended_by_peek = 1 - solver.chance_to_move(counts_of(hand))[0]
        net = solver.payouts.net(total_of(hand), natural=is_natural(hand), dealer_natural=True)
        total += float(chance @ (np.array(value) + net * ended_by_peek))
    return total
