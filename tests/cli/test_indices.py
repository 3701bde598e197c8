import pytest

from blackjack import Rules
from blackjack.analysis import index_plays
from blackjack.analysis.index_search import usual_indices, with_worths
from blackjack.strategy.counting import HI_LO
from tests.helpers import plays_in_file
from tests.program import report, run

ONE_DECK = ("--table", "single-deck", "--count", "hi-lo")


def test_json_gives_the_most_valuable_plays():
    found = report("indices", *ONE_DECK, "--top", 3)
    first = found["indices"][0]
    assert (len(found["indices"]), round(found["insurance_break_even"], 1)) == (3, 1.4)
    keys = ("row", "upcard", "index", "at_or_above", "below")
    assert [first[key] for key in keys] == ["insurance", "A", 1, "insure", "decline"]


@pytest.mark.parametrize("table", ["single-deck", "H17 LS"])
@pytest.mark.parametrize("form", ["list", "csv", "json"])
def test_what_is_written_is_read_back(table, form):
    written = run("indices", "--table", table, "--format", form).stdout
    rules = Rules.parse(table)
    plays = with_worths(rules, HI_LO, usual_indices(rules, HI_LO))
    assert plays_in_file(written.encode()) == tuple(plays)


def test_the_chart_puts_each_index_under_its_cell():
    lines = run("indices", "--table", "H17 LS", "--format", "chart").stdout.splitlines()
    top = next(line for line in lines if line.split()[:2] == ["2", "3"])
    row = next(number for number, line in enumerate(lines) if line.startswith("H15"))
    ten = slice(top.index("T") - 3, top.index("T") + 4)
    assert [line[ten].strip() for line in lines[row : row + 3]] == ["Rh", "R>=0", "S>=4"]


def test_the_simulator_plays_the_file(tmp_path):
    def mean(*options):
        return report(
            "simulate", *ONE_DECK, "--rounds", "100k", "--seed", 1, "--workers", 1, *options
        )["mean"]

    (path := tmp_path / "mine.csv").write_text(run("indices", *ONE_DECK, "--format", "csv").stdout)
    assert mean("--index-file", path) == mean("--indices")
    path.write_text("20 v 6: hit at -60, else stand")
    assert mean("--index-file", path) < mean("--indices") - 0.005


def test_python_has_the_commands_defaults_and_its_json():
    rules = Rules.parse("vegas")
    assert index_plays(rules).as_dict() == report("indices")
    best = index_plays(rules, count="Hi-Lo", top=3)
    assert [play.as_dict() for play in best] == report("indices")["indices"][:3]
    assert (best[0].row, best[0].index, best[0].at_or_above) == ("insurance", 3, "insure")
    assert best._repr_html_().count("<tr>") == 2 + 1 + 3
