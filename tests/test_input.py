"""Cards, amounts and arguments are read as they were meant, or refused."""

import pytest

from blackjack import Action, BlackjackError, Card, Dealer, Rules
from blackjack.analysis import basic_strategy
from blackjack.engine.cards import PACK, codes, parse_cards
from blackjack.simulation import simulate
from blackjack.strategy import Chart

VEGAS = Rules.parse("vegas")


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
