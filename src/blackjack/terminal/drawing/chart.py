"""A strategy chart in the terminal. The letters say it all; colour only helps."""

from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from blackjack.strategy.chart import UPCARDS, Chart
from blackjack.table.chart_formats import COLOURS, SECTIONS, about_exceptions, exceptions, legend


def chart_grids(chart: Chart) -> Group:
    """The hard, soft and pair grids, side by side as far as they fit, and then any exceptions."""
    hard, *others = (_grid(chart, title, rows) for title, rows in SECTIONS.items())
    return Group(
        Columns([hard, Text("\n").join(others)], padding=(0, 4)),
        *(_grid(chart, title, rows) for title, rows in exceptions(chart).items()),
    )


def _grid(chart: Chart, title: str, rows: tuple[str, ...]) -> Text:
    """A cell is three wide."""
    width = max(4, len(rows[0]) + 1)
    header = " " * width + "".join(f" {up} " for up in UPCARDS)
    lines = [
        Text.assemble((row.ljust(width), "bold"), *(_square(chart[row, up]) for up in UPCARDS))
        for row in rows
    ]
    return Text("\n").join([Text(title, "bold"), Text(header, "bold"), *lines, Text()])


def _square(code: str) -> Text:
    return Text(f" {code:<2}", f"#000000 on {COLOURS[code[0]]}")


def chart_key(chart: Chart) -> str:
    codes = "; ".join(f"{code} {meaning}" for code, meaning in legend(chart).items())
    return f"{codes}.\n{about_exceptions(chart)}".rstrip()
