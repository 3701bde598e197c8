from decimal import Decimal

import numpy as np
import pytest

from blackjack import BlackjackError, Rules
from blackjack.counting.long_run import long_run
from blackjack.simulation import simulate
from blackjack.simulation.chunks import loop_for
from blackjack.simulation.job import Job
from blackjack.simulation.machine import COUNTS
from blackjack.simulation.sampling import add_up, sample_chunk
from blackjack.simulation.seating import EVEN_COLUMN
from blackjack.simulation.table_loop import new_shoe
from blackjack.strategy.risk import Outlook
from tests.program import report, run

VEGAS = Rules.parse("vegas")
NO_TENS = "-2 1 1 1 1 1 0 0 0 -1"


@pytest.mark.parametrize(
    ("table", "count", "below", "walk"),
    [
        ("vegas", "hi-lo", -1, 6),
        ("vegas", "hi-lo", 0, 1),
        ("vegas", "ko", -22, 3),
        pytest.param("spanish", NO_TENS, -1, 2, marks=pytest.mark.thorough),
    ],
)
def test_a_low_count_is_followed_by_the_walk_and_then_a_fresh_shoe(table, count, below, walk):
    job = Job.of(Rules.parse(table), count=count, leave_below=below, walk=walk)
    loop, seating = loop_for(job.plan)
    places, columns, opens = loop.list_rounds(seating, new_shoe(job.plan.rules, 1), 5000)
    is_walking = places < COUNTS.index(below)
    story = "".join(np.where(is_walking, "w", np.where(places == places[0], "f", "-"))).rstrip("w")
    walks = [each for each in story.replace("-", "f").split("f") if each]
    assert len(walks) > 10
    assert set(walks) == {"w" * walk}
    assert "w-" not in story
    assert opens[1:][is_walking[:-1] & ~is_walking[1:]].all()
    assert (columns[is_walking] == EVEN_COLUMN).all()


def test_a_walk_takes_time_and_no_bet():
    at_once, slowly = (
        simulate(VEGAS, count="hi-lo", ramp="0:1", leave_below=0, walk=walk, rounds=10**6, seed=1)
        for walk in (0, 20)
    )
    assert (at_once.average_bet, at_once.by_count[0].at) == (pytest.approx(1), 0)
    assert slowly.average_bet == pytest.approx(sum(row.frequency for row in slowly.by_count))
    assert slowly.average_bet < 0.5
    assert slowly.push_rate == pytest.approx(at_once.push_rate, abs=0.003)
    assert slowly.with_ramp("0:2").average_bet == pytest.approx(2 * slowly.average_bet)


def test_one_sample_holds_every_way_of_leaving():
    counts = np.array([0, 1, -2, 3, 0, -1, 0, 0, 2], np.int16)
    opens = np.array([1, 0, 0, 0, 1, 0, 0, 1, 0], np.int16)
    sums, leavings = add_up(counts + COUNTS.index(0), np.ones(9), np.zeros(9), opens)
    assert sums[..., 0].sum(axis=(0, 2))[:3].tolist() == [5, 2, 2]
    assert leavings.sum(axis=0)[:3].tolist() == [2, 1, 0]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("table", "count", "others", "dip"),
    [
        ("vegas", "hi-lo", 0, 1),
        ("vegas", "hi-lo", 4, 0),
        ("2D 65%", "zen", 2, 3),
        ("vegas", "ko", 1, 2),
    ],
)
def test_simulate_a_plan_and_a_session_agree_on_leaving(table, count, others, dip):
    staying = Job.of(Rules.parse(table), count=count, others=others)
    game = staying.game.leaving(staying.game.fresh_count - dip, None)
    first, second = sample_chunk(staying.plan, 1, 0, 2 * 10**6)[0]
    sampled = first.joined(second).played(dip, game.walk)
    played = simulate(
        game.rules, count=count, others=others, leave_below=game.leave_below, rounds=2e6, seed=1
    )
    assert played.average_bet == pytest.approx(sampled.average_bet(staying.units), rel=0.02)
    win, error = sampled.outlook(staying.units).mean, sampled.standard_error(staying.units)
    assert long_run(game).win / float(game.unit) == pytest.approx(win, rel=0.05)
    assert error < win / 40


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("table", "ramp", "others"),
    [("vegas", "1:1,2:2x6", 0), ("vegas", "1:1,2:2x4,4:3x8", 3), ("2D 65%", "0:1,1:2x2,3:2x6", 1)],
)
def test_a_session_knows_that_more_hands_use_up_the_good_cards(table, ramp, others):
    job = Job.of(Rules.parse(table), count="hi-lo", ramp=ramp, others=others)
    first, second = sample_chunk(job.plan, 1, 0, 3 * 10**6)[0]
    sampled = first.joined(second).played(8, 0).outlook(job.units)
    run, unit = long_run(job.game), float(job.game.unit)
    assert run.win / unit == pytest.approx(sampled.mean, rel=0.05, abs=run.doubt / unit)
    assert run.variance**0.5 / unit == pytest.approx(sampled.sd, rel=0.03)


