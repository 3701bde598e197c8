"""The return of a whole round, before the deal."""

from collections.abc import Callable

import numpy as np

from blackjack.analysis.solver import (
    CARDS,
    STARTING_HANDS,
    Play,
    Ranks,
    Solver,
    cards_of,
    counts_of,
    is_natural,
    total_of,
)
from blackjack.engine.moves import Action
from blackjack.strategy.chart import Chart

Choose = Callable[[Ranks, int, dict[Action, float]], Action]


def round_return(solver: Solver, play: Play, chart: Chart | None = None) -> float:
    def choose(hand: Ranks, upcard: int, values: dict[Action, float]) -> Action:
        if chart is None:
            return max(values, key=values.__getitem__)
        return chart.move(cards_of(hand), CARDS[upcard], values)

    return return_choosing(solver, play, choose)


def return_choosing(solver: Solver, play: Play, choose: Choose) -> float:
    """`choose` gives the first move for a hand and an upcard, from the legal moves' values."""
    total = 0.0
    for hand in STARTING_HANDS:
        chance = solver.deal_chance(hand)
        if not chance.any():
            continue
        value = [
            values[choose(hand, upcard, values)]
            for upcard, values in enumerate(play.by_upcard(hand))
        ]
        ended_by_peek = 1 - solver.chance_to_move(counts_of(hand))[0]
        net = solver.payouts.net(total_of(hand), natural=is_natural(hand), dealer_natural=True)
        total += float(chance @ (np.array(value) + net * ended_by_peek))
    return total
