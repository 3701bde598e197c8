"""The compiled loop for a whole table: one shoe, and each box in turn through the table of states.

It knows the order of the deal, and what the boxes leave for the dealer to do. The rules of play
are all in the table: see flow.py.
"""

from typing import Any

import numpy as np

from blackjack.engine.cards import PACK, SUIT_NAMES
from blackjack.engine.rules import Rules
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.engine.shoe import shoe_size
from blackjack.simulation.compiling import Whole, compiled, compiled_step
from blackjack.simulation.flow import EVEN, FIELD_BITS, FIELD_VALUES
from blackjack.simulation.machine import (
    COUNTS,
    DEALER_SHIFT,
    DEALER_STATES,
    IDLE,
    RESUMING,
    STATE_SHIFT,
    Array,
)
from blackjack.simulation.play_plan import DIE_ROLLS
from blackjack.simulation.seating import A_CARD, COLUMNS, EVEN_COLUMN, NOTHING, Seating

Shoe = Any  # a record of the type below
AnySeating = Any  # this loop's, or the variants'
u64, i64, f32 = np.uint64, np.int64, np.float32

_LIMIT = COUNTS[-1]
_SHOE = np.dtype(
    [
        ("rng", u64, 4),
        ("taken", i64),  # cards[:taken] have been drawn, in that order
        ("end", i64),  # and cards[taken:end] are still to come, in no order
        ("running", i64),
        ("unseen", i64),
        ("taken_before", i64),  # these three are as the round began
        ("running_before", i64),
        ("unseen_before", i64),
        ("walked", i64),  # the rounds since the player left this shoe
        ("words", u64, BOXES_ON_A_TABLE),
        ("offsets", i64, BOXES_ON_A_TABLE),
        ("dealt", np.uint8, 2 * BOXES_ON_A_TABLE + 2),
        ("nets", i64, 8),  # these two are the variants' loop's
        ("waiting", np.uint8, 4),
        ("pack_size", i64),
        ("pack", np.uint8, len(PACK)),
        ("cards", np.uint8, 4096),  # eight packs, their discards, and more than any round can use
        ("drawn_in", np.int32, 4096),  # the state, for the player's and dealer's draws: see luck.py
    ],
    align=True,
)


def new_shoe(rules: Rules, *seed: int) -> Shoe:
    shoe, size = np.zeros(1, _SHOE)[0], shoe_size(rules)
    suits = {suit: 10 * place * rules.is_variant for place, suit in enumerate(SUIT_NAMES)}
    pack = [card.value - 1 + suits[card.suit] for card in rules.pack]
    shoe["pack"][: len(pack)], shoe["pack_size"] = pack, len(pack)
    shoe["rng"] = np.random.SeedSequence(seed[0], spawn_key=seed[1:]).generate_state(4, u64)
    shoe["cards"][:size] = np.resize(pack, size)
    return shoe


@compiled
def tally_rounds(seating: Seating, shoe: Shoe, rounds: int) -> Array:
    """Play `rounds` rounds, and count them by the count and the net's column."""
    tally = np.zeros((2 * _LIMIT + 1, COLUMNS), i64)
    for _ in range(rounds):
        place, column = play_round(seating, shoe)
        tally[place, column] += 1
    return tally


@compiled
def list_rounds(seating: Seating, shoe: Shoe, rounds: int) -> Array:
    """For each round: the count's place, the net's column, and whether it opened a shoe."""
    listed = np.empty((3, rounds), np.int16)
    for number in range(rounds):
        listed[0, number], listed[1, number] = play_round(seating, shoe)
        listed[2, number] = shoe.taken_before == 1
    return listed


@compiled_step
def play_round(seating: Seating, shoe: Shoe) -> tuple[int, int]:
    """Give the count's place before the deal, and the column for the player's net."""
    machine = seating.machine
    place = begin_round(seating, shoe)
    if shoe.walked:
        return place, EVEN_COLUMN
    boxes: Whole = seating.others + seating.boxes[place]

    # A card to each box, the upcard, a second to each box, and any hole card.
    hole = 2 * boxes + 1
    for number in range(hole + machine.has_hole_card):
        shoe.dealt[number] = draw(seating, shoe, number < hole)
    for box in range(seating.others, boxes):
        shoe.offsets[box] = seating.insurance[count_or_roll(seating, shoe)]

    dealer: Whole = u64(0)
    most_needed: Whole = NOTHING
    for box in range(boxes):
        state = _play_box(seating, shoe, box, boxes)
        if seating.needs[state] >= most_needed:
            most_needed = seating.needs[state]
            dealer = dealers_state(shoe.words[box]) if state == RESUMING else state
    if machine.has_hole_card:
        see(seating, shoe, shoe.dealt[hole])
    while dealer >= IDLE:
        shoe.drawn_in[shoe.taken] = dealer
        dealer = after(seating, dealer, draw(seating, shoe, True))

    column: Whole = EVEN_COLUMN
    for box in range(seating.others, boxes):
        column += tenths_won(seating, shoe.words[box], dealer)
    return place, column


