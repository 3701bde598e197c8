"""Cutting text into lines of cells, at whichever separator makes a table of it."""

import csv
import io
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError
from blackjack.strategy.files import words
from blackjack.strategy.files.side_by_side import one_below_another

MOST_LINES, MOST_COLUMNS = 2000, 60

_LONGEST_HAND = 5  # in cells
_BORDER = re.compile(r"[-=:+|,;\s─-╿]*")
_NUMBER_OR_LETTER = re.compile(r"[-+<>=≤≥ ]*\d.*(?<![,;|:])$|[a-z]$")


class FileLine(NamedTuple):
    number: int
    cells: list[str]  # tidied
    written: list[str]
    separator: str

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    def text(self, start: int = 0) -> str:
        joiner = " " if self.separator == " " else ","
        return joiner.join(cell.strip() for cell in self.written[start:]).strip(",")

    def is_comment(self) -> bool:
        return self.text().startswith(("# ", "##", "//"))

    def is_row(self) -> bool:
        """Whether it holds a table's values, and not titles or prose."""
        filled = [cell for cell in self.cells if cell]
        if len(filled) < 3 or self.is_comment():
            return False
        if self.separator == " ":  # any sentence has spaces, and may have two numbers
            return all(map(_is_value, filled[1:]))
        return sum(map(_is_value, filled)) > 1

    def with_hand_joined(self, place: int) -> Iterator["FileLine"]:
        """Each way to mend a hand that its separator cut, as in A,7 or soft 18."""
        for end in range(place + 2, min(place + _LONGEST_HAND, len(self.cells)) + 1):
            hand = self.separator.join(self.cells[place:end])
            if self.separator in ", " and words.rows(hand.partition(" v")[0]):
                cells = [*self.cells[:place], hand, *self.cells[end:]]
                written = [*self.written[:place], hand, *self.written[end:]]
                yield self._replace(cells=cells, written=written)


def lines_of(text: str) -> list[FileLine]:
    """The lines that hold any words."""
    best: list[FileLine] = []
    most_rows = 0
    for separator in (each for each in "|\t;, " if each in text or not best):
        lines = _cut(text, separator)
        if (rows := sum(line.is_row() for line in lines)) > most_rows or not best:
            best, most_rows = lines, rows
        if rows > len(lines) / 2:
            break
    return best


@lru_cache(maxsize=4096)
def _is_value(cell: str) -> bool:
    return bool(
        _NUMBER_OR_LETTER.match(cell) or words.upcard(cell) or words.code(cell) or words.rows(cell)
    )


def _cut(text: str, separator: str) -> list[FileLine]:
    lines: list[FileLine] = []
    for number, written in _spaced(text) if separator == " " else _separated(text, separator):
        if not _BORDER.fullmatch("".join(written)):
            cells = [words.tidy(cell) for cell in written[:MOST_COLUMNS]]
            lines.append(FileLine(number, cells, written, separator))
        if len(lines) > MOST_LINES:
            raise BlackjackError(f"The file may have {MOST_LINES:,} lines with text at most.")
    return lines


def _spaced(text: str) -> Iterator[tuple[int, list[str]]]:
    lines = enumerate(re.split(r"\r\n|\r|\n", text), 1)
    for number, line in one_below_another([each for each in lines if each[1].strip()]):
        yield number, line.split(maxsplit=MOST_COLUMNS)


def _separated(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == "|":  # a quotation mark in Markdown's prose must not swallow the tables
        text = re.sub("[│┃║]", "|", text).replace('"', "")
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield from ((reader.line_num, cells) for cells in reader if cells)
    except csv.Error as error:
        raise BlackjackError(f"Line {reader.line_num} cannot be read: {error}.") from error
