"""The parts of the table screen that only draw."""

from collections.abc import Sequence
from decimal import Decimal

from rich.table import Table as RichTable
from rich.text import Text
from textual.widget import Widget

from blackjack.engine.table import Table
from blackjack.screens.felt import Notice
from blackjack.screens.lines import Line
from blackjack.table.narration import share_dealt
from blackjack.terminal.drawing import tray
from blackjack.terminal.drawing.blocks import GOLD, INKS, Block, padded
from blackjack.terminal.drawing.company import Company, lay_out_company
from blackjack.terminal.drawing.felt import FULL_WIDTH, betting, lay_out
from blackjack.terminal.drawing.notice import lay_out_notice

_GAUGE = 8
_TRAY_WIDTH, _TRAY_HEIGHT, _TALL_SCREEN = 7, 13, 22


class FeltPanel(Widget):
    def __init__(self, table: Table, *, ascii: bool) -> None:
        super().__init__(id="felt")
        self.table, self._ascii, self.has_tray = table, ascii, False
        self.cheer: str | None = None
        self.company = Company(None, {})
        self.notice: Notice | None = None
        self.bets: Sequence[Decimal] | None = None
        """The chips to show in place of the cards, while a bet is being chosen."""

    def supply(self, table: Table) -> Text:
        """What the status line says of the cards that are left."""
        if self.has_tray:
            return Text()
        left = round(_GAUGE * (1 - share_dealt(table)))
        full, empty = "#." if self._ascii else "█░"
        return Text(f"Cards {full * left}{empty * (_GAUGE - left)} {table.cards_left}")

    def tray_in_a_line(self, table: Table, width: int) -> Text | None:
        """If there is a tray, and no room for it here."""
        if self.has_tray and not self._has_room_for_tray(width):
            return tray.in_a_line(*tray.at(table), ascii=self._ascii)
        return None

    def render(self) -> Text:
        width, height = self.size
        if not (self.has_tray and self._has_room_for_tray(width)):
            return Text("\n").join(self._rows(width, height))
        rows = self._rows(width - _TRAY_WIDTH, height)
        discards = tray.upright(*tray.at(self.table), ascii=self._ascii, height=_TRAY_HEIGHT)
        sides = (_in_the_middle(discards, height), _in_the_middle(rows, height))
        return Text("\n").join(Text.assemble(*pair) for pair in zip(*sides, strict=False))

    def _has_room_for_tray(self, width: int) -> bool:
        return width >= FULL_WIDTH + _TRAY_WIDTH and self.app.size.height >= _TALL_SCREEN

    def _rows(self, width: int, height: int) -> Block:
        table, size, ascii = self.table, (width, height), self._ascii
        if self.notice:
            rows = lay_out_notice(self.notice, *size, ascii=ascii)
        elif len(self.company.standings) > 1:
            rows = lay_out_company(table, self.company, *size, cheer=self.cheer, ascii=ascii)
        elif self.bets is not None:
            rows = betting(table, self.bets, *size, ascii=ascii)
        else:
            rows = lay_out(table, *size, cheer=self.cheer, ascii=ascii)
        return rows


def _in_the_middle(block: Block, height: int) -> Block:
    above = (height - len(block)) // 2
    return padded([*[Text()] * above, *block, *[Text()] * (height - len(block) - above)])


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


def status(title: str, supply: Text, standing: str) -> RichTable:
    grid = RichTable.grid(expand=True, padding=(0, 2))
    grid.add_column(ratio=1, no_wrap=True, overflow="crop")
    grid.add_row(Text(title), supply, Text(standing, f"bold {GOLD}"))
    return grid
