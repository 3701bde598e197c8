"""What a chart file says, whatever its layout, and how that becomes a whole `Chart`."""

import re
from collections import defaultdict
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.strategy import chart_words as words
from blackjack.strategy.chart import LEGEND, PAIR_ROWS, ROWS, UPCARDS, Cell, Chart, row_name
from blackjack.strategy.chart_legend import Legend

_OBVIOUS = {f"H{total}": "H" for total in range(4, 9)} | {"S12": "H"}
_OBVIOUS |= dict.fromkeys(("H18", "H19", "H20", "H21", "S20", "S21"), "S")
_STANDING_ROWS = ("H17", "H18", "H19", "H20", "H21", "S18", "S19", "S20", "S21", "P9", "PT")
_INSTRUCTION = re.compile(r"(?i)\b(hit|stand|double|split|surrender)\b.{0,40}\b(vs|against)\b")


class Entry(NamedTuple):
    """One move as it is written. JSON gives no line or column."""

    rows: list[str]
    upcard: str
    text: str
    line: int | None = None
    column: int | None = None

    def where(self, row: str) -> str:
        cell = f"{row} against {self.upcard}"
        return f"Line {self.line}, column {self.column} ({cell})" if self.line else cell


def unclear_label(where: str, label: str) -> BlackjackError:
    fault = f"{quote(label)} does not name a row for certain"
    if not label or words.code(label):
        fault = "the row has no label, and its hand is not guessed from its place"
    return BlackjackError(f"{where}: {fault}. Write it like H16, S18, P8 or H5-H8.")


class Draft:
    """Moves are only understood at the end, as a legend may come anywhere."""

    def __init__(self) -> None:
        self.advice = "Add it, with a move for each upcard."  # for a row that is missing
        self._entries: list[Entry] = []
        self._prose: list[tuple[int | None, str]] = []
        self._cells: dict[Cell, str] = {}
        self._line_of: dict[Cell, int | None] = {}
        self._notes: dict[str, None] = {}  # a set that keeps its order

    def add(self, entry: Entry) -> None:
        self._entries.append(entry)

    def add_prose(self, line: int | None, text: str) -> None:
        if text.strip(", "):
            self._prose.append((line, text))

    def finish(self) -> tuple[Chart, list[str]]:
        used: dict[str, set[Cell]] = defaultdict(set)
        for entry in self._entries:
            used[entry.text].update((row, entry.upcard) for row in entry.rows)
        legend = Legend(self._prose, used)
        for entry in self._entries:
            for row in entry.rows:
                try:
                    self._fill(row, entry, legend.code(entry.text))
                except BlackjackError as error:
                    raise BlackjackError(f"{entry.where(row)}: {error}") from None
        self._fill_absent_rows()
        for (row, upcard), code in self._cells.items():
            if code == words.NO_SPLIT:
                self._cells[row, upcard] = self._cells[words.total_of(row), upcard]
        if lines := [line for line, text in self._prose if line and _INSTRUCTION.search(text)]:
            self._note(f"Only tables are read: the advice in words on line {lines[0]} is not used.")
        return Chart(self._cells), legend.notes() + list(self._notes)

    def _note(self, text: str) -> None:
        self._notes[text] = None

    def _fill(self, row: str, entry: Entry, code: str) -> None:
        fallback = "s" if row in _STANDING_ROWS else "h"
        if words.code(entry.text) == code[0] and code[1:] not in ("", fallback):
            self._note(f"By the chart's legend, {entry.text.upper()} means {LEGEND[code]}.")
        if code in words.PLAIN_CODES:
            code += fallback
            self._note(
                "Where a plain double or surrender is not allowed, hard 17 and soft 18 or more "
                "stand, and other hands hit."
            )
        if code in ("P", "Rp", words.NO_SPLIT) and row not in PAIR_ROWS:
            raise BlackjackError(f"{_only_pairs(entry.text)} Write a pair's row like P8 or 8,8.")
        if row in words.IMPOSSIBLE_ROWS and code != "H":
            raise BlackjackError(f"No hand is {row_name(row)}. Write the row like P2 or A,2.")
        cell = row, entry.upcard
        if self._cells.setdefault(cell, code) != code:
            earlier = f"on line {self._line_of[cell]}" if entry.line else "earlier"
            raise BlackjackError(
                f"{code} contradicts {self._cells[cell]} {earlier}. "
                "If the rows are different hands, write them like H16, S16 or P8."
            )
        self._line_of.setdefault(cell, entry.line)

    def _fill_absent_rows(self) -> None:
        gaps = {row: [up for up in UPCARDS if (row, up) not in self._cells] for row in ROWS}
        absent = [row for row in ROWS if len(gaps[row]) == len(UPCARDS)]
        if missing := [f"{row} ({row_name(row)})" for row in absent if row not in _OBVIOUS]:
            raise BlackjackError(f"The chart has no row for {either(missing)}. {self.advice}")
        for row in ROWS:
            if gaps[row] and row not in absent:
                raise BlackjackError(
                    f"The chart has no move for {row} against {either(gaps[row])}."
                )
        for code, verb in (("H", "hit"), ("S", "stand")):
            if rows := [row for row in absent if _OBVIOUS[row] == code]:
                self._note(f"The chart leaves out {either(rows, 'and')}, which always {verb}.")
                self._cells |= {(row, upcard): code for row in rows for upcard in UPCARDS}


def _only_pairs(text: str) -> str:
    if words.is_answer(text):
        return "Yes and no only say whether to split a pair."
    if words.code(text) in ("P", "Rp"):
        return "Only a pair can be split."
    return f"The legend makes {quote(text)} a matter of splitting, which only a pair can do."
