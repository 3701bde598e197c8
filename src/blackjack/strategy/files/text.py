"""A user's file as text."""

import json
import os
import re
from pathlib import Path

from blackjack.engine.errors import BlackjackError, quote

LARGEST_FILE, _MOST_VALUES = 1_000_000, 10_000

# An object is kept as its pairs, so that a repeated key cannot silently replace the first.
JsonObject = tuple[tuple[str, object], ...]

# In a short file, any other code page is as likely as the right one.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_OTHER_FORMATS = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a workbook, an office document or a zip archive",
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyp": "an image",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "a compressed file",
    rb"SQLite format 3\0": "a database",
    rb"(?i)\s*<(!doctype html|html|table)\b": "HTML",
    rb"<(\?xml|svg)\b": "XML",
    rb"\{\\rtf": "rich text (RTF)",
}


class ChartNote(UserWarning):
    """How a chart or index file was read: what was filled in, and what was left out."""


def read_bytes(path: str | os.PathLike[str], what: str) -> bytes:
    """No more than it takes to tell that a file is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (OSError, TypeError, ValueError) as error:
        cause = getattr(error, "strerror", "that is not a path")
        raise BlackjackError(f"Cannot read {what} {quote(path)}: {cause}.") from error


def check_size(content: bytes | str) -> None:
    if len(content) > LARGEST_FILE:
        raise BlackjackError("The file may be 1 MB at most.")


def text_of(data: bytes) -> str:
    from charset_normalizer import from_bytes

    for sign, name in _OTHER_FORMATS.items():
        if re.match(sign, data, re.DOTALL):
            raise BlackjackError(f"That is {name}. Save the table as CSV.")
    check_size(data)
    found = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if found is None or re.search(r"[\0-\x08]", str(found)):
        raise BlackjackError("That is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return re.sub(r"\x1b\[[0-9;]*m", "", str(found))  # a terminal's colours


def json_cell(value: object) -> str:
    return "[...]" if isinstance(value, list | tuple) else str(value)


def json_in(text: str) -> object:
    """None unless it opens as JSON does, which a title such as "[6 decks]" does not."""
    text = re.sub(r"(?m)^```\w*", "", text)  # as it is copied out of Markdown
    if not re.match(r'\s*(\{\s*["\'}]|\[\s*[\[{"])', text):
        return None
    if text.count(",") > _MOST_VALUES:
        raise BlackjackError(f"JSON may have {_MOST_VALUES:,} values at most.")
    try:
        return json.loads(text, object_pairs_hook=tuple, parse_int=str)
    except json.JSONDecodeError as error:
        raise BlackjackError(f"Line {error.lineno} is not valid JSON: {error.msg}.") from error
    except RecursionError:
        raise BlackjackError("The JSON is nested too deeply.") from None
