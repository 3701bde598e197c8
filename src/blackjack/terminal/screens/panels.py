"""The parts of the table screen that only draw."""

from rich.table import Table as Grid
from rich.text import Text
from textual.widget import Widget

from blackjack.app.narration import Line, share_dealt
from blackjack.engine.table import Table
from blackjack.terminal.felt import GOLD, INKS, lay_out

_GAUGE = 8


class Felt(Widget):
    def __init__(self, table: Table, *, ascii: bool) -> None:
        super().__init__(id="felt")
        self.table, self._ascii = table, ascii
        self.cheer: str | None = None

    def render(self) -> Text:
        rows = lay_out(self.table, *self.size, cheer=self.cheer, ascii=self._ascii)
        return Text("\n").join(rows)


class Talk(Widget):
    """The latest lines that fit. The count and the coach's lines stay in view above the rest."""

    def __init__(self) -> None:
        super().__init__(id="talk")
        self.lines: list[Line] = []
        self.pinned = ""

    def add(self, *lines: Line) -> None:
        self.lines += lines
        self.refresh()

    def forget(self, *tones: str) -> None:
        self.lines = [line for line in self.lines if tones and line.tone not in tones]

    def render(self) -> Text:
        coach: list[Text] = []
        others: list[Text] = []
        if self.pinned:
            coach += Text(self.pinned, GOLD).wrap(self.app.console, max(self.size.width, 1))
        for line in self.lines:
            rows = Text(line.text, INKS[line.tone]).wrap(self.app.console, max(self.size.width, 1))
            (coach if line.tone == "coach" else others).extend(rows)
        coach = coach[: self.size.height - bool(others)]
        return Text("\n").join(coach + others[len(coach) - self.size.height :])


def status(title: str, table: Table, standing: str, *, ascii: bool) -> Grid:
    left = round(_GAUGE * (1 - share_dealt(table)))
    gauge = ("#" if ascii else "█") * left + ("." if ascii else "░") * (_GAUGE - left)
    grid = Grid.grid(expand=True, padding=(0, 2))
    grid.add_column(ratio=1, no_wrap=True, overflow="crop")
    grid.add_row(
        Text(title), Text(f"Shoe {gauge} {table.cards_left}"), Text(standing, f"bold {GOLD}")
    )
    return grid
