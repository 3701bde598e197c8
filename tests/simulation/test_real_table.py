"""Other players, several boxes, estimated decks, and trips."""

import copy
import json
import math

import numpy as np
import pytest

from blackjack import BlackjackError, Rules
from blackjack.engine.hands import Outcome
from blackjack.engine.payouts import _PER_UNIT
from blackjack.simulation import chunks, simulate
from blackjack.simulation.api import results_of
from blackjack.simulation.job import Job
from blackjack.simulation.machine import machine_for
from blackjack.simulation.play_plan import Plan
from blackjack.simulation.trips import Trips
from blackjack.strategy.ramp import Ramp
from tests.helpers import reference
from tests.simulation.playing import players_nets

VEGAS = Rules.parse("vegas")
COUNTING = {"count": "hi-lo", "indices": True, "seed": 1, "workers": 1}


@pytest.mark.thorough
@pytest.mark.parametrize("row", reference("covariance"), ids=lambda row: row["table"])
def test_published_covariances(row):
    two, three = (
        simulate(Rules.parse(row["table"]), rounds=2e6, count="hi-lo", ramp=ramp, seed=1).sd ** 2
        for ramp in ("0:2x1", "0:3x1")
    )
    covariance = three / 3 - two / 2  # as n boxes have n * variance + n * (n - 1) * covariance
    assert covariance == pytest.approx(float(row["covariance"]), abs=0.01)
    assert two / 2 - covariance == pytest.approx(float(row["variance"]), abs=0.01)


@pytest.mark.thorough
@pytest.mark.parametrize("strategy", ["basic", "random"])
def test_with_a_shuffle_every_round_company_changes_nothing(strategy):
    alone, seated = (
        simulate(Rules.parse("CSM LS SPL1"), rounds=1e6, strategy=strategy, seed=1, others=others)
        for others in (0, 1)
    )
    error = math.hypot(alone.standard_error, seated.standard_error)
    assert seated.mean == pytest.approx(alone.mean, abs=3.5 * error)
    assert seated.sd == pytest.approx(alone.sd, abs=0.01)


