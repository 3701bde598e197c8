"""How a file's entries and sentences become index plays."""

import re
from collections import defaultdict

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.moves import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.strategy.chart import ALL_ROWS, CODES, size_of, without_size
from blackjack.strategy.files import index_words, words
from blackjack.strategy.files.entries import FileEntry, Prose
from blackjack.strategy.files.index_words import WrittenPlay
from blackjack.strategy.indices import INSURANCE_ROW, Index

_LONGEST_HEADING = 6  # in words
_WORTH = re.compile(r" \(\d\.\d{4}\)$")  # as `blackjack indices` lists it
_NO_INDEX = re.compile(r"\D*\b(always|never|any|none)\b\D*")
_STRAY_PLAY = re.compile(r"[a-z][<>]=?-?\d|\w+,\w+,[-+]?\d+,[a-z]")


class IndexDraft:
    def __init__(self, parts: list[FileEntry | Prose], unit: str) -> None:
        """`unit` is what the numbers count: a line, or a play of a JSON file."""
        self._unit = unit
        self._heading = ""
        self._plays: dict[tuple[str, str, Action], tuple[Index, int]] = {}
        self._notes: dict[str, set[int]] = defaultdict(set)
        for part in parts:
            try:
                if isinstance(part, FileEntry):
                    self._add(part)
                elif not part.is_beside:
                    self._add_prose(part.line, words.tidy(part.text))
            except BlackjackError as error:
                raise BlackjackError(f"{unit} {part.line} of the index file: {error}") from None

    def finish(self) -> tuple[tuple[Index, ...], list[str]]:
        notes = []
        for text, lines in self._notes.items():
            unit = self._unit if len(lines) == 1 else f"{self._unit}s"
            notes.append(f"{unit} {either(map(str, sorted(lines)), 'and')}: {text}.")
        return tuple(play for play, _ in self._plays.values()), notes

    def _add_prose(self, line: int, text: str) -> None:
        is_comment = re.match(r"#(?!\d)|//", text)
        entry = None if is_comment else index_words.entry_in(_WORTH.sub("", text))
        if entry and re.search(r"\d", entry.text):
            self._add(entry._replace(line=line))
        elif _STRAY_PLAY.match(text):
            raise BlackjackError(
                f"{quote(text)} is not a play like '16 v 10: stand at 0', or a row under titles."
            )
        else:
            if len(text.split()) <= _LONGEST_HEADING and not entry:
                self._heading = text
            if not is_comment and not words.section(text):
                self._notes["left out, as no play was found there"].add(line)

    def _add(self, entry: FileEntry) -> None:
        if not words.rows(entry.hand) and (inner := index_words.entry_in(entry.hand)):  # "16 v 10"
            text = f"{inner.text} {entry.text}"
            entry = entry._replace(hand=inner.hand, upcard=inner.upcard or entry.upcard, text=text)
        if entry.text in words.UNUSED and "index" not in entry.columns:
            return  # a grid's empty cell
        if words.code(entry.text) or _NO_INDEX.fullmatch(entry.text):
            self._notes["a move with no index is left out"].add(entry.line)
            return
        if (said := index_words.without_remarks(entry.text)) != entry.text:
            self._notes["a remark in brackets is not used"].add(entry.line)
        advice = index_words.advice_in(said)
        for row, upcard in _cells(entry, advice, entry.kind or words.section(self._heading) or "H"):
            play = self._play(entry.line, row, upcard, advice)
            first, there = self._plays.setdefault((row, upcard, play.question), (play, entry.line))
            if first != play:
                raise BlackjackError(f"{self._unit} {there} has another index for that play.")

    def _play(self, line: int, row: str, upcard: str, advice: WrittenPlay) -> Index:
        if advice.move or row == INSURANCE_ROW:
            move, other = _moves(row, advice)
            is_above = self._is_above(line, move, other, advice)
            if other is STAND and move is HIT and not advice.other and upcard in "9TA":
                self._notes["the other move is taken to be stand, not surrender"].add(line)
        else:
            surrenders = words.SURRENDER_HEADING.match(self._heading)
            move = SURRENDER if surrenders else _usual_move(row, upcard)
            other, is_above = _usual_other(row, move), True
            self._notes[f"no move is named, so the higher counts {move}"].add(line)
        if move is other:
            raise BlackjackError(f"It says to {move} on both sides of the index.")
        if SPLIT in (move, other) and row[0] != "P":
            raise BlackjackError(f"Only a pair can be split, not {row}. Write it like 8-8.")
        if size_of(row) and {move, other} != {HIT, STAND}:
            raise BlackjackError(f"A hand of {size_of(row)} cards can only hit or stand.")
        return Index(row, upcard, *((move, other) if is_above else (other, move)), advice.turns_at)

    def _is_above(self, line: int, move: Action, other: Action, advice: WrittenPlay) -> bool:
        if advice.is_above is not None:
            return advice.is_above
        # Many lists give the move that departs from the chart, and leave its side to the reader.
        holds_back = move is STAND and other is not HIT and advice.turns_at <= 0
        if move not in (HIT, DECLINE) and not holds_back:
            return True
        side = "at the index and above" if advice.has_else else "below the index, and not at it"
        self._notes[f"read as {move} {side}. To be exact, write <-1, <=-1 or >=-1"].add(line)
        return advice.has_else


