"""Reading a chart file: finding out its format and layout, and handing it to their reader."""

import codecs
import os
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from blackjack.engine.errors import BlackjackError, quote
from blackjack.strategy import chart_grid, chart_json, chart_list
from blackjack.strategy.chart import Chart
from blackjack.strategy.chart_draft import Draft
from blackjack.strategy.chart_lines import (
    DELIMITERS,
    Line,
    aligned_lines,
    delimited_lines,
    spaced_lines,
)

LARGEST_FILE = 1_000_000
_FEWEST_ROWS = 10  # more than prose has by chance

_BINARY_FORMATS = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a workbook, an office document or a zip archive",
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyp": "an image",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "a compressed file",
    rb"SQLite format 3\0": "a database",
}
_TEXT_FORMATS = {
    r"(?i)<(!doctype html|html|table)\b": "HTML",
    r"<(\?xml|svg)\b": "XML",
    r"\{\\rtf": "rich text (RTF)",
    r"[\0-\x08]": "not text",
}
_SAVE_AS_CSV = "Save the chart as CSV: `blackjack chart --format csv` shows the layout."


class ChartNote(UserWarning):
    """Something that a chart file left unsaid, and how it was filled in."""


def read_chart(path: str | os.PathLike[str]) -> Chart:
    """Read a chart file. Whatever has to be filled in is told with a `ChartNote` warning."""
    chart, notes = parse_chart(read_bytes(path, "the chart"))
    for note in notes:
        warnings.warn(note, ChartNote, stacklevel=2)
    return chart


def read_bytes(path: str | os.PathLike[str], what: str) -> bytes:
    """No more than it takes to tell that a file is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (OSError, TypeError, ValueError) as error:
        cause = getattr(error, "strerror", "that is not a path")
        raise BlackjackError(f"Cannot read {what} {quote(path)}: {cause}.") from error


def binary_format(data: bytes) -> str | None:
    names = (name for sign, name in _BINARY_FORMATS.items() if re.match(sign, data, re.DOTALL))
    return next(names, None)


def parse_chart(data: bytes) -> tuple[Chart, list[str]]:
    if binary := binary_format(data):
        raise BlackjackError(f"That is {binary}. {_SAVE_AS_CSV}")
    if len(data) > LARGEST_FILE:
        raise BlackjackError("A chart file may be 1 MB at most.")
    text = re.sub(r"\x1b\[[0-9;]*m", "", decode(data))  # a terminal's colours
    if chart_json.is_json(text):
        return chart_json.read(text).finish()
    if draft := _read_tables(text):
        return draft.finish()
    for sign, name in _TEXT_FORMATS.items():
        if re.search(sign, text):
            raise BlackjackError(f"That is {name}. {_SAVE_AS_CSV}")
    raise BlackjackError(
        "The chart has no header: no line lists all the upcards, 2 to 10 and A, or names columns "
        "for the hand, the upcard and the move. `blackjack chart --format csv` shows the layout."
    )


def _read_tables(text: str) -> Draft | None:
    """A sentence can pass for a header, but only the right way to cut the text finds rows too."""
    headed = []
    for layout, lines in _ways_to_cut(text):
        if any(layout.header(line.cells) for line in lines):
            headed.append((sum(map(layout.is_full, lines)), layout, lines))
            if headed[-1][0] >= _FEWEST_ROWS:
                break
    if not headed:
        return None
    _, layout, lines = max(headed, key=lambda way: way[0])
    draft: Draft = layout.read(lines)
    return draft


def _ways_to_cut(text: str) -> Iterator[tuple[ModuleType, list[Line]]]:
    for delimiter in DELIMITERS:
        lines = delimited_lines(text, delimiter)
        yield chart_grid, lines
        yield chart_list, lines
    yield chart_grid, aligned_lines(text)
    yield chart_list, spaced_lines(text)


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data.count(0) > len(data) / 4:
        return data.decode(
            "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be", "replace"
        )
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
