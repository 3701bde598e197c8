"""The layout that programs write: a line for each cell, with a hand, an upcard and a move."""

import re

from blackjack.engine.errors import BlackjackError, quote
from blackjack.strategy import chart_words as words
from blackjack.strategy.chart_draft import Draft, Entry, unclear_label
from blackjack.strategy.chart_legend import is_legend
from blackjack.strategy.chart_lines import Line

# What a column may be called, with its spaces and punctuation left out.
_ROLES = {
    "upcard": r"(dealers?(up)?|up)(card|shows|showing|hand|total)?(value|rank)?|vs|against",
    "move": r"(best|correct|optimal|recommended)?(move|action|play|decision)|fallback|otherwise",
    "kind": r"(hand)?(kind|type|category)|section",
    "soft": r"(is)?soft|usableace",
    "pair": r"(is)?pair(rank|card|value)?",
    "hand": r"(players?)?(hand|cards)?(total|value|sum)?|your(hand|total)|row|label",
}
_KINDS = {"h": "H", "s": "S", "p": "P"}
_UNUSED = ("", "-", "na", "n/a", "nan", "none", "null")
_TRUE, _FALSE = ("true", "yes", "y", "1"), ("false", "no", "n", "0", *_UNUSED)


def header(cells: list[str]) -> list[str]:
    """The role of each column, if this line is a header. A column that is not needed has none."""
    if len(cells) < 3 or any(cell.endswith((",", ".")) for cell in cells):
        return []  # a sentence may hold the same words
    roles = [_role(re.sub(r"[\W_]", "", cell)) for cell in cells]
    return roles if {"hand", "upcard", "move"} <= set(roles) else []


def _role(name: str) -> str:
    return next((role for role, names in _ROLES.items() if name and re.fullmatch(names, name)), "")


def is_full(line: Line) -> bool:
    return any(map(words.upcard, line.cells)) and any(map(words.code, line.cells))


def read(lines: list[Line]) -> Draft:
    draft = Draft()
    roles: list[str] = []
    kind = "H"
    for line in lines:
        if found := header(line.cells):
            roles = _unambiguous(found, line.number)
            continue
        line = _with_label_joined(line, roles)
        values = {role: line.cell(place) for place, role in enumerate(roles) if role}
        if values and _is_meant_as_a_cell(line, values, len(roles)):
            draft.add(_entry(line.number, roles, values, kind))
            draft.add_prose(line.number, line.text(len(roles)))
        else:
            kind = words.section(words.tidy(line.text()).strip(", ")) or kind
            draft.add_prose(line.number, line.text())
    return draft


def _unambiguous(roles: list[str], number: int) -> list[str]:
    for role in filter(None, roles):
        if roles.count(role) > 1:
            raise BlackjackError(f"Line {number} names more than one column for the {role}.")
    return roles


def _with_label_joined(line: Line, roles: list[str]) -> Line:
    """Mend a line that an unquoted A,7 or "soft 18" has made one cell too long."""
    if not roles or len(line.cells) != len(roles) + 1 or line.delimiter not in ", ":
        return line
    start = roles.index("hand")
    label = line.delimiter.join(line.cells[start : start + 2])
    cells = [*line.cells[:start], label, *line.cells[start + 2 :]]
    if words.rows(label) and words.upcard(cells[roles.index("upcard")]):
        return line._replace(cells=cells, written=cells)
    return line


def _is_meant_as_a_cell(line: Line, values: dict[str, str], width: int) -> bool:
    has_upcard, has_move = words.upcard(values["upcard"]), words.code(values["move"])
    has_hand = words.rows(values["hand"]) or words.rows(values["hand"], "P")
    evidence = sum(map(bool, (has_upcard, has_move, has_hand)))
    if has_upcard and evidence > 1:
        return True
    # Cells that have slipped out of their columns must be refused, not passed over as prose.
    has_slipped = is_full(line) and len(line.cells) <= width + 2
    return (evidence > 1 or has_slipped) and not is_legend(line.text())


def _entry(number: int, roles: list[str], values: dict[str, str], kind: str) -> Entry:
    def where(role: str) -> str:
        return f"Line {number}, column {roles.index(role) + 1}"

    def refusal(role: str, expected: str) -> BlackjackError:
        return BlackjackError(f"{where(role)}: {quote(values[role])} is not {expected}.")

    if (stated := values.get("kind", "")) not in _UNUSED:
        kind = _KINDS.get(stated) or words.section(stated) or ""
        if not kind:
            raise refusal("kind", "hard, soft or pair")
    if (soft := values.get("soft", "")) not in _TRUE + _FALSE:
        raise refusal("soft", "true or false")
    if soft in _TRUE and kind != "P":
        kind = "S"
    label_role = "hand"
    if (pair := values.get("pair", "")) not in _FALSE:  # it holds the pair's rank, or just "true"
        kind = "P"
        if pair not in _TRUE or values["hand"] in _UNUSED:
            label_role = "pair"
    if not (rows := words.rows(values[label_role], kind)):
        raise unclear_label(where(label_role), values[label_role])
    if not (upcard := words.upcard(values["upcard"])):
        raise refusal("upcard", "an upcard, 2 to 10 or A")
    return Entry(rows, upcard, values["move"], number, roles.index("move") + 1)
