"""A screen that has a felt: its steps are shown in turn, and then it takes keys."""

import asyncio
from contextlib import suppress

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from blackjack.engine import events as ev
from blackjack.engine.money import money
from blackjack.engine.table import Table
from blackjack.screens.felt import CARD_SHOWN, Felt, Step
from blackjack.screens.lines import Line
from blackjack.screens.parts import Paragraph
from blackjack.screens.screen import Screen
from blackjack.table import insurance, prompts, scores
from blackjack.table.rulebook import fitted
from blackjack.terminal.drawing.company import Company
from blackjack.terminal.drawing.felt import rows_needed
from blackjack.terminal.full_screen.bars import KeyBar
from blackjack.terminal.full_screen.panels import FeltPanel, Talk, status
from blackjack.terminal.full_screen.view import View

_BRISK_PAUSE, _CARD_PAUSE, _DEALER_PAUSE, _LAST_LOOK = 0.09, 0.16, 0.55, 2.0
_BARS = 3  # the rows that are neither felt, nor talk, nor answers


class TableScene(View):
    def __init__(self, screen: Screen, felt: Felt, *, ascii: bool) -> None:
        super().__init__()
        self.drawn, self.felt, self._match = screen, felt, felt.match
        self.panel, self.talk = FeltPanel(felt.table, ascii=ascii), Talk()
        self.answers, self.tools = KeyBar(), KeyBar(is_quiet=True)
        self._status = Static(classes="status", markup=False)
        self._rules = Static(id="rules", classes="status", markup=False)
        self.skip = asyncio.Event()
        self._is_dealing = False

    def compose(self) -> ComposeResult:
        yield from (self._status, self._rules, self.panel, self.talk, self.answers, self.tools)

    def on_click(self) -> None:
        if self.front.is_busy:
            self.skip.set()

    def complain(self, reason: object) -> None:
        self.talk.say_once(Line(str(reason), "bad"))

    async def play(self, screen: Screen, felt: Felt) -> None:
        panel, talk = self.panel, self.talk
        self.drawn, self.felt, panel.has_tray, talk.last = screen, felt, felt.has_tray, ""
        if felt.is_arrival:
            talk.forget()
            panel.cheer = panel.bets = panel.notice = None
            self._match, talk.pinned = felt.match, ""
        talk.add(*(Line(p.text, p.tone) for p in screen.parts if isinstance(p, Paragraph)))
        if felt.steps and felt.steps[0].event:
            self.answers.offer([])
            self._is_dealing = True
        await self._show_steps(felt.steps)
        if self._is_dealing and felt.notice:
            await self._pause(_LAST_LOOK)
        talk.add(*(Line(each.text, each.tone) for each in screen.news))
        self._match, self._is_dealing, talk.pinned = felt.match, False, felt.pinned
        panel.notice = felt.notice
        if screen.then:
            self.draw(felt.table)
            await self._pause(_LAST_LOOK)

    def draw(self, table: Table, insurance_settled: bool = False) -> None:
        if insurance_settled or insurance.is_settled(table):
            table = insurance.taken_off(table)
        (width, height), panel = self.app.size, self.panel
        self._status.update(status(self.drawn.title, panel.supply(table), self._standing(table)))
        brief = fitted(self.felt.subtitle, table.rules, width - 2)
        self._rules.update(panel.tray_in_a_line(table, width) or Text(brief))
        spare = height - _BARS - self.answers.rows - rows_needed(table, width, height, panel.cheer)
        self.talk.styles.height = 3 if panel.notice and height < 26 else max(3, min(8, spare))
        panel.table = table
        panel.company = Company(self.felt.you, scores.standings(table, self._match))
        panel.refresh()
        self.talk.refresh()

    async def _show_steps(self, steps: list[Step]) -> None:
        panel, talk, pace, settled = self.panel, self.talk, self.felt.pace, False
        for step in steps:
            event, in_company = step.event, len(step.table.bankrolls) > 1
            settled = insurance.is_settled_after(event, step.table, settled)
            if isinstance(event, ev.RoundStarted | ev.MovePlayed) and not step.brisk:
                talk.forget()
                panel.cheer = panel.notice = panel.bets = None
                self.draw(step.table, settled)
            elif pace and isinstance(event, CARD_SHOWN):
                await self._pause(pace)
            elif isinstance(event, ev.HoleCardRevealed | ev.DealerDrew) and step.line:
                await self._pause(_DEALER_PAUSE)
            elif isinstance(event, ev.CardDealt | ev.DealerDrew | ev.HoleCardDealt | ev.MovePlayed):
                await self._pause(_BRISK_PAUSE if in_company and not step.line else _CARD_PAUSE)
            panel.cheer = step.celebration or panel.cheer
            if step.line and not step.brisk:  # the felt shows the computer players' hands
                if step.line.tone == "coach":
                    talk.forget("coach")
                talk.add(step.line)
            self.draw(step.table, settled)
            if step.reading:
                await self._pause(_LAST_LOOK if steps[0].event else 0)
                await self.front.read(*step.reading)

    async def _pause(self, seconds: float) -> None:
        if self.felt.is_animated and not self.skip.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self.skip.wait(), seconds)

    def _standing(self, table: Table) -> str:
        felt = self.felt
        if felt.you is None:
            is_awaited = table.rules.has_bets and not self._is_dealing
            return prompts.turn_of(table.player or (felt.awaited if is_awaited else None))
        if table.rules.has_bets:
            return f"{felt.purse} {money(table.bankroll)}"
        if len(table.bankrolls) > 1:
            return felt.name
        return scores.score(self._match, felt.you, felt.name if len(felt.name) < 20 else felt.you)
