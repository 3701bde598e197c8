"""The coach, the chart and the drills under a Charlie, early surrender, OBO and OBBO."""

import re
from decimal import Decimal
from random import Random

import pytest

from blackjack import Action, BlackjackError, Rules
from blackjack.analysis import basic_strategy
from blackjack.analysis.charting import study
from blackjack.coach.advice import advise, grade
from blackjack.coach.spot import Spot
from blackjack.engine.cards import parse_cards
from blackjack.practice.hands import deal
from blackjack.practice.ideas import allowed_at
from blackjack.practice.strategy_ideas import HARD, PAIRS, SOFT
from blackjack.screens.parts import Grid
from blackjack.table.computers import house_bot
from tests.app.player import AppPlayer
from tests.helpers import dealt, seated
from tests.practice.test_practice import cells_asked, drill
from tests.program import report, run

IDEAS = (*HARD, *SOFT, *PAIRS)


def spot(table, cards, upcard):
    return Spot.of(Rules.parse(table), parse_cards(cards), parse_cards(upcard)[0])


@pytest.mark.parametrize(
    ("table", "cards", "upcard", "said"),
    [
        ("5CC", "2 3 4 6", "5", "Hit. Any card that does not bust you makes a 5-card Charlie"),
        ("5CC", "A 2 3 4", "6", "Hit. Any card makes a 5-card Charlie, which wins."),
        ("5CC ENHC", "A 2 3 4", "T", "Charlie, which beats all but blackjack."),
        ("5CC", "A 2 5", "2", "Hit. Soft 18 is two cards short of a 5-card Charlie"),
        ("5CC", "2 3 4 T", "6", "Stand. One more card could make a 5-card Charlie, but"),
        ("5CC", "2 3 4 2 2", "6", "no choice to make: a 5-card Charlie stands by itself."),
        ("5CC", "2 3 4 6", "5", "of cards make a Charlie."),
        ("5CC", "2 3 4 6", "5", "Rule: always hit hard 15 or less with 4 cards."),
        ("5CC", "T 7", "T", "Rule: always stand on hard 17 or more, but see the chart with 4"),
        ("OBO ES", "T 3", "A", "Surrender. The dealer may still get blackjack, and giving up now"),
        ("OBO ES10", "T 6", "A", "Hit. "),
        ("OBO", "6 5", "T", "A dealer's blackjack would not take the second bet."),
        ("OBBO", "6 5", "T", "would not take the second bet, unless you bust."),
        ("OBO", "6 5", "6", "doubling plays it for twice the stake."),
    ],
)
def test_what_the_coach_says(table, cards, upcard, said):
    advice = advise(spot(table, cards, upcard))
    assert said in f"{advice.text} {advice.figures}"


@pytest.mark.parametrize(
    ("table", "cards", "move", "blames_the_natural"),
    [
        ("H17 ENHC", "6 5", "double", True),
        ("S17 OBO", "6 4", "double", False),
        ("S17 OBBO", "6 4", "double", False),
        ("S17 OBBO", "8 8", "split", True),
        ("S17 OBO", "9 9", "split", False),
    ],
)
def test_a_late_natural_is_blamed_only_if_it_takes_the_second_bet(
    table, cards, move, blames_the_natural
):
    verdict = grade(spot(table, cards, "A"), Action(move))
    assert verdict.is_mistake
    assert ("would take a second bet" in verdict.text) == blames_the_natural


def test_a_double_that_comes_back_is_not_counted_as_a_win():
    shoe = (30, 24, 24, 24, 24, 24, 24, 24, 24, 96)
    spared = advise(spot("OBO", "6 5", "T"), shoe)
    taken = spot("ENHC", "6 5", "T").values(shoe)["double"]
    assert spared.values["double"] > 0 > taken
    assert "does best" in spared.text


@pytest.mark.parametrize("table", ["1D 7CC OBBO ES", "5CC OBO ES10"])
def test_every_cell_that_play_meets_can_be_dealt_and_explained(table):
    rules, random = Rules.parse(table), Random(1)
    for cell in study(rules).stakes:
        dealt_spot = deal(rules, cell, random)._replace(stake=Decimal(10))
        assert dealt_spot.cell == cell or "/" not in cell[0]
        hint = advise(dealt_spot, by_chart=True)
        assert hint.move in dealt_spot.legal
        assert len(hint.text) <= 160, hint.text
        assert re.findall(r"Rule: (?:always )?(\w+)", hint.figures) in ([], [hint.move])


@pytest.mark.parametrize("table", ["1D 7CC OBBO ES", "5CC OBO ES10", "6CC 2:1"])
def test_every_idea_has_a_hand_to_learn_it_from(table):
    rules = Rules.parse(table)
    items = [(*cell, basic_strategy(rules)[cell]) for cell in study(rules).stakes]
    ideas = allowed_at(IDEAS, rules)
    assert sum("Charlie" in idea.name for idea in ideas) == 2
    assert all(any(map(idea.covers, items)) for idea in ideas)
    assert not any("Charlie" in idea.name for idea in allowed_at(IDEAS, Rules.parse("vegas")))


def test_a_drill_against_the_usual_table_asks_the_exceptions():
    practice = drill(rules="5CC", against="vegas", only="hard", length="12")
    assert any(row.endswith("/4") for row, _ in cells_asked(practice))


def test_the_surrender_drill_asks_the_hands_that_only_early_surrender_gives_up():
    practice = drill(rules="OBO ES", against="OBO LS", only="surrender", length="30")
    assert {("H12", "A"), ("H13", "A")} & set(cells_asked(practice))


def test_an_exception_cannot_be_drilled_at_a_table_without_it():
    with pytest.raises(BlackjackError, match="never meets that hand"):
        drill(only="hard 15 with 4 cards against a 5")


def test_a_computer_player_goes_for_the_charlie():
    move_at = house_bot("Mabel").move
    assert move_at(dealt("2 5 3 T 4 6", "5CC", moves="hit hit").table) == "hit"
    assert move_at(dealt("2 5 3 T 4 6", "6CC", moves="hit hit").table) == "stand"


def test_a_missed_charlie_is_in_the_record_and_can_be_drilled():
    session = seated("2 5 3 T 4 6 T", "5CC", rounds=["100 hit hit stand"])
    assert Decimal(report("stats")["mistakes"]) < 0
    assert "Hard 15 with 4 cards against a 5: wrong 1 of 1" in run("stats").stdout
    practice = drill(session, rules="5CC", only="hard 15 with 4 cards against a 5")
    assert practice.question.text.startswith("You have 15 in 4 cards against a 5.")


def test_the_games_chart_has_the_exceptions_and_rings_the_one_in_play():
    player = AppPlayer("2 5 3 T 4 6", "5CC").answer("10").choose("Hit", "Hit")
    (grid,) = [each for each in player.choose("Chart").parts(Grid) if each.current]
    row, column = grid.current
    label, squares = grid.rows[row]
    assert grid.title == "Exceptions with 4 cards"
    assert (label, grid.columns[column + 1]) == ("hard 15", "5")
    assert [square.text for square in squares] == ["H"] * 10
