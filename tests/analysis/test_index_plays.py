from dataclasses import replace

import numpy as np
import pytest

from blackjack import BlackjackError, Rules
from blackjack.analysis import action_values, basic_strategy
from blackjack.analysis.count_spread import CountSpread
from blackjack.analysis.index_search import generated_indices, insurance_break_even, usual_indices
from blackjack.engine.cards import count_by_value, parse_cards
from blackjack.engine.shoe import full_shoe
from blackjack.simulation import simulate
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.strategy.indices import index_move
from blackjack.strategy.published_indices import published_indices
from tests.helpers import reference

SINGLE_DECK, KO = Rules.parse("single-deck"), CountSystem.parse("ko")


def turning_points(rules, count=HI_LO):
    return {index[:4]: index.turns_at for index in generated_indices(rules, count)}


@pytest.mark.thorough
@pytest.mark.parametrize("dealer", ["S17", "H17"])
def test_hi_lo_indices_are_within_one_of_the_published(dealer):
    ours = turning_points(Rules.parse(f"{dealer} LS"))
    for row in reference("indices"):
        hand = {"any": "INS", "T,T": "PT"}.get(row["hand"], f"H{row['hand']}")
        play = hand, row["upcard"], row["action_at_or_above"], row["action_below"]
        assert abs(ours[play] - int(row[f"index_{dealer.lower()}"] or row["index_s17"])) <= 1, play


def test_the_most_valuable_come_first():
    worths = generated_indices(Rules.parse("S17 LS"), HI_LO)
    assert [index[:2] for index in worths][:2] == [("INS", "A"), ("H16", "T")]
    assert list(worths.values()) == sorted(worths.values(), reverse=True)


def test_a_play_may_be_for_the_low_counts():
    assert ("H17", "A", "stand", "surrender") in turning_points(Rules.parse("H17 LS"))


@pytest.mark.parametrize(("table", "published"), [("1D", 1.4), ("2D", 2.4), ("6D", 3.0)])
def test_insurance_breaks_even_where_it_is_published_to(table, published):
    assert insurance_break_even(Rules.parse(table), HI_LO) == pytest.approx(published, abs=0.05)


@pytest.mark.parametrize(("seen", "best"), [("", "double"), ("T J Q", "hit")])
def test_nine_against_two_at_one_deck_is_played_as_the_exact_values_say(seen, best):
    *hand, upcard = showing = parse_cards("5 4 2")
    gone = parse_cards(seen) if seen else []
    shoe = [a - b for a, b in zip(full_shoe(SINGLE_DECK), count_by_value(gone), strict=True)]
    values = action_values(SINGLE_DECK, hand, upcard, shoe=shoe)
    count = HI_LO.count(count_by_value([*showing, *gone]), 1)
    chart, indices = basic_strategy(SINGLE_DECK), usual_indices(SINGLE_DECK, HI_LO)
    assert index_move(chart, indices, hand, upcard, values, count) == best
    assert max(values, key=values.get) == best


def test_an_unbalanced_count_goes_by_its_running_count():
    ours = turning_points(Rules.parse("vegas"), KO)
    # At its pivot of +4, KO means a true count of about +4; and it starts at -20.
    assert 1 <= ours["INS", "A", "insure", "decline"] <= 4
    assert -12 <= ours["H16", "T", "stand", "hit"] <= -5


def test_only_moves_that_the_table_allows_have_indices():
    plays = turning_points(Rules.parse("1D ND SPL0 NINS"))
    assert {move for play in plays for move in play[2:]} == {"hit", "stand"}


def test_the_published_set_is_for_hi_lo_in_shoe_games_only():
    four_decks = Rules.parse("4D ENHC 6:5 CSM")
    assert usual_indices(four_decks, HI_LO) == published_indices(four_decks)
    assert usual_indices(SINGLE_DECK, HI_LO) == tuple(generated_indices(SINGLE_DECK, HI_LO))
    assert usual_indices(Rules.parse("vegas"), KO) != published_indices(Rules.parse("vegas"))


def test_a_count_that_tells_nothing_is_refused():
    with pytest.raises(BlackjackError, match="same tag"):
        generated_indices(SINGLE_DECK, replace(HI_LO, tags=(1,) * 10))


@pytest.mark.thorough
def test_a_full_set_earns_about_what_it_is_said_to_be_worth():
    run = {"count": "hi-lo", "ramp": "1:1,2:3,3:5,4:7,5:8", "rounds": 1e7, "seed": 1, "workers": 1}
    gain = simulate(SINGLE_DECK, indices=True, **run).mean - simulate(SINGLE_DECK, **run).mean
    assert gain == pytest.approx(sum(generated_indices(SINGLE_DECK, HI_LO).values()), rel=0.25)


def test_no_tags_make_more_work_than_a_named_count_can():
    spread = CountSpread(
        Rules.parse("8D"), CountSystem.parse("-14 13.5 12 14 11.5 10 .5 -3 -6 -14")
    )
    sums, chances = spread.sums_left(spread.tags_in_all, 416, np.array([[208]]))
    assert sums.size < 210  # in halves, it would be 2,500
    assert chances.sum() == pytest.approx(1)
    assert len({spread.nearest(halves / 2) for halves in range(-90, 90)}) < 20
