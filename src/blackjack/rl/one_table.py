"""What the environments share that have the engine itself play one table."""

from typing import Any

import gymnasium
import numpy as np

from blackjack.engine.errors import BlackjackError
from blackjack.engine.long_run import LongGame
from blackjack.engine.rules import Rules
from blackjack.rl.observations import (
    LARGEST_COUNT,
    RENDER_MODES,
    Array,
    Sight,
    arrays_of,
    checked_render_mode,
)
from blackjack.rl.picture import picture_of
from blackjack.strategy.counting import CountSystem

Info = dict[str, Any]


class OneTableEnv(gymnasium.Env[Array, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(self, rules: Rules, count: str | None, render_mode: str | None) -> None:
        self._rules = rules
        self._count = None if count is None else CountSystem.parse(count)
        self.render_mode = checked_render_mode(render_mode)
        self._game: LongGame | None = None
        self._is_over = True

    def action_masks(self) -> Array:
        """Under the name that sb3-contrib asks for."""
        self._started()
        return self._mask.astype(bool)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        if self.render_mode == "rgb_array":
            return self._picture()
        if self.render_mode == "ansi":
            return self._text()
        print(self._text(), end="\n\n")
        return None

    def _picture(self) -> Array:
        return picture_of(self._started().table)

    def _text(self) -> str:
        return self._started().render()

    def _new_shoe(self) -> LongGame:
        return LongGame(self._rules, int(self.np_random.integers(2**63)))

    def _started(self) -> LongGame:
        if self._game is None:
            raise BlackjackError("No cards are dealt yet. Call reset() first.")
        return self._game

    def _hand_in_play(self) -> Sight:
        """Or, once the round has ended, its last hand."""
        table = self._started().table
        cards = table.hands[-1 if table.active is None else table.active].cards
        return Sight.of(cards, table.dealer.cards[0].value, table.actions)

    def _arrays(self, sight: Sight) -> tuple[Array, Array]:
        """The observation and the mask."""
        observation, mask = arrays_of(sight)
        if self._count:
            count = self._count.count(self._started().table.seen, self._rules.packs)
            observation = np.append(
                observation, min(max(count + LARGEST_COUNT, 0), 2 * LARGEST_COUNT)
            )
        return observation, mask

    def _show(self, sight: Sight, *, illegal: bool) -> tuple[Array, Info]:
        self._sight = sight
        observation, self._mask = self._arrays(sight)
        if self.render_mode == "human":
            self.render()
        return observation.copy(), {"action_mask": self._mask.copy(), "illegal_action": illegal}
