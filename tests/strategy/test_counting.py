import numpy as np
import pytest

from blackjack import Action, Card, Rules
from blackjack.analysis import basic_strategy, expected_return
from blackjack.engine.cards import parse_cards
from blackjack.engine.moves import INSURANCE_MOVES, Turn, legal_moves
from blackjack.strategy.counting import HI_LO, CountSystem, true_count
from blackjack.strategy.indices import index_move
from blackjack.strategy.published_indices import published_indices
from tests.helpers import reference


def correlation(tags, effects):
    return np.corrcoef([*tags, *tags[-1:] * 3], [*effects, *effects[-1:] * 3])[0, 1]


def test_the_systems_have_their_published_tags_and_correlations():
    rules, pack = Rules.parse("1D S17 NDAS"), np.array([4] * 9 + [16])
    effects = [expected_return(rules, shoe=pack - card) for card in np.eye(10, dtype=int)]
    for row in reference("count_systems"):
        tags = CountSystem.parse(row["system"]).tags
        assert tags == tuple(float(row[rank]) for rank in "A23456789T")
        assert correlation(tags, effects) == pytest.approx(
            float(row["betting_correlation"]), abs=0.02
        )
        insurance = correlation(tags, [4] * 9 + [-9])
        assert insurance == pytest.approx(float(row["insurance_correlation"]), abs=0.02)


def test_the_true_count_is_floored_and_ko_runs():
    assert [true_count(running, 104) for running in (-1, 0, 1, 2, 5.5)] == [-1, 0, 0, 1, 2]
    fives = [0, 0, 0, 0, 20, 0, 0, 0, 0, 0]
    assert (HI_LO.count(fives, 6), CountSystem.parse("KO").count(fives, 6)) == (3, 0)
    assert CountSystem.parse("-1,1,1,1,1,1,0,0,0,-1").tags == HI_LO.tags


def move(table, cards, upcard, count, legal=None):
    rules, hand = Rules.parse(table), parse_cards(cards)
    legal = legal or legal_moves(Turn(hand), rules)
    return index_move(
        basic_strategy(rules), published_indices(rules), hand, Card.parse(upcard), legal, count
    )


@pytest.mark.parametrize("dealer", ["S17", "H17"])
def test_every_published_index_on_both_sides(dealer):
    hands = {"any": "9 9", "T,T": "T T", "9": "7 2", "10": "8 2", "11": "9 2"}
    for row in reference("indices"):
        table = f"{dealer} {'LS' if row['set'] == 'Fab4' else 'NS'}"
        cards = hands.get(row["hand"]) or f"T {int(row['hand']) - 10}"
        legal = INSURANCE_MOVES if row["hand"] == "any" else None
        index = int(row[f"index_{dealer.lower()}"] or row["index_s17"])
        moves = [move(table, cards, row["upcard"], count, legal) for count in (index, index - 1)]
        assert moves == [row["action_at_or_above"], row["action_below"]], row


@pytest.mark.parametrize(
    ("table", "cards", "upcard", "count", "expected"),
    [
        ("LS", "T 6", "T", 5, "surrender"),
        ("LS", "T 2 4", "T", 0, "stand"),
        ("LS", "T 5", "T", 5, "surrender"),
        ("LS", "7 7", "T", 3, "surrender"),
        ("NS", "8 8", "T", 5, "split"),
        ("NS", "6 6", "4", -5, "split"),
        ("SPL0", "8 8", "T", 5, "stand"),
        ("NS", "5 5", "T", 4, "double"),
        ("NS", "A 5", "T", 5, "hit"),
        ("NS", "2 3 5", "T", 5, "hit"),
        ("ENHC", "6 4", "T", 9, "hit"),
        ("ENHC", "6 5", "A", 9, "hit"),
    ],
)
def test_how_indices_meet_the_chart(table, cards, upcard, count, expected):
    assert move(table, cards, upcard, count) is Action(expected)