@pytest.mark.thorough
def test_a_seed_gives_one_result_with_any_workers_or_a_cluster(monkeypatch):
    from distributed import LocalCluster

    def figures(**how):
        options = COUNTING | {"ramp": "1:1,2:2x3", "others": 3, "deck_estimate": "half"}
        return simulate(VEGAS, rounds=100_001, **options | how).as_dict()

    monkeypatch.setattr(chunks, "CHUNK", 10_000)
    one = figures()
    assert one["rounds"] == 100_001
    assert figures(workers=3) == one != figures(seed=2) | {"seed": 1}
    options = {"n_workers": 1, "threads_per_worker": 2, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", scheduler_kwargs={"dashboard": False}, **options) as dask:
        assert figures(scheduler=dask.scheduler_address) == one


def test_the_edge_is_per_box_and_the_average_bet_is_on_them_all():
    result = simulate(VEGAS, rounds=1e5, ramp="1:1,2:2x3", **COUNTING)
    staked = [(row, row.frequency * (6 if row.at >= 2 else 1)) for row in result.by_count]
    assert result.average_bet == pytest.approx(sum(stake for _, stake in staked))
    assert result.mean == pytest.approx(sum(row.edge * stake for row, stake in staked))
    assert result.with_ramp("0:0,1:2,2:2x6").average_bet > result.average_bet
    assert ":2x" in result.best_ramp()
    with pytest.raises(BlackjackError, match="needs a new run"):
        result.with_ramp("1:1,3:2x3")


def test_a_spread_takes_its_best_ramp():
    best, fixed = (simulate(VEGAS, rounds=4e6, ramp=r, **COUNTING) for r in ("1-12", "0:1,1:12"))
    assert best.as_dict()["ramp"] == fixed.best_ramp()
    assert best.score > fixed.score
    assert fixed.with_ramp("1-12").mean == best.mean


def test_a_ramp_with_boxes_reads_back():
    ramp = Ramp.parse("-1:2x0, 1:1x1, 2:2X3, 4:3×2.5")
    assert str(ramp) == "-1:0,1:1,2:2x3,4:3x2.5"
    assert [(ramp.boxes(at), ramp.units(at)) for at in (-9, 3, 9)] == [(1, 0), (2, 3), (3, 2.5)]


@pytest.mark.parametrize(
    ("options", "pace"),
    [
        ({}, 210),
        ({"others": 1}, 140),
        ({"others": 0}, 210),
        ({"others": 6}, 52),
        ({"others": 6, "rounds_per_hour": 9}, 9),
    ],
)
def test_rounds_an_hour_follow_the_players(options, pace):
    result = simulate(VEGAS, rounds=1000, **options)
    assert result.rounds_per_hour == pace
    assert result.per_hour == pytest.approx(result.mean * pace)
    assert result.sd_per_hour == pytest.approx(result.sd * pace**0.5)
    assert result.trip() is None


@pytest.fixture(scope="module")
def counters():
    """Their job, and 4 million nets in the order played."""
    job = Job.of(VEGAS, others=4, ramp="1:1,2:4,3:8,4:12", **COUNTING)
    return job, players_nets(job).ravel()


@pytest.mark.thorough
@pytest.mark.parametrize(("hours", "bankroll"), [(1, 30), (4, 50), (20, 30), (20, 150), (10, None)])
def test_a_trip_is_what_befalls_simulated_players(counters, hours, bankroll):
    job, nets = counters
    *_, result = results_of(job._replace(hours=hours), 4 * 10**6)
    trip, length = result.trip(bankroll), 70 * hours
    paths = nets[: len(nets) // length * length].reshape(-1, length).cumsum(axis=1)
    ruined = paths.min(axis=1) <= -(bankroll or math.inf)
    ends = np.where(ruined, -(bankroll or 0), paths[:, -1])
    assert trip.risk_of_ruin == (bankroll and pytest.approx(ruined.mean(), abs=0.02))
    assert trip.ahead == pytest.approx(np.mean(ends > 0), abs=0.03)
    likely = np.quantile(ends, [0.05, 0.5, 0.95])
    assert trip[-3:] == pytest.approx(likely, abs=0.15 * ends.std())


def test_a_small_bankroll_is_not_ruined_as_often_as_a_smooth_model_says():
    result = simulate(VEGAS, rounds=1e5, others=4, hours=1, **COUNTING)
    assert result.trip(30).risk_of_ruin == pytest.approx(0.24, abs=0.015)  # and not 0.34


@pytest.mark.parametrize(
    ("mean", "sd", "ruin"), [(0.01, 3, math.exp(-2 * 0.01 * 500 / 9)), (-0.5, 0.3, 1), (0, 0, 0)]
)
def test_a_very_long_trip_runs_the_risk_of_playing_for_ever(mean, sd, ruin):
    nets = np.random.default_rng(1).normal(mean, sd, 2 * 10**6)
    trip = Trips(nets, mean, 100).outlook(1e6, 500)
    assert trip.risk_of_ruin == pytest.approx(ruin, abs=0.02)
    assert trip.low == (-500 if ruin else 0)
    json.dumps(trip, allow_nan=False)


def test_the_best_ramp_is_not_judged_on_the_rounds_that_it_was_fitted_to():
    """Fitted to its own 2,000 rounds, it would win in most runs."""
    options = {"rounds": 2000, "count": "hi-lo", "ramp": "1-12", "workers": 1}
    runs = [simulate(VEGAS, seed=seed, **options) for seed in range(60)]
    errors = [run.mean / run.standard_error for run in runs]
    assert abs(np.mean(errors)) < 0.35


def test_a_net_that_would_be_read_as_a_natural_is_refused():
    rules = copy.copy(VEGAS)
    object.__setattr__(rules, "max_splits", 5)  # six doubled hands would win 12 units
    with pytest.raises(OverflowError, match="do not fit"):
        machine_for(Plan(rules, "random"))


def test_a_payout_that_is_no_number_of_halves_is_refused(monkeypatch):
    monkeypatch.setitem(_PER_UNIT, Outcome.SURRENDER, _PER_UNIT[Outcome.SURRENDER] / 2)
    with pytest.raises(OverflowError, match="do not fit"):
        machine_for(Plan(Rules.parse("3D LS"), "random"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"others": 7}, "from 0 to 6"),
        ({"others": 5, "count": "hi-lo", "ramp": "1:1,2:3x2"}, "too few for 5 other players"),
        ({"count": "hi-lo", "ramp": "1:4x2"}, "1 to 3 hands"),
        ({"count": "hi-lo", "ramp": "12-1"}, "A spread rises"),
        ({"ramp": "1-12"}, "needs one"),
        ({"deck_estimate": "half"}, "needs one"),
        ({"deck_estimate": "third", "count": "hi-lo"}, "quarter, half or full"),
        ({"hours": math.nan}, "above 0"),
        ({"rounds_per_hour": 0}, "whole number"),
    ],
)
def test_a_bad_request_is_refused(options, message):
    with pytest.raises(BlackjackError, match=message):
        simulate(VEGAS, **options)
