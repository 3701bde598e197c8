import csv

import pytest

from blackjack import BlackjackError, Rules
from blackjack.analysis import basic_strategy
from blackjack.strategy.chart_file import parse_chart
from tests.program import report, run

VEGAS = Rules.parse("vegas")
CHART = basic_strategy(Rules.parse("LS"))


def read(text):
    return parse_chart(text.encode())


@pytest.mark.thorough
def test_the_chart_in_every_format():
    chart = basic_strategy(VEGAS)
    assert "S18  Ds Ds Ds Ds Ds S  S  H  H  H" in run("chart").stdout
    rows = csv.DictReader(run("chart", "--format", "csv").stdout.splitlines())
    assert {(row["hand"], up): row[up] for row in rows for up in "23456789TA"} == chart
    data = report("chart")
    assert (data["rules"], data["chart"]["P8"]["A"]) == (str(VEGAS), "P")
    page = run("chart", "--format", "html").stdout
    assert (page.count("<td class"), str(VEGAS) in page) == (len(chart), True)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("form", "env"),
    [
        ("csv", {}),
        ("json", {}),
        ("text", {}),
        ("text", {"COLUMNS": "40"}),
        ("text", {"FORCE_COLOR": "1", "TERM": "xterm-256color"}),
    ],
)
def test_what_the_chart_command_writes_is_read_back(form, env):
    assert read(run("chart", "--table", "LS", "--format", form, env=env).stdout) == (CHART, [])


def test_our_printable_page_is_refused_as_html():
    with pytest.raises(BlackjackError, match="That is HTML"):
        read(run("chart", "--format", "html").stdout)


def test_a_card_names_each_move_before_its_upcards():
    card = run("chart", "--table", "spanish", "--format", "card").stdout
    assert "against 6 (to 5 cards); stand against 2\N{EN DASH}6, 8 (to 3 cards); against 7" in card


def test_a_card_never_has_you_hit_a_good_soft_hand_on_a_free_bet():
    card = run("chart", "--table", "free-bet", "--format", "card").stdout
    assert "hit, but stand on soft 18, 19 or 20." in card
