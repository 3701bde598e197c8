"""Rules as people write them. The spellings are model-written."""

import re

import pytest
from hypothesis import given

from blackjack import BlackjackError, Rules
from blackjack.engine.rule_words import PRESETS, WORDS
from blackjack.engine.shoe import cut_position
from tests.helpers import ROOT, any_rules
from tests.program import report, run

SPELLINGS = {
    "early surrender, original bets only": "ES OBO",
    "no hole card, early surrender vs 10": "ENHC ES10",
    "ENHC, original and busted bets only": "OBBO",
    "five card charlie": "5CC",
    "6-card Charlie, blackjack pays 7 to 5": "6CC 7:5",
    "2 to 1": "2:1",
    "perfect pairs, 21 + 3, lucky ladies": "PP 21+3 LL",
    "Perfect Pairs 30/10/5, two decks": "2D PP=30-10-5",
    "perfect pairs 10-100": "PP 10-100",
    "UK rules": "british",
    "side bets": "side-bets",
    "6 decks, dealer hits soft 17": "6D H17",
    "two decks, S17, 6:5, surrender": "2D S17 6:5 LS",
    "Atlantic City": "atlantic-city",
    "single deck": "single-deck",
    "double-deck": "2D",
    "6-deck S17": "6D S17",
    "6D/S17/3/2": "6D S17 3:2",
    "6 to 5": "6:5",
    "6-5": "6:5",
    "no DAS": "NDAS",
    "european DOA": "european DA2",
    "D9-11": "D9",
    "double on 10-11": "D10",
    "RSA4": "RSA SPL3",
    "SP2": "SPL1",
    "4.5/6": "6D 75%",
    "6D, 1.5 decks cut off": "6D 75%",
    "$10 - $500": "10-500",
    "no hole card": "ENHC",
    "6/5": "6:5",
    "1/1": "1:1",
    "1 to 1": "1:1",
    "BJ pays 1-1": "1:1",
    "Blackjack pays six to five.": "6:5",
    "blackjack pays even money": "1:1",
    "8 deck shoe; dealer stands on all 17s; late surrender": "8D S17 LS",
    "Dealer must hit soft 17": "H17",
    "dealer doesn’t hit soft 17": "S17",
    "2D-S17-NDAS-SPL2-6:5": "2D S17 NDAS SPL2 6:5",
    "Double Deck Blackjack (S17) - no insurance": "2D S17 NINS",
    "double down on 9, 10 or 11 only": "D9",
    "double 10/11": "D10",
    "european, double on any two cards": "european DA2",
    "no doubling": "ND",
    "no double after split": "NDAS",
    "double after split not allowed": "NDAS",
    "no surrender allowed": "NS",
    "DAS: no, surrender: yes": "NDAS LS",
    "DAS no, RSA yes": "NDAS RSA",
    "atlantic city DAS no surrender": "atlantic-city DAS NS",
    "re-split aces, hit split aces": "RSA HSA",
    "no resplitting of aces": "NRSA",
    "no resplit": "SPL1",
    "split up to 3 hands": "SPL2",
    "split 2 times": "SPL2",
    "RSA3": "RSA SPL2",
    "RSA 4 decks": "RSA 4D",
    "European no hole card": "ENHC",
    "no peek": "ENHC",
    "insurance pays 2 to 1": "INS",
    "2:1 insurance": "INS",
    "continuous shuffler": "CSM",
    "1/2": "2D 50%",
    "5/6 S17": "6D S17 83.33%",
    "6.5 of 8 decks dealt": "8D 81.25%",
    "2 decks cut off, atlantic city": "atlantic-city 75%",
    "cut off 0.5 decks, 2D": "2D 75%",
    "4 decks, 2 decks dealt": "4D 50%",
    "80 % penetration": "80%",
    "20% cut off": "80%",
    "€10–€1,000": "10-1000",
    "10 to 200 USD": "10-200",
    "$25 min, $5,000 max": "25-5000",
    "3/2,100-500": "3:2 100-500",
    "two decks 9-11": "2D 9-11",
    "two decks 1-1": "2D 1-1",
}


