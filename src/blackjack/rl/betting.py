"""The environment in which a learner bets, a shoe at a time."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, MultiDiscrete

from blackjack.engine.errors import BlackjackError, quote, whole_number
from blackjack.engine.events import Shuffled
from blackjack.engine.money import EXACT, money
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import shoe_size
from blackjack.rl.observations import (
    ACTIONS,
    Array,
    Sight,
    checked_action,
    observation_space,
    parsed,
    rules_for,
)
from blackjack.rl.one_table import Info, OneTableEnv
from blackjack.rl.picture import picture_of

_NO_HAND = Sight(total=0, upcard=0, soft=False, cards=0, pair=False, legal=())
_QUARTER_PACK = 13


class BlackjackShoeEnv(OneTableEnv):
    """An episode is a shoe. The engine plays for one unit, and the bet multiplies its net."""

    def __init__(
        self,
        table: str | Rules = "vegas",
        count: str | None = "hi-lo",
        bets: Sequence[int] = (1, 2, 4, 8),
        render_mode: str | None = None,
    ) -> None:
        super().__init__(rules_for(table), count, render_mode)
        self._bets = _checked_bets(bets, parsed(table))
        self._names = [*ACTIONS, *(f"bet {units}" for units in self._bets)]
        self.action_space = Discrete(len(self._names))
        more = [len(self._bets) + 1, shoe_size(self._rules) // _QUARTER_PACK + 1]
        self.observation_space = MultiDiscrete([*observation_space(self._count).nvec, *more])
        self._bet = 0  # its place in `bets`

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        self._game, self._is_over = self._new_shoe(), False
        return self._show(_NO_HAND, illegal=False)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        if self._game is None or self._is_over:
            raise BlackjackError("No shoe is being played. Call reset() first.")
        number = checked_action(action, self._names)
        illegal = not self._mask[number]
        if self._sight.legal:
            events = self._game.play(self._sight.move(number))
        else:
            self._bet = self._bets.index(min(self._bets)) if illegal else number - len(ACTIONS)
            events = self._game.deal()
        # A shoe that runs out in a round goes on with the discards, until that round ends.
        self._is_over = isinstance(events[-1], Shuffled)
        net = self._net()
        sight = self._hand_in_play() if net is None else _NO_HAND
        observation, info = self._show(sight, illegal=illegal)
        return observation, float(net or 0), self._is_over, False, info

    def _net(self) -> Decimal | None:
        """In units, once the round has ended."""
        net = self._started().table.net
        return None if net is None else EXACT.multiply(net, self._bets[self._bet])

    def _arrays(self, sight: Sight) -> tuple[Array, Array]:
        observation, moves = super()._arrays(sight)
        mask = np.zeros(len(self._names), np.int8)
        if sight.legal:
            mask[: len(ACTIONS)] = moves
        else:
            mask[len(ACTIONS) :] = 1
        bet = self._bet + 1 if sight.legal else 0
        quarters_left = self._started().table.cards_left // _QUARTER_PACK
        return np.concatenate([observation, [bet, quarters_left]]), mask

    def _picture(self) -> Array:
        return picture_of(replace(self._started().table, net=self._net()))

    def _text(self) -> str:
        bet = f"\nBet: {self._bets[self._bet]}" if self._started().table.hands else ""
        return super()._text() + bet


def _checked_bets(bets: Any, rules: Rules) -> list[int]:
    """In units, and a unit is the table's minimum."""
    if rules.bet_limits is None:
        raise BlackjackError("This table takes no bets. Add its limits, such as 5-500.")
    given = bets.tolist() if isinstance(bets, np.ndarray) else bets
    if not isinstance(given, list | tuple | range) or not given:
        raise BlackjackError(f"bets is a list of units, such as (1, 2, 4, 8), not {quote(bets)}.")
    least, most = rules.bet_limits
    what = f"At limits of {money(least)} to {money(most)}, a bet in units of {money(least)}"
    units = (each.item() if isinstance(each, np.integer) else each for each in given)
    return [whole_number(each, what, 1, int(EXACT.divide_int(most, least))) for each in units]
