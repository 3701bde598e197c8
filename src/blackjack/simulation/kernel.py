"""The compiled loop: many shoes in lockstep, a card at a time, one table lookup for each card.

One shoe alone would wait on each lookup; with many, the processor overlaps them, and the passes
without a lookup become vector instructions. So that drawing is one of those, a shoe is not a list
of cards, but the number left of each value or lower. The kernel knows no rule of play: see flow.py.
"""

from typing import NamedTuple

import numpy as np

from blackjack.engine.cards import PACK, count_by_value
from blackjack.simulation.compiling import Whole, compiled
from blackjack.simulation.flow import EVEN, FIELD_BITS, FIELD_VALUES
from blackjack.simulation.machine import (
    COUNTS,
    DEALER_SHIFT,
    DEALER_STATES,
    IDLE,
    RESUMING,
    STATE_SHIFT,
    Array,
    Machine,
)
from blackjack.simulation.play_plan import DIE_ROLLS

LANES = 128
# A log entry is a place in the tally: the count's row, and the net's field. Row 0 is for "no round
# ended", where the lanes are spread out, as one shared place would make them wait in turn.
TALLY_SIZE = (1 + len(COUNTS)) * FIELD_VALUES

u16, u32, u64, i16, i32, f32 = np.uint16, np.uint32, np.uint64, np.int16, np.int32, np.float32
_LIMIT = COUNTS[-1]
_PACK_SIZE = len(PACK)
_BEFORE_HOLE = 3  # cards of a round


