"""The environment for one table, played by the engine itself."""

from typing import Any

import gymnasium
import numpy as np

from blackjack.engine.errors import BlackjackError
from blackjack.engine.long_run import LongGame
from blackjack.engine.rules import Rules
from blackjack.rl.observations import (
    ACTIONS,
    LARGEST_COUNT,
    RENDER_MODES,
    Array,
    Sight,
    arrays_of,
    checked_action,
    checked_render_mode,
    observation_space,
    rules_for,
)
from blackjack.rl.picture import picture_of
from blackjack.strategy.counting import CountSystem

Info = dict[str, Any]


class BlackjackEnv(gymnasium.Env[Array, Any]):
    """An episode is a round. The shoe goes on from one to the next, until `reset` has a seed."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, table: str | Rules = "vegas", count: str | None = None, render_mode: str | None = None
    ) -> None:
        self._rules = rules_for(table)
        self._count = None if count is None else CountSystem.parse(count)
        self.render_mode = checked_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.observation_space = observation_space(self._count)
        self._game: LongGame | None = None
        self._is_over = True

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        # A round that was left unfinished takes its shoe with it.
        if seed is not None or self._game is None or self._game.table.actions:
            self._game = LongGame(self._rules, int(self.np_random.integers(2**63)))
        self._game.deal()
        self._is_over = False
        return self._look(self._game, illegal=False)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        if self._game is None or self._is_over:
            raise BlackjackError("No round is being played. Call reset() first.")
        number = checked_action(action)
        move = self._sight.move(number)
        if self._sight.legal:
            self._game.play(move)
        observation, info = self._look(self._game, illegal=move is not ACTIONS[number])
        net = self._game.table.net
        self._is_over = net is not None
        return observation, float(net or 0), self._is_over, False, info

    def action_masks(self) -> Array:
        """Under the name that sb3-contrib asks for."""
        self._started()
        return arrays_of(self._sight)[1].astype(bool)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        if self.render_mode == "rgb_array":
            return picture_of(self._started().table)
        text = self._started().render()
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def _started(self) -> LongGame:
        if self._game is None:
            raise BlackjackError("No cards are dealt yet. Call reset() first.")
        return self._game

    def _look(self, game: LongGame, *, illegal: bool) -> tuple[Array, Info]:
        table = game.table
        cards = table.hands[-1 if table.active is None else table.active].cards
        self._sight = Sight.of(cards, table.dealer.cards[0].value, table.actions)
        observation, mask = arrays_of(self._sight)
        if self._count:
            count = self._count.count(table.seen, self._rules.packs) + LARGEST_COUNT
            observation = np.append(observation, min(max(count, 0), 2 * LARGEST_COUNT))
        if self.render_mode == "human":
            self.render()
        return observation.copy(), {"action_mask": mask.copy(), "illegal_action": illegal}
