"""The compiled loop: many shoes in lockstep, a card at a time, one table lookup for each card.

One shoe alone would wait on each lookup; with many, the processor overlaps them, and the passes
without a lookup become vector instructions. The kernel knows no rule of play: see flow.py.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from blackjack.engine.cards import PACK
from blackjack.simulation.flow import EVEN, FIELD_BITS, FIELD_VALUES
from blackjack.simulation.machine import (
    COUNTS,
    DEALER_SHIFT,
    IDLE,
    RESUMING,
    STATE_SHIFT,
    Array,
    Machine,
)
from blackjack.simulation.plan import DIE_ROLLS

F = TypeVar("F", bound=Callable[..., object])
Whole = Any  # an integer of whichever width numba infers

LANES = 128
# A log entry is a place in the tally: the count's row, and the net's field. Row 0 is for "no round
# ended", where the lanes are spread out, as one shared place would make them wait in turn.
TALLY_SIZE = (1 + len(COUNTS)) * FIELD_VALUES

u32, u64, i32, f32 = np.uint32, np.uint64, np.int32, np.float32
_LIMIT = COUNTS[-1]
_BEFORE_HOLE = 3  # cards of a round


class Workspace(NamedTuple):
    """But for `rng`, each array has a row of lanes for every step, laid end to end."""

    rng: Array
    shoes: Array
    log: Array
    cues: Array

    @classmethod
    def seeded(cls, machine: Machine, *seed: int) -> "Workspace":
        shoes = np.zeros((2 * machine.size, LANES), np.uint8)  # with room for the discards
        shoes[: machine.size] = np.resize([card.value - 1 for card in PACK], machine.size)[:, None]
        rng = np.random.SeedSequence(seed[0], spawn_key=seed[1:]).generate_state(4 * LANES, u64)
        return cls(
            rng, shoes.ravel(), np.zeros(shoes.size, np.uint16), np.zeros(shoes.size, np.uint8)
        )


def compiled(function: F) -> F:
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "forceinline": True}
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # nowhere to keep the cache
        return cast(F, numba.njit(**options)(function))


@compiled
def _roll(rng: Array, bounds: Array, base: int, out: Array, rows: bool) -> None:
    """For each lane, a number from `base` up to its bound, by xoshiro256+; or that row's place."""
    for lane in range(LANES):
        a, b, c, d = rng[lane], rng[LANES + lane], rng[2 * LANES + lane], rng[3 * LANES + lane]
        span = u64(u32(bounds[lane] - base))
        number = u32(u64(base) + (((a + d) >> u64(32)) * span >> u64(32)))
        out[lane] = number * u32(LANES) + u32(lane) if rows else number
        c, d = c ^ a, d ^ b
        rng[lane], rng[LANES + lane] = a ^ d, b ^ c
        rng[2 * LANES + lane] = c ^ (b << u64(17))
        rng[3 * LANES + lane] = (d << u64(45)) | (d >> u64(19))


@compiled
def _count(running: Whole, cards: Whole) -> Whole:
    """The count as a place in COUNTS. Such small whole numbers divide and floor exactly."""
    count = np.floor(f32(i32(running)) * f32(26) / f32(i32(cards)))
    return i32(min(max(count, f32(-_LIMIT)), f32(_LIMIT))) + _LIMIT


