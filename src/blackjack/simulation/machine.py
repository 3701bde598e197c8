"""A plan, turned into the arrays that the kernel runs on."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.engine.moves import Action
from blackjack.engine.shoe import cut_position, shoe_size
from blackjack.simulation.flow import (
    ENDS,
    FIELD_BITS,
    RESUME,
    Flow,
    State,
    Values,
    cards_of,
)
from blackjack.simulation.play_plan import DIE_ROLLS, Plan
from blackjack.strategy.chart import Chart, size_of
from blackjack.strategy.indices import has_index

Array = NDArray[Any]
Moves = tuple[Action, ...]  # one for each variant of the table
Choices = Callable[[Values, int, tuple[Action, ...]], Moves]

IDLE, RESUMING = len(ENDS), len(ENDS) + 1  # the two states that follow the ends
COUNTS = range(-63, 64)  # a count beyond these is taken as the nearest
# An entry of the table is one word: the payoff, where the dealer will resume, and the next state.
#   bits 0 to 41  the payoff      42 to 46  the dealer's state      47 to 63  the next state
DEALER_SHIFT, DEALER_STATES = FIELD_BITS * len(ENDS), 32
STATE_SHIFT = DEALER_SHIFT + 5


class Machine(NamedTuple):
    table: Array
    """By `offsets[count_or_roll] + 10 * state + card`, where a card is its value less one."""
    offsets: Array
    size: int
    cut: int
    has_hole_card: bool
    guesses: bool
    counts: bool
    by_true_count: bool
    tags: Array
    """Doubled, as is the starting count, so that halves are whole."""
    starting_count: int


@lru_cache(maxsize=4)
def machine_for(plan: Plan) -> Machine:
    distinct, variants = variants_of(plan)
    table, _ = table_of_states(plan, len(distinct), partial(moves_at, plan, distinct))
    return machine_of(plan, table, variants)


def variants_of(plan: Plan) -> tuple[list[int], list[int]]:
    """The counts or rolls that play differently, and which of them each count or roll is like."""
    stand_ins = [plan.same_as(each) for each in (range(DIE_ROLLS) if plan.guesses else COUNTS)]
    distinct = sorted(set(stand_ins))
    return distinct, [distinct.index(each) for each in stand_ins]


def moves_at(
    plan: Plan, counts_or_rolls: list[int], hand: Values, upcard: int, legal: tuple[Action, ...]
) -> Moves:
    cards, (shown,) = cards_of(hand), cards_of((upcard,))
    if not (plan.guesses or has_index(plan.indices, cards, shown)):
        return (plan.move(cards, shown, legal, 0),) * len(counts_or_rolls)
    return tuple(plan.move(cards, shown, legal, each) for each in counts_or_rolls)


def machine_of(plan: Plan, table: Array, variants: list[int]) -> Machine:
    count, rules = plan.count, plan.rules
    return Machine(
        table.ravel(),
        np.array([each * table.shape[1] for each in variants], dtype=np.uint32),
        shoe_size(rules),
        cut_position(rules),
        rules.has_hole_card,
        plan.guesses,
        count is not None,
        count is not None and not count.imbalance,
        (2 * np.array(count.tags if count else [0] * 10)).astype(np.int32),
        round(2 * count.start(rules.packs)) if count else 0,
    )


def table_of_states(plan: Plan, size: int, choices: Choices) -> tuple[Array, list[State]]:
    """Follow every card from every state that play can reach, for `size` ways of playing."""
    flow, choices = Flow(plan.rules, _cards_counted(plan)), cache(choices)
    states: list[State] = [*ENDS, "idle", RESUME, *flow.dealer_states()]
    if len(states) > DEALER_STATES:
        raise OverflowError("The dealer's states no longer fit their field.")
    numbers = {state: number for number, state in enumerate(states)}
    asked: list[Moves] = []

    def choose(variant: int, hand: Values, upcard: int, legal: tuple[Action, ...]) -> Action:
        asked.append(choices(hand, upcard, legal))
        return asked[-1][variant]

    choosers = [partial(choose, variant) for variant in range(size)]

    def entry(state: State, card: int, variant: int) -> int:
        if state in ("idle", RESUME):
            return IDLE << STATE_SHIFT
        following, payoff, dealer = flow.step(state, card, choosers[variant])
        if (number := numbers.setdefault(following, len(states))) == len(states):
            states.append(following)
        payoff += numbers[dealer] << DEALER_SHIFT if dealer else 0
        return number << STATE_SHIFT | payoff % (1 << STATE_SHIFT)

    # Most counts or rolls lead to the same moves, so each different entry is worked out only once.
    alike: dict[tuple[int, ...], list[list[int]]] = defaultdict(list)
    for number, state in enumerate(states):  # which grows as it goes
        for card in range(10):
            asked.clear()
            entries = [10 * number + card, entry(state, card + 1, 0)]
            variants, which = _distinct(size, *asked)
            alike[which].append(entries + [entry(state, card + 1, each) for each in variants[1:]])
    if len(states) > 1 << 64 - STATE_SHIFT:
        raise OverflowError("The states no longer fit their field.")
    table = np.empty((size, 10 * len(states)), dtype=np.uint64)
    for which, rows in alike.items():
        places, *words = np.array(rows, dtype=np.uint64).T
        table[:, places] = np.array(words)[list(which)]
    return table, states


def _cards_counted(plan: Plan) -> int:
    """The most cards that a row of its chart or its indices names."""
    rows = [index.row for index in plan.indices]
    rows += plan.strategy.sized_rows if isinstance(plan.strategy, Chart) else ()
    return max(filter(None, map(size_of, rows)), default=2)


@lru_cache(maxsize=1024)
def _distinct(variants: int, *asked: Moves) -> tuple[list[int], tuple[int, ...]]:
    """The first variant to give each different set of answers, and which of them each is like."""
    answers = [tuple(moves[variant] for moves in asked) for variant in range(variants)]
    different = list(dict.fromkeys(answers))
    return [answers.index(each) for each in different], tuple(map(different.index, answers))
