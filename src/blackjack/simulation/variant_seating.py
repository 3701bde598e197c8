"""A plan at a variant's table, as the arrays that its loop runs on.

Suits, hands of many cards and free bets would make the table of states too large. So this is a
table of moves, and one of payouts. Both are asked of the engine.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from blackjack.engine.bonuses import bonus_for, completing_value
from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.hands import score
from blackjack.engine.moves import (
    DOUBLE,
    HIT,
    INSURANCE_MOVES,
    INSURE,
    SPLIT,
    STAND,
    SURRENDER,
    Turn,
    is_free,
    legal_moves,
)
from blackjack.engine.payouts import net_per_unit, showdown
from blackjack.engine.rules import Rules
from blackjack.simulation.machine import COUNTS, Array, Machine, machine_of, moves_at, variants_of
from blackjack.simulation.play_plan import Plan
from blackjack.simulation.seating import estimates_for, leaving_place
from blackjack.strategy.chart import CARD_OF_VALUE

MOVES = (STAND, HIT, DOUBLE, SPLIT, SURRENDER)
FOR_FREE = 8  # added to a move's number
MOST_CARDS = 8  # a longer hand plays and pays as one of this many
# A hand's key begins at 0 for two cards, by their suits and values; then come these.
LONGER, DOUBLED, KEYS = 300, 1100, 1144
MIXED, SUITED, SPADES = range(3)
# The rows of `pays` are the totals up to a bust, and then these.
BUST, CHARLIE, GIVEN_UP, NATURAL = range(22, 26)
# Its columns are the dealer's 17 to 22, any worse bust, and a natural.
DEALERS_NATURAL = 7


class VariantSeating(NamedTuple):
    machine: Machine
    """Its offsets are places in `moves`, whose first is for the other players."""
    moves: Array
    """By way of playing, upcard, splits so far, whether the bet is free, and the hand's key."""
    insures: Array
    pays: Array
    """In tenths of a unit."""
    needs_dealer: Array
    prizes: Array
    """What a win with 21 pays, in halves: for three cards by their suits, and then by size."""
    completes: Array
    """By two cards, whether 21 in three would be a bonus."""
    charlie: int
    hits_soft_17: bool
    others: int
    boxes: Array
    estimates: Array
    leaves_below: int
    walk: int


def longer_key(first_is_ace: bool, soft: bool, total: int, size: int) -> int:
    return LONGER + ((2 * first_is_ace + soft) * 22 + total) * 9 + min(size, MOST_CARDS)


@lru_cache(maxsize=4)
def variant_seating(plan: Plan) -> VariantSeating:
    rules, (distinct, variants) = plan.rules, variants_of(plan)
    machine = machine_of(plan, np.zeros((1, 1), np.uint64), [1 + each for each in variants])
    insures = np.array(moves_at(plan, distinct, (10, 6), 1, INSURANCE_MOVES)) == INSURE
    pays = np.array([_pays(rules, row) for row in range(NATURAL + 1)])
    needs_dealer = np.arange(NATURAL + 1) < BUST - rules.twenty_one_wins
    triples = ("6h 7c 8c", "6h 7h 8h", "6s 7s 8s")
    by_size = [f"{'2 ' * (size - 2)}9 {16 - 2 * size}" for size in range(4, 8)]
    bonuses = [bonus_for(parse_cards(each)) for each in (*triples, *by_size, by_size[-1])]
    pairs = product(CARD_OF_VALUE.values(), repeat=2)
    return VariantSeating(
        machine._replace(tags=np.tile(machine.tags, 4)),
        _moves(plan, distinct),
        insures[variants] & rules.insurance,
        pays,
        needs_dealer,
        np.array([int(2 * each.pays) if each and rules.bonuses else 2 for each in bonuses]),
        np.array([bool(completing_value(pair)) for pair in pairs]),
        rules.charlie or 99,
        rules.dealer_hits_soft_17,
        plan.others,
        np.array(plan.boxes) if plan.boxes else np.ones(len(COUNTS), np.int64),
        estimates_for(machine, plan),
        leaving_place(plan),
        plan.walk,
    )


def _pays(rules: Rules, row: int) -> list[int]:
    outcomes = [
        showdown(
            rules,
            {CHARLIE: 12, GIVEN_UP: 12, NATURAL: 21}.get(row, row),
            min(17 + end, 23) if end < DEALERS_NATURAL else 21,
            natural=row == NATURAL,
            surrendered=row == GIVEN_UP,
            dealer_natural=end == DEALERS_NATURAL,
            charlie=row == CHARLIE,
        )
        for end in range(DEALERS_NATURAL + 1)
    ]
    return [int(10 * net_per_unit(outcome, rules)) for outcome in outcomes]


def _moves(plan: Plan, distinct: list[int]) -> Array:
    from blackjack.analysis import basic_strategy

    rules = plan.rules
    ways = [(Plan(rules, basic_strategy(rules)), 0), *((plan, each) for each in distinct)]
    moves = np.zeros((len(ways), 10, 4, 2, KEYS), np.uint8)
    for (key, cards), splits in product(_hands(), range(rules.max_splits + 1)):
        if key >= LONGER and splits > 1:  # only a pair minds how many splits there have been
            moves[:, :, splits, :, key] = moves[:, :, 1, :, key]
            continue
        turn = Turn(cards, splits, doubled=key >= DOUBLED)
        legal = legal_moves(turn, rules)
        numbers = {m: MOVES.index(m) + FOR_FREE * is_free(m, cards, rules) for m in legal}
        for free in range(1 + (splits and rules.free_splits)) if legal else ():
            moves[:, :, splits, free, key] = [
                [
                    numbers[way.move(cards, up, legal, at, free=bool(free))]
                    for up in CARD_OF_VALUE.values()
                ]
                for way, at in ways
            ]
    return moves


def _hands() -> Iterator[tuple[int, list[Card]]]:
    """One hand for each key."""
    waiting, met = [], set()
    for first, second in product(CARD_OF_VALUE.values(), repeat=2):
        waiting.append([first, second])
        for place, suits in enumerate(
            ("hc", "hh", "ss")[: 3 if completing_value(waiting[-1]) else 1]
        ):
            cards = [*map(Card, (first.rank, second.rank), suits)]
            yield 100 * place + 10 * (first.value - 1) + second.value - 1, cards
    for held in waiting:  # which grows as it goes
        for cards in ([*held, card] for card in CARD_OF_VALUE.values()):
            total, soft = score(cards)
            if (
                total < 21
                and (key := longer_key(cards[0].value == 1, soft, total, len(cards))) not in met
            ):
                met.add(key)
                waiting.append(cards)
                yield key, cards
                if (doubled := DOUBLED + 22 * soft + total) not in met:
                    met.add(doubled)
                    yield doubled, cards
