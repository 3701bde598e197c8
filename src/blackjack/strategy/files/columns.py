"""Tables with an entry on each line. A column is known by what it holds; titles settle doubts."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError, quote
from blackjack.strategy.files import words
from blackjack.strategy.files.entries import FileEntry, Prose
from blackjack.strategy.files.lines import FileLine


class Role(NamedTuple):
    title: str  # a pattern that is found in its titles
    holds: Callable[[str], object]
    needs_title: bool = False  # another column could hold just the same
    says: str = ""  # how its cell goes into the entry's text


Roles = Mapping[str, Role]
_Columns = dict[str, int]  # the place of each role

_TRUE, _FALSE = ("true", "yes", "y", "1"), ("false", "no", "n", "0", *words.UNUSED)
HAND_ROLES = {
    "kind": Role("kind|type|section", re.compile("hard|soft|pairs?").fullmatch),
    "soft": Role("soft|usable ?ace", lambda cell: cell in _TRUE + _FALSE, needs_title=True),
    "pair": Role(
        "pair", lambda cell: cell in _TRUE + _FALSE or words.upcard(cell), needs_title=True
    ),
    "upcard": Role(r"dealer|\bup|\b(vs?|against)\b", words.upcard),
    "hand": Role("hand|total|player|row|label|sum", lambda c: words.rows(c) or words.upcard(c)),
}


def read(lines: list[FileLine], roles: Roles, needed: set[str]) -> Iterator[FileEntry | Prose]:
    """A table without the `needed` roles is prose."""
    possible = [at for at, line in enumerate(lines) if _could_be_titles(line)]
    # Among titles that are known, any other such line is a sentence with commas.
    starts = [at for at in possible if _known_titles(lines[at], roles) > 1] or possible
    yield from (Prose(line.number, line.text()) for line in lines[: min(starts, default=None)])
    for start, end in pairwise([*starts, len(lines)]):
        titles, *body = lines[start:end]
        if columns := _columns(titles, [line for line in body if line.is_row()], roles, needed):
            yield from (part for line in body for part in _parts(line, titles, columns, roles))
        else:
            yield from (Prose(line.number, line.text()) for line in lines[start:end])


def _could_be_titles(line: FileLine) -> bool:
    filled = [cell for cell in line.cells if cell]
    has_number = any(re.match(r"\W*\d", cell) for cell in filled)
    return len(filled) > 2 and not (has_number or line.is_comment() or line.is_row())


def _known_titles(line: FileLine, roles: Roles) -> int:
    return sum(any(re.search(role.title, cell) for role in roles.values()) for cell in line.cells)


def _columns(titles: FileLine, rows: list[FileLine], roles: Roles, needed: set[str]) -> _Columns:
    rows = [_narrowed(row, titles) for row in rows]
    width = max((len(row.cells) for row in rows), default=0)
    if titles.separator == " " and len(titles.cells) > width:
        titles = titles._replace(cells=[])  # a title of two words has pushed the others along
    claims = {
        (name, place): _claim(role, titles.cell(place), [row.cell(place) for row in rows])
        for name, role in roles.items()
        for place in range(width)
    }
    columns: _Columns = {}
    doubt = ""
    for name, place in sorted(filter(claims.get, claims), key=lambda pair: -claims[pair]):
        if place in columns.values() or columns.setdefault(name, place) == place:
            continue
        if not doubt and claims[name, place] == claims[name, columns[name]]:
            doubt = f"columns {columns[name] + 1} and {place + 1} could each be the {name}"
    if doubt and needed <= set(columns):
        raise BlackjackError(f"Line {titles.number}: {doubt}. Keep one, or give them plain titles.")
    return columns if needed <= set(columns) else {}


def _claim(role: Role, title: str, cells: list[str]) -> float:
    """The strongest has both title and content; then comes content alone, and then title alone."""
    is_titled = re.search(role.title, title.replace("_", " "))
    if role.needs_title and not is_titled:
        return 0
    filled = Counter(cell for cell in cells if cell not in words.UNUSED)
    held = sum(times for cell, times in filled.items() if role.holds(cell))
    if held <= filled.total() / 2:
        return 1 if is_titled else 0
    if is_titled:
        return 3
    numbers_the_lines = cells == [str(number + 1) for number in range(len(cells))]
    return 0 if numbers_the_lines else 1 + held / len(cells)


def _narrowed(row: FileLine, titles: FileLine) -> FileLine:
    """Mend a cut hand before its column is known."""
    width = len(titles.cells)
    places = range(width) if len(row.cells) > width else ()
    ways = (way for place in places for way in row.with_hand_joined(place))
    return next((way for way in ways if len(way.cells) == width), row)


def _parts(
    line: FileLine, titles: FileLine, columns: _Columns, roles: Roles
) -> list[FileEntry | Prose]:
    def fit(way: FileLine) -> int:
        return sum(bool(roles[name].holds(way.cell(place))) for name, place in columns.items())

    if fit(line) < len(columns) or len(line.cells) > len(titles.cells):
        ways = [line, *line.with_hand_joined(columns["hand"])]
        line = max(ways, key=lambda way: (fit(way), len(way.cells) == len(titles.cells)))
    # A row that has slipped out of its columns is refused later, not passed over as prose.
    is_row = line.is_row() and any(map(words.upcard, line.cells))
    if line.is_comment() or not (is_row or (fit(line) > 1 and line.separator != " ")):
        return [Prose(line.number, line.text())]
    cells = {name: line.cell(columns[name]) if name in columns else "" for name in roles}
    filled = [name for name in roles if cells[name] not in words.UNUSED]
    text = " ".join(roles[name].says.format(cells[name]) for name in filled).strip()
    entry = FileEntry(cells["hand"], cells["upcard"], text, line.number, columns)
    beside = Prose(line.number, line.text(max(columns.values()) + 1), is_beside=True)
    return [_with_kind(entry, cells, line), beside]


def _with_kind(entry: FileEntry, cells: dict[str, str], line: FileLine) -> FileEntry:
    hand, stated, soft, pair = (cells[name] for name in ("hand", "kind", "soft", "pair"))
    kind = stated.upper() if stated in ("h", "s", "p") else words.section(stated) or ""
    if hand.isdigit() and not (kind or stated in words.UNUSED or words.code(stated)):
        raise BlackjackError(f"{entry.where('kind')}: {quote(stated)} is not hard, soft or pair.")
    if soft not in _TRUE + _FALSE:
        raise BlackjackError(f"{entry.where('soft')}: {quote(soft)} is not true or false.")
    if pair not in _FALSE:  # it holds the pair's rank, or just "true"
        return entry._replace(kind="P", hand=hand if pair in _TRUE else pair)
    if kind == "P" and hand in words.UNUSED:  # the rank has a column of its own
        spare = [cell for at, cell in enumerate(line.cells) if at not in entry.columns.values()]
        hand = "/".join(filter(words.upcard, spare))
    return entry._replace(hand=hand, kind="S" if soft in _TRUE and kind != "P" else kind)
