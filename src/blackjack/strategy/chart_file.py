"""Reading a chart from CSV, as `blackjack chart` writes it and as spreadsheets save it."""

import codecs
import csv
import io
import os
import warnings
from pathlib import Path

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.strategy import chart_words as words
from blackjack.strategy.chart import PAIR_ROWS, ROWS, UPCARDS, Cell, Chart, row_name

LARGEST_FILE = 1_000_000
_MOST_LINES, _MOST_COLUMNS = 2000, 60

_OBVIOUS = {f"H{total}": "H" for total in range(4, 9)} | {"S12": "H"}
_OBVIOUS |= dict.fromkeys(("H18", "H19", "H20", "H21", "S20", "S21"), "S")
_STANDING_ROWS = ("H17", "H18", "H19", "H20", "H21", "S18", "S19", "S20", "S21", "P9", "PT")

Lines = list[tuple[int, list[str]]]


class ChartNote(UserWarning):
    """Something that a chart file left unsaid, and how it was filled in."""


def read_chart(path: str | os.PathLike[str]) -> Chart:
    """Read a chart file. Whatever has to be filled in is told with a `ChartNote` warning."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, TypeError, ValueError) as error:
        cause = getattr(error, "strerror", "that is not a path")
        raise BlackjackError(f"Cannot read the chart {quote(path)}: {cause}.") from error
    chart, notes = parse_chart(data)
    for note in notes:
        warnings.warn(note, ChartNote, stacklevel=2)
    return chart


def parse_chart(data: bytes) -> tuple[Chart, list[str]]:
    if len(data) > LARGEST_FILE:
        raise BlackjackError("A chart file may be 1 MB at most.")
    text = _decode(data)
    for delimiter in ",;\t|":
        lines = _split(text, delimiter)
        if any(_header(cells) for _, cells in lines):
            reader = _Reader(delimiter)
            for number, cells in lines:
                reader.read(number, cells)
            return reader.finish()
    raise BlackjackError(
        "The chart has no header: no line lists all the upcards, 2 to 10 and A, "
        "with commas, semicolons or tabs between. `blackjack chart --format csv` shows the layout."
    )


def _decode(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BlackjackError("That is a workbook. Save the chart from it as CSV.")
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


def _split(text: str, delimiter: str) -> Lines:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    lines: Lines = []
    try:
        for cells in reader:
            if any(map(str.strip, cells[:_MOST_COLUMNS])):
                lines.append(
                    (reader.line_num, [words.tidy(cell) for cell in cells[:_MOST_COLUMNS]])
                )
            if len(lines) > _MOST_LINES:
                raise BlackjackError(f"A chart may have {_MOST_LINES:,} lines with text at most.")
    except csv.Error as error:
        raise BlackjackError(
            f"Line {reader.line_num} of the chart cannot be read: {error}."
        ) from error
    return lines


def _header(cells: list[str]) -> dict[int, str]:
    """The upcard in each column, if this line is a header."""
    columns = {place: up for place, cell in enumerate(cells) if (up := words.upcard(cell))}
    if set(columns.values()) != set(UPCARDS):
        return {}
    no_corner = 0 in columns  # the labels then push every row one column along
    return {place + no_corner: upcard for place, upcard in columns.items()}


class _Reader:
    def __init__(self, delimiter: str) -> None:
        self._delimiter = delimiter
        self._columns: dict[int, str] = {}
        self._kind = "H"
        self._cells: dict[Cell, str] = {}
        self._line_of: dict[Cell, int] = {}
        self._notes: list[str] = []
        self._last_line = 0

    def read(self, number: int, cells: list[str]) -> None:
        self._columns = (header := _header(cells)) or self._columns
        unlisted = [up for up in UPCARDS if up not in map(words.upcard, cells)]
        if 0 < len(unlisted) < len(UPCARDS) / 2:
            raise BlackjackError(
                f"Line {number} is a header with no column for {either(unlisted)}."
            )
        first = min(self._columns, default=len(cells))
        extra = 0
        if self._delimiter == "," and not header:  # an unquoted A,7 or A,2-A,3 spills over
            while first + extra < len(cells) and words.is_rank(cells[first + extra].split("-")[0]):
                extra += 1
        label = " ".join(cell for cell in cells[:first] if cell)
        label = ",".join([label, *cells[first : first + extra]])
        self._kind = next(filter(None, map(words.section, cells[:first])), self._kind)
        if self._columns and not header:
            moves = {place + extra: up for place, up in self._columns.items()}
            self._read_row(number, label, cells + [""] * _MOST_COLUMNS, moves)

    def _read_row(self, number: int, label: str, cells: list[str], moves: dict[int, str]) -> None:
        rows = words.rows(label, self._kind)
        if not rows:
            if _is_meant_as_a_row(label, [cells[place] for place in moves]):
                raise BlackjackError(
                    f"Line {number}, column {min(self._columns)}: {quote(label)} does not name a "
                    "row for certain. Write it like H16, S18, P8 or H5-H8."
                )
            return  # a heading, a legend or a footnote
        self._last_line = number
        after = max(moves) + 1
        if cells[after] and _is_move(cells[after]):
            raise BlackjackError(f"Line {number}, column {after + 1}: a move under no upcard.")
        for place, upcard in moves.items():
            try:
                for row in rows:
                    self._fill((row, upcard), words.code(cells[place]), number)
            except BlackjackError as error:
                where = f"Line {number}, column {place + 1} ({row} against {upcard})"
                raise BlackjackError(f"{where}: {error}") from None

    def _fill(self, cell: Cell, code: str, number: int) -> None:
        if code in ("D", "R"):
            code += "s" if cell[0] in _STANDING_ROWS else "h"
            self._notes.append(
                "Where a plain double or surrender is not allowed, hard 17 and soft 18 or more "
                "stand, and other hands hit."
            )
        if code in ("P", "Rp") and cell[0] not in PAIR_ROWS:
            raise BlackjackError("Only a pair can be split. Write a pair's row like P8 or 8,8.")
        if self._cells.setdefault(cell, code) != code:
            raise BlackjackError(
                f"{code} contradicts {self._cells[cell]} on line {self._line_of[cell]}. "
                "If the rows are different hands, write them like H16, S16 or P8."
            )
        self._line_of.setdefault(cell, number)

    def finish(self) -> tuple[Chart, list[str]]:
        absent = [row for row in ROWS if (row, "A") not in self._cells]
        if missing := [f"{row} ({row_name(row)})" for row in absent if row not in _OBVIOUS]:
            raise BlackjackError(
                f"The chart has no row for {either(missing)}. Add it after line "
                f"{self._last_line or 1}, with its label in column {min(self._columns)}."
            )
        for code, verb in (("H", "hit"), ("S", "stand")):
            if rows := [row for row in absent if _OBVIOUS[row] == code]:
                self._notes.append(
                    f"The chart leaves out {either(rows, 'and')}, which always {verb}."
                )
                self._cells |= {(row, upcard): code for row in rows for upcard in UPCARDS}
        return Chart(self._cells), list(dict.fromkeys(self._notes))


def _is_meant_as_a_row(label: str, cells: list[str]) -> bool:
    if sum(map(bool, cells)) > len(UPCARDS) / 2:
        return True
    if any(map(str.isdigit, label)):
        cells = " ".join(cells).split()  # as in "5 to 8: always hit"
    return not _is_move(label) and any(map(_is_move, cells))  # a legend starts with a move


def _is_move(text: str) -> bool:
    try:
        return bool(words.code(text))
    except BlackjackError:
        return False
