"""Every unsplit hand's values on a fresh shoe, small enough to keep and instant to read."""

import numpy as np

from blackjack.analysis.catalogue import HANDS
from blackjack.analysis.solver import STARTING_HANDS, Play, Ranks, Solver, counts_of
from blackjack.engine.moves import HIT, STAND, Action


class Lookup:
    def __init__(self, solver: Solver, play: Play) -> None:
        self._starting = {}
        for hand in STARTING_HANDS:
            chance = solver.chance_to_move(counts_of(hand))[0].tolist()
            self._starting[hand] = [
                {move: value / moving for move, value in values.items()}
                for values, moving in zip(play.by_upcard(hand), chance, strict=True)
            ]
        self._longer = np.full((HANDS.bust, 10, 2), np.nan)
        hands = solver.tree.hands
        possible = solver.shoe > HANDS.counts[hands]  # the upcard must be left
        self._longer[hands] = np.where(possible[..., None], play.hit_and_stand(), np.nan)

    def values(self, hand: Ranks, upcard: int) -> dict[Action, float] | None:
        """For a hand under 21, in order of rank. None if the shoe does not hold these cards."""
        if hand in self._starting:
            return dict(self._starting[hand][upcard])
        hit, stand = self._longer[HANDS.number(hand), upcard].tolist()
        return None if np.isnan(hit) else {HIT: hit, STAND: stand}
