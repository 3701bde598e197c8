from decimal import Decimal
from itertools import combinations_with_replacement
from types import SimpleNamespace

import numpy as np
import pytest

from blackjack import BlackjackError, Rules
from blackjack.counting.plan_words import bet_rows, remedies, verdict
from blackjack.simulation import BetPlan
from blackjack.simulation.job import Job
from blackjack.simulation.machine import COUNTS
from blackjack.simulation.plan_terms import Terms
from blackjack.simulation.sums import Runs, Sums
from blackjack.simulation.survey import Survey, surveys
from tests.simulation.playing import players_nets

SHARES = np.array([0.4, 0.3, 0.14, 0.08, 0.05, 0.03])  # at counts of -1 to +4
EDGES = np.array([-0.014, -0.002, 0.004, 0.009, 0.015, 0.024])
SQUARE = 1.3
IN_ORDER = np.full(1000, COUNTS.index(0)), np.resize([1.0, -1.0], 1000)


def made_up(edges=EDGES, judged=None, table="10-200", rounds=10**10):
    """A survey that found just these edges, and `judged` on its judging rounds."""

    def sums(found):
        arrays = np.zeros((3, len(COUNTS)))
        arrays[:, COUNTS.index(-1) : COUNTS.index(5)] = SHARES, SHARES * found, SHARES * SQUARE
        return Sums(rounds, *arrays, np.ones(len(COUNTS), int), np.diag(arrays[2]) / rounds)

    job = Job.of(Rules.parse(table), strategy="mimic-dealer", count="hi-lo", rounds_per_hour=100)
    runs = Runs(sums(edges), sums(edges if judged is None else judged))
    return Survey(job, SimpleNamespace(runs=lambda: runs, dips_passed=[]), (IN_ORDER,), done=1)


def plan_bets(survey, *terms, **named):
    return BetPlan(survey, Terms(*terms, **named))


def amounts(bets):
    return [sum(bets.game.bets(count)) for count in range(-1, 5)]


@pytest.mark.parametrize("bankroll", [20_000, 22_000, 25_000, 30_000, 100_000])
def test_no_ramp_in_those_chips_wins_much_more_at_that_risk(bankroll):
    ramps = np.array(list(combinations_with_replacement(range(10, 201, 10), 6)))
    wins = ramps @ (SHARES * EDGES)
    risks = np.exp(-2 * np.maximum(wins, 0) * bankroll / (ramps**2 @ SHARES * SQUARE - wins**2))
    best = 100 * wins[(risks <= 0.05) & (ramps[:, -1] <= 12 * ramps[:, 0])].max()
    bets = plan_bets(made_up(), Decimal(bankroll), 0.05, 12, Decimal(10)).bets
    assert bets.meets_risk
    assert bets.risk_of_ruin <= 0.05
    assert 0.98 * best <= bets.win_per_hour <= best + 1e-9


@pytest.mark.parametrize(("spread", "chip"), [(8, 5), (12, 25), (7.5, 1), (100, 5)])
@pytest.mark.parametrize("bankroll", [500, 20_000, 10**7])
def test_bets_are_whole_chips_within_the_limits_and_the_spread(bankroll, spread, chip):
    plan = plan_bets(made_up(table="15-490"), Decimal(bankroll), 0.05, spread, Decimal(chip))
    for bets in filter(None, (plan.bets, plan.sitting_out, plan.wider_spread)):
        placed = [amount for amount in amounts(bets) if amount]
        assert all(15 <= amount <= 490 and not amount % chip for amount in placed)
        assert max(placed) / min(placed) <= bets.spread


def test_a_large_bankroll_raises_the_smallest_bet_unless_that_is_given():
    free, fixed = (
        plan_bets(made_up(table="10-5000"), Decimal(10**6), 0.05, least_bet=least).bets
        for least in (None, Decimal(20))
    )
    assert amounts(free)[0] > amounts(fixed)[0] == fixed.game.unit == 20


