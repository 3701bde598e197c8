"""Where a policy loses the most, against best play."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from blackjack.analysis import insurance_value
from blackjack.analysis.catalogue import ACE, HANDS
from blackjack.analysis.solver import STARTING_HANDS, Play, Ranks, Solver, cards_of, counts_of
from blackjack.engine.errors import whole_number
from blackjack.engine.moves import DECLINE, HIT, INSURANCE_MOVES, INSURE, SPLIT, STAND, Action
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import full_shoe
from blackjack.rl.exact import Moves, Policy, later_sights, moves_of, sight_of
from blackjack.rl.observations import Sight, arrays_of, rules_for

_ROUNDING_ERROR = 1e-15


class Mistake(NamedTuple):
    observation: tuple[int, ...]
    move: Action
    best: Action
    frequency: float
    """How often a round meets this decision, under the policy."""
    cost: float
    """What it takes from the mean reward, if the best moves follow either one."""


def costliest_mistakes(
    policy: Policy, table: str | Rules = "vegas", *, top: int = 10
) -> list[Mistake]:
    """The decisions of `policy(observation, mask)` that cost the most, the costliest first."""
    whole_number(top, "The number of mistakes", 1, 1_000_000)
    move = moves_of(policy)
    decisions, mistakes = _Decisions(rules_for(table), move), []
    for sight, worth in decisions.worth.items():
        best = max(worth, key=worth.__getitem__)
        if (cost := worth[best] - worth[move(sight)]) > _ROUNDING_ERROR:
            observation = tuple(arrays_of(sight)[0].tolist())
            mistakes.append(Mistake(observation, move(sight), best, decisions.met[sight], cost))
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:top]


class _Decisions:
    """Each decision that the policy meets: how often, and each move's value times that.

    A split hand is valued as the same cards would be unsplit, which is close, but not exact.
    """

    def __init__(self, rules: Rules, move: Moves) -> None:
        self.met: dict[Sight, float] = defaultdict(float)
        self.worth: dict[Sight, dict[Action, float]] = defaultdict(lambda: defaultdict(float))
        self._move, self._solver = move, Solver(rules, np.array(full_shoe(rules)))
        solver, self._best = self._solver, Play(self._solver)
        self._values = cache(self._best.by_upcard)
        self._moving = solver.chance_to_move(HANDS.counts[solver.tree.hands])
        self._hitting = np.zeros_like(self._moving)
        for hand in STARTING_HANDS:
            chances = solver.deal_chance(hand).tolist()
            if rules.insurance:
                values = {INSURE: insurance_value(rules, cards_of(hand)), DECLINE: 0.0}
                self._add(sight_of(hand, ACE, INSURANCE_MOVES), chances[ACE], 1.0, values)
            for upcard, chance in enumerate(chances):
                self._two_cards(hand, upcard, 0, chance)
        self._after_a_hit()

    def _add(
        self, sight: Sight, chance: float, moving: float, values: Mapping[Action, float]
    ) -> None:
        self.met[sight] += chance * moving
        for move in sight.legal:
            self.worth[sight][move] += chance * values[move]

    def _two_cards(self, hand: Ranks, upcard: int, splits: int, chance: float) -> None:
        solver, values = self._solver, self._values(tuple(sorted(hand)))[upcard]
        sight = sight_of(hand, upcard, solver.legal(hand, splits) if splits else tuple(values))
        row = solver.tree.rows([HANDS.number(hand)])[0]
        self._add(sight, chance, float(self._moving[row, upcard]), values)
        if self._move(sight) is HIT:
            self._hitting[row, upcard] += chance
        elif self._move(sight) is SPLIT:
            left = np.maximum(solver.shoe - counts_of([*hand[:1] * (splits + 2), upcard]), 0)
            for second, share in enumerate((left / left.sum()).tolist()):
                self._two_cards((hand[0], second), upcard, splits + 1, 2 * chance * share)

    def _after_a_hit(self) -> None:
        sights = [
            [sight._replace(upcard=upcard) for upcard in range(1, 11)] if sight else []
            for sight in later_sights(self._solver)
        ]
        hits = [[self._move(each) is HIT for each in row] or [True] * 10 for row in sights]
        reach = self._solver.tree.reach(self._hitting, np.array(hits)) * self._moving
        values = self._best.after_the_peek((HIT, STAND))
        for row, upcard in np.argwhere(reach > 0).tolist():
            if sights[row]:
                worth = dict(zip((HIT, STAND), values[row, upcard].tolist(), strict=True))
                self._add(sights[row][upcard], float(reach[row, upcard]), 1.0, worth)
