"""A policy's return, from the analysis, with no cards dealt."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from blackjack.analysis import insurance_value
from blackjack.analysis.catalogue import ACE, HANDS, Array
from blackjack.analysis.solver import (
    CARDS,
    STARTING_HANDS,
    Play,
    Ranks,
    Solver,
    cards_of,
)
from blackjack.analysis.whole_game import return_choosing
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.moves import HIT, INSURANCE_MOVES, INSURE, SPLIT, STAND, Action
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import full_shoe
from blackjack.rl.observations import MOST_CARDS, Sight, arrays_of, checked_action, rules_for
from blackjack.strategy.chart import ROWS, UPCARDS, Chart, column_of, pair_row, sized_row

Policy = Callable[[Array, Array], Any]
Moves = Callable[[Sight], Action]


def exact_return(policy: Policy, table: str | Rules = "vegas") -> float:
    """The mean reward of `policy(observation, mask)`, on rounds dealt from a full shoe."""
    rules, move = rules_for(table), moves_of(policy)
    solver = Solver(rules, np.array(full_shoe(rules)))
    total = return_choosing(
        solver,
        PolicyPlay(solver, move),
        lambda hand, upcard, values: move(sight_of(hand, upcard, tuple(values))),
    )
    for hand in STARTING_HANDS:
        if rules.insurance and move(sight_of(hand, ACE, INSURANCE_MOVES)) is INSURE:
            total += float(solver.deal_chance(hand)[ACE]) * insurance_value(rules, cards_of(hand))
    return total


def moves_of(policy: Policy) -> Moves:
    """The policy as the environment would play it, asked once for each decision."""
    if not callable(policy):
        raise BlackjackError(
            f"A policy is a function of observation and mask, not {quote(policy)}."
        )

    @cache
    def move(sight: Sight) -> Action:
        if len(sight.legal) < 2:
            return STAND
        observation, mask = arrays_of(sight)
        try:
            first, second = (
                sight.move(checked_action(policy(observation.copy(), mask.copy()))) for _ in "12"
            )
        except Exception as error:
            raise BlackjackError(
                f"The policy failed on {observation.tolist()}, which has no count. "
                f"{type(error).__name__}: {error}"
            ) from error
        if first is not second:
            raise BlackjackError(
                f"On {observation.tolist()} the policy chose to {first}, and then to {second}. "
                "Only one that always answers alike has an exact score."
            )
        return first

    return move


def sight_of(hand: Ranks, upcard: int, legal: tuple[Action, ...]) -> Sight:
    return Sight.of(cards_of(hand), upcard + 1, legal)


def later_sights(solver: Solver) -> list[Sight | None]:
    """By the tree's hand, less the upcard: the decision that it brings, if it has been hit."""
    hands = solver.tree.hands
    columns = HANDS.total, HANDS.soft, np.minimum(HANDS.size, MOST_CARDS), solver.may_hit
    return [
        Sight(total, 0, soft, cards, False, (HIT, STAND)) if may_hit and cards > 2 else None
        for total, soft, cards, may_hit in zip(*(c[hands].tolist() for c in columns), strict=True)
    ]


class PolicyPlay(Play):
    """A chart can say when the policy hits again, and resplits. Other moves are asked of it."""

    def __init__(self, solver: Solver, move: Moves) -> None:
        self._move = move
        cells = {(row, column): "S" for row in ROWS for column in UPCARDS}
        for sight in filter(None, dict.fromkeys(later_sights(solver))):
            row = f"{'S' if sight.soft else 'H'}{sight.total}"
            row = sized_row(row, sight.cards) if sight.cards < MOST_CARDS else row
            for card in CARDS:
                hits = move(sight._replace(upcard=card.value)) is HIT
                cells[row, column_of(card)] = "H" if hits else "S"
        for rank in solver.pairs:
            for upcard, card in enumerate(CARDS):
                if move(sight_of((rank, rank), upcard, solver.legal((rank, rank), 1))) is SPLIT:
                    cells[pair_row(CARDS[rank]), column_of(card)] = "P"
        super().__init__(solver, Chart(cells))

    def choices(self, hand: Ranks, splits: int) -> list[Action]:
        """A policy that resplits plays a pair only once it can split no more."""
        first, last = (self._solver.legal(hand, n) for n in (splits, self._solver.rules.max_splits))
        moves = [self._move(sight_of(hand, upcard, first)) for upcard in range(10)]
        return [
            self._move(sight_of(hand, upcard, last)) if move is SPLIT else move
            for upcard, move in enumerate(moves)
        ]
