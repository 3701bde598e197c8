"""Every layout of a chart file, alone and mixed, and the files that must be refused."""

import json
import random
import re
from contextlib import suppress

import pytest

from blackjack import BlackjackError, Rules
from blackjack.analysis import basic_strategy
from blackjack.strategy import Chart
from blackjack.strategy.chart import LEGEND, UPCARDS
from blackjack.strategy.chart_file import parse_chart
from blackjack.strategy.files.words import rows, tidy
from blackjack.table.chart_formats import SECTIONS, as_csv, as_data

CHART = basic_strategy(Rules.parse("LS"))
TEXT = as_csv(CHART) + "\n"
NAMES = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split()
OWN_LETTERS = {"S": "P", "P": "S", "Dh": "D", "Ds": "B", "Rh": "X", "Rs": "Z", "Rp": "W"}
PROSE = 'Find your hand, the dealer, and the move.\n"Soft 17 is hit here; see 2, 3 and 4 below.'

JOINERS = {
    "commas": ",".join,
    "quoted": lambda cells: ",".join(f'"{cell}"' for cell in cells),
    "semicolons": ";".join,
    "tabs": "\t".join,
    "spaces": lambda cells: f"{cells[0]:<12}" + " ".join(f"{cell:<5}" for cell in cells[1:]),
    "markdown": lambda cells: f"| **{cells[0]}** | {' | '.join(cells[1:])} |",
}
LABELS = {
    "ours": ("H{total}", "S{total}", "P{card}"),
    "cards": ("{total}", "A,{card}", "{card},{card}"),
    "bare": ("{total}", "{total}", "{card}"),
    "words": ("hard {total}", "soft {total}", "pair {card}"),
    "both": ("{total}", "{total} (A,{card})", "P{card},{card}"),
}
LEGENDS = {
    "lines": lambda key, join: [join([code, meaning]) for code, meaning in key.items()],
    "reversed": lambda key, join: [f"{meaning} = {code}" for code, meaning in key.items()],
    "bullets": lambda key, join: [f"- **{code}**: {meaning}" for code, meaning in key.items()],
    "sentence": lambda key, join: ["Key: " + ", ".join(map(" = ".join, key.items()))],
}
CHOICES = {
    "joiner": list(JOINERS),
    "labels": list(LABELS),
    "legend": [None, *LEGENDS],
    **dict.fromkeys(("in_words", "yes_no", "per_cell", "own_letters", "below"), (False, True)),
}


def label(row, style):
    hard, soft, pair = LABELS[style]
    if row == "S12":
        return "soft 12"
    if row[0] == "P":
        return pair.format(card=row[1].replace("T", "10"))
    return (soft if row[0] == "S" else hard).format(total=row[1:], card=int(row[1:]) - 11)


def written(chart=CHART, joiner="commas", labels="ours", legend=None, **features):
    join = JOINERS[joiner]
    letters = OWN_LETTERS if legend and features.get("own_letters") else {}
    upcards = dict(zip(UPCARDS, UPCARDS, strict=True))
    if features.get("in_words"):
        upcards = dict(zip(NAMES, "23456789TTTTA", strict=True))

    def move(row, upcard):
        code = chart[row, upcard]
        if features.get("yes_no") and row[0] == "P" and code != "Rp":
            return "Y" if code == "P" else "N"
        return letters.get(code, code)

    lines = []
    for title, section in SECTIONS.items():
        table = [["Hand", *upcards]]
        table += [
            [label(row, labels), *(move(row, up) for up in upcards.values())] for row in section
        ]
        if features.get("per_cell"):
            table = [["Hand", "Dealer", "Move"]] + [
                [line[0], name, cell]
                for line in table[1:]
                for name, cell in zip(upcards, line[1:], strict=True)
            ]
        body = [join(cells) for cells in table]
        if joiner == "markdown":
            lines += [f"## {title}", PROSE, "", body[0], "|:-:" * len(table[0]) + "|", *body[1:]]
        else:
            lines += [title, *body, ""]
    key = {letters.get(code, code): meaning for code, meaning in LEGEND.items()}
    key_lines = LEGENDS[legend](key, join) if legend else []
    return "\n".join(lines + key_lines if features.get("below") else key_lines + lines)