def test_a_bankroll_may_be_any_kind_of_number():
    result = simulate(VEGAS, count="hi-lo", rounds=10**6, seed=3, bet=np.int64(5))
    found = {result.chance_of_goal(kind(500), kind(600)) for kind in (int, Decimal, np.int64)}
    assert len(found) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"leave_below": -1}, "needs one"),
        ({"count": "hi-lo", "leave_below": 1}, "every shoe at once"),
        ({"count": "ko", "leave_below": -1}, "count is -20"),
        ({"count": "hi-lo", "leave_below": -0.5}, "whole number"),
        ({"count": "hi-lo", "walk": 3}, "Say below what count"),
        ({"count": "hi-lo", "leave_below": -1, "walk": -3}, "A walk"),
        ({"count": "hi-lo", "leave_below": -1, "strategy": lambda table: "stand"}, "A bot"),
    ],
)
def test_leaving_that_makes_no_sense_is_refused(options, message):
    with pytest.raises(BlackjackError, match=message):
        simulate(VEGAS, rounds=10, **options)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("options", "bankroll", "goal"),
    [({}, 10, 20), ({}, 30, 35), ({"count": "hi-lo"}, 100, 130), ({"count": "hi-lo"}, 60, 200)],
)
def test_the_chance_of_a_goal_is_what_befalls_players_who_try(options, bankroll, goal):
    job = Job.of(VEGAS, seed=2, **options)
    places, nets = job.rounds_in_order(4 * 10**6)
    funds, taken, reached, tries = bankroll, 0, [], 0
    for net in (job.units[places] * nets).tolist():
        funds, taken = funds + net, taken + 1
        if not 0 < funds < goal:
            reached += [taken] if funds > 0 else []
            funds, taken, tries = bankroll, 0, tries + 1
    result = simulate(VEGAS, rounds=2e7, seed=1, **options)
    assert result.chance_of_goal(bankroll, goal) == pytest.approx(len(reached) / tries, abs=0.025)
    assert result.hours_to_goal(bankroll, goal) == pytest.approx(np.mean(reached) / 210, rel=0.15)


def test_a_goal_at_the_extremes():
    assert Outlook(0, 1).of_goal(10, 40, 0) == (0.25, 500)
    assert Outlook(1e-5, 1).of_goal(10, 40, 0) == pytest.approx((0.25, 500), rel=1e-3)
    assert Outlook(-0.01, 1).of_goal(1e9, 2e9, 0).chance == 0
    far = Outlook(0.01, 1).of_goal(100, 1e9, 0)
    assert far == pytest.approx((1 - Outlook(0.01, 1).risk_of_ruin(100), 1e11))


def test_a_goal_is_money_or_units_and_a_bare_one_is_as_the_bankroll_is():
    for bankroll, goal in [("500units", 600), ("2500USD", 3000), ("500units", "3000USD")]:
        found = report("simulate", "--rounds", 1000, "--bankroll", bankroll, "--goal", goal)
        assert (found["goal"], 0 < found["chance_of_goal"] <= 1) == (600, True)
    assert "--bankroll" in run("simulate", "--goal", 600, status=2).stderr
    too_low = run("simulate", "--bankroll", "500units", "--goal", "600USD", status=2)
    assert "more than you have" in too_low.stderr
