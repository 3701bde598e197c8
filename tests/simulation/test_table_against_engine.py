"""The loop for a whole table and the engine play the same shoes, and must agree on every round."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction
from math import floor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Deck, Game, Rules, events
from blackjack.engine.cards import PACK, Card
from blackjack.engine.shoe import shoe_size
from blackjack.simulation.chunks import loop_for
from blackjack.simulation.job import Job
from blackjack.simulation.machine import COUNTS
from blackjack.simulation.progressions import move_at
from blackjack.simulation.seating import nets_of
from blackjack.simulation.table_loop import new_shoe
from blackjack.strategy.counting import SYSTEMS
from tests.helpers import any_rules, by_the_chart
from tests.simulation.test_against_engine import RICH_SHOES, in_full, wild_chart

RAMP = "-1:1,0:2x1,2:3x1"
DECKS = {"exact": Fraction(1, 52), "quarter": Fraction(1, 4), "half": Fraction(1, 2), "full": 1}


def plan_for(rules, others, estimate="exact", strategy="basic", count="hi-lo", ramp=RAMP):
    indices = strategy == "basic" and count == "hi-lo"
    play = {"strategy": strategy, "count": count, "ramp": ramp, "indices": indices}
    return Job.of(rules, **play, others=others, deck_estimate=estimate).plan


def compare(plan, shoes, seed=1, rich=None):
    """Returns what happened, by kind of event, so that a test can check what it has covered."""
    (loop, seating), covered = loop_for(plan), Counter()
    shoe, size, nets = new_shoe(plan.rules, seed), seating.machine.size, nets_of(plan)
    if rich:
        shoe["cards"][:size] = np.resize(rich, size) - 1
    for _ in range(shoes):
        simulated = []
        while not simulated or shoe["taken"] < seating.machine.cut:
            (place,), (column,), _ = loop.list_rounds(seating, shoe, 1)
            simulated.append((shoe["taken"], nets[column], COUNTS[place]))
        cards = [card_numbered(card) for card in shoe["cards"][: shoe["end"]].tolist()]
        assert simulated == list(by_the_engine(plan, cards, covered))
    return covered


def card_numbered(number):
    return Card("A23456789K"[number % 10], "shdc"[number // 10])


def count_at(table, plan):
    system, packs, step = plan.count, plan.rules.packs, DECKS[plan.deck_estimate]
    decks = Fraction(shoe_size(plan.rules) - sum(table.seen), len(plan.rules.pack))
    judged = 1 if system.imbalance else max(floor(decks / step + Fraction(1, 2)), 1) * step
    return min(max(floor(Fraction(system.running(table.seen, packs)) / judged), -63), 63)


def by_the_engine(plan, cards, covered):
    """For each round of one shoe: the cards used so far, the player's net, and the count."""
    rules, size, used = plan.rules, shoe_size(plan.rules), 1
    later = cards[size:]

    def shuffle(given):
        if not later:
            return list(given)
        order = [later.pop(0) for _ in given]
        return in_full(order, [card_numbered(card.value - 1) for card in given])

    def note(happened):
        nonlocal used
        for event in happened:
            used += isinstance(event, events.CardDealt | events.DealerDrew | events.HoleCardDealt)
            used += getattr(event, "source", "shoe") != "shoe"
            covered[getattr(event, "action", None) or getattr(event, "source", None)] += 1
        return happened[-1]

    others = {f"Other {number}": 10 for number in range(plan.others)}
    deck = Deck(cards[:size], _packs=rules.packs, _shuffle=shuffle)
    game = Game(rules, deck=deck, players=dict.fromkeys([*others, "Me"], 10**6))
    last = None
    while not isinstance(last, events.Shuffled):
        count, before = count_at(game.table, plan), game.table.bankrolls["Me"]
        boxes = plan.boxes[COUNTS.index(count)] if plan.boxes else 1
        covered[boxes] += 1
        last = note(game.deal(bet=others | {"Me": [10] * boxes}))
        while (table := game.table).actions:
            mine = table.player == "Me"
            move = move_at(table, plan, count_at(table, plan)) if mine else by_the_chart(table)
            last = note(game.play(move))
        yield used, float((game.table.bankrolls["Me"] - before) / 10), count


@pytest.mark.thorough
@settings(max_examples=6)
@given(
    any_rules(bet_limits=(Decimal(5), Decimal(500))),
    st.integers(0, 2**32),
    st.sampled_from(list(SYSTEMS)),
    st.integers(0, 4),
    st.sampled_from(list(DECKS)),
)
def test_any_rules_and_any_company(rules, seed, count, others, estimate):
    plan = plan_for(rules, others, estimate, wild_chart(seed), count)
    for rich in RICH_SHOES:
        compare(plan, 30 if rules.penetration is None else 8 // rules.packs, seed, rich)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("table", "others", "estimate"),
    [
        ("1D LS RSA HSA 95% 6:5", 4, "exact"),
        ("1D LS RSA HSA 95% 6:5", 0, "quarter"),
        ("2D S17 ENHC LS D9 95%", 1, "half"),
        ("vegas", 3, "full"),
    ],
)
def test_index_plays_go_by_the_count_when_their_turn_comes(table, others, estimate):
    rules = Rules.parse(table)
    plan = plan_for(rules, others, estimate)
    covered = compare(plan, 150 // rules.packs)
    covered += sum((compare(plan, 12 // rules.packs, 1, rich) for rich in RICH_SHOES), Counter())
    assert all(covered[each] for each in ("insure", "split", "double", 1, 2, 3))
    assert bool(covered["discards"]) == bool(covered["surrender"]) == ("LS" in table)


@pytest.mark.parametrize(
    "table", ["2D OBO ES10 SPL2 5CC 2:1", "2D OBBO LS SPL1 7:5", "2D SPL1 6CC"]
)
def test_the_rarer_rules_in_company(table):
    plan = plan_for(Rules.parse(table), 2, count="ko")
    shoes = [*RICH_SHOES, [1, 2, 2, 2, 3, 10]]
    covered = sum((compare(plan, 12, 1, rich) for rich in shoes), Counter())
    assert all(covered[each] for each in ("split", "double", 1, 2, 3))


@pytest.mark.thorough
def test_a_round_that_needs_more_cards_than_the_shoe_has_goes_on_from_a_spare_pack():
    plan = plan_for(Rules.parse("1D LS RSA HSA 95% 6:5"), 4)
    assert compare(plan, 20, rich=[2, 2, 2, 3, 1])["spare pack"]


def test_a_full_table_with_one_box():
    assert compare(plan_for(Rules.parse("vegas"), 6, ramp=None), 10).keys() & {1, 2, 3} == {1}


def test_every_place_in_a_new_shoe_is_as_likely_to_hold_each_card():
    plan, shoes = plan_for(Rules.parse("1D LS RSA HSA 95% 6:5"), 4), 4000
    loop, seating = loop_for(plan)
    found = np.zeros((12, 10))
    for seed in range(shoes):
        loop.list_rounds(seating, shoe := new_shoe(plan.rules, seed), 1)
        found[range(12), shoe["cards"][:12]] += 1
    expected, freedom = shoes * np.bincount([card.value - 1 for card in PACK]) / 52, 9 * 12
    chi_squared = ((found - expected) ** 2 / expected).sum()
    assert chi_squared == pytest.approx(freedom, abs=4 * (2 * freedom) ** 0.5)
