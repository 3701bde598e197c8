from dataclasses import fields
from decimal import Decimal

import pytest
from hypothesis import given

from blackjack import BlackjackError, Rules
from blackjack.engine.rule_words import WORDS
from tests.helpers import any_rules


@pytest.mark.parametrize(
    ("text", "full"),
    [
        ("", "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500"),
        ("classic", "1D S17 1:1 ND DAS SPL0 NRSA NHSA NS PEEK NINS CSM NOBET"),
        ("Atlantic-City", "8D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500"),
        ("single-deck", "1D H17 3:2 DA2 NDAS SPL3 NRSA NHSA NS PEEK INS 60% 5-500"),
        ("european", "6D S17 3:2 D9 DAS SPL1 NRSA NHSA NS ENHC INS 75% 5-500"),
        (
            "european 2d,h17/6:5 rsa RSA hsa d10 62.50% 0.50-2000",
            "2D H17 6:5 D10 DAS SPL1 RSA HSA NS ENHC INS 62.5% 0.5-2000",
        ),
        ("S17,100-1,500,CSM", "6D S17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS CSM 100-1500"),
        ("1,000-2,000", "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 1000-2000"),
        (
            "ll enhc obo 5cc es pp=30-10-5 2:1",
            "6D H17 2:1 DA2 DAS SPL3 NRSA NHSA ES OBO INS 75% 5-500 "
            "5CC PP=30-10-5 LL=1000-125-19-9-4",
        ),
        ("british PEEK", "6D S17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500"),
        ("10% 5-5", "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 10% 5-5"),
    ],
)
def test_a_preset_then_overrides(text, full):
    assert str(Rules.parse(text)) == full


def test_the_default_is_the_classic_game():
    assert Rules() == Rules.parse("classic")


def test_every_field_has_words():
    named = {name for words in WORDS.values() for settings in words.values() for name in settings}
    assert {field.name for field in fields(Rules)} == {*named, "side_bets"}


@given(any_rules())
def test_rules_read_back(rules):
    assert Rules.parse(str(rules)) == eval(repr(rules)) == rules


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("vegs", "Did you mean vegas"),
        ("S71", "S17"),
        ("9D", "Choose 1D, 2D"),
        ("SPL4", "SPL0, SPL1, SPL2 or SPL3"),
        ("3:1", "3:2, 6:5, 1:1, 7:5 or 2:1"),
        ("ES", "Add OBO"),
        ("ENHC LS ES10", "LS and ES10 set the same rule"),
        ("PEEK OBO", "PEEK and OBO set the same rule"),
        ("4CC", "Choose 5CC, 6CC or 7CC"),
        ("PP=25-12", "3 prizes.*like PP=25-12-6"),
        ("LL=1000-125-19-9-0", "from 1 to 10,000"),
        ("PP PP=30-10-5", "set the same rule"),
        ("classic PP", "Side bets need a table with bets"),
        ("qqqqq", "Try a preset"),
        ("S17 H17", "S17 and H17 set the same rule"),
        ("75% CSM", "75% and CSM"),
        ("NOBET 5-10", "NOBET and 5-10"),
        ("vegas classic", "one preset"),
        ("9.9%", "10% to 95%"),
        ("95.1%", "10% to 95%"),
        ("500-5", "smaller first"),
        ("0-5", "multiples of 0.50"),
        ("1.25-5", "multiples of 0.50"),
        ("1-5.25", "multiples of 0.50"),
        ("1-2000000000", "1,000,000,000"),
        ("S17 " * 200, "400 characters"),
        (None, "text"),
    ],
)
def test_bad_rules_say_what_would_be_right(text, message):
    with pytest.raises(BlackjackError, match=message):
        Rules.parse(text)


@pytest.mark.parametrize(
    "setting",
    [
        {"packs": 9},
        {"natural_pays": Decimal(3)},
        {"penetration": 0.75},
        {"bet_limits": (5,)},
        {"natural_takes": "opening bet"},
        {"early_surrender": "always", "peek": False},
        {"side_bets": "PP", "bet_limits": (5, 50)},
        {"side_bets": ["PP", "pp"], "bet_limits": (5, 50)},
    ],
)
def test_fields_are_checked_too(setting):
    with pytest.raises(BlackjackError):
        Rules(**setting)
