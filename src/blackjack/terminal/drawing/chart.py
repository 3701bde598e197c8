"""A strategy chart in the terminal. The letters say it all; colour only helps."""

from rich.columns import Columns
from rich.text import Text

from blackjack.strategy.chart import UPCARDS, Chart
from blackjack.text.chart_formats import COLOURS, SECTIONS, legend


def chart_grids(chart: Chart) -> Columns:
    """The hard, soft and pair grids, side by side as far as they fit. A cell is three wide."""
    blocks = []
    for title, rows in SECTIONS.items():
        lines = [Text(title, "bold"), Text("    " + "".join(f" {up} " for up in UPCARDS), "bold")]
        lines += [
            Text.assemble((f"{row:<4}", "bold"), *(_square(chart[row, up]) for up in UPCARDS))
            for row in rows
        ]
        blocks.append(Text("\n").join([*lines, Text()]))
    return Columns([blocks[0], Text("\n").join(blocks[1:])], padding=(0, 4))


def _square(code: str) -> Text:
    return Text(f" {code:<2}", f"#000000 on {COLOURS[code[0]]}")


def chart_key(chart: Chart) -> str:
    return "; ".join(f"{code} {meaning}" for code, meaning in legend(chart).items()) + "."
