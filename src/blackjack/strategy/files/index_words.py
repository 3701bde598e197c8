"""The ways in which people write one index play, as in "16 v 10: stand at 0, else hit"."""

import re
from functools import lru_cache
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError, quote
from blackjack.strategy.files import words
from blackjack.strategy.files.entries import FileEntry
from blackjack.strategy.indices import LARGEST_INDEX

INSURANCE = r"(?:take )?ins(?:urance|ure)?(?: ?(?:/|and|or|&) ?even money)?|even money"
TAKE = r"(?:take|buy) insurance|insurance|insure|ins|take|buy|yes|y|i"
DECLINE = r"no insurance|(?:do not|don't) (?:insure|take)|decline|never|no|n"

_MOVE = rf"(?:double down|{DECLINE}|{TAKE}|{'|'.join(words.MOVE_WORDS.values())}|[dr][hsp])\b"
_UPCARD = (
    r"(?:dealer(?:'s)? )?(?:an? (?=[2-9]|10|ten|ace))?(?P<upcard>1[01]|ten|ace|[2-9tajqk])\b"
    r"(?!-\w)"  # the -3 of "12 v 2-3" is no index
)
_HAND = re.compile(
    r"(?:#?\d+[.)] |#\d+ |[-*•] )?"
    r"(?:(?P<move>hit|stand|double(?: down)?|split|surrender) (?:on |with )?)?"
    rf"(?:(?P<insurance>{INSURANCE})\b(?: (?:against|vs?\.?) (?:an )?a(?:ce)?\b)?"
    rf"|(?:a (?=pair))?(?P<hand>[^:]{{1,30}}?) ?(?:against|versus|vs?\.?|/(?!\d+ ?v)) ?{_UPCARD})"
)
_INDEX = re.compile(
    r"(?:(?P<least>>=|≥|at least|at or above)|(?P<most><=|≤|at most|at or below)"
    r"|(?P<over>>|above|over)|(?P<under><|below|under|less than))? ?(?:[tr]c ?)?"
    r"(?P<number>[-+]?\d{1,9}(?:[.,]\d{1,9})?)"
    r"(?:(?P<more>\+| (?:or|and) (?:more|higher|above|over|up|greater))"
    r"|(?P<less>-(?!\w)| (?:or|and) (?:less|lower|below|under)))?"
)
_FILLER = re.compile(
    r"\b(at or|at|if|when|from|and|a|the|[tr]c|true|running|count|of|is)\b"
    r"|[:;,.@()]|(?<!\S)-(?= [a-z])"
)
_MOVES = re.compile(
    rf"(?P<move>{_MOVE})?(?: (?P<side>above|below))?(?: (?P<lower>{_MOVE}) below"
    rf"| ?(?P<link>otherwise|else|/|rather than|instead) ?(?P<other>{_MOVE}))?"
)


class WrittenPlay(NamedTuple):
    move: str  # as written, or empty
    other: str
    turns_at: int
    is_above: bool | None  # whether `move` is for the higher counts, if that is said
    has_else: bool


def entry_in(sentence: str) -> FileEntry | None:
    """None if it does not open with a hand and an upcard."""
    if not (found := _HAND.match(sentence)):
        return None
    rest = f"{found['move'] or ''} {sentence[found.end() :].lstrip(' :,=')}"
    return FileEntry(found["insurance"] or found["hand"], found["upcard"] or "", rest.strip())


def without_remarks(text: str) -> str:
    """Brackets are remarks, unless they give the other move or the only index."""

    def kept(brackets: re.Match[str]) -> str:
        has_index_outside = _INDEX.search(text.replace(brackets[0], ""))
        inside = brackets[0] if has_index_outside else _INDEX.sub("", brackets[0], count=1)
        return brackets[0] if _moves(inside) or _moves(f"hit {inside}") else ""

    return re.sub(r"\([^()]*\)", kept, text)


def is_index(text: str) -> bool:
    rest, found = _INDEX.subn("", without_remarks(text), count=1)
    return bool(found and _moves(rest))


def is_move(text: str) -> bool:
    return bool((moves := _moves(without_remarks(text))) and moves["move"])


def advice_in(text: str) -> WrittenPlay:
    if not (index := _INDEX.search(text)):
        raise BlackjackError(
            "It gives no index. Give one, or write 'always' to leave the play out."
        )
    count = float(index["number"].replace(",", "."))
    turns_at = int(count) + bool(index["over"] or index["most"] or index["less"])
    if not count.is_integer() or abs(turns_at) > LARGEST_INDEX:
        raise BlackjackError(
            f"{quote(index['number'])} is not an index. Counts are rounded down, so give a whole "
            f"number from -{LARGEST_INDEX} to +{LARGEST_INDEX}."
        )
    if not (moves := _moves(unread := text.replace(index[0], " ", 1))):
        raise BlackjackError(
            f"{quote(unread.strip(' ;:'))} is not hit, stand, double, split or surrender. "
            'Write a play like "16 v 10: stand at 0 or more, else hit".'
        )
    above = index["least"] or index["over"] or index["more"] or moves["lower"]
    below = index["most"] or index["under"] or index["less"]
    above, below = above or moves["side"] == "above", below or moves["side"] == "below"
    if above and below:
        raise BlackjackError("It gives one move for both sides of the index.")
    return WrittenPlay(
        moves["move"] or "",
        moves["other"] or moves["lower"] or "",
        turns_at,
        is_above=bool(above) if above or below else None,
        has_else=moves["link"] in ("else", "otherwise"),
    )


@lru_cache(maxsize=256)
def _moves(text: str) -> re.Match[str] | None:
    return _MOVES.fullmatch(" ".join(_FILLER.sub(" ", text).split()))
