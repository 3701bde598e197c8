"""Cards, amounts and arguments are read as they were meant, or refused."""

import re
import subprocess
from decimal import Decimal

import pytest

from blackjack import Action, BlackjackError, Card, Dealer, Rules
from blackjack.analysis import basic_strategy
from blackjack.engine.cards import PACK, codes, parse_cards
from blackjack.simulation import simulate
from blackjack.strategy import Chart
from tests.program import COMMAND, report, run

VEGAS = Rules.parse("vegas")
COUNTER = (
    "simulate --table 15-1000 --count hi-lo --ramp 1:1,2:4,3:8,4:12 --indices --seed 1".split()
)
TRIPS = "simulate --progression flat --trips 2 --rounds 5 --seed 1 --strategy never-bust".split()


def test_a_bankroll_with_a_currency_sign_is_money():
    result = report(*COUNTER, "--rounds", "40M", "--workers", 1, "--bankroll", "$10,000")
    assert result["bankroll"] == pytest.approx(10_000 / 15)
    assert result["risk_of_ruin"] == pytest.approx(0.32, abs=0.06)


@pytest.mark.parametrize(
    ("bankroll", "shown"),
    [
        ("1000", "1,000 units (30,000 at 30 a unit)"),
        ("1000USD", "33.33 units (1,000 at 30 a unit)"),
        ("1,200 €", "40 units (1,200 at 30 a unit)"),
    ],
)
def test_a_trip_shows_its_bankroll_both_ways(bankroll, shown):
    assert shown in run(*TRIPS, "--bet", "£30", "--bankroll", bankroll).stdout


@pytest.mark.parametrize(
    "option", ['--bankroll "$10,000"', "--bankroll $5,000", "--bet $500", '--table "$10-$500"']
)
def test_what_sh_leaves_of_a_dollar_amount_is_explained(option):
    script = f'"$PYTHON" -m blackjack simulate {option}'
    done = subprocess.run(
        ["sh", "-c", f"PYTHON=$0; {script}", COMMAND[0]], capture_output=True, text=True
    )
    assert (done.returncode, "If you typed a $, the shell took it" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("jack 5", "Js 5s"),
        ("Ace, SEVEN", "As 7s"),
        ("A-7", "As 7s"),
        ("10h + 6d", "Th 6d"),
        ("king/queen", "Ks Qs"),
        ("ace - deuce - ten", "As 2s Ts"),
        ("jack of hearts 5 clubs", "Jh 5c"),
    ],
)
def test_cards_in_words_or_joined_by_signs(text, cards):
    assert codes(parse_cards(text)) == cards


def test_every_cards_name_reads_back():
    assert [Card.parse(card.name) for card in PACK] == list(PACK)


@pytest.mark.parametrize(
    "text", ["jacks", "aces", "a jack", "-7", "A-", "A--7", "jack of", "hearts"]
)
def test_unclear_cards_are_refused(text):
    with pytest.raises(BlackjackError):
        parse_cards(text)


@pytest.mark.parametrize("hand", ["jack 5", "J-5", "jack of clubs five"])
def test_advise_reads_ranks_in_words(hand):
    advice = report("advise", *hand.split(), "--vs", "nine")
    assert (advice["hand"], advice["upcard"], advice["best"]) == (["J", "5"], "9", "hit")


def test_a_chart_takes_cards_as_text():
    chart = basic_strategy(VEGAS)
    assert chart.move("T 6", "T", [Action.HIT, Action.STAND]) is Action.HIT
    assert chart.cell("8 8", "A", ["hit", "stand", "split"]) == ("P8", "A")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda chart: chart.move(16, "T", ["hit"]), "Cards are written as text"),
        (lambda chart: chart.cell("T 6", None, ["hit"]), "Cards are written as text"),
        (lambda chart: chart.move("T 6", "T", None), "legal moves"),
        (lambda chart: chart.move("T 6", "T", ["H", "S"]), "legal moves"),
        (lambda chart: chart[["H16", "T"]], "A cell is"),
        (lambda chart: Chart(None), "from a mapping"),
        (lambda chart: Dealer().must_hit("S17"), "not a Rules"),
        (lambda chart: simulate(VEGAS, rounds=9, count="hi-lo", indices="no"), "True or False"),
        (lambda chart: simulate(VEGAS, rounds=9, count="hi-lo", indices={1: 2}), "True or False"),
        (lambda chart: simulate(VEGAS, rounds=9, scheduler=8786), "No Dask scheduler"),
        (lambda chart: simulate(VEGAS, rounds=9, count="ko", ramp=f"{'1:1':2000}x"), "count:units"),
    ],
)
def test_a_wrong_argument_is_refused(call, message):
    with pytest.raises(BlackjackError, match=message):
        call(basic_strategy(VEGAS))


def test_counts_beyond_the_tally_are_noted():
    tags = "-5 5 5 5 5 5 5 0 0 -5"  # it starts at -100
    with pytest.warns(UserWarning, match="Counts beyond -63"):
        simulate(VEGAS, rounds=1e4, count=tags, seed=1)
    command = ["simulate", "--rounds", "1e4", "--seed", 1, "--count"]
    assert "Note: Counts beyond -63" in run(*command, tags).stderr
    assert "Note" not in run(*command, "hi-lo").stderr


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
