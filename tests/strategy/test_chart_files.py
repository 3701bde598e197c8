import re

import pytest

from blackjack import BlackjackError, Rules
from blackjack.analysis import basic_strategy
from blackjack.strategy import ChartNote, read_chart
from blackjack.strategy.chart_file import parse_chart
from blackjack.strategy.files.words import rows, tidy
from blackjack.table.chart_formats import as_csv
from tests.helpers import DATA

CHART = basic_strategy(Rules.parse("LS"))
TEXT = as_csv(CHART) + "\n"
WORDS = {"H": "Hit", "S": "stand", "P": "SPLIT", "Dh": "Double/Hit", "Ds": "double else stand"}


def by_line(change):
    return "\n".join(",".join(change(line.split(","))) for line in TEXT.splitlines())


def relabelled(soft, pair):
    def label(row):
        if row[0] == "S" and row != "S12":
            return soft.format(int(row[1:]) - 11)
        return pair.format(row[1].replace("T", "10")) if row[0] == "P" else row.removeprefix("H")

    return by_line(lambda cells: [label(cells[0]), *cells[1:]])


SPELLINGS = {
    "as written": TEXT,
    "semicolons": "sep=;\r\n" + TEXT.replace(",", ";").replace("\n", "\r\n"),
    "tabs in UTF-16": TEXT.replace(",", "\t").encode("utf-16"),
    "UTF-16 with no mark": TEXT.encode("utf-16-be"),
    "a mark and old line ends": TEXT.replace("\n", "\r").encode("utf-8-sig"),
    "a title in Windows-1252": f"Stratégie; 6 jeux\n\n{TEXT}".encode("cp1252"),
    "capitals and spaces": TEXT.upper().replace(",", " , "),
    "blank rows and a legend": TEXT.replace("\n", ",,\n,,,\n") + "H,Hit\nS,Stand\n",
    "an empty first column": by_line(lambda cells: ["", *cells]),
    "no corner": TEXT.removeprefix("hand,"),
    "the ace first, and 10": by_line(lambda c: [c[0], c[-1], *c[1:-1]]).replace(",T\n", ",10\n"),
    "words": by_line(lambda cells: [WORDS.get(cell, cell) for cell in cells]),
    "A7 and 88": relabelled("A{}", "{0}{0}"),
    "quoted A,7": relabelled('"A,{}"', '"{0},{0}"'),
    "unquoted A,7": relabelled("A,{}", "{0},{0}"),
    "dashes": relabelled("A-{}", "{0}–{0}"),
    "sections": re.sub(
        "(?m)^[HSP]", "", TEXT.replace("S12", "soft totals\nS12").replace("P2", "pairs\nP2")
    ),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_chart_as_spreadsheets_save_it(spelling):
    data = SPELLINGS[spelling]
    assert parse_chart(data if isinstance(data, bytes) else data.encode()) == (CHART, [])


@pytest.mark.parametrize("path", sorted((DATA / "chart_files").iterdir()), ids=lambda p: p.name)
def test_a_chart_as_people_write_it(path):
    assert parse_chart(path.read_bytes()) == (basic_strategy(Rules.parse("vegas")), [])


def test_a_printed_chart_gets_its_obvious_rows_with_a_note():
    with pytest.warns(ChartNote) as notes:
        chart = read_chart(DATA / "printed-chart.csv")
    assert {cell: chart[cell] for cell in chart if chart[cell] != CHART[cell]} == {
        ("S12", "6"): "H"
    }
    assert "leaves out H4 and S12, which always hit" in " ".join(
        str(note.message) for note in notes
    )


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("16.0", "H16"),
        ("Hard 16", "H16"),
        ("22", "P2"),
        ("11", "H11"),
        ("Aces", "PA"),
        ("Pair of 8s", "P8"),
        ("7,A", "S18"),
        ("5-8", "H5 H6 H7 H8"),
        ("5 or less", "H4 H5"),
        ("≤5", "H4 H5"),
        ("20+", "H20 H21"),
        ("A,9+", "S20 S21"),
        ("Soft 13-14", "S13 S14"),
        ("A2-A3", "S13 S14"),
        ("2,2-3,3", "P2 P3"),
        ("10,6", ""),
        ("8-May", ""),
        ("10,1", ""),
        ("S5", ""),
    ],
)
def test_row_labels(label, expected):
    assert sorted(rows(tidy(label))) == expected.split()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace("H16,S", "H16,X"), "Line 14, column 2 (H16 against 2): 'x' is not a move"),
        (TEXT.replace("H16,S", "H16,"), "Line 14, column 2 (H16 against 2): The cell is empty"),
        (TEXT.replace("H16,S", "H16,P"), "Line 14, column 2 (H16 against 2): Only a pair"),
        (TEXT.replace("H16,S", "H16,S,S"), "Line 14, column 12: a move under no upcard"),
        (TEXT.replace("H16", "8-May"), "Line 14, column 1: '8-may' does not name a row"),
        (
            TEXT.replace("S16", "16"),
            "Line 24, column 2 (H16 against 2): H contradicts S on line 14",
        ),
        (re.sub("H12.*\n", "", TEXT), "no row for H12 (hard 12). Add it, with a move"),
        (re.sub("PT.*\n", "", TEXT), "no row for PT"),
        (TEXT.replace(",A\n", "\n"), "no header"),
        (TEXT + "Surrender 15,,,,,,,,,R,", "Line 40, column 1: 'surrender 15' does not name"),
        (TEXT + "5 up to 8,Always stand", "Line 40, column 1: '5 up to 8' does not name"),
        (TEXT.replace("P2", "Pairs,A,2,3,4,5,6,7,8,9,Faces\nP2"), "Line 30 is a header with no"),
        ("", "no header"),
        ("PK\x03\x04", "workbook"),
        (TEXT + " " * 1_000_000, "1 MB"),
        ('"' + "x" * 500_000, "cannot be read"),
        ("x\n" * 400_000, "lines with text at most"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(BlackjackError, match=re.escape(message)):
        parse_chart(text.encode())


def test_a_file_that_cannot_be_read(tmp_path):
    with pytest.raises(BlackjackError, match="Cannot read the chart"):
        read_chart(tmp_path)
