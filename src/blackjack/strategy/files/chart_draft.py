"""How a file's entries become a whole `Chart`."""

import re

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.strategy.chart import LEGEND, ROWS, UPCARDS, Cell, Chart, row_name
from blackjack.strategy.files import words
from blackjack.strategy.files.entries import FileEntry, Prose
from blackjack.strategy.files.legend import Legend

_OBVIOUS = {f"H{total}": "H" for total in range(4, 9)} | {"S12": "H"}
_OBVIOUS |= dict.fromkeys(("H18", "H19", "H20", "H21", "S20", "S21"), "S")
_INSTRUCTION = re.compile(r"(?i)\b(hit|stand|double|split|surrender)\b.{0,40}\b(vs|against)\b")


class ChartDraft:
    def __init__(self, parts: list[FileEntry | Prose]) -> None:
        self._cells: dict[Cell, str] = {}
        self._line_of: dict[Cell, int] = {}
        self._notes: list[str] = []
        self._legend = Legend(parts)
        kind = "H"
        for part in parts:
            if isinstance(part, FileEntry):
                self._add(part, part.kind or kind)
                continue
            if not part.is_beside:
                kind = words.section(words.tidy(part.text)) or kind
            if _INSTRUCTION.search(part.text):
                self._notes.append(
                    f"Only tables are read: the advice in words on line {part.line} is not used."
                )

    def finish(self) -> tuple[Chart, list[str]]:
        self._fill_absent_rows()
        for (row, upcard), code in self._cells.items():
            if code == words.NO_SPLIT:
                self._cells[row, upcard] = self._cells[words.total_of(row), upcard]
        return Chart(self._cells), list(dict.fromkeys(self._legend.notes() + self._notes))

    def _add(self, entry: FileEntry, kind: str) -> None:
        if not (rows := words.rows(entry.hand, kind)):
            fault = f"{quote(entry.hand)} does not name a row for certain"
            if not entry.hand or words.code(entry.hand):
                fault = "the row has no label, and its hand is not guessed from its place"
            raise BlackjackError(f"{entry.where('hand')}: {fault}. Write it like H16, S18 or P8.")
        if not (upcard := words.upcard(entry.upcard)):
            raise BlackjackError(
                f"{entry.where('upcard')}: {quote(entry.upcard)} is not an upcard."
            )
        for row in rows:
            try:
                self._fill((row, upcard), self._code(row, entry.text), entry.line)
            except BlackjackError as error:
                where = f"{entry.where('move')} ({row} against {upcard})"
                raise BlackjackError(f"{where}: {error}") from None

    def _code(self, row: str, text: str) -> str:
        code = self._legend.code(text)
        fallback = "s" if words.usually_stands(row) else "h"
        if words.code(text) == code[0] and code[1:] not in ("", fallback):
            self._notes.append(f"By the chart's legend, {text.upper()} means {LEGEND[code]}.")
        if code in words.PLAIN_CODES:
            code += fallback
            self._notes.append(
                "Where a plain double or surrender is not allowed, hard 17 and soft 18 or more "
                "stand, and other hands hit."
            )
        if code in ("P", "Rp", words.NO_SPLIT) and row[0] != "P":
            raise BlackjackError(
                f"Only a pair can be split, and {quote(text)} says whether to. "
                "Write a pair's row like P8 or 8,8."
            )
        if row in words.IMPOSSIBLE_ROWS and code != "H":
            raise BlackjackError(f"No hand is {row_name(row)}. Write the row like P2 or A,2.")
        return code

    def _fill(self, cell: Cell, code: str, line: int) -> None:
        if self._cells.setdefault(cell, code) != code:
            earlier = f"on line {self._line_of[cell]}" if line else "earlier"
            raise BlackjackError(
                f"{code} contradicts {self._cells[cell]} {earlier}. "
                "If the rows are different hands, write them like H16, S16 or P8."
            )
        self._line_of.setdefault(cell, line)

    def _fill_absent_rows(self) -> None:
        gaps = {row: [up for up in UPCARDS if (row, up) not in self._cells] for row in ROWS}
        absent = [row for row in ROWS if len(gaps[row]) == len(UPCARDS)]
        if missing := [f"{row} ({row_name(row)})" for row in absent if row not in _OBVIOUS]:
            raise BlackjackError(
                f"The chart has no row for {either(missing)}. Add it, with a move for each upcard."
            )
        if row := next((row for row in ROWS if gaps[row] and row not in absent), None):
            raise BlackjackError(f"The chart has no move for {row} against {either(gaps[row])}.")
        for code, verb in (("H", "hit"), ("S", "stand")):
            if rows := [row for row in absent if _OBVIOUS[row] == code]:
                self._notes.append(
                    f"The chart leaves out {either(rows, 'and')}, which always {verb}."
                )
                self._cells |= {(row, upcard): code for row in rows for upcard in UPCARDS}
