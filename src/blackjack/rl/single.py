"""The environment for one table, a round at a time."""

from typing import Any

from gymnasium.spaces import Discrete

from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.rl.observations import ACTIONS, Array, checked_action, observation_space, rules_for
from blackjack.rl.one_table import Info, OneTableEnv


class BlackjackEnv(OneTableEnv):
    """An episode is a round. The shoe goes on from one to the next, until `reset` has a seed."""

    def __init__(
        self, table: str | Rules = "vegas", count: str | None = None, render_mode: str | None = None
    ) -> None:
        super().__init__(rules_for(table), count, render_mode)
        self.action_space = Discrete(len(ACTIONS))
        self.observation_space = observation_space(self._count)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        # A round that was left unfinished takes its shoe with it.
        if seed is not None or self._game is None or self._game.table.actions:
            self._game = self._new_shoe()
        self._game.deal()
        self._is_over = False
        return self._show(self._hand_in_play(), illegal=False)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        if self._game is None or self._is_over:
            raise BlackjackError("No round is being played. Call reset() first.")
        number = checked_action(action)
        move = self._sight.move(number)
        if self._sight.legal:
            self._game.play(move)
        observation, info = self._show(self._hand_in_play(), illegal=move is not ACTIONS[number])
        net = self._game.table.net
        self._is_over = net is not None
        return observation, float(net or 0), self._is_over, False, info