@compiled
def play_shoes(machine: Machine, work: Workspace, tally: Array, logged: bool) -> int:
    """Shuffle and play a shoe in each lane, and give the number of steps taken."""
    table, offsets, size, cut, peek, guesses, counts, by_true_count, tags, start = machine
    rng, shoes, log, cues = work
    state, word, found = np.zeros(LANES, u32), np.full(LANES, EVEN, u64), np.empty(LANES, u64)
    ends, faces, picks = (
        np.full(LANES, size, u32),
        np.full(LANES, DIE_ROLLS, u32),
        np.empty(LANES, u32),
    )
    running, unseen = np.full(LANES, start, i32), np.full(LANES, size, i32)
    tag, dealt, hidden = np.zeros(LANES, i32), np.zeros(LANES, u32), np.zeros(LANES, i32)
    row = np.full(LANES, 1 + _count(start, size if by_true_count else 52), u32)
    entry = np.zeros(LANES, u32)
    step, playing = 0, True
    while playing:
        if step == size:
            _gather_discards(machine, shoes, dealt, ends, running, unseen)
        here, burning = u64(step * LANES), step == 0 or step == size
        _roll(rng, ends, step, picks, True)
        step += 1

        if not (counts or guesses or burning):
            for lane in range(LANES):
                found[lane] = table[u32(state[lane] + _draw(shoes, here, picks[lane], lane))]
                tally[entry[lane]] += 1
        else:
            for lane in range(LANES):
                tag[lane] = tags[_draw(shoes, here, picks[lane], lane)]
            if burning:
                log[here : here + u64(LANES)] = 0
                continue
            for lane in range(LANES):
                opens = entry[lane] >= FIELD_VALUES
                count = _count(running[lane], unseen[lane] if by_true_count else 52)
                row[lane] = _either(opens, u32(1 + count), row[lane])
                running[lane] += tag[lane]
                unseen[lane] -= 1
                hole = _either(peek & (dealt[lane] == _BEFORE_HOLE), tag[lane], i32(0))
                hidden[lane] = _either(opens, i32(0), hidden[lane]) + hole
                cards = unseen[lane] + (peek & (dealt[lane] >= _BEFORE_HOLE))
                picks[lane] = _count(running[lane] - hidden[lane], cards if by_true_count else 52)
            if guesses:
                _roll(rng, faces, 0, picks, False)
            for lane in range(LANES):
                card = shoes[here + u64(lane)]
                found[lane] = table[u32(offsets[picks[lane]] + state[lane] + card)]
                tally[entry[lane]] += 1

        for lane in range(LANES):
            total, now = word[lane] + found[lane], u32(found[lane] >> u64(STATE_SHIFT))
            now = _either(now == RESUMING, _field(total, DEALER_SHIFT), now)
            ended, net = now < IDLE, _field(total, u32(FIELD_BITS) * (now & u32(7)))
            place = row[lane] * u32(FIELD_VALUES) + net
            entry[lane] = _either(ended, u32(place), u32(lane % FIELD_VALUES))
            dealt[lane] = _either(ended, u32(0), u32(dealt[lane] + 1))
            word[lane] = _either(ended, u64(EVEN), total)
            state[lane] = now * u32(10)
        if step >= cut:
            playing = False
            for lane in range(LANES):
                state[lane] = max(state[lane], u32(10 * IDLE))
                playing |= state[lane] != 10 * IDLE
        if logged:
            for lane in range(LANES):
                log[here + u64(lane)], cues[here + u64(lane)] = entry[lane], picks[lane]
    for lane in range(LANES):  # each step tallied the one before, while it waited on its lookups
        tally[entry[lane]] += 1
    return step


@compiled
def _draw(shoes: Array, here: Whole, there: Whole, lane: int) -> Whole:
    """One step of Fisher-Yates: a shoe is shuffled only as far as it is dealt."""
    card = shoes[there]
    shoes[there] = shoes[here + u64(lane)]
    shoes[here + u64(lane)] = card
    return card


@compiled
def _either(condition: bool, yes: Whole, no: Whole) -> Whole:
    """Storing a plain `if` takes a masked vector store, which is very slow on some processors."""
    return yes if condition else no


@compiled
def _field(word: Whole, shift: Whole) -> Whole:
    return u32(word >> u64(shift)) & u32(FIELD_VALUES - 1)


@compiled
def _gather_discards(
    machine: Machine, shoes: Array, dealt: Array, ends: Array, running: Array, unseen: Array
) -> None:
    """The shoe is empty mid-round: go on from a copy of each lane's discards, placed after it."""
    for lane in range(LANES):
        last = machine.size - i32(dealt[lane]) - 1
        for step in range(1, last + 1):
            card = shoes[step * LANES + lane]
            shoes[(machine.size + step - 1) * LANES + lane] = card
            running[lane] -= machine.tags[card]
        unseen[lane] += last
        ends[lane] = machine.size + last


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


@contextmanager
def announcing(announce: Callable[[], None]) -> Iterator[None]:
    """Call `announce` if the kernel has to be compiled, rather than loaded from the cache."""

    class Listener(event.Listener):
        def on_start(self, started: Any) -> None:
            if started.data["dispatcher"] is tally_rounds:
                announce()

        def on_end(self, ended: Any) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
