"""A chart as grids, CSV, JSON data or a printable page."""

from html import escape
from itertools import groupby

from blackjack.engine.rules import Rules
from blackjack.screens.parts import Grid, Square
from blackjack.strategy.chart import (
    CODES,
    HARD_ROWS,
    LEGEND,
    PAIR_ROWS,
    ROWS,
    SOFT_ROWS,
    UPCARDS,
    Cell,
    Chart,
    row_name,
    size_of,
    without_size,
)
from blackjack.strategy.chart_picture import COLOURS as COLOURS

SECTIONS = {"Hard totals": HARD_ROWS, "Soft totals": SOFT_ROWS, "Pairs": PAIR_ROWS}

UPCARD_LABELS = [upcard.replace("T", "10") for upcard in UPCARDS]


def chart_grids(chart: Chart, current: Cell | None = None) -> list[Grid]:
    def square(code: str) -> Square:
        return Square(code, CODES[code][0], LEGEND[code])

    def grid(title: str, rows: tuple[str, ...]) -> Grid:
        squares = [[square(chart[row, upcard]) for upcard in UPCARDS] for row in rows]
        labels = [row_label(without_size(row)) for row in rows]
        place = (
            current and current[0] in rows and (rows.index(current[0]), UPCARDS.index(current[1]))
        )
        key = [*map(square, legend(chart))]
        return Grid(
            title, ["", *UPCARD_LABELS], [*zip(labels, squares, strict=True)], place or None, key
        )

    return [grid(*each) for each in (SECTIONS | exceptions(chart)).items()]


def exceptions(chart: Chart) -> dict[str, tuple[str, ...]]:
    """As SECTIONS, for the chart's rows by number of cards."""
    by_size = groupby(chart.sized_rows, size_of)
    return {f"Exceptions with {size} cards": tuple(rows) for size, rows in by_size}


def about_exceptions(chart: Chart) -> str:
    if not chart.sized_rows:
        return ""
    row = chart.sized_rows[0]
    return f"The row {row} is for {row_name(row)}: use it then, in place of {without_size(row)}."


def legend(chart: Chart) -> dict[str, str]:
    return {code: meaning for code, meaning in LEGEND.items() if code in chart.values()}


def as_data(chart: Chart) -> dict[str, dict[str, str]]:
    return {
        row: {upcard: chart[row, upcard] for upcard in UPCARDS} for row in ROWS + chart.sized_rows
    }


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
