"""The table screen: it turns keys into a sitting's actions, and shows their steps.

No widget here takes the focus, and no key has a binding: either would let Enter overtake the
digits typed before it.
"""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from functools import partial

from rich.text import Text
from textual import events, work
from textual.app import ComposeResult
from textual.screen import Screen

from blackjack.app.local import Options
from blackjack.engine import events as ev
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import STEP, money
from blackjack.engine.table import Table
from blackjack.screens.felt import CARD_SHOWN, Step
from blackjack.screens.lines import Line
from blackjack.storage.errors import StaleError, StoreError
from blackjack.table import insurance, prompts, scores, side_bets
from blackjack.table.rulebook import fitted
from blackjack.table.session import TableSession
from blackjack.terminal.drawing.company import Company
from blackjack.terminal.drawing.felt import rows_needed
from blackjack.terminal.full_screen.bars import COMMANDS, TYPED, AnswerBar, CommandBar
from blackjack.terminal.full_screen.dialogs import Page, ReadingPage, RulesPage
from blackjack.terminal.full_screen.keys import KeyRule
from blackjack.terminal.full_screen.panels import Felt, Talk, status
from blackjack.terminal.full_screen.side_bets import SideBetForm
from blackjack.terminal.full_screen.widgets import BetField, Words

_BRISK_PAUSE, _CARD_PAUSE, _DEALER_PAUSE, _LAST_LOOK = 0.09, 0.16, 0.55, 2.0
_BARS = 4  # the rows that are neither felt nor talk

_NOT_AN_AMOUNT = "A bet is an amount, such as 10 or 7.50; or 10 25, for two hands."

_COPIED = "Copied, if your terminal allows that. It is also printed when you leave."
_SHORTCUTS = {*COMMANDS, *prompts.MOVE_KEYS.values(), "y", "n"}
_ARROWS = {"up": True, "right": True, "down": False, "left": False}

Act = Callable[[], list[Step] | None]


