"""Whatever a parser is given, it returns a value or raises BlackjackError with a tame message."""

from contextlib import closing, suppress
from decimal import Decimal
from random import Random

import pytest
from hypothesis import example, given, note, settings
from hypothesis import strategies as st

from blackjack import BlackjackError, Card, Deck, Game, Rules
from blackjack.casino.party import read_guests
from blackjack.casino.usual_table import UsualTable
from blackjack.counting.setup import Setup
from blackjack.engine.bets import parse_bets
from blackjack.engine.side_stakes import checked_stakes, part_bet
from blackjack.lessons.daily import read_date
from blackjack.practice.plan import DrillPlan
from blackjack.record.overview import record_of
from blackjack.screens.names import checked_name
from blackjack.screens.typed_numbers import (
    parse_positive_amount,
    parse_risk,
    parse_rounds,
    parse_spread,
)
from blackjack.storage.backups import restoring
from blackjack.storage.errors import StoreError
from blackjack.storage.store import Store
from blackjack.strategy.chart_file import parse_chart
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.ramp import Ramp
from blackjack.table.computers import read_others
from tests.helpers import DATA, WIN, dealt, plays_in_file, seated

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
    *["PP", "21+3", "=", "pairs", "charlie", "early surrender", "OBO", "decks", "x", "{", "["],
    *["H16", "insurance", "stand", "hit", " v ", " at ", "row,upcard,index", "2026-01-01"],
    *["soft", "pair", " or less", "to", "≥", "Dh", "P", "\ud800", "\u202e", "9" * 30],
]
texts = st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join)

PARSERS = {
    "card": Card.parse,
    "stack": Deck.stacked,
    "rules": Rules.parse,
    "bet": lambda text: Game(Rules.parse("vegas")).deal(bet=parse_bets(text)),
    "side bet": lambda text: checked_stakes(part_bet(text)[1], Rules.parse("side-bets")),
    "guests": lambda text: read_guests("Joe", text),
    "others": read_others,
    "date": read_date,
    "risk": parse_risk,
    "spread": parse_spread,
    "amount": parse_positive_amount,
    "save": Game.load,
    "indices": lambda text: plays_in_file(text.encode(errors="replace")),
    "name": checked_name,
    "ramp": Ramp.parse,
    "count": CountSystem.parse,
    "rounds": parse_rounds,
    "chart": lambda text: parse_chart(text.encode(errors="replace")),
    **{
        f"drill {field}": lambda text, field=field: DrillPlan().given(**{field: text})
        for field in ("drill", "only", "length", "pace", "decks", "way", "ramp")
    },
    **{
        f"set-up {field}": lambda text, field=field: Setup.read({field: text})
        for field in ("count", "ramp", "bet", "indices", "pace", "ask_every")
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


@settings(max_examples=150)
@given(texts)
@example("")
@example("9" * 100_000)
@example("1:1," * 50_000)
@example("a-" * 50_000)
def test_any_text(text):
    # Making a text takes longer than reading it, so every parser is given the same ones.
    for name, parse in PARSERS.items():
        note(name)
        check(parse, text)


SOUND = {
    "chart": (DATA / "printed-chart.csv").read_text("utf-8"),
    "indices": "row,upcard,index,at_or_above,below\nH16,T,0,stand,hit\n"
    "insurance,A,3,insure,decline",
    "ramp": "-1:0,0:1,2:2x3,4:12",
    "rules": "8 decks, early surrender, OBO, five card charlie, perfect pairs 30/10/5, $5-$500",
    "side bet": "10 25, Perfect Pairs 5, 21+3=2, ladies 1",
    "save": dealt("8h 6c 8s Tc 3", "PP", side={"PP": 5}, moves="split").save(),
}


@pytest.mark.parametrize("parser", SOUND)
@settings(max_examples=100)
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), texts), max_size=3))
def test_any_damage_to_sound_text(parser, changes):
    text = SOUND[parser]
    for place, length, insertion in changes:
        start = int(place * len(text))
        text = text[:start] + insertion + text[start + length :]
    check(PARSERS[parser], text)


@pytest.mark.parametrize("parser", SOUND)
def test_the_sound_text_is_sound(parser):
    assert PARSERS[parser](SOUND[parser])


@pytest.mark.parametrize("parse", [parse_chart, plays_in_file, Game.load])
@given(st.binary())
def test_any_bytes_as_a_file(parse, data):
    check(parse, data)


def test_a_backup_with_any_damage_is_refused_or_opens(home, tmp_path):
    seated(WIN * 3, "vegas", rounds=["10 stand", "10 stand", "10"]).store.close()
    sound, random, opened = (home / "blackjack.db").read_bytes(), Random(0), 0
    in_use = [place for place, byte in enumerate(sound) if byte]
    for _ in range(150):
        damaged = bytearray(sound)
        for place in random.sample(in_use, random.randint(1, 3)):
            damaged[place] = random.randrange(256)
        (file := tmp_path / "backup.db").write_bytes(damaged)
        with (
            suppress(BlackjackError, StoreError),
            restoring(file) as parts,
            closing(Store(parts["blackjack.db"].copy)) as store,
        ):
            session = UsualTable.enter(store, "Joe")
            session.play("stand")
            record_of(store, session.profile)
            opened += 1
    assert 0 < opened < 150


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