def test_luck_in_the_judging_rounds_changes_the_figures_and_not_the_bets():
    plain, lucky = (
        plan_bets(made_up(judged=edges), Decimal(20_000), 0.05).bets
        for edges in (EDGES, EDGES * np.array([1, 1, 3, 1, 1, 1]))
    )
    assert amounts(lucky) == amounts(plain)
    assert lucky.win_per_hour > plain.win_per_hour


def test_bets_that_win_only_where_they_were_fitted_are_not_believed():
    assert plan_bets(made_up(judged=EDGES - 0.01), Decimal(10**6), 0.05).bets.verdict == "loses"
    assert plan_bets(made_up(rounds=10_000), Decimal(10**6), 0.05).bets.verdict == "unclear"


def test_a_short_bankroll_is_told_what_would_do_and_it_does():
    plan = plan_bets(made_up(), Decimal(3000), 0.05)
    assert verdict(plan).startswith("No ramp meets a risk of 5%")
    assert remedies(plan)[0].startswith("A bankroll of about")
    assert plan.sitting_out.meets_risk
    assert bet_rows(plan.sitting_out)[0] == ("0 or less", "sit out")
    needed = Decimal(plan.bets.bankroll_for_risk)
    assert plan_bets(made_up(), needed + 1, 0.05).bets.meets_risk
    assert not plan_bets(made_up(), needed - 100, 0.05).bets.meets_risk


def test_a_spread_too_narrow_to_win_is_told_one_that_would():
    plan = plan_bets(made_up(), Decimal(10**5), 0.05, spread=2)
    assert verdict(plan).startswith("This game cannot be beaten")
    assert remedies(plan)[0] == "A spread of 1 to 4."
    assert (plan.bets.risk_of_ruin, plan.bets.n0) == (1, None)


def test_a_game_with_no_good_count_has_no_remedy_but_another_table():
    plan = plan_bets(made_up(EDGES - 0.03), Decimal(10**5), 0.05)
    assert bet_rows(plan.bets) == [("any", "10")]
    assert [each.partition(":")[0] for each in remedies(plan)] == ["A better table"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bankroll": Decimal(9)}, "less than the smallest bet"),
        ({"chip": Decimal(500)}, "make no bet"),
        ({"chip": Decimal("0.3")}, "steps of 0.50"),
        ({"least_bet": Decimal(5)}, "within the table's limits"),
        ({"least_bet": Decimal(12), "chip": Decimal(5)}, "whole chips"),
        ({"spread": 0.5}, "A spread is from 1"),
        ({"risk": 1}, "between 0 and 1"),
        ({"goal": Decimal(1000)}, "more than you have"),
        ({"walk": -1}, "A walk"),
    ],
)
def test_a_bad_request_is_refused(options, message):
    with pytest.raises(BlackjackError, match=message):
        plan_bets(made_up(), **{"bankroll": Decimal(1000), "risk": 0.05} | options)


@pytest.fixture(scope="module")
def surveyed():
    job = Job.of(Rules.parse("1D S17 80%"), count="hi-lo", indices=True, seed=1)
    found = [*surveys(job, 10**6)]
    return found[-1], [survey.done for survey in found]


@pytest.mark.thorough
def test_a_survey_tells_its_progress_and_fits_and_judges_on_different_rounds(surveyed):
    survey, told = surveyed
    assert told == sorted(told)
    assert 0 < told[0] < 0.5 < told[-2] <= told[-1] == 1
    for runs in (survey.one_box.runs(), survey.two_boxes.runs()):
        assert (runs.fitting.means != runs.judging.means).any()


@pytest.mark.thorough
@pytest.mark.parametrize("way", ["bets", "second_box"])
def test_the_planned_risk_is_what_befalls_simulated_players(surveyed, way):
    survey, _ = surveyed
    bets = getattr(plan_bets(survey, Decimal(1000), 0.25), way)
    job = survey.job.betting(bets.game.ramp, bets.game.unit)
    lowest = float(bets.game.unit) * players_nets(job).cumsum(1).min(axis=1)
    assert 0.2 < bets.risk_of_ruin <= 0.25
    assert np.mean(lowest <= -1000) == pytest.approx(bets.risk_of_ruin, abs=0.07)
