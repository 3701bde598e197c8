"""Taking luck out of a sample must take out noise, and nothing else."""

import numpy as np
import pytest

from blackjack import Rules
from blackjack.analysis import basic_strategy, expected_return
from blackjack.simulation.job import Job
from blackjack.simulation.luck import list_with_luck, worths_for
from blackjack.simulation.machine import COUNTS
from blackjack.simulation.sampling import sample_chunk
from blackjack.simulation.seating import EVEN_COLUMN, seating_for
from blackjack.simulation.table_loop import list_rounds, new_shoe

pytestmark = pytest.mark.thorough


def listed(table, rounds, **options):
    plan = Job.of(Rules.parse(table), **options).plan
    shoe = new_shoe(plan.rules, 1)
    return plan, *list_with_luck(seating_for(plan), worths_for(plan), shoe, rounds)


@pytest.mark.parametrize(("table", "boxes"), [("2D LS", 1), ("2D S17 ENHC", 1), ("2D 6:5", 3)])
def test_what_is_left_is_the_exact_return_with_a_twentieth_of_the_variance(table, boxes):
    options = {"count": "hi-lo", "ramp": f"0:{boxes}x1", "others": 2}
    plan, (_, columns, _), luck = listed(f"{table} CSM", 10**6, **options)
    nets = (columns - EVEN_COLUMN) / 10
    exact = boxes * expected_return(plan.rules, chart=basic_strategy(plan.rules))
    assert (nets - luck).var() < nets.var() / 20
    assert (nets - luck).mean() == pytest.approx(exact, abs=3 * (nets - luck).std() / 1000)


@pytest.mark.parametrize("table", ["1D 95%", "vegas"])
def test_luck_averages_zero_at_every_count_even_when_the_shoe_runs_out(table):
    _, (places, _, _), luck = listed(table, 2 * 10**6, count="hi-lo", others=3, indices=True)
    for low, high in [(-63, -3), (-3, 0), (0, 3), (3, 64)]:
        met = luck[(places >= COUNTS.index(low)) & (places <= COUNTS.index(high - 1))]
        assert met.mean() == pytest.approx(0, abs=3 * met.std() / len(met) ** 0.5)


def test_the_rounds_are_those_of_the_loop_that_is_held_to_the_engine():
    plan, rounds, _ = listed("vegas", 10_000, count="hi-lo", others=1)
    assert (rounds == list_rounds(seating_for(plan), new_shoe(plan.rules, 1), 10_000)).all()


def test_the_standard_error_is_the_spread_between_samples():
    job = Job.of(Rules.parse("vegas"), count="hi-lo")
    samples = [each for n in range(50) for each in sample_chunk(job.plan, 1, n, 20_000)[0]]
    for dip, walk in [(8, 0), (1, 6)]:
        found = [sample.played(dip, walk) for sample in samples]
        spread = np.std([sums.outlook(job.units).mean for sums in found])
        errors = [sums.standard_error(job.units) for sums in found]
        assert np.mean(errors) == pytest.approx(spread, rel=0.2)
