import math
import os
import signal
from decimal import Decimal
from itertools import islice, pairwise

import numpy as np
import pytest

from blackjack import BlackjackError, Rules
from blackjack.analysis import basic_strategy
from blackjack.screens.typed_numbers import parse_rounds
from blackjack.simulation import chunks, simulate
from blackjack.simulation.api import results_of
from blackjack.simulation.job import Job
from blackjack.simulation.play_plan import Plan
from blackjack.simulation.progressions import trips
from tests.helpers import reference
from tests.simulation.playing import players_nets

VEGAS, GOOD = Rules.parse("vegas"), Rules.parse("S17 LS 83%")
COUNTING = {"count": "hi-lo", "indices": True, "ramp": "1:1,2:4,3:8,4:12"}


def short(table, **options):
    return simulate(Rules.parse(table), **{"rounds": 2e7, "seed": 1, "workers": 1} | options)


@pytest.mark.thorough
@pytest.mark.parametrize("row", reference("chart_returns"), ids=lambda row: row["table"])
def test_the_exact_return_of_a_chart(row):
    result = short(row["table"])
    assert result.mean == pytest.approx(
        float(row["expected_return"]), abs=3.5 * result.standard_error
    )


@pytest.mark.thorough
@pytest.mark.parametrize("row", reference("variance"), ids=lambda row: row["table"])
def test_published_variances(row, request):
    if row["table"] == "2D H17 DAS":
        reason = "the two-deck chart gives 1.352; see the next test, and docs/benchmarks.md"
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    assert short(row["table"]).sd ** 2 == pytest.approx(float(row["variance"]), abs=0.01)


def test_the_published_two_deck_variance_fits_the_six_deck_chart():
    result = short("2D H17 DAS", strategy=basic_strategy(VEGAS))
    assert result.sd**2 == pytest.approx(1.341, abs=0.01)


@pytest.mark.thorough
@pytest.mark.parametrize(
    "row",
    [row for row in reference("published_edges") if row["strategy"] == "basic"][::5],
    ids=lambda row: row["table"],
)
def test_published_edges(row):
    result = short(row["table"])
    allowed = 350 * result.standard_error + 0.01
    assert -100 * result.mean == pytest.approx(float(row["hoppe_simulated_pct"]), abs=allowed)


@pytest.mark.parametrize("rounds", [1, 1000, chunks.CHUNK + 1])
def test_exactly_the_rounds_asked_for(rounds):
    result = simulate(VEGAS, rounds=rounds, **COUNTING)
    assert result.as_dict()["rounds"] == rounds
    assert result.win_rate + result.loss_rate + result.push_rate == pytest.approx(1)


@pytest.mark.thorough
def test_a_seed_gives_one_result_with_any_workers():
    one, *others = (short("vegas", workers=workers).as_dict() for workers in (1, 2, 5))
    assert others == [one, one]
    assert short("vegas", seed=2).mean != one["mean"]


@pytest.mark.thorough
def test_a_cluster_gives_the_same_result_though_a_worker_is_lost():
    from distributed import LocalCluster

    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(
        host="127.0.0.1", scheduler_kwargs={"dashboard": False}, **options
    ) as cluster:
        job = Job.of(VEGAS, strategy="mimic-dealer", seed=1, scheduler=cluster.scheduler_address)
        rounds = 30 * chunks.CHUNK
        results = results_of(job, rounds)
        assert list(islice(results, 3))[-1].rounds < rounds
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        *_, result = results
    assert result.as_dict() == short("vegas", strategy="mimic-dealer", rounds=rounds).as_dict()


