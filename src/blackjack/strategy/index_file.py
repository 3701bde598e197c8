"""Reading a file of index plays."""

import os
import re
import warnings
from contextlib import suppress

from blackjack.engine.errors import BlackjackError
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.files import columns, grid, words
from blackjack.strategy.files.columns import Role
from blackjack.strategy.files.index_draft import IndexDraft
from blackjack.strategy.files.index_words import entry_in, is_index, is_move
from blackjack.strategy.files.lines import MOST_COLUMNS, FileLine, lines_of
from blackjack.strategy.files.text import (
    ChartNote,
    check_size,
    json_cell,
    json_in,
    read_bytes,
    text_of,
)
from blackjack.strategy.indices import Index

_USUAL = "basic|normal|default|else|otherwise"
# In this order, a row's cells make a sentence.
_ROLES = columns.HAND_ROLES | {
    "hand": Role("hand|total|play|row", lambda cell: words.rows(cell) or entry_in(cell)),
    "side": Role("direction", re.compile("[<>]=?|[≤≥]|above|below").fullmatch, says="{}"),
    "index": Role(r"ind(ex|ices)|count|threshold|\b[tr]c\b", is_index, says="{};"),
    "move above": Role("above", is_move, needs_title=True, says="{} above"),
    "move": Role(f"^(?!.*(below|{_USUAL})).*(move|action|play|deviat)", is_move, says="{}"),
    "move below": Role("below", is_move, needs_title=True, says="{} below"),
    "usual move": Role(_USUAL, is_move, needs_title=True, says="instead {}"),
}
_LAST_COMMENT = re.compile(r'(?m)(?<=[\w)+.-])[ \t]+(#|//) [^\r\n"|\t]{0,200}(?=\r|$)')
_COUNT_NAME = re.compile(r'(?im)^[#"\s]{0,9}count"?: *"?([^\r\n",;\t]+)')


def read_indices(path: str | os.PathLike[str], count: CountSystem) -> tuple[Index, ...]:
    """`ChartNote` warnings say how many plays were read, and which lines were left out."""
    plays, notes = indices_in(index_text(path), count)
    for note in notes:
        warnings.warn(note, ChartNote, stacklevel=2)
    return plays


def index_text(path: str | os.PathLike[str]) -> str:
    return text_of(read_bytes(path, "the index file"))


def indices_in(text: str, count: CountSystem) -> tuple[tuple[Index, ...], list[str]]:
    """The plays, and the notes that `read_indices` would give."""
    plays, notes = _read(text)
    notes.insert(0, f"Read {len(plays)} index {'plays' if plays[1:] else 'play'}.")
    if named := _COUNT_NAME.search(text):
        with suppress(BlackjackError):
            if (meant := CountSystem.parse(named[1])).tags != count.tags:
                notes.append(f"The index file is for the count {meant.name}, not {count.name}.")
    return plays, notes


def parse_indices(text: str) -> tuple[Index, ...]:
    return _read(text)[0]


def _read(text: str) -> tuple[tuple[Index, ...], list[str]]:
    check_size(text)
    document = json_in(text)
    lines = lines_of(_LAST_COMMENT.sub("", text)) if document is None else _json_lines(document)
    is_grid = any(map(grid.header, lines))
    parts = grid.read(lines) if is_grid else columns.read(lines, _ROLES, {"hand", "index"})
    plays, notes = IndexDraft(list(parts), "Line" if document is None else "Play").finish()
    if not plays:
        raise BlackjackError(
            "The index file has no plays. `blackjack indices --format csv` shows the layout."
        )
    return plays, notes


def _json_lines(document: object) -> list[FileLine]:
    """A table, with the keys as its titles."""
    found = dict(document).get("indices") if isinstance(document, tuple) else document
    if not isinstance(found, list) or not all(isinstance(play, tuple) for play in found):
        raise BlackjackError("JSON needs a list of `indices`, as `blackjack indices --json` has.")
    plays = [dict(play) for play in found]
    keys = list({key: None for play in plays for key in play})[:MOST_COLUMNS]
    table = [keys, *([json_cell(play.get(key, "")) for key in keys] for play in plays)]
    return [
        FileLine(at, list(map(words.tidy, cells)), cells, "\t") for at, cells in enumerate(table)
    ]
