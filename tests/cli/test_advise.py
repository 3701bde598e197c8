import pytest

from blackjack import Rules
from blackjack.analysis import action_values
from tests.program import report, run

VEGAS = Rules.parse("vegas")


@pytest.mark.thorough
@pytest.mark.parametrize("hand", [["A", "7"], ["A7"], ["a,7"], ["A♠ 7♥"]])
def test_advise(hand):
    out = run("advise", *hand, "--vs", "9").stdout
    for expected in (
        str(VEGAS),
        "Hit. Soft 18 is too low against a 9",
        "From a fresh shoe, ignoring earlier cards: standing on 18",
        "hit        -0.0985",
        "bust: 22.9%",
    ):
        assert expected in out


def test_advise_takes_the_seen_cards_out():
    advice = report("advise", "10", "6", "--vs", "K", "--seen", "5 5 4", "--table", "1D")
    shoe = [4, 4, 4, 3, 2, 4, 4, 4, 4, 16]
    assert advice["values"] == action_values(Rules.parse("1D"), "T 6", "T", shoe=shoe)
    assert (advice["best"], advice["chart_move"]) == ("stand", "hit")
    assert sum(advice["dealer_odds"].values()) == pytest.approx(1)


def test_advise_falls_back_on_the_chart_when_the_shoe_is_too_small():
    seen = "AAAA 222 333 4444 555 6666 7777 8888 9999" + " T" * 15
    out = run("advise", "2 3", "--vs", "5", "--seen", seen, "--table", "1D").stdout
    assert "Hit. These cards cannot be played out exactly" in out


@pytest.mark.parametrize("hand", ["jack 5", "J-5", "jack of clubs five"])
def test_advise_reads_ranks_in_words(hand):
    advice = report("advise", *hand.split(), "--vs", "nine")
    assert (advice["hand"], advice["upcard"], advice["best"]) == (["J", "5"], "9", "hit")


def test_advice_from_a_fresh_shoe_says_so_and_no_other_does():
    assert "fresh shoe" in report("advise", "T 6", "--vs", "9")["reason"]
    assert "fresh shoe" not in report("advise", "T 6", "--vs", "9", "--seen", "5")["reason"]
