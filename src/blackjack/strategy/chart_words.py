"""The many ways in which people write a chart's upcards, rows and moves."""

import re
import unicodedata

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.strategy.chart import CODES, ROWS

_RANK = r"(?:10|[2-9atjqk])"
_TWO_CARDS = rf"({_RANK}) ?[,.+&/ -]? ?({_RANK})"
_KIND = r"(h|hard|s|soft)? ?"
_OR_MORE = r"(?:>=|≥) ?(.+)|(.+?) ?(?:\+|(?:or|and|&) (?:more|higher|above|over|up|greater))"
_OR_LESS = r"(?:<=|≤) ?(.+)|(.+?) ?(?:-|(?:or|and|&) (?:less|lower|below|under|fewer))"
_SECTIONS = {"H": "hard", "S": "soft", "P": "pairs?|splits?|pair splitting|splitting pairs"}
_MOVE_WORDS = {
    "H": "h|hit",
    "S": "s|st|std|stand|stay|stick",
    "P": "p|sp|spl|split",
    "D": "d|db|dd|dbl|double|double down",
    "R": "r|su|sr|sur|surr|surrender",
}
_LONGEST_CELL = 60


def tidy(cell: str) -> str:
    text = unicodedata.normalize("NFKC", cell[: 4 * _LONGEST_CELL]).lower()
    text = re.sub("[‐-―−]", "-", re.sub("[\u200b\ufeff]", "", text))
    text = re.sub(r'^="(.*)"$', r"\1", " ".join(text.split())).strip("'\"“”‘’ ")
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)[:_LONGEST_CELL]  # a spreadsheet's "16.0"


def is_rank(text: str) -> bool:
    return bool(re.fullmatch(rf"{_RANK}\+?", text))


def upcard(text: str) -> str | None:
    text = re.sub(r"^(vs?\.?|dealer) ?", "", text)
    if text in ("a", "ace", "1", "11"):
        return "A"
    if re.fullmatch(r"tens?|10s|x|(10|t|j|q|k)([ ,/-]*(10|t|j|q|k))*", text):
        return "T"
    return text if text in tuple("23456789") else None


def section(text: str) -> str | None:
    """The kind of row that a heading such as "Soft totals" announces."""
    for kind, words in _SECTIONS.items():
        if re.fullmatch(rf"({words})( totals?| hands?)?:?", text):
            return kind
    return None


def rows(label: str, kind: str = "H") -> list[str]:
    """The rows that a label stands for, or none. A bare number is of the section's `kind`."""
    if row := _row(label, kind):
        return [row] if row in ROWS else []
    for pattern, beyond in ((_OR_MORE, 1), (_OR_LESS, -1)):
        if (found := re.fullmatch(pattern, label)) and (row := _row(found[1] or found[2], kind)):
            family = [each for each in ROWS if each[0] == row[0]][::beyond]
            return family[family.index(row) :] if row in family and row[0] != "P" else []
    for between in re.finditer(r" ?(?:-|to|thru|through) ?", label):
        first = _row(label[: between.start()], kind)
        last = _row(label[between.end() :], first[0]) if first else ""
        if first[:1] == last[:1] and last in ROWS:
            family = [each for each in ROWS if each[0] == first[0]]
            ends = sorted([family.index(first) if first in family else 0, family.index(last)])
            return family[ends[0] : ends[1] + 1]
    return []


def _row(label: str, kind: str) -> str:
    label = re.sub(r"\baces?\b", "a", re.sub(r"\btens?\b", "t", label.replace("aces", "as")))
    if pair := re.fullmatch(rf"(?:p|pairs?(?: of)?) ?({_RANK})'?s?|({_RANK})'?s", label):
        return f"P{upcard(pair[1] or pair[2])}"
    if cards := re.fullmatch(rf"(?:(?:soft|pairs?) )?{_TWO_CARDS}", label):
        first, second = sorted(str(upcard(card)) for card in cards.groups())
        if first == second:
            return f"P{first}"
        if "A" in (first, second):
            return "S21" if second == "T" else f"S{11 + int(first)}"
    if kind == "P" and is_rank(label):
        return f"P{upcard(label)}"
    if total := re.fullmatch(rf"{_KIND}([0-9]{{1,2}})(?: (hard|soft))?", label):
        return f"{(total[1] or total[3] or kind)[0].upper()}{int(total[2])}"
    return ""


def code(text: str) -> str:
    """A chart code, or a bare "D" or "R" where the cell does not say what to do otherwise."""
    words = re.sub(r"\b(if allowed|if possible|otherwise|else|or)\b|[,./;()-]", " ", text)
    words = words.replace("double down", "double")
    letters = "".join(
        next((move for move, ways in _MOVE_WORDS.items() if re.fullmatch(ways, word)), word)
        for word in words.split()
    ).capitalize()
    if letters not in (*CODES, "D", "R"):
        found = f"{quote(text)} is not a move" if text else "The cell is empty"
        raise BlackjackError(f"{found}. Write {either(CODES)}, or a move's name.")
    return letters