class TableScreen(Screen[str | TableSession | StoreError | None]):
    """Ends with a note for the menu, the next game, a failure of the store, or None to leave."""

    def __init__(self, sitting: TableSession, options: Options) -> None:
        super().__init__()
        self._sitting, self._options = sitting, options
        self._asking, self._match = sitting.asking, sitting.match
        self._felt = Felt(sitting.table, ascii=options.ascii, has_tray="tray" in sitting.tools)
        self._talk, self._bet, self._keys = Talk(), BetField(), KeyRule()
        self._answers, self._commands = AnswerBar(self._bet), CommandBar()
        self._busy = self._counting = False
        self._side = self._asking.usual_side
        self._skip = asyncio.Event()

    def compose(self) -> ComposeResult:
        yield Words(id="status")
        yield Words(id="rules")
        yield self._felt
        yield self._talk
        yield self._answers
        yield self._commands

    def on_mount(self) -> None:
        sitting = self._sitting
        if sitting.in_round:
            self._talk.add(Line(prompts.RESUMING))
        elif sitting.rules.has_bets and not sitting.you:
            self._talk.add(Line(prompts.SITTING_OUT))
        else:
            self._talk.add(*sitting.briefing)
        self._act(self._arrive)

    def on_resize(self) -> None:
        self._draw(self._felt.table)

    def on_key(self, event: events.Key) -> None:
        self._press((event.character or "").lower() if event.is_printable else event.key)

    def on_paste(self, event: events.Paste) -> None:
        if self._asking.kind == "bet":
            self._bet.type(" ".join(event.text.split()))
            self._show_bet()

    def on_click(self) -> None:
        if self._busy:
            self._skip.set()

    def _press(self, key: str) -> None:
        is_typing = self._busy or self._asking.kind in TYPED
        if key == "q":
            self._end(None)
        elif is_typing and self._bet.takes(key, is_shortcut=key in _SHORTCUTS):
            self._skip.set()
            self._bet.type(key)
            self._keys.typed(key)
            self._show_bet()
        elif key in _ARROWS and self._asking.kind == "bet" and not self._busy:
            self._step_bet(_ARROWS[key])
        elif self._busy:
            self._skip.set()
            self._keys.pressed_early(key, is_move=key in prompts.MOVE_KEYS.values())
        elif (len(key) == 1 or key == "enter") and self._keys.counts(key):
            (self._command if key in COMMANDS else self._answer)(key)

    def _answer(self, key: str) -> None:
        sitting = self._sitting
        match self._asking.kind, key:
            case "move", "enter":
                self._talk.say_once(Line(prompts.which_keys(self._asking.moves)))
            case "move", _:
                self._act(partial(sitting.play, prompts.read_move(key)))
            case "bet", "enter":
                self._act(partial(sitting.deal, side_bets.with_bet(self._bet.submit(), self._side)))
            case "bet" | "count", "n" if "shoe" in sitting.tools:
                self._act(sitting.new_shoe)
            case "bet", _:
                self._complain(_NOT_AN_AMOUNT)
            case "count", "enter":
                self._act(partial(sitting.answer, self._bet.text))
                self._bet.clear()  # or it would be taken for the start of the next bet
            case "deal" | "next", "enter" | "y":
                self._act(sitting.deal)
            case "next table", "enter" | "y":
                self._act(self._move_on)
            case "chips", "y":
                self._act(sitting.take_fresh_stake)
            case "chips", "n" if not sitting.you:
                self._act(partial(sitting.deal, "0"))
            case "nothing", "enter":
                self._end(
                    sitting.onward() if self._felt.notice and self._felt.notice.onward else ""
                )
            case "nothing", "g" if self._felt.notice:
                self._talk.forget()
                self._act(sitting.again)
            case "nothing", "x" if self._felt.notice and self._felt.notice.share:
                self.app.copy_to_clipboard(self._felt.notice.share)
                self._talk.say_once(Line(_COPIED))
            case "deal" | "chips" | "next table", "n":
                self._end(None)

    def _command(self, key: str) -> None:
        sitting = self._sitting
        if key == "i":
            self.app.push_screen(RulesPage(sitting.rules))
        elif key == "b":
            if sitting.rules.side_bets and self._asking.kind == "bet":
                self.app.push_screen(SideBetForm(sitting.rules, self._side), self._choose_side)
        elif key == "?":
            self._act(sitting.hint_steps)
        elif key == "k":
            self._act(self._peek if "peek" in sitting.tools else self._switch_count)
        elif key == "c":
            self._act(sitting.switch_coach)
        elif key == "a":
            self._act(sitting.switch_animations)
        else:
            self._end("")

    def _choose_side(self, stakes: Mapping[str, Decimal] | None) -> None:
        if stakes is not None:
            self._side = stakes
            self._ask()

    def _step_bet(self, up: bool) -> None:
        assert self._sitting.rules.bet_limits
        least, most = self._sitting.rules.bet_limits
        chips = self._sitting.table.bankrolls[self._asking.player]
        self._bet.step(up, least, min(most, chips - chips % STEP))
        self._keys.typed("")
        self._show_bet()

    def _show_bet(self) -> None:
        """The last hand stays on the felt until the player starts on the next bet."""
        if not self._busy and self._asking.kind == "bet":
            self._felt.bets, self._felt.cheer = self._bet.amounts, None
            self._felt.refresh()

    def _complain(self, reason: object) -> None:
        self._talk.say_once(Line(str(reason), "bad"))

    def _switch_count(self) -> None:
        self._sitting.count()  # it refuses at a table with no count
        self._counting = not self._counting

    def _peek(self) -> list[Step]:
        return [Step(None, self._sitting.table, Line(self._sitting.count().text, "coach"))]

    def _arrive(self) -> list[Step]:
        sitting = self._sitting
        return sitting.deal() if sitting.asking.kind == "deal" and not sitting.notice else []

    def _move_on(self) -> list[Step]:
        self._sitting.move_on()
        return self._arrive()

    def _act(self, action: Act) -> None:
        self._busy = True  # at once, as the next key may already be queued
        self._talk.last = ""
        self._skip.clear()
        self._carry_out(action)

    @work
    async def _carry_out(self, action: Act) -> None:
        sitting = self._sitting
        try:
            steps = await asyncio.to_thread(action)
            await self._show(steps or [])
            if steps and steps[0].event and sitting.notice:
                await self._pause(_LAST_LOOK)
            self._talk.pinned = ""
            if self._counting and "count" in sitting.tools:
                self._talk.pinned = (await asyncio.to_thread(sitting.count)).text
        except StaleError as error:
            self._felt.cheer, self._talk.pinned = None, ""
            self._talk.forget()
            self._complain(error)
            self._keys.asked("")
        except BlackjackError as error:
            if action == self._move_on:
                self._end(str(error))
                return
            self._complain(error)
        except StoreError as error:
            self._end(error)
            return
        self._match = sitting.match
        if self._options.rounds and sitting.rounds_played >= self._options.rounds:
            self._draw(sitting.table)
            await self._pause(_LAST_LOOK)
            self._end(None)
            return
        self._busy = False
        self._ask()
        if queued := self._keys.asked(self._asking.about):
            self._answer(queued)
        elif action == sitting.hint_steps and (hint := self._talk.cut_short()):
            self.app.push_screen(Page(Text(hint)))

    async def _show(self, steps: list[Step]) -> None:
        settled = False
        for step in steps:
            event, in_company = step.event, len(step.table.bankrolls) > 1
            settled = insurance.is_settled_after(event, step.table, settled)
            if isinstance(event, ev.RoundStarted | ev.MovePlayed) and not step.brisk:
                self._talk.forget()
                self._felt.cheer = self._felt.notice = self._felt.bets = None
                self._draw(step.table, settled)
            elif self._sitting.pace and isinstance(event, CARD_SHOWN):
                await self._pause(self._sitting.pace)
            elif isinstance(event, ev.HoleCardRevealed | ev.DealerDrew) and step.line:
                await self._pause(_DEALER_PAUSE)
            elif isinstance(event, ev.CardDealt | ev.DealerDrew | ev.HoleCardDealt | ev.MovePlayed):
                await self._pause(_BRISK_PAUSE if in_company and not step.line else _CARD_PAUSE)
            self._felt.cheer = step.celebration or self._felt.cheer
            if step.line and not step.brisk:  # the felt shows the computer players' hands
                if step.line.tone == "coach":
                    self._talk.forget("coach")
                self._talk.add(step.line)
            self._draw(step.table, settled)
            if step.reading:
                await self._pause(_LAST_LOOK if steps[0].event else 0)
                await self.app.push_screen_wait(
                    ReadingPage(step.reading, self.app.size.width, self._options.ascii)
                )

    async def _pause(self, seconds: float) -> None:
        if self._sitting.profile.animations and not self._skip.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._skip.wait(), seconds)

    def _draw(self, table: Table, insurance_settled: bool = False) -> None:
        if insurance_settled or insurance.is_settled(table):
            table = insurance.taken_off(table)
        (width, height), you = self.size, self._sitting.you
        bar = status(self._sitting.title, self._felt.supply(table), self._standing(table))
        tray = self._felt.tray_in_a_line(table, width)
        self.query_one("#status", Words).update(bar)
        brief = fitted(self._sitting.subtitle, table.rules, width - 2)
        self.query_one("#rules", Words).update(tray or brief)
        spare = height - _BARS - rows_needed(table, width, height, self._felt.cheer)
        self._talk.styles.height = 3 if self._felt.notice and height < 26 else max(3, min(8, spare))
        self._felt.table = table
        self._felt.company = Company(you, scores.standings(table, self._match))
        self._felt.refresh()
        self._talk.refresh()
        if self._busy:
            self._answers.hide()

    def _standing(self, table: Table) -> str:
        you, name = self._sitting.you, self._sitting.profile.name
        if you is None:
            waiting = (
                self._asking.player if self._asking.kind != "deal" and not self._busy else None
            )
            return prompts.turn_of(table.player or waiting)
        if table.rules.has_bets:
            return f"{self._sitting.purse} {money(table.bankroll)}"
        if len(table.bankrolls) > 1:
            return name
        return scores.score(self._match, you, name if len(name) < 20 else you)

    def _ask(self) -> None:
        sitting, before = self._sitting, self._asking
        asking = self._asking = sitting.asking
        if asking.kind != "bet":
            self._bet.clear()
        elif asking.about != before.about or not self._bet.text:
            self._bet.offer(asking.usual_bet)
        if asking.about != before.about:
            self._side = asking.usual_side
        is_offered = asking.kind == "bet" and sitting.rules.side_bets
        self._talk.last = (
            f"{side_bets.standing(self._side)} Press b to choose." if is_offered else ""
        )
        self._felt.notice = sitting.notice
        if asking.kind != "bet":
            self._felt.bets = None
        elif not sitting.table.hands:
            self._show_bet()
        if no_room := self._answers.offer(asking, self._felt.notice, sitting.you, self.size.width):
            self._talk.say_once(Line(no_room))
        self._commands.offer(sitting)
        self._draw(sitting.table)
        self.call_after_refresh(sitting.warm_up)

    def _end(self, result: str | TableSession | StoreError | None) -> None:
        if self.is_current:
            self.dismiss(result)
