"""What a table of any layout comes to."""

from collections.abc import Mapping
from typing import NamedTuple


class FileEntry(NamedTuple):
    """What a file says of one hand against one upcard, in its own words."""

    hand: str
    upcard: str
    text: str
    line: int = 0  # a chart in JSON gives none
    columns: Mapping[str, int] = {}  # where the hand, upcard and move stand, from 0
    kind: str = ""  # H, S or P, if the table says what a bare number is

    def where(self, part: str) -> str:
        return f"Line {self.line}, column {self.columns[part] + 1}" if self.line else "In the JSON"


class Prose(NamedTuple):
    """Text outside the table: a heading, a legend, a sentence."""

    line: int
    text: str
    is_beside: bool = False  # it follows a row, on the same line
