"""The graders' and the tally's arithmetic, on figures that can be checked by hand."""

from decimal import Decimal

import pytest

from blackjack import Action, Game, Rules
from blackjack.counting.count import Count
from blackjack.counting.grading import grade_answer, grade_bet, grade_move
from blackjack.counting.tally import Tally, cost_error, finding
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.counting import HI_LO
from tests.helpers import dealt

VEGAS = Rules.parse("vegas")
COUNTER = CountersGame.of(VEGAS, HI_LO, indices=None)


@pytest.mark.parametrize(("bankroll", "is_excused"), [(4, True), (5, False)])
def test_only_one_who_cannot_cover_the_ramps_bet_may_sit_out(bankroll, is_excused):
    assert grade_bet(COUNTER, Game(VEGAS, bankroll=bankroll).table, []).is_right == is_excused


def test_risk_is_priced_as_kelly_does_at_half_the_variance_over_the_bankroll():
    grade = grade_bet(COUNTER, Game(VEGAS).table, [Decimal(10)])
    assert grade.variance_added == pytest.approx(1.34 * (10**2 - 5**2))
    price = grade.variance_added / 2 / float(COUNTER.bankroll)
    assert grade.cost - grade.win_lost == pytest.approx(price)


@pytest.mark.parametrize(("move", "skill"), [("stand", "indices"), ("double", "chart")])
def test_a_move_that_no_count_calls_for_is_an_error_of_the_chart(move, skill):
    grade = grade_move(COUNTER, dealt("T 2 2 9", "vegas").table, Action(move))
    assert (grade.skill, grade.is_right) == (skill, False)


def test_a_negative_true_count_is_rounded_down():
    count = Count(HI_LO, -2, 4 * 52, 6)
    right = [each for each in (-1, -0.5, 0) if grade_answer(count, "true", each).is_right]
    assert right == [-1, -0.5]


def test_errors_never_lower_the_risk_of_ruin():
    timid = Tally(risk={"win": 1, "variance": 100, "variance_added": -50})
    planned, as_played = timid.risks_of_ruin(100)
    assert 0 < planned == as_played


def shoes(*costs, usual_win=1, offered=2):
    usual = {"rounds": 40, "usual_win": usual_win, "usually_offered": 2, "offered": offered}
    return [Tally(**usual, costs={"bets": cost}) for cost in costs]


def test_the_error_of_a_cost_takes_each_shoe_as_one_trial():
    # The sample's standard deviation is 1, and the total of three has √3 times that.
    assert cost_error(shoes(0, 1, 2)) == pytest.approx(3**0.5)


def test_an_edge_must_clear_two_standard_errors():
    # The errors cost 3, and two standard errors are 3.46.
    assert finding(shoes(0, 1, 2, usual_win=2.1)) == "too close"
    assert finding(shoes(0, 1, 2, usual_win=2.2)) == "edge"


def test_rich_shoes_do_not_shrink_the_errors():
    assert finding(shoes(0, 1, 2, usual_win=2.1, offered=20)) == "too close"
