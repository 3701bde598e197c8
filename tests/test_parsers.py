"""Whatever a parser is given, it returns a value or raises BlackjackError with a tame message."""

from decimal import Decimal

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from blackjack import BlackjackError, Card, Deck, Game, Rules
from blackjack.coach.drill_plan import DrillPlan
from blackjack.engine.bets import parse_bets
from blackjack.simulation.api import parse_rounds
from blackjack.strategy.chart_file import parse_chart
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.ramp import Ramp
from blackjack.text.names import checked_name
from tests.helpers import DATA

PIECES = [
    *"0123456789-+.,:%$/ \n\t\"';\\\0\x1b",
    *[
        "A",
        "T",
        "10",
        "h",
        "♠",
        "S17",
        "6D",
        "SPL",
        "vegas",
        "e9",
        "nan",
        "inf",
        "²",
        "٣",
        "İ",
        "ß",
    ],
    *["soft", "pair", " or less", "to", "≥", "Dh", "P", "\ud800", "\u202e", "9" * 30],
]
texts = st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join)

PARSERS = {
    "card": Card.parse,
    "stack": Deck.stacked,
    "rules": Rules.parse,
    "bet": lambda text: Game(Rules.parse("vegas")).deal(bet=parse_bets(text)),
    "name": checked_name,
    "ramp": Ramp.parse,
    "count": CountSystem.parse,
    "rounds": parse_rounds,
    "chart": lambda text: parse_chart(text.encode(errors="replace")),
    **{
        f"drill {field}": lambda text, field=field: DrillPlan().with_field(field, text)
        for field in ("drill", "only", "length", "pace", "decks", "way", "ramp")
    },
}


def check(parse, given_input):
    try:
        parse(given_input)
    except BlackjackError as error:
        message = str(error)
    else:
        return
    assert message.isprintable()
    assert len(message) < 1000


@pytest.mark.parametrize("parser", PARSERS)
@settings(max_examples=150)
@given(texts)
@example("")
@example("9" * 100_000)
@example("1:1," * 50_000)
@example("a-" * 50_000)
def test_any_text(parser, text):
    check(PARSERS[parser], text)


CHART = (DATA / "printed-chart.csv").read_text("utf-8")


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, len(CHART)), st.integers(0, 6), texts), max_size=3))
def test_any_damage_to_a_chart(changes):
    text = CHART
    for start, length, insertion in changes:
        text = text[:start] + insertion + text[start + length :]
    check(PARSERS["chart"], text)


@given(st.binary())
def test_any_bytes_as_a_chart(data):
    check(parse_chart, data)


@given(
    st.decimals() | st.integers() | st.floats() | st.none() | st.lists(st.decimals(), max_size=4)
)
@example(Decimal("1e-999999999"))
@example(Decimal("5." + "0" * 5000 + "1"))
@example(Decimal("sNaN"))
def test_any_number(value):
    check(lambda bet: Game(Rules.parse("vegas")).deal(bet=bet), value)
    check(lambda bankroll: Game(bankroll=bankroll), value)
    for field in ("packs", "natural_pays", "penetration"):
        check(lambda setting, field=field: Rules(**{field: setting}), value)
