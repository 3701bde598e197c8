import pytest

from blackjack import BlackjackError, Rules
from blackjack.analysis import action_values, basic_strategy, dealer_odds, expected_return
from blackjack.coach.side_bets import side_bet_returns
from blackjack.strategy.chart_file import read_chart
from tests.helpers import reference
from tests.program import report, run

SPANISH, FREE_BET = Rules.parse("spanish"), Rules.parse("free-bet")


def test_every_hand_has_the_references_values():
    for row in reference("variant_hands"):
        wanted = {m: float(row[m]) for m in ("stand", "hit", "double", "surrender") if row[m]}
        found = action_values(Rules.parse(row["table"]), row["hand"], row["upcard"])
        assert found == pytest.approx(wanted, abs=1e-9), row


@pytest.mark.parametrize("row", reference("variant_returns"), ids=lambda row: row["table"])
def test_returns(row):
    wanted = pytest.approx(float(row["expected_return"]), abs=1e-9)
    assert expected_return(Rules.parse(row["table"])) == wanted


@pytest.mark.parametrize("row", reference("variant_side_bets"), ids=lambda row: row["table"])
def test_side_bets(row):
    (found,) = side_bet_returns(Rules.parse(row["table"])).values()
    assert found == pytest.approx(float(row["expected_return"]), abs=1e-9)


@pytest.mark.parametrize(
    ("table", "edge"), [("spanish", 0.777), ("spanish S17", 0.364), ("free-bet", 1.015)]
)
def test_the_house_edge_with_splits_and_that_the_chart_loses_next_to_nothing(table, edge):
    rules = Rules.parse(table)
    best, by_chart = expected_return(rules), expected_return(rules, chart=basic_strategy(rules))
    assert -100 * best == pytest.approx(edge, abs=0.02)
    assert best - by_chart == pytest.approx(0, abs=2e-5)


def test_a_card_with_no_suit_is_of_any_suit():
    def hit(hand):
        return action_values(SPANISH, hand, "4")["hit"]

    assert hit("6h 8c") < hit("6 8") < hit("6h 8h") < hit("6s 8s")
    mean = (12 * hit("6h 8c") + 3 * hit("6h 8h") + hit("6s 8s")) / 16
    assert hit("6 8") == pytest.approx(mean, abs=1e-12)
    said = [
        report("advise", h, "--vs", 4, "--table", "spanish")["values"] for h in ("6 8", "6s 8s")
    ]
    assert [each["hit"] for each in said] == pytest.approx([hit("6 8"), hit("6s 8s")])


def test_the_dealers_22_is_told_apart_from_a_bust():
    odds, usual = dealer_odds(FREE_BET, "2"), dealer_odds(Rules.parse("vegas"), "2")
    assert odds["22"] + odds["bust"] == pytest.approx(usual["bust"])
    assert 0.14 < odds["22"] < 0.16


@pytest.mark.parametrize("table", ["spanish", "free-bet"])
def test_a_chart_is_read_back_from_its_file(table, tmp_path):
    (file := tmp_path / "chart.csv").write_text(
        run("chart", "--table", table, "--format", "csv").stdout
    )
    assert read_chart(file) == basic_strategy(Rules.parse(table))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("spanish ENHC", "peeks"),
        ("P22 NOBET", "table with bets"),
        ("BONUS 5CC", "Charlie"),
        ("free-bet DDR", "nothing to take back"),
        ("FS DDR", "no first bet"),
        ("DSA NHSA", "may also hit"),
    ],
)
def test_rules_that_cannot_go_together_are_refused_with_the_reason(text, why):
    with pytest.raises(BlackjackError, match=why):
        Rules.parse(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Spanish 21", "spanish"),
        ("Free Bet Blackjack, 8 decks", "free-bet 8D"),
        ("spanish 21 with match the dealer", "spanish MTD"),
        ("lucky lucky, lucky ladies", "LUCKY LL"),
        ("dealer 22 pushes, free doubles, free splits", "P22 FD FS"),
        ("double on any number of cards, double down rescue, no tens", "DAN DDR NO10"),
        ("double on split aces", "HSA DSA"),
    ],
)
def test_peoples_spellings(text, words):
    assert Rules.parse(text) == Rules.parse(words) == Rules.parse(str(Rules.parse(words)))


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("simulate --table spanish --count hi-lo", "does not fit decks with no tens"),
        ("simulate --table free-bet --count hi-lo --indices", "ordinary blackjack"),
        ("indices --table free-bet", "ordinary blackjack"),
        ("advise 16 --vs 9 --table spanish --true-count 2", "no tens"),
        ("practice --name Joe --table spanish --drill true-count", "ordinary blackjack"),
    ],
)
def test_a_count_that_does_not_fit_is_refused(command, why):
    assert why in " ".join(run(*command.split(), status=2).stderr.split())
