from dataclasses import fields
from decimal import Decimal

import pytest
from hypothesis import given

from blackjack import BlackjackError, Rules
from blackjack.engine.rules import WORDS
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
        ("10% 5-5", "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 10% 5-5"),
    ],
)
def test_a_preset_then_overrides(text, full):
    assert str(Rules.parse(text)) == full


def test_the_default_is_the_classic_game():
    assert Rules() == Rules.parse("classic")


def test_every_field_has_words():
    assert [field.name for field in fields(Rules)] == list(WORDS)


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
        ("2:1", "3:2, 6:5 or 1:1"),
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
    [{"packs": 9}, {"natural_pays": Decimal(2)}, {"penetration": 0.75}, {"bet_limits": (5,)}],
)
def test_fields_are_checked_too(setting):
    with pytest.raises(BlackjackError):
        Rules(**setting)