def read(text):
    return parse_chart(text.encode())


@pytest.mark.parametrize(
    ("feature", "choice"), [(name, each) for name, ways in CHOICES.items() for each in ways if each]
)
def test_each_feature_in_markdown(feature, choice):
    assert read(written(**{"joiner": "markdown", feature: choice})) == (CHART, [])


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(10))
def test_any_mixture_of_features_gives_the_chart_that_was_written(seed):
    chance = random.Random(seed)
    for _ in range(12):
        features = {name: chance.choice(ways) for name, ways in CHOICES.items()}
        # Not basic strategy, so that a reader cannot be right by knowing the answer.
        changed = {(f"H{total}", chance.choice(UPCARDS)): "Ds" for total in (5, 13, 19, 21)}
        chart = Chart(dict(CHART) | changed)
        assert read(written(chart, **features))[0] == chart, features


def per_cell(header, line):
    def fields(row):
        kind = {"H": "hard", "S": "soft", "P": "pair"}[row[0]]
        total = {"T": "10", "A": "11"}.get(row[1:], row[1:])
        unpaired, rank = ("NA", row[1]) if kind == "pair" else (total, "NA")
        flags = {"soft": kind == "soft", "pair": kind == "pair"}
        return {"kind": kind, "total": total, "unpaired": unpaired, "rank": rank} | flags

    cells = (line.format(up=up, move=CHART[row, up], **fields(row)) for row, up in CHART)
    return "\n".join([header, *cells])


