"""The kernel and the engine play the same shoes, and must agree on every round."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from functools import cache
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Deck, Game, Rules, events
from blackjack.analysis import basic_strategy
from blackjack.engine.rule_words import VARIANT_WORDS, WORDS
from blackjack.simulation.flow import FIELD_VALUES, nets
from blackjack.simulation.kernel import LANES, TALLY_SIZE, Workspace, play_shoes, tally_rounds
from blackjack.simulation.machine import COUNTS, machine_for
from blackjack.simulation.play_plan import Plan
from blackjack.simulation.progressions import move_at
from blackjack.strategy.chart import (
    CARD_OF_VALUE,
    CODES,
    PAIR_ROWS,
    ROWS,
    SIZED_ROWS,
    UPCARDS,
    Chart,
)
from blackjack.strategy.counting import HI_LO, SYSTEMS, CountSystem
from blackjack.strategy.published_indices import published_indices
from tests.helpers import any_rules

RICH_SHOES = [
    None,
    [1, 1, 8, 8, 8, 10, 10, 3],
    [1, 1, 1, 2, 2, 10, 10, 10, 5, 6],
    [9, 9, 4, 4, 10, 1],
]


def wild_chart(seed):
    """Every other one has exceptions by number of cards."""
    random = Random(seed)
    plain = [code for code in CODES if "split" not in CODES[code]]
    return Chart(
        {
            (row, upcard): random.choice([*CODES, "P", "P"] if row in PAIR_ROWS else plain)
            for row in ROWS
            for upcard in UPCARDS
        }
        | {
            (row, upcard): random.choice("HS")
            for row in random.sample(SIZED_ROWS, 0 if seed % 2 else 20)
            for upcard in UPCARDS
        }
    )


def in_full(drawn, cards):
    """All the cards, in an order that starts with those drawn, which must be among them."""
    assert Counter(drawn) <= Counter(cards)
    return [*drawn, *(Counter(cards) - Counter(drawn)).elements()]


def compare(plan, seed, rich=None, lanes=LANES):
    """Returns what happened, by kind of event, so that a test can check what it has covered."""
    machine = machine_for(plan)
    work = Workspace.seeded(machine, seed)
    drawn, log, counts_or_rolls = (
        array.reshape(-1, LANES) for array in (work.cards, work.log, work.counts_or_rolls)
    )
    if rich:
        work.full_shoe[:] = np.bincount(np.resize(rich, machine.size) - 1, minlength=10)
    tally = np.zeros(TALLY_SIZE, np.int64)
    steps = play_shoes(machine, work, tally, True)
    logged = np.bincount(log[:steps].ravel(), minlength=TALLY_SIZE)
    assert (tally == logged)[FIELD_VALUES:].all()
    covered = Counter()
    for lane in range(lanes):
        shoe, later = np.split(drawn[:steps, lane], [machine.size])
        order = in_full(shoe.tolist(), np.repeat(range(10), work.full_shoe).tolist())
        cards = [CARD_OF_VALUE[card + 1] for card in [*order, *later.tolist()]]
        simulated = [
            (step + 1, nets(plan.rules)[entry % FIELD_VALUES], COUNTS[entry // FIELD_VALUES - 1])
            for step, entry in enumerate(log[:steps, lane].tolist())
            if entry >= FIELD_VALUES
        ]
        assert simulated == list(
            by_the_engine(plan, cards, counts_or_rolls[:, lane].tolist(), covered)
        )
    return covered


def by_the_engine(plan, cards, rolls, covered):
    """For each round of one shoe: the cards used so far, the net, and the count when betting."""
    rules, size, used = plan.rules, 52 * plan.rules.packs, 1

    def shuffle(discards):
        if len(discards) == size:
            return list(discards)
        return in_full(cards[size : size + len(discards)], discards)

    def count():
        now = plan.count.count(game.table.seen, rules.packs) if plan.count else 0
        return min(max(now, COUNTS[0]), COUNTS[-1])

    def note(happened):
        nonlocal used
        for event in happened:
            used += isinstance(event, events.CardDealt | events.DealerDrew | events.HoleCardDealt)
            used += getattr(event, "source", None) == "discards"
            covered[getattr(event, "action", None) or getattr(event, "source", None)] += 1
        return happened[-1]

    game = Game(
        rules, deck=Deck(cards[:size], _packs=rules.packs, _shuffle=shuffle), bankroll=10**6
    )
    last = None
    while not isinstance(last, events.Shuffled):
        betting_count = count()
        last = note(game.deal(bet=10 if rules.bet_limits else None))
        while game.table.actions:
            last = note(
                game.play(move_at(game.table, plan, rolls[used - 1] if plan.guesses else count()))
            )
        hands = game.table.hands
        covered["charlie"] += sum(len(h.cards) == rules.charlie and h.total <= 21 for h in hands)
        yield used, float(game.table.net / (10 if rules.bet_limits else 1)), betting_count


@pytest.mark.thorough
@settings(max_examples=25)
@given(any_rules(), st.integers(0, 2**32), st.sampled_from([None, *SYSTEMS]), st.data())
def test_any_rules_and_any_strategy(rules, seed, count, data):
    strategy = data.draw(st.sampled_from([wild_chart(seed)] * 3 + ["mimic-dealer", "never-bust"]))
    plan = Plan(rules, strategy, count and CountSystem.parse(count))
    for rich in RICH_SHOES:
        compare(plan, seed, rich, lanes=LANES if rules.penetration is None else 24 // rules.packs)


@pytest.mark.parametrize("table", ["1D LS RSA HSA 95% 6:5", "2D S17 ENHC LS D9 95%", "vegas"])
def test_basic_strategy_with_indices(table):
    rules = Rules.parse(table)
    plan = Plan(rules, basic_strategy(rules), HI_LO, published_indices(rules))
    covered = sum((compare(plan, 1, rich, LANES // rules.packs) for rich in RICH_SHOES), Counter())
    assert all(covered[move] for move in ("insure", "split", "double"))
    assert bool(covered["discards"]) == bool(covered["surrender"]) == ("LS" in table)


@pytest.mark.thorough
@pytest.mark.parametrize(
    "table",
    ["1D OBO ES10 SPL2 7:5", "1D OBBO ES SPL2 2:1 6CC", "1D OBO LS SPL1 5CC", "1D SPL1 HSA 7CC"],
)
def test_the_rarer_rules(table):
    rules = Rules.parse(table)
    cells = basic_strategy(rules).items()
    doubling = {(row, up): "Dh" for (row, up), _ in cells if row in ("H11", "H12") and up in "TA"}
    plan = Plan(rules, Chart(dict(cells) | doubling), HI_LO, published_indices(rules))
    shoes = [*RICH_SHOES, [1, 2, 2, 2, 3, 10]]
    covered = sum((compare(plan, 1, rich, lanes=48) for rich in shoes), Counter())
    assert all(covered[move] for move in ("insure", "split", "double"))
    assert bool(covered["surrender"]) == rules.surrender
    assert bool(covered["charlie"]) == bool(rules.charlie)


@pytest.mark.parametrize("table", ["1D LS RSA SPL2 95%", "1D ENHC LS HSA SPL1 6:5"])
def test_guessing(table):
    plan = Plan(Rules.parse(table), "random", HI_LO)
    covered = compare(plan, 1, RICH_SHOES[1]) + compare(plan, 2)
    assert all(covered[move] for move in ("insure", "decline", "split", "double", "surrender"))


def test_every_place_in_the_shoe_is_as_likely_to_hold_each_card():
    machine = machine_for(Plan(Rules.parse("1D ND SPL0 95%"), "mimic-dealer"))
    work, found, batches = Workspace.seeded(machine, 1), np.zeros((machine.cut, 10)), 500
    for _ in range(batches):
        play_shoes(machine, work, np.zeros(TALLY_SIZE, np.int64), False)
        found += (work.cards.reshape(-1, LANES, 1)[: machine.cut] == range(10)).sum(axis=1)
    expected, freedom = batches * LANES * work.full_shoe / 52, 9 * machine.cut
    chi_squared = ((found - expected) ** 2 / expected).sum()
    assert chi_squared == pytest.approx(freedom, abs=4 * (2 * freedom) ** 0.5)


def test_a_guess_is_even_among_the_legal_moves():
    plan = Plan(Rules(), "random")
    for moves in range(2, 6):
        legal = ("hit", "stand", "double", "split", "surrender")[:moves]
        guesses = Counter(plan.move([], None, legal, plan.same_as(roll)) for roll in range(120))
        assert guesses == dict.fromkeys(legal, 120 // moves)


@cache
def total_net(rules):
    eager = Chart(
        {cell: "P" if cell[0] in PAIR_ROWS else code for cell, code in wild_chart(1).items()}
    )
    machine = machine_for(Plan(rules, eager, HI_LO, published_indices(rules)))
    return (tally_rounds(machine, Workspace.seeded(machine, 1), 300_000) * nets(rules)).sum()


# Limits bind only a progression, which has tests of its own.
@pytest.mark.thorough
@pytest.mark.parametrize(
    "rule", [rule for rule in WORDS if rule not in ("bet_limits", *VARIANT_WORDS)]
)
def test_the_simulator_heeds_every_word(rule):
    base = Rules.parse("2D SPL1 ENHC" if rule == "surrender" else "2D SPL2")
    tables = {base, *(replace(base, **fields) for fields in list(WORDS[rule].values())[:5])}
    assert len(set(map(total_net, tables))) == len(tables)


def test_a_payout_that_the_tally_cannot_hold_is_refused():
    rules = Rules()
    object.__setattr__(rules, "natural_pays", Decimal("1.25"))
    with pytest.raises(OverflowError, match="tenths"):
        nets(rules)
