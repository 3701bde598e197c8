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
from blackjack.analysis.suits import STARTS, suitings
from blackjack.engine.cards import Card
from blackjack.engine.moves import Action
from blackjack.strategy.chart import Chart

Choose = Callable[[Ranks, int, dict[Action, float]], Action]


def round_return(solver: Solver, play: Play, chart: Chart | None = None) -> float:
    def move(cards: list[Card], upcard: Card, values: dict[Action, float]) -> Action:
        return chart.move(cards, upcard, values) if chart else max(values, key=values.__getitem__)

    total = return_choosing(solver, play, lambda hand, up, v: move(cards_of(hand), CARDS[up], v))
    # So far the suits were unknown. A player who sees them may do better.
    for hand in STARTS * solver.rules.bonuses:
        dealt = zip(solver.deal_chance(hand).tolist(), CARDS, play.by_upcard(hand), strict=True)
        for chance, upcard, values in dealt:
            total -= chance * values[move(cards_of(hand), upcard, values)]
            for share, cards, shown in suitings(cards_of(hand), upcard, solver.rules.packs):
                suited = play.with_suits(values, cards, shown) if chance and share else values
                total += chance * share * suited[move(cards, shown, suited)]
    return total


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
