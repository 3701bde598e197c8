"""Reading a chart file."""

import os
import warnings

from blackjack.engine.errors import BlackjackError
from blackjack.strategy.chart import Chart
from blackjack.strategy.files import chart_json, columns, grid, words
from blackjack.strategy.files.chart_draft import ChartDraft
from blackjack.strategy.files.entries import FileEntry
from blackjack.strategy.files.lines import lines_of
from blackjack.strategy.files.text import ChartNote, json_in, read_bytes, text_of

__all__ = ["ChartNote", "parse_chart", "read_chart"]

_MOVE = columns.Role("move|action|play|decision|fallback|otherwise", words.code, says="{}")
_ROLES = columns.HAND_ROLES | {"move": _MOVE}


def read_chart(path: str | os.PathLike[str]) -> Chart:
    """Read a chart file. Whatever has to be filled in is told with a `ChartNote` warning."""
    chart, notes = parse_chart(read_bytes(path, "the chart"))
    for note in notes:
        warnings.warn(note, ChartNote, stacklevel=2)
    return chart


def parse_chart(data: bytes) -> tuple[Chart, list[str]]:
    text = text_of(data)
    if (document := json_in(text)) is not None:
        parts = list(chart_json.read(document))
    elif any(map(grid.header, lines := lines_of(text))):
        parts = list(grid.read(lines))
    else:
        parts = list(columns.read(lines, _ROLES, needed={"hand", "upcard", "move"}))
    if not any(isinstance(part, FileEntry) for part in parts):
        raise BlackjackError(
            "The chart has no header with rows below it: all the upcards, 2 to 10 and A, or titles "
            "for the hand, upcard and move. `blackjack chart --format csv` shows the layout."
        )
    return ChartDraft(parts).finish()
