"""Reading a file of index plays: a table with a header, a sentence for each play, or JSON."""

import json
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from blackjack.engine.errors import BlackjackError, quote
from blackjack.strategy import chart_words
from blackjack.strategy.chart_file import (
    LARGEST_FILE,
    ChartNote,
    binary_format,
    decode,
    read_bytes,
)
from blackjack.strategy.chart_lines import DELIMITERS, MOST_LINES, Line, delimited_lines
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.index_words import cells_of_sentence, indices_of, rows_of
from blackjack.strategy.indices import Index

_COLUMNS = {
    "hand": r"row|((player'?s?|your) )?(hand|total)|player",
    "upcard": r"(dealer'?s? )?(up ?card|card|up)|dealer|vs?\.?|against",
    "index": r"index|tc|rc|(true |running )?count",
    "move": r"((action|move|play) )?(at or )?above|action|move|play|deviation|decision",
    "other": r"((action|move|play) )?below|otherwise|else",
}
_NEEDED = ("hand", "upcard", "index", "move")
_LAYOUT = "`blackjack indices --format csv` shows the layout."
_LONGEST_SENTENCE = 200
# A line that has these is meant as a play, and so is never passed over as a title.
_LIKE_A_PLAY = re.compile(
    r"\b(hit|stand|double|split|surrender|insur\w+)\b.*\d|\d.*\b(hit|stand|double|split|surrender)\b"
    r"|\w ?(vs?\.?|against) ?(\d|[ta]\b)"
)

Entries = Iterator[tuple[str, dict[str, str]]]  # each play's place, and its cells


def read_indices(path: str | os.PathLike[str], count: CountSystem) -> tuple[Index, ...]:
    """A `ChartNote` warns of a file that says it is for another count."""
    data = read_bytes(path, "the index file")
    indices = parse_indices(data)
    if named := re.search(r'(?im)^[#"\s]{0,9}count"?: *"?([^\r\n",;\t]+)', decode(data)):
        with suppress(BlackjackError):
            if (meant := CountSystem.parse(named[1])).tags != count.tags:
                note = f"the index file is for the count {meant.name}, not {count.name}."
                warnings.warn(note, ChartNote, stacklevel=2)
    return indices


def parse_indices(data: bytes) -> tuple[Index, ...]:
    if binary := binary_format(data):
        raise BlackjackError(f"That is {binary}. Save the indices as CSV: {_LAYOUT}")
    text = decode(data)
    if len(data) > LARGEST_FILE or len(text.split("\n")) > 2 * MOST_LINES:
        raise BlackjackError(f"An index file may have 1 MB and {MOST_LINES:,} lines at most.")
    found: dict[tuple[str, ...], tuple[Index, str]] = {}
    for place, cells in _entries(text):
        with _at(place):
            for index in indices_of(cells):
                first, there = found.setdefault((*index[:2], index.question), (index, place))
                if first != index:
                    raise BlackjackError(f"{there} has another index for that play. Keep one.")
    if not found:
        raise BlackjackError(f"The index file has no plays. {_LAYOUT}")
    return tuple(index for index, _ in found.values())


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except BlackjackError as error:
        raise BlackjackError(f"{place} of the index file: {error}") from error


def _entries(text: str) -> Entries:
    if re.match(r"\s*(\{|\[\s*[{\]])", text):
        return _json_entries(text)
    uncommented = re.sub(r'(?m)^ *"?(#|//)[^\r\n]*|(?<=\s)(#|//) [^\r\n"]*(?=\r?$)', "", text)
    spaced = re.sub(r"(?m)(?<=\S) +(?=\S)", "\t", re.sub(r"(?i)at or (?=above)", "", uncommented))
    for cut, delimiter in [*((uncommented, each) for each in DELIMITERS), (spaced, "\t")]:
        lines = delimited_lines(cut, delimiter)
        if any(map(_header, lines)):
            return _table_entries(lines)
    return _sentence_entries(uncommented)


def _column(title: str) -> str:
    title = re.sub(r" ?\(.*\)|:$", "", title.replace("_", " ").replace("-", " "))
    return next((name for name, ways in _COLUMNS.items() if re.fullmatch(ways, title)), "")


def _header(line: Line) -> list[str] | None:
    names = [_column(cell) for cell in line.cells]
    return names if set(_NEEDED) <= set(names) else None


def _table_entries(lines: list[Line]) -> Entries:
    names: list[str] = []
    for line in lines:
        place, filled = f"Line {line.number}", [cell for cell in line.cells if cell]
        if header := _header(line):
            names = header
            if twice := next((name for name in _COLUMNS if names.count(name) > 1), None):
                with _at(place):
                    raise BlackjackError(f"Two columns could be the {twice}. Keep one.")
        elif names and len(filled) > 2:
            yield place, dict(zip(names, _rejoined(line, names), strict=False))
        elif filled:
            yield from _sentence(place, " ".join(filled), is_row=bool(names and rows_of(filled[0])))


def _rejoined(line: Line, names: list[str]) -> list[str]:
    """A hand such as A,7 or T,T that was typed with no quotation marks has become two cells."""
    cells, at = line.cells, names.index("hand")
    hand = ",".join(cells[at : at + 2])
    joined = [*cells[:at], hand, *cells[at + 2 :]]

    def has_a_move(row: list[str]) -> bool:
        return bool(chart_words.code(dict(zip(names, row, strict=False)).get("move", "")))

    is_cut = line.delimiter == "," and rows_of(hand) and not has_a_move(cells)
    return joined if is_cut and has_a_move(joined) else cells


def _sentence_entries(text: str) -> Entries:
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        yield from _sentence(f"Line {number}", line)


def _sentence(place: str, line: str, *, is_row: bool = False) -> Entries:
    text = " ".join(map(chart_words.tidy, line[:_LONGEST_SENTENCE].split()))
    with _at(place):
        cells = cells_of_sentence(text) if re.search(r"\d", text) else None
        if not cells and (is_row or _LIKE_A_PLAY.search(text)):
            raise BlackjackError(
                f"{quote(line.strip())} does not give a hand, an upcard, an index and a move, "
                f'as "16 v 10: stand at 0" does, or a row under a header. {_LAYOUT}'
            )
    if cells:
        yield place, cells


def _json_entries(text: str) -> Entries:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BlackjackError(
            f"Line {error.lineno} of the index file is not JSON: {error.msg}."
        ) from error
    except (RecursionError, ValueError) as error:
        raise BlackjackError("The index file's JSON is too deep, or a number too long.") from error
    plays = data.get("indices") if isinstance(data, dict) else data
    if not isinstance(plays, list) or not all(isinstance(play, dict) for play in plays):
        raise BlackjackError("JSON needs a list of `indices`, as `blackjack indices --json` has.")
    for number, play in enumerate(plays, 1):
        given = {key.lower(): str(value) for key, value in play.items() if value is not None}
        yield f"Play {number}", {_column(key): chart_words.tidy(given[key]) for key in given}
