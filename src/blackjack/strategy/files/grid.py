"""Tables with the upcards along the top, and a line for each hand."""

import re
from collections.abc import Iterator

from blackjack.engine.errors import BlackjackError, either
from blackjack.strategy.chart import UPCARDS
from blackjack.strategy.files import words
from blackjack.strategy.files.entries import FileEntry, Prose
from blackjack.strategy.files.legend import is_legend
from blackjack.strategy.files.lines import FileLine

_HALF_A_ROW = len(UPCARDS) / 2
_MOVE_OR_INDEX = re.compile(r"^.{1,4}$|\d\W*$|\b(hit|stand|double|split|surrender)\b")


def header(line: FileLine) -> dict[int, str]:
    """The upcard in each place of the rows below, if this line is a header."""
    if _missing(line):
        return {}
    upcards = {place: cell for place, cell in enumerate(line.cells) if words.upcard(cell)}
    # A row has one cell for its label, where the header has no corner or one of several words.
    shift = 1 - min(upcards) if 0 in upcards or line.separator == " " else 0
    return {place + shift: upcard for place, upcard in upcards.items()}


def read(lines: list[FileLine]) -> Iterator[FileEntry | Prose]:
    upcards: dict[int, str] = {}
    for line in lines:
        if found := header(line):
            upcards = found
            places = [place for place, cell in enumerate(line.cells) if words.upcard(cell)]
            yield from _headings(line, places[0])
            yield Prose(line.number, line.text(places[-1] + 1), is_beside=True)
        elif len(missing := _missing(line)) < _HALF_A_ROW:
            raise BlackjackError(
                f"Line {line.number} is a header with no column for {either(missing)}."
            )
        elif upcards:
            yield from _below_header(line, upcards)
        else:
            yield Prose(line.number, line.text())


def _missing(line: FileLine) -> list[str]:
    listed = set(map(words.upcard, line.cells))
    return [upcard for upcard in UPCARDS if upcard not in listed]


def _headings(line: FileLine, end: int) -> list[Prose]:
    """A corner or a margin may name the section."""
    cells = [" ".join(line.cells[:end])] if line.separator == " " else line.cells[:end]
    return [Prose(line.number, cell) for cell in cells if words.is_heading(cell)]


def _below_header(line: FileLine, upcards: dict[int, str]) -> Iterator[FileEntry | Prose]:
    first, after = min(upcards), max(upcards) + 1
    mended = [way for way in line.with_hand_joined(first - 1) if len(way.cells) >= after]
    line = mended[-1] if mended else line
    label = " ".join(filter(None, line.cells[:first]))
    if not _is_meant_as_a_row(line, label, [line.cell(place) for place in upcards]):
        yield Prose(line.number, line.text())
        return
    if words.code(line.cell(after)) and not words.is_answer(line.cell(after)):
        raise BlackjackError(f"Line {line.number}, column {after + 1}: a move under no upcard.")
    yield from _headings(line, first)
    for place, upcard in upcards.items():
        columns = {"hand": first - 1, "move": place}
        yield FileEntry(label, upcard, line.cell(place), line.number, columns)
    yield Prose(line.number, line.text(after), is_beside=True)


def _is_meant_as_a_row(line: FileLine, label: str, cells: list[str]) -> bool:
    if line.separator == " " and sum(len(cell) > 4 and not words.code(cell) for cell in cells) > 1:
        return False  # a sentence
    if words.rows(label) or words.rows(label, "P"):
        return any(_MOVE_OR_INDEX.search(cell) or words.code(cell) for cell in cells)
    moves = [word for word in " ".join(cells).split() if words.code(word)]
    if any(map(str.isdigit, label)):
        return bool(moves)  # as in "5 to 8: always hit"
    return len(moves) > _HALF_A_ROW and not is_legend(line.text())
