"""The environment for many tables at once, which walks them all through `RoundGraph`."""

from functools import partial
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space

from blackjack.engine.errors import BlackjackError, whole_number
from blackjack.engine.rules import Rules
from blackjack.rl import round_graph as graph
from blackjack.rl.observations import (
    ACTIONS,
    LARGEST_COUNT,
    Array,
    not_an_action,
    observation_space,
    rules_for,
)
from blackjack.rl.one_table import Info
from blackjack.rl.shoes import Shoes
from blackjack.rl.single import BlackjackEnv
from blackjack.simulation.flow import ENDS, EVEN, FIELD_BITS, FIELD_VALUES, nets
from blackjack.simulation.machine import DEALER_SHIFT
from blackjack.strategy.counting import CountSystem

MOST_TABLES = 1_000_000
_PAST_THE_ENDS = graph.EDGES * len(ENDS)


def make_vector_env(
    num_envs: int = 1,
    table: str | Rules = "vegas",
    count: str | None = None,
    render_mode: str | None = None,
) -> VectorEnv[Any, Any, Any]:
    """The graph keeps no cards to show, so tables that are rendered are played by the engine."""
    if render_mode is None:
        return BlackjackVectorEnv(num_envs, table, count)
    one_table = partial(BlackjackEnv, table, count, render_mode)
    return SyncVectorEnv([one_table] * _checked_tables(num_envs))


def _checked_tables(number: int) -> int:
    return whole_number(number, "The number of tables", 1, MOST_TABLES)


class BlackjackVectorEnv(VectorEnv[Array, Array, Array]):
    """Each table has its own shoe. The step after a round's end deals, and ignores its action."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self, num_envs: int = 1, table: str | Rules = "vegas", count: str | None = None
    ) -> None:
        self.num_envs = _checked_tables(num_envs)
        self._rules = rules_for(table)
        self._count = None if count is None else CountSystem.parse(count)
        self.single_action_space = Discrete(len(ACTIONS))
        self.single_observation_space = observation_space(self._count)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._graph, self._nets = graph.RoundGraph(self._rules), np.array(nets(self._rules))
        self._lanes, self._is_started = np.arange(num_envs), False
        self._node, self._wants, self._sight, self._hole_card = np.zeros((4, num_envs), np.intp)
        self._payoff = np.zeros(num_envs, np.int64)
        self._net, self._ended = np.zeros(num_envs), np.zeros(num_envs, bool)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """Every table gets a new shoe."""
        if options and "reset_mask" in options:
            raise BlackjackError("The tables reset themselves, so there is no reset_mask.")
        super().reset(seed=seed)
        self._shoes = Shoes(self._rules, self._count, self.num_envs, self.np_random)
        self._deal(self._lanes)
        self._play_on(self._lanes)
        self._ended[:], self._is_started = False, True
        return self._look(np.zeros(self.num_envs, bool))

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        actions, dealing = self._checked(actions), self._ended
        illegal = (self._graph.masks[self._sight, actions] == 0) & ~dealing
        asked = self._wants == graph.AN_ACTION
        lanes = np.flatnonzero(asked)
        self._follow(lanes, actions[lanes])
        self._deal(np.flatnonzero(dealing))
        self._play_on(np.flatnonzero(asked | dealing))
        # A round with no decision is over once dealt, but its episode waits for one step.
        self._ended = (self._wants != graph.AN_ACTION) & ~dealing
        observations, info = self._look(illegal)
        rewards, truncated = np.where(self._ended, self._net, 0.0), np.zeros(self.num_envs, bool)
        return observations, rewards, self._ended.copy(), truncated, info

    def _checked(self, given: Any) -> Array:
        if not self._is_started:
            raise BlackjackError("No cards are dealt yet. Call reset() first.")
        actions = np.asarray(given)
        if actions.shape != (self.num_envs,):
            raise BlackjackError(
                f"Give {self.num_envs:,} actions, one for each table, not shape {actions.shape}."
            )
        if actions.dtype.kind not in "iub":
            raise not_an_action(actions[0])
        if (outside := (actions < 0) | (actions >= len(ACTIONS))).any():
            raise not_an_action(actions[outside][0])
        return actions.astype(np.int64)

    def _deal(self, lanes: Array) -> None:
        cards = tuple(self._shoes.draw(lanes) for _ in self._graph.dealt.shape)
        self._node[lanes], self._payoff[lanes] = self._graph.dealt[cards], EVEN
        self._hole_card[lanes] = last_cards = self._shoes.draw(lanes)
        self._follow(lanes, last_cards)

    def _follow(self, lanes: Array, cards_or_actions: Array) -> None:
        edges = self._graph.follow(self._node[lanes] + cards_or_actions)
        self._node[lanes], self._wants[lanes] = edges[:, graph.NODE], edges[:, graph.WANTS]
        self._payoff[lanes] += edges[:, graph.PAYOFF]
        self._sight[lanes] = edges[:, graph.SIGHT]

    def _play_on(self, lanes: Array) -> None:
        """Until each of these tables has a decision to make, or is settled."""
        drawing = lanes
        while len(drawing := drawing[self._wants[drawing] == graph.PLAYERS_CARD]):
            self._follow(drawing, self._shoes.draw(drawing))
        over = lanes[self._wants[lanes] != graph.AN_ACTION]
        payoffs, resumes = self._payoff[over], self._wants[over] == graph.HOLE_CARD
        nodes = np.where(resumes, payoffs >> DEALER_SHIFT, self._node[over])
        drawing = np.arange(len(over))
        while len(drawing := drawing[nodes[drawing] >= _PAST_THE_ENDS]):
            cards = self._shoes.draw(over[drawing])
            nodes[drawing] = self._graph.follow(nodes[drawing] + cards)[:, graph.NODE]
        fields = (payoffs >> FIELD_BITS * (nodes // graph.EDGES)) & (FIELD_VALUES - 1)
        self._net[over] = self._nets[fields]
        self._shoes.clear_table(over)

    def _look(self, illegal: Array) -> tuple[Array, Info]:
        observations = self._graph.observations.take(self._sight, axis=0)
        if self._count:
            are_down = (self._wants == graph.AN_ACTION) & self._rules.has_hole_card
            counts = self._shoes.counts(self._hole_card, are_down) + LARGEST_COUNT
            observations = np.column_stack([observations, counts.clip(0, 2 * LARGEST_COUNT)])
        info = {
            "action_mask": self._graph.masks.take(self._sight, axis=0),
            "illegal_action": illegal,
        }
        # Gymnasium's way to say that every table has each key.
        return observations, info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}
