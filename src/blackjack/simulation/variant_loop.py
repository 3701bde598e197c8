"""The compiled loop for Spanish 21, Free Bet and their rules: one shoe, and each hand in turn.

A card is its value less one, plus ten times its suit, where spades come first.
"""

import numpy as np

from blackjack.simulation.compiling import Whole, compiled, compiled_step
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.seating import COLUMNS, EVEN_COLUMN
from blackjack.simulation.table_loop import Shoe, begin_round, count_or_roll, draw, see
from blackjack.simulation.variant_seating import (
    BUST,
    CHARLIE,
    DEALERS_NATURAL,
    DOUBLED,
    FOR_FREE,
    GIVEN_UP,
    MIXED,
    MOST_CARDS,
    MOVES,
    NATURAL,
    SPADES,
    SUITED,
    VariantSeating,
    longer_key,
)

i64: Whole = np.int64
_STAND, _HIT, _DOUBLE, _SPLIT, _SURRENDER = range(len(MOVES))
_PLACES = len(COUNTS)
_INSURANCE = 5  # in tenths
_longer_key = compiled_step(longer_key)


@compiled
def tally_rounds(seating: VariantSeating, shoe: Shoe, rounds: int) -> Array:
    tally = np.zeros((_PLACES, COLUMNS), i64)
    for _ in range(rounds):
        place, column = _play_round(seating, shoe)
        tally[place, column] += 1
    return tally


@compiled
def list_rounds(seating: VariantSeating, shoe: Shoe, rounds: int) -> Array:
    """For each round: the count's place, the net's column, and whether it opened a shoe."""
    listed = np.empty((3, rounds), np.int16)
    for number in range(rounds):
        listed[0, number], listed[1, number] = _play_round(seating, shoe)
        listed[2, number] = shoe.taken_before == 1
    return listed


@compiled_step
def _play_round(seating: VariantSeating, shoe: Shoe) -> tuple[int, int]:
    place = begin_round(seating, shoe)
    if shoe.walked:
        return place, EVEN_COLUMN
    boxes: Whole = seating.others + seating.boxes[place]
    hole = 2 * boxes + 1
    for number in range(hole + 1):
        shoe.dealt[number] = draw(seating, shoe, number < hole)
    upcard: Whole = i64(shoe.dealt[boxes]) % 10
    total, soft = _with_card(*_with_card(0, False, upcard), shoe.dealt[hole])
    has_natural, is_needed, insured = total == 21, False, 0
    for end in range(DEALERS_NATURAL + 1):
        shoe.nets[end] = 0
    for box in range(boxes):
        if upcard == 0 and box >= seating.others:
            insured += i64(seating.insures[count_or_roll(seating, shoe)])
    for box in range(boxes):
        first, second = i64(shoe.dealt[box]), i64(shoe.dealt[boxes + 1 + box])
        held, _ = _with_card(*_with_card(0, False, first), second)
        if has_natural or held == 21:
            _settle(seating, shoe, box, NATURAL if held == 21 else held, 1, 0, 2)
        else:
            is_needed |= _play_box(seating, shoe, box, upcard, first, second)
    see(seating, shoe, shoe.dealt[hole])
    while is_needed and (total < 17 or (total == 17 and soft and seating.hits_soft_17)):
        total, soft = _with_card(total, soft, draw(seating, shoe, True))
    if has_natural:
        return place, EVEN_COLUMN + shoe.nets[DEALERS_NATURAL] + 2 * _INSURANCE * insured
    return place, EVEN_COLUMN + shoe.nets[min(max(total, 17), 23) - 17] - _INSURANCE * insured


@compiled_step
def _play_box(
    seating: VariantSeating, shoe: Shoe, box: Whole, upcard: Whole, first: Whole, second: Whole
) -> bool:
    """Returns whether any of its hands needs the dealer to play."""
    splits = waiting = free = free_halves = 0
    is_needed = False
    while True:
        key = 10 * (first % 10) + second % 10
        may_complete = seating.completes[key]
        suits = _suits(first, second) if may_complete else MIXED
        key += 100 * suits
        total, soft = _with_card(*_with_card(0, False, first), second)
        size, real, given, is_doubled, move = 2, 1 - free, free, False, _HIT
        while total < 21 and move in (_HIT, _DOUBLE):
            way = (
                seating.machine.offsets[count_or_roll(seating, shoe)]
                if box >= seating.others
                else 0
            )
            chosen = i64(seating.moves[way, upcard, splits, free, key])
            move, is_given = chosen % FOR_FREE, chosen // FOR_FREE
            if move == _SPLIT:
                free_halves = is_given
            if move == _DOUBLE:
                real, given, is_doubled = real + 1 - is_given, given + is_given, True
            if move in (_HIT, _DOUBLE):
                card = i64(draw(seating, shoe, True))
                total, soft = _with_card(total, soft, card)
                size, suits = size + 1, min(suits, _suits(first, card))
                key = _longer_key(first % 10 == 0, soft, total, size)
                key = DOUBLED + 22 * soft + total if is_doubled else key
        if move == _SPLIT:
            shoe.waiting[waiting] = second
            splits, waiting = splits + 1, waiting + 1
        else:
            row = CHARLIE if size >= seating.charlie and total <= 21 else min(total, BUST)
            row, prize = GIVEN_UP if move == _SURRENDER else row, 2
            if total == 21 and not is_doubled and (size > 3 or (size == 3 and may_complete)):
                prize = seating.prizes[suits if size == 3 else min(size, MOST_CARDS) - 1]
            is_needed |= bool(seating.needs_dealer[row])
            _settle(seating, shoe, box, row, real, given, prize)
            if not waiting:
                return is_needed
            waiting -= 1
            first, free = i64(shoe.waiting[waiting]), free_halves
        second = i64(draw(seating, shoe, True))


@compiled_step
def _settle(
    seating: VariantSeating, shoe: Shoe, box: Whole, row: Whole, real: int, free: int, prize: Whole
) -> None:
    """For each way in which the dealer may end. `prize` is what a win pays, in halves."""
    if box >= seating.others:
        for end in range(DEALERS_NATURAL + 1):
            pays = seating.pays[row, end]
            shoe.nets[end] += pays * (real + free) * prize // 2 if pays > 0 else pays * real


@compiled_step
def _with_card(total: Whole, soft: bool, card: Whole) -> tuple[Whole, bool]:
    value = i64(card) % 10 + 1
    if value == 1 and total <= 10:
        return total + 11, True
    if soft and total + value > 21:
        return total + value - 10, False
    return total + value, soft


@compiled_step
def _suits(one: Whole, other: Whole) -> int:
    if one // 10 != other // 10:
        return MIXED
    return SPADES if one < 10 else SUITED
