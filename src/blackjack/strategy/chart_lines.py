"""Cutting a chart's text into lines of cells, at a delimiter or at spaces."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError
from blackjack.strategy import chart_words as words
from blackjack.strategy.chart import UPCARDS
from blackjack.strategy.chart_legend import is_legend

DELIMITERS = ",;\t|"
MOST_LINES, MOST_COLUMNS = 2000, 60

_LONGEST_LABEL = 5  # in words
_WIDEST_PAGE, _WIDEST_GUTTER = 300, 20
_BORDER = re.compile(r"[-=:+|\s─-╿]*")

_Numbered = list[tuple[int, str]]


class Line(NamedTuple):
    number: int
    cells: list[str]  # tidied
    written: list[str]  # in full, as a legend needs them
    delimiter: str

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    def text(self, start: int = 0) -> str:
        return (" " if self.delimiter == " " else ",").join(self.written[start:])


def delimited_lines(text: str, delimiter: str) -> list[Line]:
    return _lines(_records(text, delimiter), delimiter)


def spaced_lines(text: str) -> list[Line]:
    """Every word is a cell."""
    return _lines(((number, line.split()) for number, line in _numbered(text)), " ")


def aligned_lines(text: str) -> list[Line]:
    """A grid that spaces line up, where a label may be several words and prose is one cell."""
    lines = _one_below_another(_numbered(text))
    return _lines(((number, _aligned_cells(line)) for number, line in lines), " ")


def _lines(records: Iterable[tuple[int, list[str]]], delimiter: str) -> list[Line]:
    lines: list[Line] = []
    for number, written in records:
        if not _BORDER.fullmatch("".join(written[:MOST_COLUMNS])):
            cells = [words.tidy(cell) for cell in written[:MOST_COLUMNS]]
            lines.append(Line(number, cells, written, delimiter))
        if len(lines) > MOST_LINES:
            raise BlackjackError(f"A chart may have {MOST_LINES:,} lines with text at most.")
    return lines


def _numbered(text: str) -> _Numbered:
    lines = enumerate(re.split(r"\r\n|\r|\n", text), 1)
    return [(number, line) for number, line in lines if not _BORDER.fullmatch(line)]


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    if delimiter == "|":
        text = re.sub("[│┃║]", "|", text)
        # A quotation mark that opens a line of Markdown's prose must not swallow the tables.
        text = re.sub(r'(?m)^ *"(?=[^|\r\n]*\r?$)(?![^"|]*"\|)', "", text)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if cells:
                yield reader.line_num, cells
    except csv.Error as error:
        raise BlackjackError(
            f"Line {reader.line_num} of the chart cannot be read: {error}."
        ) from error


def _aligned_cells(line: str) -> list[str]:
    written = line.split(maxsplit=MOST_COLUMNS)
    tidied = [words.tidy(word) for word in written]
    upcards = len(list(takewhile(words.upcard, reversed(tidied))))
    if upcards > len(UPCARDS) / 2 and len(set(tidied[-upcards:])) == upcards:
        return [" ".join(written[:-upcards]), *written[-upcards:]]
    if sum(len(word) > 3 and not words.code(word) for word in tidied) > _LONGEST_LABEL / 2:
        return [line]
    for length in range(min(_LONGEST_LABEL, len(written) - 1), 0, -1):
        label, rest = " ".join(tidied[:length]), tidied[length:]
        is_hand = words.rows(label) or words.rows(label, "P")
        if is_hand and (len(rest) >= len(UPCARDS) or any(map(words.code, rest))):
            return [" ".join(written[:length]), *written[length:]]
    mostly_moves = sum(bool(words.code(word)) for word in tidied) >= len(UPCARDS) - 1
    return written if mostly_moves and not is_legend(line) else [line]


def _one_below_another(lines: _Numbered) -> _Numbered:
    """Unfold grids that stand side by side, as `blackjack chart` prints them."""
    for index, (_, line) in enumerate(lines[:MOST_LINES]):
        if end := _end_of_first_header(line):
            gutters = range(end, end + _WIDEST_GUTTER)
            gutter = max(gutters, key=lambda place: len(_clear_at(place, lines[index:])))
            start = index - len(_clear_at(gutter, lines[:index][-1:]))  # with the grids' titles
            block = _clear_at(gutter, lines[start:])
            left = [(number, text[:gutter]) for number, text in block]
            right = [(number, text[gutter:_WIDEST_PAGE]) for number, text in block]
            return lines[:start] + left + _one_below_another(right) + lines[start + len(block) :]
    return lines


def _end_of_first_header(line: str) -> int | None:
    """Where the first header ends, if the line holds another after it."""
    found = list(re.finditer(r"\S+", line[:_WIDEST_PAGE]))
    upcards = [(up, word.end()) for word in found if (up := words.upcard(word[0].lower()))]
    names = [up for up, _ in upcards]
    for count in range(len(UPCARDS), len(names) // 2 + 1):
        if set(names[:count]) == set(UPCARDS) and names[:count] == names[count : 2 * count]:
            return upcards[count - 1][1]
    return None


def _clear_at(place: int, lines: _Numbered) -> _Numbered:
    """The lines before the first that runs across a gutter at `place`."""
    return list(takewhile(lambda line: not line[1][place : place + 2].strip(), lines[:MOST_LINES]))
