"""A plan with several boxes or estimated decks, turned into the arrays that its loop runs on."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.engine.bets import MOST_BOXES
from blackjack.engine.cards import PACK
from blackjack.engine.moves import DECLINE, INSURANCE_MOVES, INSURE, Action
from blackjack.simulation.flow import (
    FIELD_VALUES,
    RESUME,
    DealerDrawing,
    PlayerDrawing,
    State,
    Values,
    nets,
)
from blackjack.simulation.machine import (
    COUNTS,
    Array,
    Machine,
    Moves,
    machine_of,
    moves_at,
    table_of_states,
    variants_of,
)
from blackjack.simulation.play_plan import DECK_ESTIMATES, Plan

# What a box in some state still needs. The dealer does the most that any box asks.
NOTHING, DEALERS_SECOND_CARD, DEALERS_HAND, A_CARD = range(4)
# The player's boxes are tallied together, in tenths of a unit. This column is for a net of 0.
EVEN_COLUMN = MOST_BOXES * 5 * FIELD_VALUES // 2
COLUMNS = 2 * EVEN_COLUMN + 1


class Seating(NamedTuple):
    machine: Machine
    """Its table has a variant for the other players, then the player's, and then those insured."""
    insurance: Array
    """By count or roll, what to add to the offset: nothing, or the way to the insured variants."""
    needs: Array
    """By state."""
    tenths: Array
    """A box's net, by its field."""
    others: int
    boxes: Array
    """The player's, by count."""
    estimates: Array
    """By the cards unseen, how many the player takes them for."""
    leaves_below: int
    """A place in COUNTS."""
    walk: int


def seating_for(plan: Plan) -> Seating:
    alone = _alone(
        replace(plan, others=0, boxes=(), deck_estimate="exact", leave_below=None, walk=0)
    )
    return alone._replace(
        others=plan.others,
        boxes=np.array(plan.boxes) if plan.boxes else alone.boxes,
        estimates=estimates_for(alone.machine, plan),
        leaves_below=leaving_place(plan),
        walk=plan.walk,
    )


@lru_cache(maxsize=4)
def _alone(plan: Plan) -> Seating:
    """The slow part, which is the same in any company."""
    from blackjack.analysis import basic_strategy

    rules, (distinct, variants) = plan.rules, variants_of(plan)
    neighbour = Plan(rules, basic_strategy(rules))

    # One entry of the table holds both the insurance and the first move. But other boxes draw
    # between the two, and the count moves, so each variant is made with and without insurance.
    def choices(hand: Values, upcard: int, legal: tuple[Action, ...]) -> Moves:
        if legal == INSURANCE_MOVES:
            return (DECLINE,) * (1 + len(distinct)) + (INSURE,) * len(distinct)
        own = moves_at(plan, distinct, hand, upcard, legal)
        return moves_at(neighbour, [0], hand, upcard, legal) + own + own

    table, states = table_of_states(plan, 1 + 2 * len(distinct), choices)
    machine = machine_of(plan, table, [1 + variant for variant in variants])
    any_hand, ace = (10, 6), 1
    insures = np.array(moves_at(plan, distinct, any_hand, ace, INSURANCE_MOVES)) == INSURE
    return Seating(
        machine,
        (insures[variants] * len(distinct) * table.shape[1]).astype(np.uint32),
        np.array([_need(state) for state in states], np.uint8),
        np.round(10 * np.array(nets(rules))).astype(np.int64),
        others=0,
        boxes=np.ones(len(COUNTS), np.int64),
        estimates=estimates_for(machine, plan),
        leaves_below=0,
        walk=0,
    )


def leaving_place(plan: Plan) -> int:
    return 0 if plan.leave_below is None else COUNTS.index(plan.leave_below)


def nets_of(plan: Plan) -> Array:
    """The net, with a unit on each box, for each column of the plan's tally."""
    if plan.in_lockstep:
        return np.array(nets(plan.rules))
    return (np.arange(COLUMNS) - EVEN_COLUMN) / 10


def _need(state: State) -> int:
    if isinstance(state, DealerDrawing):
        return DEALERS_SECOND_CARD if state.one_card_only else DEALERS_HAND
    if isinstance(state, PlayerDrawing):
        return A_CARD
    return DEALERS_HAND if state == RESUME else NOTHING


def estimates_for(machine: Machine, plan: Plan) -> Array:
    """To the nearest step, with halves up, and never none. A running count divides by one pack."""
    pack = len(plan.rules.pack)
    step = max(DECK_ESTIMATES[plan.deck_estimate] * pack // len(PACK), 1)
    nearest = np.maximum((np.arange(machine.size + 1) + step // 2) // step, 1) * step
    return (nearest if machine.by_true_count else np.full_like(nearest, pack)).astype(np.float32)
