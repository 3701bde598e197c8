"""What a learner sees and may do, which the environments and the exact score share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import MultiDiscrete
from numpy.typing import NDArray

from blackjack.engine.cards import Card
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.hands import is_pair, score
from blackjack.engine.moves import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.engine.rules import Rules, as_rules, check_ordinary
from blackjack.simulation.job import warn_of_side_bets
from blackjack.strategy.counting import CountSystem

Array = NDArray[Any]

ACTIONS = (STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE)
RENDER_MODES = ["ansi", "human", "rgb_array"]
MOST_CARDS = 7  # the longest Charlie. A longer hand is shown as this
LARGEST_COUNT = 30  # it is added to the count, as some learners take no number below zero


class Sight(NamedTuple):
    total: int
    upcard: int
    soft: bool
    cards: int
    pair: bool
    legal: tuple[Action, ...]
    """Empty when there is nothing to decide."""

    @classmethod
    def of(cls, cards: Sequence[Card], upcard: int, legal: tuple[Action, ...]) -> "Sight":
        total, soft = score(cards)
        return cls(total, upcard, soft, min(len(cards), MOST_CARDS), is_pair(cards), legal)

    def move(self, action: int) -> Action:
        """An action that is not legal stands, or declines."""
        if action < len(ACTIONS) and ACTIONS[action] in self.legal:
            return ACTIONS[action]
        return DECLINE if DECLINE in self.legal else STAND


@cache
def arrays_of(sight: Sight) -> tuple[Array, Array]:
    """The observation, less any count, and the mask. They are shared, so hand out copies."""
    mask = [action in (sight.legal or (STAND,)) for action in ACTIONS]
    # The mask is repeated, less what follows from it, for learners that take no mask.
    seen = [*sight[:-1], *mask[1:-1]]
    return np.array(seen, np.int64), np.array(mask, np.int8)


def observation_space(count: CountSystem | None) -> MultiDiscrete:
    counts = [2 * LARGEST_COUNT + 1] if count else []
    return MultiDiscrete([32, 11, 2, MOST_CARDS + 1, 2, 2, 2, 2, 2, 2, *counts])


def checked_action(action: Any, names: Sequence[str] = ACTIONS) -> int:
    if isinstance(action, np.ndarray) and action.size == 1:
        action = action.item()
    if not isinstance(action, int | np.integer | np.bool_) or not 0 <= action < len(names):
        raise not_an_action(action, names)
    return int(action)


def not_an_action(action: object, names: Sequence[str] = ACTIONS) -> BlackjackError:
    choices = either(f"{number} ({name})" for number, name in enumerate(names))
    return BlackjackError(f"An action is {choices}, not {quote(action)}.")


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise BlackjackError(
            f"render_mode is {either([*RENDER_MODES, 'None'])}, not {quote(mode)}."
        )
    return mode


def parsed(table: str | Rules) -> Rules:
    return Rules.parse(table) if isinstance(table, str) else as_rules(table)


def rules_for(table: str | Rules) -> Rules:
    """With one unit on each round, and no money to run out of."""
    rules = parsed(table)
    check_ordinary(rules, "The environment is")
    warn_of_side_bets(rules)
    return replace(rules, bet_limits=None, side_bets=())
