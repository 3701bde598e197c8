"""The parts of the table screen that only draw."""

from collections.abc import Sequence
from decimal import Decimal

from rich.table import Table as Grid
from rich.text import Text
from textual.widget import Widget

from blackjack.engine.table import Table
from blackjack.play.steps import Notice
from blackjack.terminal.drawing.blocks import GOLD, INKS
from blackjack.terminal.drawing.company import Company, lay_out_company
from blackjack.terminal.drawing.felt import betting, lay_out
from blackjack.terminal.drawing.notice import lay_out_notice
from blackjack.text.lines import Line
from blackjack.text.narration import share_dealt

_GAUGE = 8


class Felt(Widget):
    def __init__(self, table: Table, *, ascii: bool) -> None:
        super().__init__(id="felt")
        self.table, self._ascii = table, ascii
        self.cheer: str | None = None
        self.company = Company(None, {})
        self.notice: Notice | None = None
        self.bets: Sequence[Decimal] | None = None
        """The chips to show in place of the cards, while a bet is being chosen."""

    def render(self) -> Text:
        table, size, ascii = self.table, self.size, self._ascii
        if self.notice:
            rows = lay_out_notice(self.notice, *size, ascii=ascii)
        elif len(self.company.standings) > 1:
            rows = lay_out_company(table, self.company, *size, cheer=self.cheer, ascii=ascii)
        elif self.bets is not None:
            rows = betting(table, self.bets, *size, ascii=ascii)
        else:
            rows = lay_out(table, *size, cheer=self.cheer, ascii=ascii)
        return Text("\n").join(rows)


class Talk(Widget):
    """The latest lines that fit. The count and the coach's lines stay in view above the rest."""

    def __init__(self) -> None:
        super().__init__(id="talk")
        self.lines: list[Line] = []
        self.pinned = self.last = ""

    def add(self, *lines: Line) -> None:
        self.lines += lines
        self.refresh()

    def say_once(self, line: Line) -> None:
        if self.lines[-1:] != [line]:
            self.add(line)

    def forget(self, *tones: str) -> None:
        self.lines = [line for line in self.lines if tones and line.tone not in tones]

    def cut_short(self) -> str:
        """The coach's words, if there is no room to show them whole."""
        words = " ".join(line.text for line in self.lines if line.tone == "coach")
        return words if len(self._rows(Line(words))) >= self.size.height else ""

    def render(self) -> Text:
        story = [line for line in self.lines if line.tone != "coach"]
        story += [Line(self.last)] if self.last else []
        above = self._rows(*(line for line in self.lines if line.tone == "coach"))
        above += self._rows(Line(self.pinned), ink=GOLD) if self.pinned else []
        if len(above) > (room := self.size.height - bool(story)):
            above = above[:room]
            for row in above[-1:]:
                row.truncate(self.size.width - 3)
                row.append("...")
        room = self.size.height - len(above)
        if room == 1:  # a result says more than the shuffle after it
            story = [line for line in story if line.tone != "plain"] or story
        return Text("\n").join(above + self._rows(*story)[-room:])

    def _rows(self, *lines: Line, ink: str = "") -> list[Text]:
        console, width = self.app.console, max(self.size.width, 1)
        texts = [Text(line.text, ink or INKS[line.tone]) for line in lines]
        return [row for text in texts for row in text.wrap(console, width)]


def status(title: str, table: Table, standing: str, *, ascii: bool) -> Grid:
    left = round(_GAUGE * (1 - share_dealt(table)))
    gauge = ("#" if ascii else "█") * left + ("." if ascii else "░") * (_GAUGE - left)
    grid = Grid.grid(expand=True, padding=(0, 2))
    grid.add_column(ratio=1, no_wrap=True, overflow="crop")
    grid.add_row(
        Text(title), Text(f"Cards {gauge} {table.cards_left}"), Text(standing, f"bold {GOLD}")
    )
    return grid
