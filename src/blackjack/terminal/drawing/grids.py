"""Grids of squares. The letters say it all; colour only helps."""

from collections.abc import Sequence

from rich.text import Text

from blackjack.screens.parts import Grid, Square
from blackjack.strategy.chart import CODES
from blackjack.strategy.chart_picture import COLOURS
from blackjack.terminal.drawing.blocks import Block, beside, padded, width_of

_SHADES = {"poor": "#ff9d94", "fair": "#ffe27a", "good": "#8fdc9b"} | {
    str(moves[0]): COLOURS[code[0]] for code, moves in CODES.items()
}
_NARROW = 2  # the most letters in a square that is three columns wide
_APART = "   "


def grids(parts: Sequence[Grid], width: int) -> Block:
    """The first stands beside the next two, if they fit."""
    first, *others = ([*_grid(part), Text()] for part in parts)
    stacked = [row for block in others[:2] for row in block]
    gap = min(width - width_of(first) - width_of(stacked), 4)
    if stacked and gap >= 2:
        left = padded([*first, *[Text()] * (len(stacked) - len(first))])
        first, others = beside([left, stacked], gap), others[2:]
    return [*first, *(row for block in others for row in block)]


def key_to(parts: Sequence[Grid], width: int) -> Block:
    """To stand above the grids, which may be taller than the screen. No entry is broken."""
    squares = dict.fromkeys(square for part in parts for square in part.legend)
    entries = [Text.assemble((each.text, _style(each)), f" {each.meaning}") for each in squares]
    rows: Block = []
    for entry in entries:
        if rows and rows[-1].cell_len + len(_APART) + entry.cell_len <= width:
            rows[-1].append(_APART).append(entry)
        else:
            rows.append(entry)
    return rows


def _grid(part: Grid) -> Block:
    corner, *columns = part.columns
    labels = max(3, len(corner), *(len(label) for label, _ in part.rows)) + 1
    widths = [
        max([len(title), *(len(squares[place].text) for _, squares in part.rows)])
        for place, title in enumerate(columns)
    ]
    rows = [Text(part.title, "bold")] if part.title else []
    rows.append(Text(corner.ljust(labels) + "".join(map(_cell, columns, widths)), "bold"))
    for number, (label, squares) in enumerate(part.rows):
        row = Text.assemble((label.ljust(labels), "bold"))
        for place, (square, width) in enumerate(zip(squares, widths, strict=True)):
            cell = _cell(square.text, width)
            if (number, place) == part.current:
                row.append(f">{cell[1:]}", f"bold reverse {_style(square)}")
            else:
                row.append(cell, _style(square))
        rows.append(row)
    return rows


def _cell(text: str, width: int) -> str:
    return f" {text:<{_NARROW}}" if width <= _NARROW else text.rjust(width + 2)


def _style(square: Square) -> str:
    return f"#000000 on {_SHADES[square.shade]}" if square.shade in _SHADES else ""
