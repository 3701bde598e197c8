"""Rules as people write them. The spellings are model-written."""

import re
from dataclasses import replace

import pytest
from hypothesis import given

from blackjack import BlackjackError, Rules
from blackjack.engine.rule_words import PRESETS, VARIANT_WORDS, WORDS, rule_of
from blackjack.engine.saves import saved_rules
from blackjack.engine.shoe import cut_position
from blackjack.engine.spellings import notes_on, standard_words
from blackjack.table.rule_form import questions
from blackjack.table.rulebook import short_form
from tests.helpers import ROOT, any_rules
from tests.program import report, run
from tests.rule_codes import rule_codes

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
    "6D h17,ds,ls,rsa": "6D H17 DAS LS RSA",
    "nds": "NDAS",
    "6 decks cut 1.5": "6D 75%",
    "8 decks cut off 2 decks": "8D 75%",
    "2 decks cut off 8 decks": "8D 75%",
    "2D, cut 1, S17": "2D 50% S17",
    "2D 1 cut": "2D 50%",
    "pen 6/8": "8D 75%",
    "6-5 payoffs": "6:5",
    "1-1 payouts": "1:1",
    "blackjack payoff 6/5": "6:5",
    "split to 4 hands": "SPL3",
    "european, resplit to 4": "european SPL3",
    "dealer must draw to 16 and stand on all 17s": "S17",
    "Dealer must stand on all 17's and draw to 16": "S17",
    "british, dealer hits 16 or less, hits soft 17, stands on hard 17": "british H17",
    "$15 minimum": "15-500",
    "$25 table": "25-500",
    "max bet 200": "5-200",
    "min 10, S17, max 2,000": "S17 10-2000",
    "classic, 15 min": "classic 15-500",
    "9-11": "D9",
    "2D 10-11 LS": "2D D10 LS",
    "vegas 9-11 10-200": "D9 10-200",
    "two decks 9 to 11": "2D D9",
    "9/10/11": "D9",
    "10 or 11 only": "D10",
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
    section = section.partition("\n## ")[0]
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
        ("ENHC BB+1", r"Busted bets plus one \(BB\+1\) is not supported"),
        ("blackjack pays 5 to 4", "pays 5:4 is not supported"),
        ("Zappit", "Zappit is another game"),
        ("blackjack switch", "Blackjack Switch is another game"),
        ("double exposure", "Double Exposure is another game"),
        ("surrender early", "'early' is not a rule word"),
        ("6D -LS", "'-LS' is not a rule word"),
        ("no DAS or surrender", "'or' is not a rule word"),
        ("double on 8-11", "Choose DA2, D9, D10 or ND"),
        ("nine decks", "Choose 1D"),
        ("SP5", "Choose SPL0"),
        ("5/500", "not a payout.*limits are written like 5-500"),
        ("$25", "which bet limit"),
        ("$1000 minimum", "maximum bet 500. Give both bet limits"),
        ("min 10, min 15", "two minimum bets"),
        ("10-500, $15 minimum", "set the same rule"),
        ("9-11 10-11", "D9 and D10 set the same rule"),
        ("2 decks cut 6", "leaves no cards"),
        ("cut 1/2 deck", "'cut' is not a rule word"),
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


@pytest.mark.parametrize("typed", ["$9-$11", "bets 9-11", "9 to 11 limits", "min 9 max 11"])
def test_limits_that_look_like_doubling_can_be_asked_for(typed):
    assert Rules.parse(typed) == replace(Rules.parse("vegas"), bet_limits=(9, 11))


@pytest.mark.parametrize("least", [9, 10])
@pytest.mark.parametrize("doubling", WORDS["double_on"])
def test_such_limits_that_were_saved_stay_limits(least, doubling):
    saved = f"6D H17 3:2 {doubling} DAS SPL3 NRSA NHSA NS PEEK INS 75% {least}-11"
    rules = saved_rules(saved)
    assert rules == replace(Rules.parse(doubling), bet_limits=(least, 11))
    assert (str(rules), notes_on(saved)) == (saved, [])
    assert Rules.parse(short_form(rules)) == rules
    assert f"{least} to 11" in [question.chosen for question in questions(rules)]


@pytest.mark.parametrize(
    ("typed", "note"),
    [("vegas 1-1", "even money is 1:1"), ("vegas D10 9-11", "9-11 is read as bet limits")],
)
def test_limits_that_look_like_a_rule_get_a_note(typed, note):
    (said,) = notes_on(typed)
    assert note in said


@pytest.mark.parametrize(
    "table", ["", "single-deck", "vegas 9-11", "UK, two decks, $15 minimum", str(Rules())]
)
def test_a_preset_or_a_whole_table_gets_no_note(table):
    assert notes_on(table) == []


@pytest.mark.parametrize(
    ("typed", "assumed"),
    [
        ("2D S17 6:5 9-11 ds RSA4 NHSA LS ENHC", "insurance, 75% dealt, bets 5 to 500"),
        (
            "ND SPL0 NS OBO INS CSM 3:2 $15 minimum",
            "six decks, dealer hits soft 17, maximum bet 500",
        ),
    ],
)
def test_a_note_names_the_rules_that_matter_and_were_left_out(typed, assumed):
    assert notes_on(typed) == [f"Assumed, as at the Vegas table: {assumed}."]


def test_what_is_said_to_be_assumed_is_so():
    (note,) = notes_on("5CC")
    said = note.partition(": ")[2]
    assert rule_codes(note) == []
    assert (str(Rules.parse(said)), notes_on(said)) == (str(Rules.parse("vegas")), [])
    assert {rule_of(word) for word in standard_words(said)} == WORDS.keys() - {
        "charlie",
        *VARIANT_WORDS,
    }


@pytest.mark.thorough
def test_a_command_says_what_it_assumed():
    done = run("edge", "--table", "2D 9-11", "--json")
    assert done.stderr.startswith("Note: Assumed, as at the Vegas table: dealer hits soft 17, ")


def test_a_command_takes_a_spelling():
    assert report("chart", "--table", "two decks, 6/5")["rules"] == str(Rules.parse("2D 6:5"))