@compiled_step
def begin_round(seating: AnySeating, shoe: Shoe) -> Whole:
    """Shuffle if that is due, and give the count's place. It stays the same during a walk."""
    machine = seating.machine
    is_left = seating.leaves_below > 0 and _count(seating, shoe) < seating.leaves_below
    shoe.walked += is_left
    if shoe.taken >= machine.cut or not shoe.taken or shoe.walked > seating.walk:
        shoe.walked = 0
        shoe.taken, shoe.end = 0, machine.size
        shoe.running, shoe.unseen = machine.starting_count, machine.size
        _take(shoe)  # the burn
    shoe.taken_before = shoe.taken
    shoe.running_before, shoe.unseen_before = shoe.running, shoe.unseen
    return _count(seating, shoe)


@compiled_step
def _play_box(seating: Seating, shoe: Shoe, box: int, boxes: int) -> Whole:
    """Show the table of states this box's cards as if it were alone. Give the state it ends in."""
    state = after(seating, after(seating, 0, shoe.dealt[box]), shoe.dealt[boxes])
    card = shoe.dealt[boxes + 1 + box]
    if seating.machine.has_hole_card:
        state, card = after(seating, state, card), shoe.dealt[2 * boxes + 1]
    word, offset = u64(EVEN), 0
    while True:
        if box >= seating.others:
            offset = shoe.offsets[box] + seating.machine.offsets[count_or_roll(seating, shoe)]
        entry = _entry(seating, offset, state, card)
        word, state = word + entry, _next(entry)
        if seating.needs[state] != A_CARD:
            shoe.words[box] = word
            return state
        shoe.drawn_in[shoe.taken] = state if box >= seating.others else 0
        card = draw(seating, shoe, True)


@compiled_step
def _entry(seating: Seating, offset: Whole, state: Whole, card: Whole) -> Whole:
    return seating.machine.table[u64(offset) + u64(10) * u64(state) + u64(card)]


@compiled_step
def after(seating: Seating, state: Whole, card: Whole) -> Whole:
    """For a card that leaves nothing to decide."""
    return _next(_entry(seating, 0, state, card))


@compiled_step
def _next(entry: Whole) -> Whole:
    return entry >> u64(STATE_SHIFT)


@compiled_step
def tenths_won(seating: Seating, word: Whole, end: Whole) -> Whole:
    return seating.tenths[word >> u64(FIELD_BITS) * u64(end) & u64(FIELD_VALUES - 1)]


@compiled_step
def dealers_state(word: Whole) -> Whole:
    return word >> u64(DEALER_SHIFT) & u64(DEALER_STATES - 1)


@compiled_step
def _count(seating: AnySeating, shoe: Shoe) -> Whole:
    """The count as a place in COUNTS. Such small whole numbers divide and floor exactly."""
    per_pack = f32(shoe.running * (shoe.pack_size >> 1))  # the running count is doubled
    count: Whole = i64(np.floor(per_pack / seating.estimates[max(shoe.unseen, 0)]))
    return min(max(count, -_LIMIT), _LIMIT) + _LIMIT


@compiled_step
def count_or_roll(seating: AnySeating, shoe: Shoe) -> Whole:
    return _roll(shoe, DIE_ROLLS) if seating.machine.guesses else _count(seating, shoe)


@compiled_step
def draw(seating: AnySeating, shoe: Shoe, face_up: bool) -> Whole:
    if shoe.taken == shoe.end:
        _refill(shoe, seating.machine.size, seating.machine.starting_count)
    card = _take(shoe)
    if face_up:
        see(seating, shoe, card)
    return card


@compiled_step
def see(seating: AnySeating, shoe: Shoe, card: Whole) -> None:
    shoe.running += seating.machine.tags[card]
    shoe.unseen -= 1


@compiled_step
def _take(shoe: Shoe) -> Whole:
    """One step of a Fisher-Yates shuffle, so that the cards behind the cut cost nothing."""
    here, there = u64(shoe.taken), u64(shoe.taken + _roll(shoe, shoe.end - shoe.taken))
    card = shoe.cards[there]
    shoe.cards[there] = shoe.cards[here]
    shoe.cards[here] = card
    shoe.taken += 1
    return card


@compiled_step
def _refill(shoe: Shoe, size: int, starting_count: int) -> None:
    """The shoe is empty mid-round: go on from the discards, or failing those a spare pack."""
    discards = shoe.taken_before - 1 if shoe.end == size else 0  # less the burn
    if discards > 1:
        for number in range(discards):
            shoe.cards[shoe.end + number] = shoe.cards[1 + number]
        shoe.end += discards
        shoe.running += starting_count - shoe.running_before
        shoe.unseen += size - shoe.unseen_before
    else:
        for number in range(shoe.pack_size):
            shoe.cards[shoe.end + number] = shoe.pack[number]
        shoe.end += shoe.pack_size
        shoe.running, shoe.unseen = starting_count, size
    _take(shoe)  # the burn


@compiled_step
def _roll(shoe: Shoe, bound: Whole) -> Whole:
    """A number from 0 up to `bound`, by xoshiro256+."""
    a, b, c, d = shoe.rng[0], shoe.rng[1], shoe.rng[2], shoe.rng[3]
    rolled = ((a + d) >> u64(32)) * u64(bound) >> u64(32)
    c, d = c ^ a, d ^ b
    shoe.rng[0], shoe.rng[1] = a ^ d, b ^ c
    shoe.rng[2], shoe.rng[3] = c ^ (b << u64(17)), (d << u64(45)) | (d >> u64(19))
    return i64(rolled)
