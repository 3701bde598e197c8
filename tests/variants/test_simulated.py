from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Rules
from blackjack.analysis import basic_strategy, expected_return
from blackjack.simulation import simulate
from tests.helpers import any_variant
from tests.program import run
from tests.simulation.test_table_against_engine import compare, plan_for

pytestmark = pytest.mark.thorough
BALANCED = "-2 1 1 1 1 1 0 0 0 -1"
# As the loop numbers cards, plus one: 6s, 7s and 8s of two suits; and low cards, for long hands.
SUITED, LOW = [6, 7, 8, 7, 16, 17, 18, 7, 6, 8, 10], [1, 2, 3, 2, 1, 4, 2, 3, 10, 8, 5]


def plan_at(rules, others, strategy="basic"):
    return plan_for(rules, others, "half", strategy, BALANCED if rules.no_tens else "zen")


@pytest.mark.parametrize("table", ["spanish", "free-bet"])
@pytest.mark.parametrize(("strategy", "rich"), [("basic", None), ("basic", SUITED), ("basic", LOW)])
def test_the_loop_and_the_engine_agree_on_every_round(table, strategy, rich):
    covered = compare(plan_at(Rules.parse(table), 2, strategy), 25, rich=rich)
    assert covered["double"] or rich is SUITED
    assert covered["split"]


@settings(max_examples=5)
@given(any_variant(), st.integers(0, 2), st.sampled_from([None, SUITED, LOW]))
def test_with_any_mixture_of_rules(rules, others, rich):

    compare(plan_at(replace(rules, packs=4, side_bets=(), penetration=60), others), 8, rich=rich)


@pytest.mark.parametrize("table", ["spanish", "free-bet", "BONUS DAN FD FS P22 NDAS RSA"])
def test_the_simulated_return_is_the_exact_one(table):
    rules = Rules.parse(f"{table} CSM")
    result = simulate(rules, rounds=20_000_000, seed=1, workers=1)
    exact = expected_return(rules, chart=basic_strategy(rules))
    assert result.mean == pytest.approx(exact, abs=3.5 * result.standard_error)


@pytest.mark.parametrize(
    "command",
    [
        ["simulate"],
        ["simulate", "--count", BALANCED, "--bankroll", "500units", "--hours", 4],
        ["plan", "--count", BALANCED, "--bankroll", "10000USD"],
    ],
    ids=["flat", "counting", "plan"],
)
def test_the_commands_report_on_decks_with_no_tens(command):
    said = run(*command, "--table", "spanish", "--rounds", "1M", "--seed", 1).stdout
    assert "NO10" in said or "no tens" in said
