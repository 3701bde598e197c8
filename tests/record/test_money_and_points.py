"""The record keeps money and points apart, and its charts claim no more than they know."""

import re

import pytest

from blackjack import Rules
from blackjack.record.overview import record_of
from blackjack.table.commands import drill_command
from tests.helpers import BUST, TIE, WIN, played_for_both, seated
from tests.program import report, run


def test_a_page_of_points_has_one_net():
    seated(BUST * 24 + WIN * 16, "classic", rounds=["hit"] * 24 + ["stand"] * 16)
    out = run("stats").stdout
    assert re.findall(r"^  Net\D*?([-+]?\d+)", out, re.M) == ["-8", "-8"]
    assert "Score over 40 rounds for points" in out


def test_the_money_figures_leave_out_the_rounds_for_points():
    played_for_both()
    out = run("stats").stdout
    assert re.search(r"Mistakes +0 ", out)
    assert "costing" not in out
    assert "Won and lost over 3 rounds for money" in out
    assert re.search(r"round 0 +3\n", out)
    assert "Net in money   +30 in 3 rounds\n  Net in points  -8 in 40 rounds" in out
    totals = report("stats")
    assert (totals["rounds_for_money"], float(totals["net"])) == (3, 30)
    assert (totals["rounds_for_points"], float(totals["points"])) == (40, -8)


@pytest.mark.usefixtures("either_database")
def test_the_bankroll_line_skips_rounds_for_points_wherever_they_come():
    session = played_for_both(then=WIN * 6)
    session.sit(Rules.parse("classic"))
    for _ in range(5):
        session.deal()
        session.play("stand")
    session.sit(Rules.parse("vegas"))
    session.deal("10")
    session.play("stand")
    line = record_of(session.store, session.profile).bankroll
    assert [point.round for point in line] == [40, 41, 42, 43, 49]
    assert [point.played for point in line] == [0, 1, 2, 3, 4]


@pytest.mark.usefixtures("either_database")
def test_a_costly_hand_counts_only_its_tries_for_money_but_mastery_counts_all():
    session = played_for_both(then=BUST)
    session.deal("10")
    session.play("hit")
    record = record_of(session.store, session.profile)
    assert [hand.text for hand in record.costly_hands] == [
        "Hard 16 against a 5: wrong 1 of 1, costing 2.89."
    ]
    assert record.mastery["H16", "5"] == (25, 0)


@pytest.mark.usefixtures("either_database")
def test_two_last_mistakes_do_not_sink_the_accuracy_chart():
    session = seated(WIN * 40 + BUST * 2, "classic", rounds=["stand"] * 40 + ["hit"] * 2)
    accuracy = record_of(session.store, session.profile).accuracy
    assert accuracy == [(20, 1), (42, pytest.approx(20 / 22))]


@pytest.mark.parametrize(
    ("cards", "table", "rounds", "labels"),
    [
        (TIE, "classic", ["stand"], ["0", "-1"]),
        (TIE * 40, "vegas", ["5 stand"] * 40, ["0", "-2", "100%", "99%"]),
    ],
    ids=["near zero", "flat"],
)
def test_an_axis_has_two_different_ends(cards, table, rounds, labels):
    seated(cards, table, rounds=rounds)
    assert re.findall(r"^ *(\S+) \|", run("stats").stdout, re.M) == labels


def test_a_drills_command_has_only_the_quotes_that_cmd_exe_knows():
    command = drill_command("Jo O'Neil", {"rules": "LS", "only": "H16"})
    assert command == 'blackjack practice --name "Jo O\'Neil" --table "vegas LS" --only H16'
