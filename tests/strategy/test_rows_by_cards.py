"""A chart's exceptions by number of cards, and the index plays that go with them."""

import pytest

from blackjack import BlackjackError, Rules
from blackjack.analysis import basic_strategy, expected_return
from blackjack.analysis.index_search import usual_indices
from blackjack.counting import index_formats
from blackjack.engine.cards import parse_cards
from blackjack.engine.moves import HIT, STAND, SURRENDER
from blackjack.simulation import simulate
from blackjack.strategy.chart import ROWS, Chart
from blackjack.strategy.chart_file import parse_chart
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.indices import Index, index_move
from blackjack.strategy.published_indices import are_published
from blackjack.table.chart_formats import as_csv
from tests.helpers import plays_in_file
from tests.program import report, run

TABLE = "5CC OBO ES10 SPL1 CSM"
RULES = Rules.parse(TABLE)
PLAIN = basic_strategy(Rules.parse("vegas"))


def test_one_cell_makes_a_row_that_otherwise_plays_as_its_total():
    chart = Chart({**PLAIN, ("S18/4", "7"): "H"})
    assert "".join(chart["S18/4", up] for up in "23456789TA") == "SSSSSHSHHH"
    assert chart != PLAIN
    moves = [chart.move(cards, "7", "hit stand") for cards in ("A 2 5", "A 2 2 3", "A A 2 2 2")]
    assert moves == ["stand", "hit", "stand"]


def test_a_longer_hand_cannot_surrender():
    with pytest.raises(BlackjackError, match="H11/3 against 6 needs H or S"):
        Chart({**PLAIN, ("H11/3", "6"): "Rh"})


def test_the_exceptions_earn_nearly_all_that_best_play_does():
    chart = basic_strategy(RULES)
    without = Chart({cell: code for cell, code in chart.items() if cell[0] in ROWS})
    best, by_chart = expected_return(RULES), expected_return(RULES, chart=chart)
    assert 0 < best - by_chart < 0.0001
    assert by_chart - expected_return(RULES, chart=without) > 0.002


def test_the_simulator_finds_the_charts_exact_return():
    result = simulate(RULES, rounds=8_000_000, seed=1, workers=1)
    exact = expected_return(RULES, chart=basic_strategy(RULES))
    assert result.mean == pytest.approx(exact, abs=3 * result.standard_error)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("form", "columns"), [("csv", "80"), ("json", "80"), ("text", "80"), ("text", "40")]
)
def test_what_the_chart_command_writes_is_read_back(form, columns):
    written = run("chart", "--table", TABLE, "--format", form, env={"COLUMNS": columns}).stdout
    assert "H16/4" in written
    assert parse_chart(written.encode()) == (basic_strategy(RULES), [])


def test_the_printable_page_has_them():
    page = run("chart", "--table", TABLE, "--format", "html").stdout
    assert page.count("<td class") == len(basic_strategy(RULES))
    assert "<caption>Exceptions with 4 cards" in page


@pytest.mark.parametrize("label", ["h16/4", "Hard 16 with 4 cards", "H16 (4 cards)", "4-card H16"])
def test_the_ways_to_write_such_a_row(label):
    chart, _ = parse_chart(f"{as_csv(PLAIN)}\n{label}{',H' * 10}".encode())
    assert (chart.sized_rows, chart["H16/4", "2"]) == (("H16/4",), "H")


@pytest.mark.parametrize("label", ["H16/2", "H16/9", "P8 with 4 cards", "H16 (3+ cards)"])
def test_a_number_of_cards_that_has_no_row_is_refused(label):
    with pytest.raises(BlackjackError, match="does not name a row"):
        parse_chart(f"{as_csv(PLAIN)}\n{label}{',H' * 10}".encode())


@pytest.mark.thorough
def test_two_tables_are_compared_on_them():
    differences = report("edge", "--table", "vegas", "--table", TABLE)["differences"]
    assert {"hand": "H15/4", "upcard": "5", "first": "S", "second": "H"} in differences


def test_an_index_for_a_total_leaves_an_exception_alone():
    indices = [Index("H15", "5", STAND, HIT, -5), Index("H15/4", "5", STAND, HIT, 2)]

    def move(cards, count):
        hand, (upcard,) = parse_cards(cards), parse_cards("5")
        return index_move(basic_strategy(RULES), indices, hand, upcard, (HIT, STAND), count)

    assert [move("T 5", 0), move("2 3 4 6", 0), move("2 3 4 6", 2)] == [STAND, HIT, STAND]


def test_such_a_table_has_indices_of_its_own_which_are_read_back():
    indices = usual_indices(RULES, HI_LO)
    assert ("H16/4", "2") in [index[:2] for index in indices]
    assert {index.upcard for index in indices if index.question is SURRENDER} >= {"9", "T"}
    assert not any(index.question is SURRENDER and index.upcard == "A" for index in indices)
    for text in (
        index_formats.as_csv(indices, "Mine"),
        index_formats.as_list(dict.fromkeys(indices, 0)),
    ):
        assert plays_in_file(text.encode()) == indices


@pytest.mark.parametrize("word", ["7:5", "2:1", "OBO", "OBBO", "ENHC ES", "ENHC ES10", "7CC"])
def test_the_published_indices_are_not_for_the_rarer_rules(word):
    assert not are_published(Rules.parse(word), HI_LO)


def test_an_index_cannot_surrender_a_longer_hand():
    with pytest.raises(BlackjackError, match="4 cards can only hit or stand"):
        plays_in_file(b"H11/4 v 6: double at 2")
