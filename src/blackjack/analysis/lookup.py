"""Every unsplit hand's values on a fresh shoe, small enough to keep and instant to read."""

import numpy as np

from blackjack.analysis.catalogue import HANDS
from blackjack.analysis.solver import STARTING_HANDS, Play, Ranks, Solver, counts_of
from blackjack.engine.moves import DOUBLE, HIT, STAND, Action


class Lookup:
    def __init__(self, solver: Solver, play: Play) -> None:
        self._starting = {}
        self._moves = (HIT, STAND, DOUBLE) if solver.rules.double_any_cards else (HIT, STAND)
        for hand in STARTING_HANDS:
            chance = solver.chance_to_move(counts_of(hand))[0].tolist()
            self._starting[hand] = [
                {move: value / moving for move, value in values.items()}
                for values, moving in zip(play.by_upcard(hand), chance, strict=True)
            ]
        self._longer = np.full((HANDS.bust, 10, len(self._moves)), np.nan)
        hands = solver.tree.hands
        possible = solver.shoe > HANDS.counts[hands]  # the upcard must be left
        self._longer[hands] = np.where(
            possible[..., None], play.after_the_peek(self._moves), np.nan
        )

    def values(self, hand: Ranks, upcard: int) -> dict[Action, float] | None:
        """For a hand under 21, in order of rank. None if the shoe does not hold these cards."""
        if hand in self._starting:
            return dict(self._starting[hand][upcard])
        values = self._longer[HANDS.number(hand), upcard].tolist()
        return None if np.isnan(values[0]) else dict(zip(self._moves, values, strict=True))
