"""The simulator's states of a round, with a stop at each decision, as arrays.

There are too many states after splits to work them all out, so most edges are filled on first use.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.rl.observations import MOST_CARDS, Array, Sight, arrays_of
from blackjack.simulation.flow import (
    ENDS,
    RESUME,
    DealerDrawing,
    Dealing,
    Flow,
    PlayerDrawing,
    State,
    Values,
    cards_of,
)
from blackjack.simulation.machine import DEALER_SHIFT

# A node is the place of its first edge. It has one for each card, ace to ten, or for each action.
EDGES = 10
# An edge's columns. A payoff is the simulator's, with the node that the dealer resumes at on top.
NODE, WANTS, PAYOFF, SIGHT = range(4)
# What a node wants next.
NOTHING, AN_ACTION, PLAYERS_CARD, DEALERS_CARD, HOLE_CARD = range(5)
_UNKNOWN = -1
_NO_SIGHT = Sight.of((), 0, ())
_WANTS = {Dealing: PLAYERS_CARD, PlayerDrawing: PLAYERS_CARD, DealerDrawing: DEALERS_CARD}


class _Question(NamedTuple):
    """A step of the flow that has stopped to ask, after these moves."""

    state: State
    card: int
    moves: tuple[Action, ...]
    sight: Sight


class _UnansweredError(Exception):
    pass


class RoundGraph:
    """The first nodes are the dealer's ends, in order. A deal starts from any of them."""

    def __init__(self, rules: Rules) -> None:
        self._flow = Flow(rules, cards_counted=MOST_CARDS - 1)
        self._states: list[State | _Question] = []
        self._nodes: dict[State | _Question, int] = {}
        self._sights: dict[Sight, int] = {}
        self._edges = np.full((1 << 16, 4), _UNKNOWN, np.int64)
        self.observations, self.masks = (np.zeros_like([each]) for each in arrays_of(_NO_SIGHT))
        for end in ENDS:
            self._node(end)
        nodes = np.zeros(1, np.int64)
        for _ in range(2 + rules.has_hole_card):
            nodes = self.follow(np.add.outer(nodes, range(10)).ravel())[:, NODE]
        self.dealt = nodes.reshape((10,) * (2 + rules.has_hole_card))
        """By all the cards of a deal but the last, the node that they lead to."""
        # Any learner soon meets every first decision.
        openings = self.follow(np.add.outer(np.unique(nodes), range(10)).ravel())
        questions = openings[openings[:, WANTS] == AN_ACTION]
        which, actions = self.masks[questions[:, SIGHT]].nonzero()
        self.follow(questions[which, NODE] + actions)

    def follow(self, places: Array) -> Array:
        """The edges at these places: each a node, plus an action or a card's value less one."""
        places = places.astype(np.intp, copy=False)  # `take` may refuse anything wider
        edges = self._edges.take(places, axis=0)
        if np.count_nonzero(unknown := edges[:, NODE] == _UNKNOWN):
            self._fill(list(dict.fromkeys(places[unknown].tolist())))
            edges = self._edges.take(places, axis=0)
        return edges

    def _fill(self, places: list[int]) -> None:
        known = len(self._sights)
        edges = [self._edge(self._states[place // EDGES], place % EDGES) for place in places]
        while len(self._edges) < EDGES * len(self._states):
            self._edges = np.vstack([self._edges, np.full_like(self._edges, _UNKNOWN)])
        self._edges[places] = edges
        if new := [arrays_of(sight) for sight in list(self._sights)[known:]]:
            observations, masks = zip(*new, strict=True)
            self.observations = np.vstack([self.observations[:known], *observations])
            self.masks = np.vstack([self.masks[:known], *masks])

    def _edge(self, start: State | _Question, number: int) -> tuple[int, int, int, int]:
        if isinstance(start, _Question):
            state, card, moves = start.state, start.card, (*start.moves, start.sight.move(number))
        else:
            state, card, moves = start, number + 1, ()
        to_make = list(moves)

        def choose(hand: Values, upcard: int, legal: tuple[Action, ...]) -> Action:
            if not to_make:
                raise _UnansweredError(_sight(hand, upcard, legal))
            return to_make.pop(0)

        try:
            following, payoff, dealer = self._flow.step(state, card, choose)
        except _UnansweredError as asked:
            sight = asked.args[0]
            node = self._node(_Question(state, card, moves, sight))
            return node, AN_ACTION, 0, self._sights.setdefault(sight, len(self._sights))
        if dealer:
            payoff += self._node(dealer) << DEALER_SHIFT
        wants = HOLE_CARD if following == RESUME else _WANTS.get(type(following), NOTHING)
        shown = self._sights.setdefault(self._after(state, card), len(self._sights))
        return self._node(following), wants, payoff, shown

    def _after(self, state: State, card: int) -> Sight:
        """The hand as this card leaves it, in case the round ends with no other."""
        if isinstance(state, PlayerDrawing):
            return _sight((*state.cards, card), state.box.upcard, ())
        if isinstance(state, Dealing) and len(state.cards) > 1:
            first, upcard, second = (*state.cards, card)[:3]
            return _sight((first, second), upcard, ())
        return _NO_SIGHT

    def _node(self, state: State | _Question) -> int:
        node = self._nodes.setdefault(state, EDGES * len(self._states))
        if node == EDGES * len(self._states):
            self._states.append(state)
        return node


@cache
def _sight(hand: Values, upcard: int, legal: tuple[Action, ...]) -> Sight:
    return Sight.of(cards_of(hand), upcard, legal)
