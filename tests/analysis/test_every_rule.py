from dataclasses import fields, replace
from functools import cache

import pytest

from blackjack import Rules
from blackjack.analysis import basic_strategy, expected_return
from blackjack.engine.rule_words import VARIANT_WORDS, WORDS

BASE = Rules.parse("2D SPL2 ENHC")  # early surrender needs a deal with no hole card
# A value is per unit bet, from a fresh shoe, and never insures.
APART_FROM_PLAY = ("insurance", "penetration", "bet_limits")
SAME_ODDS = {"OBO": "PEEK"}


@cache
def returns(rules):
    both = expected_return(rules), expected_return(rules, chart=basic_strategy(rules))
    return [round(each, 12) for each in both]


@pytest.mark.thorough
@pytest.mark.parametrize("rule", WORDS)
def test_the_analysis_heeds_every_word(rule):
    words = list(WORDS[rule].items())[:5]
    base = replace(BASE, peek=True) if rule in VARIANT_WORDS else BASE
    tables = {base, *(replace(base, **fields) for word, fields in words if word not in SAME_ODDS)}
    for figures in zip(*map(returns, tables), strict=True):
        assert len(set(figures)) == (1 if rule in APART_FROM_PLAY else len(tables))


def test_every_field_has_words_but_the_side_bets_which_are_priced_apart():
    worded = {name for words in WORDS.values() for each in words.values() for name in each}
    assert {each.name for each in fields(Rules)} - worded == {"side_bets"}
    assert returns(replace(BASE, side_bets=["PP"])) == returns(BASE)


@pytest.mark.thorough
@pytest.mark.parametrize("table", ["vegas", "1D S17 LS RSA HSA", "2D NDAS D9 SPL1 5CC"])
def test_losing_the_opening_bet_only_is_worth_just_what_a_peek_is(table):
    obo, peek = Rules.parse(f"{table} OBO"), Rules.parse(f"{table} PEEK")
    assert basic_strategy(obo) == basic_strategy(peek)
    assert returns(obo) == pytest.approx(returns(peek), abs=1e-11)
