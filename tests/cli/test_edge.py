import re
from decimal import Decimal

import pytest

from tests.program import report, run


def test_the_edge_and_its_cost():
    edge = report("edge", "--table", "LS", "--bet", "25", "--rounds-per-hour", "80")
    assert edge["expected_return"] == pytest.approx(-0.005271915469, abs=1e-9)
    assert edge["cost_per_hour"] == pytest.approx(0.005298465730 * 25 * 80, abs=1e-3)


def test_two_tables_compared():
    out = run("edge", "--table", "H17", "--table", "S17").stdout
    for expected in (
        "basic strategy: 0.618%",
        "fresh shoe each round",
        "differ: 3",
        "H11 v A  Dh -> H",
    ):
        assert expected in out


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("table", "bet"), [("15-1000", 15), ("1-5", 5), ("5-500", 10), ("NOBET", 10)]
)
def test_edge_prices_a_bet_that_the_table_takes(table, bet):
    edge = report("edge", "--table", f"1D {table}")
    assert Decimal(edge["bet"]) == bet
    assert edge["cost_per_hour"] == pytest.approx(edge["basic_house_edge"] * bet * 100)


def test_edge_gives_each_table_its_own_bet():
    out = run("edge", "--table", "1D 15-1000", "--table", "1D").stdout
    assert re.findall(r"at (\d+) a round", out) == ["15", "10"]


def test_edge_notes_a_bet_outside_the_limits():
    done = run("edge", "--table", "1D 15-1000", "--bet", 10)
    assert "at 10 a round" in done.stdout
    assert "a bet of 10 is outside the limits of 15 to 1,000" in done.stderr
