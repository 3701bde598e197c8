import csv

import pytest

from blackjack import Rules
from blackjack.analysis import action_values, basic_strategy
from tests.program import report, run

VEGAS = Rules.parse("vegas")


@pytest.mark.parametrize("hand", [["A", "7"], ["A7"], ["a,7"], ["A♠ 7♥"]])
def test_advise(hand):
    out = run("advise", *hand, "--vs", "9").stdout
    for expected in (
        str(VEGAS),
        "Hit. From a fresh shoe: standing on 18",
        "hit        -0.0985",
        "bust: 22.9%",
    ):
        assert expected in out


def test_advise_takes_the_seen_cards_out():
    advice = report("advise", "10", "6", "--vs", "K", "--seen", "5 5 4", "--table", "1D")
    shoe = [4, 4, 4, 3, 2, 4, 4, 4, 4, 16]
    assert advice["values"] == action_values(Rules.parse("1D"), "T 6", "T", shoe=shoe)
    assert (advice["best"], advice["chart_move"]) == ("stand", "hit")
    assert sum(advice["dealer_odds"].values()) == pytest.approx(1)


def test_advise_falls_back_on_the_chart_when_the_shoe_is_too_small():
    seen = "AAAA 222 333 4444 555 6666 7777 8888 9999" + " T" * 15
    out = run("advise", "2 3", "--vs", "5", "--seen", seen, "--table", "1D").stdout
    assert "Hit. These cards cannot be played out exactly" in out


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["advise", "16", "--vs", "9"], "not a card"),
        (["advise", "K Q 5", "--vs", "9"], "bust"),
        (["advise", "A A", "--vs", "A", "--seen", "A A", "--table", "1D"], "too few aces"),
        (["edge", "--bet", "nan"], "not an amount"),
        (["edge", *["--table", "1D"] * 3], "twice to compare"),
        (["chart", "--format", "pdf"], "--format"),
    ],
)
def test_bad_usage(args, message):
    assert message in run(*args, status=2).stderr


def test_the_chart_in_every_format():
    chart = basic_strategy(VEGAS)
    assert "S18  Ds Ds Ds Ds Ds S  S  H  H  H" in run("chart").stdout
    rows = csv.DictReader(run("chart", "--format", "csv").stdout.splitlines())
    assert {(row["hand"], up): row[up] for row in rows for up in "23456789TA"} == chart
    data = report("chart")
    assert (data["rules"], data["chart"]["P8"]["A"]) == (str(VEGAS), "P")
    page = run("chart", "--format", "html").stdout
    assert (page.count("<td class"), str(VEGAS) in page) == (len(chart), True)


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
