"""The luck of each round. Taken from the net, it leaves the same average with far less noise.

A card's luck is what it is worth to the player, less the average worth of the cards that could
have come in its place. So luck averages exactly zero, however rough the worths are. Better worths
only take out more of the noise. These are for basic strategy, and an endless shoe.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from blackjack.engine.shoe import full_shoe, shoe_size
from blackjack.simulation.compiling import Whole, compiled, compiled_step
from blackjack.simulation.flow import ENDS, EVEN, FIELD_BITS, FIELD_VALUES
from blackjack.simulation.machine import (
    DEALER_SHIFT,
    DEALER_STATES,
    IDLE,
    RESUMING,
    STATE_SHIFT,
    Array,
)
from blackjack.simulation.play_plan import Plan
from blackjack.simulation.seating import A_CARD, Seating, seating_for
from blackjack.simulation.table_loop import Shoe, after, dealers_state, play_round, tenths_won

_CARDS_AHEAD = 12  # few rounds have more for one box


class Worths(NamedTuple):
    of_cards: Array
    """By a box's state, the dealer's state and the card: what the box then stands to win."""
    of_ends: Array
    """By the dealer's state, an end and the card: the chance of that end after it."""
    full_shoe: Array


@lru_cache(maxsize=2)
def worths_for(plan: Plan) -> Worths:
    seating, shoe = seating_for(plan), np.array(full_shoe(plan.rules))
    chances = (shoe / shoe_size(plan.rules)).astype(np.float32)
    entries = seating.machine.table[: 10 * len(seating.needs)].reshape(-1, 10).astype(np.int64)
    following, words = entries >> STATE_SHIFT & (1 << 64 - STATE_SHIFT) - 1, entries + EVEN
    fields = words[..., None] >> FIELD_BITS * np.arange(len(ENDS)) & FIELD_VALUES - 1
    pays = (seating.tenths[fields] / 10).astype(np.float32)

    ends = np.eye(len(entries), len(ENDS), dtype=np.float32)
    for _ in range(_CARDS_AHEAD):
        ends[IDLE:] = chances @ ends[following[IDLE:]]
    if seating.machine.has_hole_card:
        paid = pays @ ends[:DEALER_STATES].T
    else:
        paid = (pays * ends[following]).sum(axis=-1, keepdims=True)

    # Until the hole card gives the dealer a state, that state is 0.
    held = words >> DEALER_SHIFT & DEALER_STATES - 1
    holes, values = held.nonzero(), np.zeros_like(paid[:, 0])
    for _ in range(_CARDS_AHEAD):
        worths = paid + values[following]
        worths[*holes, 0] = worths[*holes, held[holes]]
        values[RESUMING + 1 :] = chances @ worths[RESUMING + 1 :]
    return Worths(worths.swapaxes(1, 2).copy(), ends[following].swapaxes(1, 2).copy(), shoe)


@compiled
def list_with_luck(
    seating: Seating, worths: Worths, shoe: Shoe, rounds: int
) -> tuple[Array, Array]:
    """What `list_rounds` gives, and each round's luck."""
    listed, luck = np.empty((3, rounds), np.int16), np.empty(rounds)
    left, states = np.empty(10, np.float32), np.empty(len(shoe.words), np.uint64)
    for number in range(rounds):
        listed[0, number], listed[1, number] = play_round(seating, shoe)
        listed[2, number] = shoe.taken_before == 1
        if listed[2, number]:
            for value in range(10):
                left[value] = worths.full_shoe[value] - (value == shoe.cards[0])  # the burn
        boxes = seating.others + seating.boxes[listed[0, number]]
        luck[number] = _of_round(seating, worths, shoe, boxes, left, states)
    return listed, luck


@compiled_step
def _of_round(
    seating: Seating, worths: Worths, shoe: Shoe, boxes: int, left: Array, states: Array
) -> float:
    """Go through the round's cards again, taking each from those `left`."""
    luck, size = 0.0, seating.machine.size
    dealer, dealt = dealers_state(shoe.words[0]), 2 * boxes + 1 + seating.machine.has_hole_card
    for box in range(boxes):
        states[box] = 0
    for place in range(shoe.taken_before, min(shoe.taken, size)):
        card, number, state = shoe.cards[place], place - shoe.taken_before, shoe.drawn_in[place]
        if number < dealt:
            for box in range(seating.others, boxes):
                if number % (boxes + 1) in (box, boxes):  # its own card, or the dealer's
                    luck += _of_card(worths.of_cards[states[box], 0], card, left, size - place)
                    states[box] = after(seating, states[box], card)
        elif seating.needs[state] == A_CARD:
            luck += _of_card(worths.of_cards[state, dealer], card, left, size - place)
        elif state:
            for end in range(IDLE):
                change = _of_card(worths.of_ends[state, end], card, left, size - place)
                for box in range(seating.others, boxes):
                    luck += change * tenths_won(seating, shoe.words[box], end) / 10
        left[card] -= 1
    return luck


@compiled_step
def _of_card(worths: Array, card: Whole, left: Array, cards_left: int) -> Any:
    total = 0.0
    for value in range(10):
        total += worths[value] * left[value]
    return worths[card] - total / cards_left
