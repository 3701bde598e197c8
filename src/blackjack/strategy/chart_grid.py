"""The usual layout of a chart: upcards along the top, and a line for each hand."""

from blackjack.engine.errors import BlackjackError, either
from blackjack.strategy import chart_words as words
from blackjack.strategy.chart import UPCARDS
from blackjack.strategy.chart_draft import Draft, Entry, unclear_label
from blackjack.strategy.chart_legend import is_legend
from blackjack.strategy.chart_lines import Line

_HALF_A_ROW = len(UPCARDS) / 2


def header(cells: list[str]) -> dict[int, str]:
    """The upcard in each column, if this line is a header."""
    columns = {place: up for place, cell in enumerate(cells) if (up := words.upcard(cell))}
    if set(columns.values()) != set(UPCARDS):
        return {}
    no_corner = 0 in columns  # the labels then push every row one column along
    return {place + no_corner: upcard for place, upcard in columns.items()}


def is_full(line: Line) -> bool:
    return len(line.cells) >= len(UPCARDS) and any(map(words.code, line.cells))


def read(lines: list[Line]) -> Draft:
    reader = _Reader()
    for line in lines:
        reader.read(line)
    return reader.draft


class _Reader:
    def __init__(self) -> None:
        self.draft = Draft()
        self._columns: dict[int, str] = {}
        self._kind = "H"

    def read(self, line: Line) -> None:
        self._columns = (upcards := header(line.cells)) or self._columns
        unlisted = set(UPCARDS).difference(map(words.upcard, line.cells))
        if 0 < len(unlisted) < _HALF_A_ROW:
            missing = either(up for up in UPCARDS if up in unlisted)
            raise BlackjackError(f"Line {line.number} is a header with no column for {missing}.")
        first = min(self._columns, default=len(line.cells))
        if upcards or not is_legend(line.text()):  # the "Split" of "P,Split" is no heading
            self._kind = next(filter(None, map(words.section, line.cells[:first])), self._kind)
        if upcards:
            self.draft.add_prose(line.number, line.text(max(upcards) + 1))
        elif self._columns:
            self._read_below_header(line, first)
        else:
            self.draft.add_prose(line.number, line.text())

    def _read_below_header(self, line: Line, first: int) -> None:
        spilled = self._spilled_cells(line, first)
        label = ",".join([" ".join(filter(None, line.cells[:first])), *spilled])
        columns = {place + len(spilled): up for place, up in self._columns.items()}
        cells = [line.cell(place) for place in columns]
        meant = _is_meant_as_a_row(line, label, cells)
        is_remark = not meant and cells[0] and not any(cells[1:])  # as in "2,decks"
        if not is_remark and (rows := words.rows(label, self._kind)):
            self._read_row(line, rows, columns)
            self.draft.advice = (
                f"Add it after line {line.number}, with its label in column {first}."
            )
        elif meant:
            raise unclear_label(f"Line {line.number}, column {first}", label)
        else:
            self.draft.add_prose(line.number, line.text())

    def _spilled_cells(self, line: Line, first: int) -> list[str]:
        """The rest of an unquoted label such as A,7 or A,2-A,3."""
        spare = len(line.cells) - max(self._columns) - 1 if line.delimiter == "," else 0
        spilled: list[str] = []
        while len(spilled) < spare and words.continues_label(line.cell(first + len(spilled))):
            spilled.append(line.cell(first + len(spilled)))
        return spilled

    def _read_row(self, line: Line, rows: list[str], columns: dict[int, str]) -> None:
        after = max(columns) + 1
        if words.code(line.cell(after)) and not words.is_answer(line.cell(after)):
            raise BlackjackError(f"Line {line.number}, column {after + 1}: a move under no upcard.")
        for place, upcard in columns.items():
            self.draft.add(Entry(rows, upcard, line.cell(place), line.number, place + 1))
        self.draft.add_prose(line.number, line.text(after))  # a legend may stand beside the grid


def _is_meant_as_a_row(line: Line, label: str, cells: list[str]) -> bool:
    has_number = any(map(str.isdigit, label))
    if is_legend(line.text()) and not has_number:
        return False
    if sum(map(bool, cells)) > _HALF_A_ROW:
        return True
    if has_number:
        cells = " ".join(cells).split()  # as in "5 to 8: always hit"
    moves = [cell for cell in cells if words.code(cell) and not words.is_answer(cell)]
    return bool(moves) and not words.code(label)