@pytest.mark.parametrize(("typed", "means"), SPELLINGS.items())
def test_a_spelling(typed, means):
    assert Rules.parse(typed) == Rules.parse(typed.upper()) == Rules.parse(means)


@pytest.mark.parametrize(
    "word", [*PRESETS, *(word for each in WORDS.values() for word in each if word)]
)
def test_a_standard_word_means_the_same_among_other_words(word):
    word += " OBO" if word in ("ES", "ES10") else ""
    assert Rules.parse(f"table, {word}.") == Rules.parse(word)


@given(any_rules())
def test_standard_words_do_not_run_together_into_a_phrase(rules):
    assert Rules.parse(f"the table {rules}") == rules


def test_the_documented_spellings():
    section = (ROOT / "docs" / "rules.md").read_text("utf-8").partition("## Other spellings")[2]
    rows = re.findall(r"^\| `(.+)` \| `(.+)` \|$", section, re.MULTILINE)
    assert rows
    assert [Rules.parse(typed) for typed, _ in rows] == [Rules.parse(means) for _, means in rows]


def test_a_share_that_does_not_end_puts_the_cut_on_the_right_card():
    assert cut_position(Rules.parse("5/6")) == 5 * 52


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("6 decks, early surrender", "Early surrender needs a deal with no hole card. Add OBO"),
        ("four-card charlie", "Choose 5CC, 6CC or 7CC"),
        ("double after splitting aces", "Doubling on split aces"),
        ("ENHC BB+1", r"Busted bets plus one \(BB\+1\) is not supported"),
        ("blackjack pays 5 to 4", "pays 5:4 is not supported"),
        ("Free Bet Blackjack", "Free Bet Blackjack is another game"),
        ("Spanish 21", "Spanish 21 is another game"),
        ("blackjack switch", "Blackjack Switch is another game"),
        ("double exposure", "Double Exposure is another game"),
        ("surrender early", "'early' is not a rule word"),
        ("6D -LS", "'-LS' is not a rule word"),
        ("no DAS or surrender", "'or' is not a rule word"),
        ("double on 8-11", "Choose DA2, D9, D10 or ND"),
        ("nine decks", "Choose 1D"),
        ("SP5", "Choose SPL0"),
        ("5/500", "not a payout.*limits are written like 5-500"),
        ("$25 minimum", "both bet limits"),
        ("0/0", "not a payout"),
        ("2D, 2 decks cut off", "10% to 95%"),
        ("8D 4.5/6", "8D and 6D set the same rule"),
        ("surrender, no surrender", "LS and NS set the same rule"),
        ("surender", "Did you mean surrender"),
        ("europaen", "Did you mean european"),
    ],
)
def test_a_refusal_names_its_cause(typed, message):
    with pytest.raises(BlackjackError, match=message):
        Rules.parse(typed)


@pytest.mark.parametrize("typed", ["ES", "6", "D8", "RS", "ESA", "OBB", "NSA", "strip", "7/4"])
def test_another_rule_is_not_suggested(typed):
    with pytest.raises(BlackjackError) as refusal:
        Rules.parse(typed)
    assert "Did you mean" not in str(refusal.value)


@pytest.mark.thorough
@pytest.mark.parametrize(("limits", "word"), [("9-11", "D9"), ("10-11", "D10"), ("1-1", "1:1")])
def test_limits_that_look_like_a_rule_stay_limits_with_a_note(limits, word):
    done = run("demo", "--table", f"2D {limits}", "--seed", 1)
    assert Rules.parse(limits).bet_limits == tuple(map(int, limits.split("-")))
    assert f"Note: {limits} is read as bet limits" in done.stderr
    assert done.stderr.endswith(f" is {word}.\n")


@pytest.mark.thorough
@pytest.mark.parametrize("table", ["D9-11", "double on 9-11", "$9-$11", "9-110", "single-deck"])
def test_what_is_plain_gets_no_note(table):
    assert run("demo", "--table", table, "--seed", 1).stderr == ""


def test_a_command_takes_a_spelling():
    assert report("chart", "--table", "two decks, 6/5")["rules"] == str(Rules.parse("2D 6:5"))
