from dataclasses import fields, replace

import pytest

from blackjack import Rules
from blackjack.analysis import basic_strategy, expected_return
from blackjack.engine.rule_words import WORDS

BASE = Rules.parse("2D SPL2")
# A value is per unit bet, from a fresh shoe, and never insures.
APART_FROM_PLAY = ("insurance", "penetration", "bet_limits")


def returns(rules):
    return expected_return(rules), expected_return(rules, chart=basic_strategy(rules))


@pytest.mark.parametrize("field", [each.name for each in fields(Rules)])
def test_the_analysis_heeds_every_rule(field):
    others = [value for value in WORDS[field].values() if value != getattr(BASE, field)]
    found = [returns(BASE), *(returns(replace(BASE, **{field: each})) for each in others[:3])]
    for figures in zip(*found, strict=True):
        assert len(set(figures)) == (1 if field in APART_FROM_PLAY else len(found))