PER_CELL = per_cell("kind,total,upcard,move", "{kind},{total},{up},{move}")
BY_SECTION = {
    title: {row[1:]: as_data(CHART)[row] for row in section} for title, section in SECTIONS.items()
}
LAYOUTS = {
    "a row per cell": PER_CELL,
    "unused columns": per_cell(
        "kind,total,pair,dealer,move,ev", "{kind},{unpaired},{rank},{up},{move},0"
    ),
    "flags": per_cell(
        "action;is_soft;is_pair;player_total;dealer_card", "{move};{soft};{pair};{total};{up}"
    ),
    "titles that say nothing": per_cell("Zug;Geber;Art;Summe", "{move};{up};{kind};{total}"),
    "an untitled column for a pair's rank": per_cell(
        "kind,total,both,dealer,move", "{kind},{unpaired},{rank},{up},{move}"
    ),
    "aces as 1111": TEXT.replace("PA", "1111"),
    "hard 2 and 3": TEXT.replace("H4", "2" + ",H" * 10 + "\n3" + ",H" * 10 + "\nH4"),
    "a soft range": re.sub("S21.*\n", "", TEXT).replace("S20", '"A, 9-10"'),
    "a legend above bare totals": "P,Split\nSplit,P\n" + re.sub("(?m)^H", "", TEXT),
    "remarks": "Soft hands: those with an ace\n" + re.sub("(?m)^H", "", TEXT) + "2,decks",
    "boxes": "┌──┬──┐\n" + TEXT.replace(",", " │ "),
    "JSON rows": json.dumps(as_data(CHART)),
    "fenced JSON": f"```json\n{json.dumps(as_data(CHART))}\n```",
    "JSON sections": json.dumps(BY_SECTION),
    "upcards listed in prose": "The dealer shows, 2, 3, 4, 5, 6, 7, 8, 9, 10, A\n"
    + written(joiner="markdown"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout(layout):
    assert read(LAYOUTS[layout]) == (CHART, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("8-8 or A-A", "P8 PA"),
        ("2,2/3,3", "P2 P3"),
        ("Soft 13 and 14", "S13 S14"),
        ("A,2-5", "S13 S14 S15 S16"),
        ("A,7 (18)", "S18"),
        ("16 (8,8)", "P8"),
        ("18 (soft)", "S18"),
        ("Ace-Seven", "S18"),
        ("Sixes", "P6"),
        ("`11,11`", "PA"),
        ("17 (A,7)", ""),
        ("16 (10,6)", ""),
        ("10 and 6", ""),
        ("5,5 or 10", ""),
        ("PA,7", ""),
    ],
)
def test_labels(text, expected):
    assert sorted(rows(tidy(text))) == expected.split()


def recoded(letters):
    return re.sub(r"(?<=,)\w+", lambda cell: letters.get(cell[0], cell[0]), TEXT)


SWAPPED = recoded(
    {"S": "P", "P": "S", "Ds": "double/stand", "Rs": "surrender/stand", "Rp": "surrender/split"}
)


@pytest.mark.parametrize(
    "legend",
    [
        "S = split, P = stand",
        "S,Split\nP,Pass",
        "Split,S\nStand,P",
        "S,Split,P,Stand",
        "S - split / P - pass",
        "S split; P stand.",
        "Hit (H), split (S) or stand (P) as shown",
    ],
)
def test_a_legend_with_other_meanings_is_heeded(legend):
    notes = ["By the chart's legend, P means stand; S means split."]
    assert read(f"{legend}\n{SWAPPED}") == (CHART, notes)


def test_a_legend_beside_the_grid_or_in_json_is_heeded():
    beside = SWAPPED.replace("\nH5", ",,S,Split\nH5").replace("\nH6", ",,P,Stand\nH6")
    assert read(beside)[0] == CHART
    data = {"chart": as_data(CHART), "legend": {"Dh": "double, else stand"}}
    assert read(json.dumps(data))[0]["H11", "2"] == "Ds"


def test_a_legend_says_what_a_plain_double_falls_back_on():
    chart, notes = read("D = double if allowed, otherwise hit\n" + recoded({"Ds": "D"}))
    assert (chart["S18", "3"], notes) == (
        "Dh",
        ["By the chart's legend, D means double, else hit."],
    )


@pytest.mark.parametrize(
    "prose",
    [
        "H = Hit (take another card), S = Stand (no more cards)",
        "Dh = Double if allowed, otherwise hit",
        "H = hard, S = soft, P = pair",
        "P = split, Ph = split if double after split is allowed, else hit",
        "hit; Ds double, else stand; Rh",
    ],
)
def test_words_that_agree_with_our_codes_change_nothing(prose):
    assert read(f"{prose}\n{written(joiner='markdown')}") == (CHART, [])


@pytest.mark.parametrize(
    "legend",
    [
        "S = Stehen",
        "S,Stehen",
        "P: Разделить",
        "D = Doblar",
        "Dh = double the bet and take one card",
        "Ds: stand if you may not double",
    ],
)
def test_a_legend_that_is_not_clearly_one_move_is_refused(legend):
    with pytest.raises(BlackjackError, match=r"legend on line 1 .* not one move .* Write it like"):
        read(f"{legend}\n{TEXT}")


@pytest.mark.parametrize(
    "prose", ["Here 'Rh' stands for hit.", "S,P\nStand,Split", "(S)tand", "If you see Dh then hit."]
)
def test_prose_about_a_letter_gets_a_note(prose):
    note = "Line 1 is not read as a legend, which is like S = split."
    assert read(f"{prose}\n{TEXT}") == (CHART, [note])


def test_advice_in_prose_gets_a_note():
    assert read("Surrender 14 against a ten\n" + TEXT)[1] == [
        "Only tables are read: the advice in words on line 1 is not used."
    ]


REFUSALS = [
    (
        recoded({"H": "0", "S": "1", "P": "X"}),
        "'0' is not a move, and private codes are not guessed",
    ),
    (TEXT.replace("P2,P", "P2,Y/N"), "depends on the table's rules"),
    (TEXT.replace("H16,S", "H16,N"), "Only a pair can be split, and 'n' says whether to"),
    (TEXT.replace("H4,H", "2,S" + ",H" * 9 + "\nH4,H"), "No hand is hard 2"),
    (re.sub(r"(?m)^\w+,", "", TEXT), "Line 2, column 1: the row has no label"),
    (re.sub(r"(?m)^\w+,", "", TEXT).replace(",", " "), "Line 2, column 1: the row has no label"),
    (TEXT.replace("H16,S", "H16").replace(",", " "), "(H16 against A): The cell is empty"),
    (TEXT.replace("H5,", "H5,H,").replace(",", " "), "a move under no upcard"),
    (
        "Rh = redouble\n" + recoded({"Dh": "Rh"}),
        "The legend on line 1 says that 'rh' is 'redouble'",
    ),
    ("Dh = Verdoppeln sonst Stand\n" + TEXT, "'verdoppeln sonst stand', which is not one move"),
    ("X = Stehen\n" + recoded({"S": "X"}), "'stehen', which is not one move"),
    ("Dh: hit\n" + TEXT, "which is not one move for certain"),
    ("S = stand\nS = split\n" + TEXT, "and elsewhere that it is stand"),
    ("S = split\n" + TEXT, "Only a pair can be split, and 's' says whether to"),
    ("D = surrender\n" + TEXT, "so it must explain 'dh' too"),
    (PER_CELL.replace("hard,5,7,H\n", ""), "no move for H5 against 7"),
    (PER_CELL.replace("hard,5,", "hard,,,5,"), "Line 12, column 2: the row has no label"),
    (PER_CELL + "\nhard,5,7,S", "S contradicts H on line 17"),
    (PER_CELL.replace("hard,5,7", "firm,5,7"), "Line 17, column 1: 'firm' is not hard, soft or"),
    (PER_CELL.replace("hard,5,7", "hard,5,12"), "Line 17, column 3: '12' is not an upcard"),
    (
        per_cell("kind,total,upcard,move,fallback", "{kind},{total},{up},{move},H"),
        "Line 1: columns 4 and 5 could each be the move",
    ),
    ('{"chart": {"H4": {"2": "H", "2": "S"}}}', "(H4 against 2): S contradicts H earlier"),
    ('{"chart": {"H4": ["H", "H"]}}', "The row 'H4' must be a JSON object"),
    ('{"chart": {"H4": {"2": null}}}', "(H4 against 2): 'none' is not a move"),
    ('{"chart": {"H4": ', "not valid JSON"),
    ("[" * 500_000, "nested too deeply"),
    ("[" + "{}," * 20_000 + "{}]", "10,000 values at most"),
    (b"%PDF-1.7" + b" " * 2_000_000, "That is a PDF"),
    (b"\x89PNG\r\n", "That is an image"),
    (b"\xff\xd8\xff\xe0", "That is an image"),
    (b"\x1f\x8b\x08", "That is a compressed file"),
    ('<?xml version="1.0"?>', "That is XML"),
    (r"{\rtf1\ansi", "That is rich text"),
    (b"\x7fELF\x02\x01\x01" + bytes(range(256)), "That is not text"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(BlackjackError, match=re.escape(cause)):
        parse_chart(data if isinstance(data, bytes) else data.encode())


@pytest.mark.thorough
@pytest.mark.parametrize("joiner", JOINERS)
def test_a_lost_cell_or_line_never_shifts_the_others(joiner):
    chance = random.Random(joiner)
    text = written(joiner=joiner, labels="bare")
    pieces = list(re.finditer(r"\w+", text)) + list(re.finditer(".+\n", text))
    for piece in chance.sample(pieces, 40):
        with suppress(BlackjackError):
            chart, notes = read(text[: piece.start()] + text[piece.end() :])
            assert chart == CHART or "leaves out" in notes[0], piece
