"""A chart as grids, CSV, JSON data or a printable page."""

from collections.abc import Collection
from html import escape
from itertools import groupby

from blackjack.engine.rules import Rules
from blackjack.screens.parts import Grid, Square
from blackjack.strategy.chart import (
    CODES,
    DOUBLED,
    FREE,
    HARD_ROWS,
    LEGEND,
    PAIR_ROWS,
    ROWS,
    SOFT_ROWS,
    SUIT_KINDS,
    UPCARDS,
    Cell,
    Chart,
    kind_of,
    row_name,
    size_of,
    without_size,
)
from blackjack.strategy.chart_picture import COLOURS as COLOURS
from blackjack.table import folded_chart

SECTIONS = {"Hard totals": HARD_ROWS, "Soft totals": SOFT_ROWS, "Pairs": PAIR_ROWS}

_SPECIAL = {kind: f"Exceptions {when}" for kind, when in SUIT_KINDS.items()} | {
    DOUBLED: "After a double",
    FREE: "On a free bet",
}

UPCARD_LABELS = [upcard.replace("T", "10") for upcard in UPCARDS]


def chart_grids(chart: Chart, current: Cell | None = None, *, fold: bool = True) -> list[Grid]:
    marked = _folded_rows(chart) if fold else {}
    if current and _is_folded(current[0], marked):
        current = without_size(current[0]), current[1]

    def square(code: str) -> Square:
        return Square(code, CODES[code][0], LEGEND[code])

    def grid(title: str, rows: tuple[str, ...]) -> Grid:
        squares = [marked.get(row) or [square(chart[row, up]) for up in UPCARDS] for row in rows]
        labels = [row_label(without_size(row)) for row in rows]
        place = (
            current and current[0] in rows and (rows.index(current[0]), UPCARDS.index(current[1]))
        )
        key = [*map(square, legend(chart)), *(folded_chart.KEY if marked else [])]
        return Grid(
            title, ["", *UPCARD_LABELS], [*zip(labels, squares, strict=True)], place or None, key
        )

    sections = {
        title: tuple(row for row in rows if not _is_folded(row, marked))
        for title, rows in (SECTIONS | exceptions(chart)).items()
    }
    return [grid(title, rows) for title, rows in sections.items() if rows]


def _folded_rows(chart: Chart) -> dict[str, list[Square]]:
    """Only a chart that minds suits has so many exceptions."""
    if not any(kind_of(row) in SUIT_KINDS for row in chart.special_rows):
        return {}
    return {row: squares for row in ROWS if (squares := folded_chart.folded(chart, row))}


def _is_folded(row: str, marked: Collection[str]) -> bool:
    return without_size(row) in marked and kind_of(row) not in ("", DOUBLED, FREE)


def exceptions(chart: Chart) -> dict[str, tuple[str, ...]]:
    """As SECTIONS, for the chart's rows by number of cards."""
    by_size = groupby(chart.sized_rows, size_of)
    special = {_SPECIAL[kind]: tuple(rows) for kind, rows in groupby(chart.special_rows, kind_of)}
    if doubled := special.get(_SPECIAL[DOUBLED]):  # the rest always stand
        given_up = (row for row in doubled if any(chart[row, up] != "S" for up in UPCARDS))
        special[_SPECIAL[DOUBLED]] = tuple(given_up) or doubled
    return {f"Exceptions with {size} cards": tuple(rows) for size, rows in by_size} | special


def about_exceptions(chart: Chart) -> str:
    if not chart.sized_rows:
        return ""
    row = chart.sized_rows[0]
    return f"The row {row} is for {row_name(row)}: use it then, in place of {without_size(row)}."


def legend(chart: Chart) -> dict[str, str]:
    return {code: meaning for code, meaning in LEGEND.items() if code in chart.values()}


def as_data(chart: Chart) -> dict[str, dict[str, str]]:
    return {row: {upcard: chart[row, upcard] for upcard in UPCARDS} for row in chart.rows}


def as_csv(chart: Chart) -> str:
    rows = [["hand", *UPCARDS], *([row, *codes.values()] for row, codes in as_data(chart).items())]
    return "\n".join(",".join(row) for row in rows)


def as_html(chart: Chart, rules: Rules) -> str:
    header = "".join(f'<th scope="col">{upcard}</th>' for upcard in UPCARDS)
    tables = []
    for title, rows in (SECTIONS | exceptions(chart)).items():
        body = "\n".join(
            f'<tr><th scope="row">{row}</th>'
            + "".join(f'<td class="{chart[row, up][0]}">{chart[row, up]}</td>' for up in UPCARDS)
            + "</tr>"
            for row in rows
        )
        tables.append(
            f"<table><caption>{title}</caption><tr><td></td>{header}</tr>\n{body}</table>"
        )
    labels = "\ntr > :first-child { width: 3.4em; }" if chart.sized_rows else ""
    colours = "\n".join(f".{code} {{ background: {colour}; }}" for code, colour in COLOURS.items())
    key = "; ".join(f"<b>{code}</b> {meaning}" for code, meaning in legend(chart).items())
    key = f"{key}. {about_exceptions(chart)}".rstrip()
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Basic strategy: {escape(str(rules))}</title>
<style>
body {{ font: 11pt sans-serif; max-width: 18cm; margin: 1cm auto; print-color-adjust: exact; }}
main {{ display: grid; grid-template-columns: 1fr 1fr; gap: 0 1cm; align-items: start; }}
table {{ border-collapse: collapse; table-layout: fixed; width: 100%; }}
table:first-child {{ grid-row: span 2; }}
caption {{ font-weight: bold; padding: .4em; }}
td, th {{ border: 1px solid #777; font-size: 9pt; padding: .3em 0; text-align: center; }}
{colours}{labels}
</style>
<h1>Basic strategy</h1>
<p>{escape(str(rules))}. The dealer's upcard runs along the top.</p>
<main>{"".join(tables)}</main>
<p>{key}</p>
</html>"""


def row_label(row: str) -> str:
    """Short enough to stand beside a heat map: "hard 16", "soft 18", "two 8s", "aces"."""
    return (
        row_name(row)
        .replace("a pair of", "two")
        .replace("two aces", "aces")
        .replace("two tens", "tens")
    )