def _cells(entry: FileEntry, advice: WrittenPlay, kind: str) -> list[tuple[str, str]]:
    upcard = words.upcard(entry.upcard)
    if re.fullmatch(
        index_words.INSURANCE, advice.move if entry.hand in ("any", "") else entry.hand
    ):
        if entry.upcard not in words.UNUSED and upcard != "A":
            raise BlackjackError(f"Insurance is against an ace, not {quote(entry.upcard)}.")
        return [(INSURANCE_ROW, "A")]
    rows = words.rows(entry.hand, kind)
    if not rows or not set(rows) <= set(ALL_ROWS):
        raise BlackjackError(f"{quote(entry.hand)} is not a hand such as 16, A7, 8-8 or insurance.")
    if upcard is None:
        raise BlackjackError(f"{quote(entry.upcard)} is not an upcard: 2 to 10, or A.")
    return [(row, upcard) for row in rows]


def _moves(row: str, advice: WrittenPlay) -> tuple[Action, Action]:
    if row == INSURANCE_ROW:
        if re.fullmatch(index_words.DECLINE, advice.move):
            return DECLINE, INSURE
        if re.fullmatch(index_words.TAKE, advice.move or "insure"):
            return INSURE, DECLINE
        raise BlackjackError(f"{quote(advice.move)} is not insure or decline.")
    move, *others = _named(advice.move)
    if advice.other:
        others = list(_named(advice.other))
    if move is STAND and HIT in others:  # against Rh, standing takes the place of the hit
        return STAND, HIT
    return move, others[0] if others else _usual_other(row, move)


def _named(text: str) -> tuple[Action, ...]:
    code = words.code(text) or ""
    if code in words.PLAIN_CODES:
        return CODES[f"{code}h"][:1]
    if code not in CODES:
        raise BlackjackError(f"{quote(text)} is not hit, stand, double, split or surrender.")
    return CODES[code]


def _usual_move(row: str, upcard: str) -> Action:
    """The move that an index for this hand is nearly always about."""
    if row in ("H12", "H13", "H14", "H15", "H16"):
        return STAND
    if row in ("H8", "H9", "H10", "H11", "P5") or (row[0] == "S" and upcard in "23456"):
        return DOUBLE
    if row[0] == "P" and upcard in "234567":
        return SPLIT
    raise BlackjackError(f"Name the move for {row} against {upcard}.")


def _usual_other(row: str, move: Action) -> Action:
    row = without_size(row)
    if move not in (HIT, STAND):
        return STAND if words.usually_stands(row) else HIT
    if row[0] == "H" and int(row[1:]) > 11:
        return HIT if move is STAND else STAND
    if move is HIT and row in ("H9", "H10", "H11"):
        return DOUBLE
    # The other move for a soft total or a pair may be a double or a split.
    raise BlackjackError(f"Say what to do at the other counts, when you do not {move}.")
