"""The many ways in which people write upcards, hands and moves."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from blackjack.strategy.chart import CODES, ROWS, SIZED_ROWS, SPECIAL_ROWS, sized_row, without_size

NO_SPLIT = "N"
PLAIN_CODES = ("D", "R")  # they do not say what to do where the move is not allowed
IMPOSSIBLE_ROWS = ("H2", "H3")  # no hand has these totals, but programs that write charts list them

_RANK = r"(?:10|[2-9atjqk])"
_TWO_CARDS = rf"({_RANK}) ?[,.+&/ -]? ?({_RANK})"
_KIND = r"(h|hard|s|soft)? ?"
_OR_MORE = r"(?:>=|≥) ?(.+)|(.+?) ?(?:\+|(?:or|and|&) (?:more|higher|above|over|up|greater))"
_OR_LESS = r"(?:<=|≤) ?(.+)|(.+?) ?(?:-|(?:or|and|&) (?:less|lower|below|under|fewer))"
_WITH_A_SIZE = (
    r"(?P<total>[hs]\d\d?)/(?P<size>\d)",
    r"(?P<total>.+?) (?:with |in |of |\()(?P<size>\d) cards\)?",
    r"(?P<size>\d)[- ]card (?P<total>.+)",
)
_SECTIONS = {
    "H": "hard",
    "S": "soft",
    "P": "pairs?|splits?|splitting|pair splitting|split(ting)? pairs|when to split",
}
SURRENDER_HEADING = re.compile(r"\W*(the )?(fab\w* (4|four)|(late |early )?surrender)")
_CARD_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()
_RANK_OF_NAME = dict(zip(_CARD_NAMES, "a23456789tjqk", strict=True)) | {"deuce": "2"}
_CARD_NAME = re.compile(rf"\b({'|'.join(_RANK_OF_NAME)})(?:e?(s))?\b")
MOVE_WORDS = {
    "H": "h|hit|draw|twist",
    "S": "s|st|std|stand|stay|stick|pass",
    "P": "p|sp|spl|split",
    "D": "d|db|dd|dbl|double|double down",
    "R": "r|su|sr|sur|surr|surrender",
}
_LETTERS = {word: letter for letter, ways in MOVE_WORDS.items() for word in ways.split("|")}
UNUSED = ("", "-", "na", "n/a", "nan", "none", "null")
_ANSWERS = {"y": "P", "yes": "P", "n": NO_SPLIT, "no": NO_SPLIT}
_LONGEST_CELL = 300
_LONGEST_LABEL = 40


def _without_emphasis(text: str) -> str:
    """Only marks that come in pairs are Markdown's: the star of "S*" points to a footnote."""
    return re.sub(r"(?<!\w)(\*{1,3}|_{1,3}|`)([^*_`]+)\1", r"\2", text)


def tidy(cell: str) -> str:
    return plain(cell[:_LONGEST_CELL])


def plain(text: str) -> str:
    """In small letters, without the marks that Markdown and spreadsheets add."""
    if text.isascii() and text.isalnum():
        return text.lower()  # most cells, quickly
    text = unicodedata.normalize("NFKC", text).lower()
    text = re.sub("[‐-―−]", "-", re.sub("[\u200b\ufeff]", "", text))
    text = _without_emphasis(text)
    text = re.sub(r'^="(.*)"$', r"\1", " ".join(text.split())).strip("'\"“”‘’ ")
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)  # a spreadsheet's "16.0"


def _is_rank(text: str) -> bool:
    return bool(re.fullmatch(rf"{_RANK}\+?", text))


def _with_ranks(text: str) -> str:
    """Cards' names as ranks: "ace-seven" is "a-7", and "eights" is "8s"."""
    return _CARD_NAME.sub(lambda name: _RANK_OF_NAME[name[1]] + (name[2] or ""), text)


@lru_cache(maxsize=1024)
def upcard(text: str) -> str | None:
    text = _with_ranks(re.sub(r"^(vs?\.?|dealer)[ _]?", "", text))
    if text in ("a", "1", "11"):
        return "A"
    if re.fullmatch(r"ts|10s|x|(10|t|j|q|k)([ ,/-]*(10|t|j|q|k))*", text):
        return "T"
    return text if text in tuple("23456789") else None


def section(text: str) -> str | None:
    """The kind of row that a heading such as "Soft totals" or "## 3. Pairs" announces."""
    # Outside a Markdown heading, "Soft hands: those with an ace" only explains a word.
    aside = r"( \(|: | - ).*" if text.startswith("#") else r" \(.*"
    text = re.sub(r"^[#= ]*((table )?\d[.):] )?(player'?s? |your )?|[#= ]+$", "", text)
    for kind, words in _SECTIONS.items():
        noun = "(totals?|hands?)"
        title = rf"({words})( {noun})?( strategy)?( chart| table)?:?"
        explained = rf"(({words}) {noun}|pairs|pair splitting){aside}"
        if re.fullmatch(f"{title}|{explained}", text):
            return kind
    return None


def is_heading(text: str) -> bool:
    return bool(section(text) or SURRENDER_HEADING.match(text))


def usually_stands(row: str) -> bool:
    """Whether a hand stands, or else hits, when it does not double, split or surrender."""
    total = total_of(without_size(row))
    return int(total[1:]) >= (17 if total[0] == "H" else 18)


