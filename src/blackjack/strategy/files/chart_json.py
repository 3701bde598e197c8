"""A chart as `blackjack chart --format json` writes it: rows, each with a move for each upcard."""

from collections.abc import Iterator

from blackjack.engine.errors import BlackjackError, quote
from blackjack.strategy.files import words
from blackjack.strategy.files.entries import FileEntry, Prose
from blackjack.strategy.files.text import JsonObject, json_cell

_LAYOUT = "`blackjack chart --format json` shows the layout."


def read(document: object) -> Iterator[FileEntry | Prose]:
    members = _members("The chart", document)
    for key, value in members:
        if key == "legend":
            for code, meaning in _members("The legend", value):
                yield Prose(0, f"{code} = {json_cell(meaning)}")
        elif key == "chart":
            yield from _entries(_members("The chart", value))
        elif key != "rules" and "chart" not in dict(members):
            yield from _entries(((key, value),))


def _members(what: str, value: object) -> JsonObject:
    if not isinstance(value, tuple):
        raise BlackjackError(f"{what} must be a JSON object, with a key for each part. {_LAYOUT}")
    return value


def _entries(members: JsonObject, kind: str = "") -> Iterator[FileEntry]:
    for key, value in members:
        label = words.tidy(key).replace("_", " ")
        if not kind and (section := words.section(label)):
            yield from _entries(_members(f"The section {quote(key)}", value), section)
            continue
        for upcard, move in _members(f"The row {quote(key)}", value):
            yield FileEntry(label, words.tidy(upcard), words.tidy(json_cell(move)), kind=kind)