class Workspace(NamedTuple):
    rng: Array
    full_shoe: Array
    """Ten counts, ace to ten."""
    cards: Array
    """This and the next two have a row of lanes for every step, laid end to end."""
    log: Array
    counts_or_rolls: Array

    @classmethod
    def seeded(cls, machine: Machine, *seed: int) -> "Workspace":
        rng = np.random.SeedSequence(seed[0], spawn_key=seed[1:]).generate_state(4 * LANES, u64)
        full_shoe = np.array(count_by_value(PACK)) * (machine.size // len(PACK))
        size = 2 * machine.size * LANES  # with room to go on from the discards
        return cls(rng, full_shoe, *(np.zeros(size, i16) for _ in range(3)))


@compiled
def _roll(rng: Array, bounds: Array, out: Array) -> None:
    """For each lane, a number from 0 up to its bound, by xoshiro256+."""
    for lane in range(LANES):
        a, b, c, d = rng[lane], rng[LANES + lane], rng[2 * LANES + lane], rng[3 * LANES + lane]
        out[lane] = ((a + d) >> u64(32)) * u64(u16(bounds[lane])) >> u64(32)
        c, d = c ^ a, d ^ b
        rng[lane], rng[LANES + lane] = a ^ d, b ^ c
        rng[2 * LANES + lane] = c ^ (b << u64(17))
        rng[3 * LANES + lane] = (d << u64(45)) | (d >> u64(19))


@compiled
def _count(running: Whole, cards: Whole) -> Whole:
    """The count as a place in COUNTS. Such small whole numbers divide and floor exactly."""
    count = np.floor(f32(i32(running)) * f32(_PACK_SIZE // 2) / f32(i32(cards)))
    return i32(min(max(count, f32(-_LIMIT)), f32(_LIMIT))) + _LIMIT


@compiled
def play_shoes(machine: Machine, work: Workspace, tally: Array, logged: bool) -> int:
    """Play a fresh shoe in each lane, and give the number of steps taken."""
    table, offsets, size, cut, has_hole_card, guesses, counts, by_true_count, tags, start = machine
    rng, full_shoe, cards, log, counts_or_rolls = work
    shoes = np.empty(10 * LANES, i16)
    for lane in range(LANES):
        _fill(shoes, lane, full_shoe)
    state, entry = np.zeros(LANES, u32), np.zeros(LANES, u32)
    word, found = np.full(LANES, EVEN, u64), np.empty(LANES, u64)
    faces, picks, card = np.full(LANES, DIE_ROLLS, i16), np.empty(LANES, i16), np.empty(LANES, i16)
    running, unseen = np.full(LANES, start, i32), np.full(LANES, size, i32)
    hole_at = u32(_BEFORE_HOLE if has_hole_card else 2 * size)  # or never
    tag, dealt, hidden = np.zeros(LANES, i16), np.zeros(LANES, u32), np.zeros(LANES, i32)
    row = np.full(LANES, 1 + _count(start, size if by_true_count else _PACK_SIZE), u32)
    step, playing = 0, True
    while playing:
        if step == size:
            _gather_discards(machine, cards, dealt, shoes, running, unseen)
        here, burning = u64(step * LANES), step == 0 or step == size
        _roll(rng, shoes[9 * LANES :], picks)
        _draw(shoes, picks, card)
        for lane in range(LANES):
            cards[here + u64(lane)] = card[lane]
        step += 1

        if burning:
            log[here : here + u64(LANES)] = 0
            continue
        if not (counts or guesses):
            for lane in range(LANES):
                state[lane] += card[lane]
            for lane in range(LANES):
                found[lane] = table[state[lane]]
                tally[entry[lane]] += 1
        else:
            for lane in range(LANES):
                tag[lane] = tags[u16(card[lane])]
            for lane in range(LANES):
                opens = entry[lane] >= FIELD_VALUES
                count = _count(running[lane], _either(by_true_count, unseen[lane], i32(_PACK_SIZE)))
                # No row is under 1, but without `max` this would be a masked store.
                row[lane] = max(_either(opens, u32(1 + count), row[lane]), u32(1))
                running[lane] += tag[lane]
                unseen[lane] -= 1
                state[lane] += card[lane]
                is_hole = dealt[lane] == hole_at
                hidden[lane] = _either(opens, i32(0), hidden[lane]) + _either(
                    is_hole, i32(tag[lane]), i32(0)
                )
                left = i32(unseen[lane] + (dealt[lane] >= hole_at))
                picks[lane] = _count(
                    running[lane] - hidden[lane], _either(by_true_count, left, i32(_PACK_SIZE))
                )
            if guesses:
                _roll(rng, faces, picks)
            for lane in range(LANES):
                found[lane] = table[u32(offsets[u16(picks[lane])] + state[lane])]
                tally[entry[lane]] += 1

        _advance(found, row, word, state, entry, dealt)
        if step >= cut:
            playing = False
            for lane in range(LANES):
                state[lane] = max(state[lane], u32(10 * IDLE))
                playing |= state[lane] != 10 * IDLE
        if logged:
            for lane in range(LANES):
                log[here + u64(lane)], counts_or_rolls[here + u64(lane)] = entry[lane], picks[lane]
    for lane in range(LANES):  # each step tallied the one before, while it waited on its lookups
        tally[entry[lane]] += 1
    return step


@compiled
def _advance(
    found: Array, row: Array, word: Array, state: Array, entry: Array, dealt: Array
) -> None:
    """Add each payoff found to its lane's word, move on, and make an entry if a round has ended."""
    for lane in range(LANES):
        total, now = word[lane] + found[lane], u32(found[lane] >> u64(STATE_SHIFT))
        now = _either(now == RESUMING, _dealers_state(total), now)
        state[lane], entry[lane] = now, total >> u64(u32(FIELD_BITS) * (now & u32(7)))
        word[lane] = _either(now < IDLE, u64(EVEN), total)
    for lane in range(LANES):  # a pass of its own, as twice as many 32-bit lanes fit a vector
        ended, net = state[lane] < IDLE, entry[lane] % u32(FIELD_VALUES)
        place = row[lane] * u32(FIELD_VALUES) + net
        entry[lane] = _either(ended, u32(place), u32(lane % FIELD_VALUES))
        dealt[lane] = _either(ended, u32(0), u32(dealt[lane] + 1))
        state[lane] *= u32(10)


@compiled
def _draw(shoes: Array, picks: Array, cards: Array) -> None:
    """Take from each shoe the card that would be at its pick, were the shoe sorted."""
    for lane in range(LANES):
        card = i16(10)
        for value in range(10):
            among = i16(picks[lane] < shoes[value * LANES + lane])
            shoes[value * LANES + lane] -= among
            card = i16(card - among)
        cards[lane] = card


@compiled
def _fill(shoes: Array, lane: int, counts: Array) -> None:
    total = 0
    for value in range(10):
        total += counts[value]
        shoes[value * LANES + lane] = total


@compiled
def _either(condition: bool, yes: Whole, no: Whole) -> Whole:
    """Storing a plain `if` takes a masked vector store, which is very slow on some processors."""
    return yes if condition else no


@compiled
def _dealers_state(word: Whole) -> Whole:
    return u32(word >> u64(DEALER_SHIFT)) & u32(DEALER_STATES - 1)


@compiled
def _gather_discards(
    machine: Machine, cards: Array, dealt: Array, shoes: Array, running: Array, unseen: Array
) -> None:
    """The shoe is empty mid-round: go on from each lane's discards."""
    for lane in range(LANES):
        discards = np.zeros(10, np.int64)
        for step in range(1, machine.size - i32(dealt[lane])):
            card = cards[step * LANES + lane]
            discards[card] += 1
            running[lane] -= machine.tags[card]
            unseen[lane] += 1
        _fill(shoes, lane, discards)


@compiled
def tally_rounds(machine: Machine, work: Workspace, rounds: int) -> Array:
    """Play exactly `rounds` rounds, and count them by the count and the net's field."""
    tally, unwanted = np.zeros(TALLY_SIZE, np.int64), np.zeros(TALLY_SIZE, np.int64)
    most_at_once = LANES * (machine.cut // 3 + 1)
    left = rounds
    while left >= most_at_once:
        for _ in range(left // most_at_once):
            play_shoes(machine, work, tally, False)
        left = rounds - tally[FIELD_VALUES:].sum()
    while left:
        entries = work.log[: LANES * play_shoes(machine, work, unwanted, True)]
        for lane in range(LANES):  # whole shoes first, or early rounds would be favoured
            for entry in entries[lane::LANES]:
                if left and entry >= FIELD_VALUES:
                    tally[entry] += 1
                    left -= 1
    return tally[FIELD_VALUES:].reshape(-1, FIELD_VALUES)