def total_of(row: str) -> str:
    """The row by which a hand is played when it is not split."""
    if row[0] != "P":
        return row
    return {"PA": "S12", "PT": "H20"}.get(row) or f"H{2 * int(row[1])}"


@lru_cache(maxsize=1024)
def rows(label: str, kind: str = "H") -> Sequence[str]:
    """The rows that a label stands for, or none. A bare number is of the section's `kind`."""
    if len(label) > _LONGEST_LABEL:
        return []
    if special := [row for row in SPECIAL_ROWS if row.lower() == label.lower()]:
        return special
    label = _with_ranks(label)
    return (
        _span(label, kind)
        or _said_twice(label, kind)
        or _listed(label, kind)
        or _sized(label, kind)
    )


def _sized(label: str, kind: str) -> list[str]:
    """A label for a number of cards: "H16/4", "hard 12-15 with 4 cards" or "4-card 16"."""
    for pattern in _WITH_A_SIZE:
        if found := re.fullmatch(pattern, label):
            named = [sized_row(row, int(found["size"])) for row in _span(found["total"], kind)]
            return named if set(named) <= set(SIZED_ROWS) else []
    return []


def _said_twice(label: str, kind: str) -> list[str]:
    """A label such as "18 (A,7)", whose halves must agree."""
    halves = re.fullmatch(r"(.+?) ?\((.+)\)", label)
    if not halves:
        return []
    if halves[2] in ("hard", "soft"):
        return _span(f"{halves[2]} {halves[1]}", kind)
    for cards, total in ((halves[1], halves[2]), (halves[2], halves[1])):
        named = _span(cards, kind)
        totals = [total_of(row) for row in named]
        if named and _span(total, totals[0][0]) == totals:
            return named
    return []


def _listed(label: str, kind: str) -> list[str]:
    """A label such as "8-8 or A-A"."""
    if stated := re.match(r"(h|hard|s|soft|p|pairs?(?: of)?) ?\d", label):
        kind = stated[1][0].upper()
    for joiner in (" or ", " and ", "&", ";", "/", ", ", ","):
        parts = [part.strip() for part in label.split(joiner)]
        if len(parts) == 1 or (joiner != " or " and any(map(_is_rank, parts))):
            continue  # "10 and 6" may be one hand
        spans = [_span(part, kind) for part in parts]
        # The 10 of "5,5 or 10" could be a total or another pair.
        if all(spans) and spans == [_span(part, spans[0][0][0]) for part in parts]:
            return [row for span in spans for row in span]
    return []


def _span(label: str, kind: str) -> list[str]:
    """One row, or a run of them such as "17+" or "A2-A5"."""
    if row := _row(label, kind):
        return [row] if row in ROWS + IMPOSSIBLE_ROWS else []
    for pattern, beyond in ((_OR_MORE, 1), (_OR_LESS, -1)):
        if (found := re.fullmatch(pattern, label)) and (row := _row(found[1] or found[2], kind)):
            family = [each for each in ROWS if each[0] == row[0]][::beyond]
            return family[family.index(row) :] if row in family and row[0] != "P" else []
    for between in re.finditer(r" ?(?:-|to|thru|through) ?", label):
        first, end = _row(label[: between.start()], kind), label[between.end() :]
        if first[:1] == "S" and label[0] == "a" and _is_rank(end):
            end = f"a{end}"  # A,9-10 names the ace only once
        last = _row(end, first[0]) if first else ""
        if first[:1] == last[:1] and last in ROWS:
            family = [each for each in ROWS if each[0] == first[0]]
            ends = sorted([family.index(first) if first in family else 0, family.index(last)])
            return family[ends[0] : ends[1] + 1]
    return []


def _row(label: str, kind: str) -> str:
    if pair := re.fullmatch(rf"(?:p|pairs?(?: of)?) ?({_RANK}|11?)'?s?|({_RANK})'?s", label):
        return f"P{upcard(pair[1] or pair[2])}"
    if re.fullmatch(r"(p ?|pairs? )?(11,? ?11|1, ?1)", label):
        return "PA"
    if cards := re.fullmatch(rf"(?:soft |pairs? |(p) ?)?{_TWO_CARDS}", label):
        first, second = sorted(str(upcard(card)) for card in cards.groups()[1:])
        if first == second:
            return f"P{first}"
        if "A" in (first, second) and not cards[1]:
            return "S21" if second == "T" else f"S{11 + int(first)}"
    if kind == "P" and re.fullmatch(rf"{_RANK}|11?", label):
        return f"P{upcard(label)}"
    if total := re.fullmatch(rf"{_KIND}([0-9]{{1,2}})(?: (hard|soft))?", label):
        return f"{(total[1] or total[3] or kind)[0].upper()}{int(total[2])}"
    return ""


@lru_cache(maxsize=1024)
def code(text: str) -> str | None:
    """What a cell says: a chart code, one of `PLAIN_CODES`, or `NO_SPLIT`."""
    if text in _ANSWERS:
        return _ANSWERS[text]
    words = re.sub(r"\b(if allowed|if possible|otherwise|else|or)\b|[,./;()-]", " ", text)
    words = words.replace("double down", "double")
    letters = "".join(_LETTERS.get(word, word) for word in words.split()).capitalize()
    return letters if letters in (*CODES, *PLAIN_CODES) else None


def is_answer(text: str) -> bool:
    return text in _ANSWERS