@pytest.mark.thorough
def test_counting_and_its_risks():
    result = simulate(GOOD, rounds=4e7, seed=1, **COUNTING)
    rows = {row.at: row for row in result.by_count}
    assert sum(row.frequency for row in rows.values()) == pytest.approx(1)
    assert sum(row.frequency * row.edge * row.units for row in rows.values()) == pytest.approx(
        result.mean
    )
    assert rows[-3].edge < 0 < rows[2].edge < rows[5].edge
    assert [rows[count].units for count in (-5, 1, 2, 4, 9)] == [1, 1, 4, 12, 12]
    assert result.score == pytest.approx(1e6 * (result.mean / result.sd) ** 2)
    assert result.risk_of_ruin(result.sd**2 / result.mean) == pytest.approx(math.exp(-2))
    assert result.risk_of_ruin(result.bankroll_for(0.05)) == pytest.approx(0.05)
    best = result.with_ramp(result.best_ramp())
    assert {1, 12} <= {row.units for row in best.by_count} <= set(range(1, 13))
    for rival in (COUNTING["ramp"], "0:1,1:12", "1:1,2:12", "0:1,1:2,2:4,3:6,4:8,5:10,6:12"):
        assert best.score >= result.with_ramp(rival).score
    sitting_out = result.with_ramp("0:0,1:1")
    assert sitting_out.average_bet == pytest.approx(
        sum(r.frequency for r in rows.values() if r.at > 0)
    )


@pytest.mark.thorough
def test_the_risk_of_ruin_is_what_befalls_simulated_players():
    job = Job.of(Rules.parse("1D S17 80%"), count="hi-lo", ramp="0:1,1:4", indices=True, seed=1)
    *_, result = results_of(job, 10**7)
    lowest = players_nets(job).cumsum(axis=1).min(axis=1)
    assert np.mean(lowest <= -result.bankroll_for(0.3)) == pytest.approx(0.3, abs=0.07)


@pytest.mark.parametrize(
    ("progression", "bets"), [("martingale", {5, 10, 20, 30}), ("paroli", {5, 10, 20})]
)
def test_a_progression_keeps_to_the_limits(progression, bets):
    plan = Plan(Rules.parse("1:1 ND SPL0 5-30"), "mimic-dealer")
    trip = next(
        trips(plan, progression, unit=Decimal(5), bankroll=Decimal(10**5), rounds=500, seed=1)
    )
    results = [round(5 * net) for net in trip.nets if net]
    assert set(map(abs, results)) == bets
    for last, following in pairwise(results):
        presses = last < 0 if progression == "martingale" else 0 < last < 20
        assert abs(following) == (min(2 * abs(last), 30) if presses else 5)


def test_a_trip_never_loses_more_than_its_bankroll():
    plan = Plan(VEGAS, basic_strategy(VEGAS))
    made = list(
        islice(
            trips(plan, "martingale", unit=Decimal(5), bankroll=Decimal(50), rounds=40, seed=1), 50
        )
    )
    assert min(trip.nets.cumsum().min() for trip in made) == -10
    assert all(trip.broke == (trip.nets.sum() < -9) for trip in made)


@pytest.mark.parametrize(
    ("text", "rounds"), [("1e9", 10**9), ("10M", 10**7), ("1,000,000", 10**6), ("2.5k", 2500)]
)
def test_rounds_as_people_write_them(text, rounds):
    assert parse_rounds(text) == rounds


@pytest.mark.parametrize("text", ["", "0", "-5", "1.5", "1.000", "1e99", "nan", "1,00", "１"])
def test_what_is_not_a_number_of_rounds(text):
    with pytest.raises(BlackjackError, match="1e9"):
        parse_rounds(text)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ramp": "1:1"}, "needs one"),
        ({"indices": True}, "need one, such as hi-lo"),
        ({"indices": True, "count": "hi-lo", "strategy": "random"}, "need basic or a file"),
        ({"strategy": "basik"}, "or a chart file"),
        ({"count": "1 2 3"}, "ten tags"),
        ({"count": "hi-lo", "ramp": "2:1,1:2"}, "must rise"),
        ({"count": "hi-lo", "ramp": "1:0"}, "never bets"),
        ({"rounds": 0.5}, "whole number"),
        ({"workers": 0}, "whole number"),
        ({"seed": -1}, "whole number"),
        ({"scheduler": "nonsense://"}, "No Dask scheduler"),
    ],
)
def test_a_bad_request_is_refused(options, message):
    with pytest.raises(BlackjackError, match=message):
        simulate(VEGAS, **options)
