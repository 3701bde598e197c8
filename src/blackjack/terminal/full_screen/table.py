"""The table screen: it turns keys into the session's actions, and shows their steps."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from rich.text import Text
from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Input

from blackjack.engine import events as ev
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.engine.table import Table
from blackjack.play.options import Options
from blackjack.play.session import Session, Step
from blackjack.storage.errors import StaleError, StoreError
from blackjack.terminal.drawing.felt import rows_needed
from blackjack.terminal.full_screen.dialogs import Page, RulesPage
from blackjack.terminal.full_screen.panels import Felt, Talk, status
from blackjack.terminal.full_screen.widgets import Key, Words
from blackjack.text import prompts
from blackjack.text.narration import Line, question, score
from blackjack.text.rulebook import table_name

_CARD_PAUSE, _DEALER_PAUSE, _LAST_LOOK = 0.16, 0.55, 2.0
# After a skip, keys are ignored until the player has had this long to see the hand.
TIME_TO_SEE = 0.3
_BARS = 4  # the rows that are neither felt nor talk

_NOT_AN_AMOUNT = "A bet is an amount, such as 10 or 7.50; or 10 25, for two boxes."
_COMMANDS = {
    "question_mark": "hint",
    "c": "coach",
    "k": "count",
    "i": "rules",
    "a": "animation",
    "m": "menu",
    "q": "leave",
}
_KEYS = [*prompts.MOVE_KEYS.values(), *_COMMANDS, "enter"]


class _BetInput(Input):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key.lower() not in _KEYS and super().check_consume_key(key, character)


class TableScreen(Screen[str | StoreError | None]):
    """Ends with a note for the menu, a failure of the store, or None to leave."""

    AUTO_FOCUS = ""  # or the hidden input would take the keys
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(f"{key},{key.upper()}", f"press({key!r})", priority=True) for key in _KEYS
    ]

    def __init__(self, session: Session, wanted: Rules, options: Options) -> None:
        super().__init__()
        self._session, self._wanted, self._options = session, wanted, options
        self._felt = Felt(session.table, ascii=options.ascii)
        self._talk = Talk()
        self._bet = _BetInput(id="bet", max_length=60)
        self._match = session.profile.match
        self._busy = self._counting = False
        self._skip = asyncio.Event()
        self._deaf_until = 0.0

    def compose(self) -> ComposeResult:
        yield Words(id="status")
        yield Words(id="rules")
        yield self._felt
        yield self._talk
        with Horizontal(classes="keys"):
            yield Words(id="asking")
            yield self._bet
            for move, key in prompts.MOVE_KEYS.items():
                yield Key(key, move, id=move)
            yield Key("enter", "deal", id="deal")
            yield Key("y", "take a fresh stake", id="stake")
        with Horizontal(classes="keys quiet"):
            for key, label in _COMMANDS.items():
                yield Key(key, label)

    def on_mount(self) -> None:
        if self._session.in_round:
            self._talk.add(Line(prompts.RESUMING))
        self._act(self._arrive)

    def on_resize(self) -> None:
        self._draw(self._felt.table)

    def on_key(self, event: events.Key) -> None:
        if not self._hurried() and event.is_printable and self._session.in_round:
            self._play(event.character or "")

    def on_click(self) -> None:
        if self._busy:
            self._skip.set()

    def action_press(self, key: str) -> None:
        session = self._session
        if key == "q":
            self._end(None)
        elif self._hurried():
            pass
        elif key in _COMMANDS:
            self._command(key)
        elif session.in_round:
            self._play("" if key == "enter" else key)
        elif self._bet.display and key != "enter":
            self._complain(_NOT_AN_AMOUNT)
        elif key == "n":
            self._end(None)
        elif key == "y" and session.is_broke:
            self._act(session.take_fresh_stake)
        elif key in ("enter", "y") and not session.is_broke:
            self._act(self._deal if session.rules == self._wanted else self._arrive)

    def _hurried(self) -> bool:
        """Whether a key came too soon to be meant for the hand now on show."""
        if self._busy or time.monotonic() < self._deaf_until:
            self._skip.set()
            self._deaf_until = time.monotonic() + TIME_TO_SEE
            return True
        return False

    def _command(self, key: str) -> None:
        session = self._session
        if key == "i":
            self.app.push_screen(RulesPage(session.rules))
        elif key == "question_mark":
            self._act(session.hint_steps)
        elif key == "k":
            self._act(self._switch_count)
        elif key == "c":
            self._act(session.switch_coach)
        elif key == "a":
            self._act(session.switch_animations)
        elif session.in_round:
            self._complain("Finish this hand first.")
        else:
            self._end("")

    def _complain(self, reason: object) -> None:
        if self._talk.lines[-1:] != [line := Line(str(reason), "bad")]:
            self._talk.add(line)

    def _switch_count(self) -> list[Step]:
        self._session.count()  # it refuses at a table with no count
        self._counting = not self._counting
        return []

    def _arrive(self) -> list[Step]:
        session = self._session
        if session.in_round:
            return []
        session.sit(self._wanted)
        return [] if session.rules.bet_limits else session.deal()

    def _deal(self) -> list[Step]:
        return self._session.deal(self._bet.value if self._session.rules.bet_limits else "")

    def _play(self, key: str) -> None:
        self._act(lambda: self._session.play(prompts.read_move(key)))

    def _act(self, action: Callable[[], list[Step]]) -> None:
        self._busy = True  # at once, as the next key may already be queued
        self._skip.clear()
        self._carry_out(action)

    @work
    async def _carry_out(self, action: Callable[[], list[Step]]) -> None:
        session, revision = self._session, self._session.profile.revision
        try:
            await self._show(await asyncio.to_thread(action))
            self._talk.pinned = ""
            if self._counting and session.rules.bet_limits:
                self._talk.pinned = (await asyncio.to_thread(session.count)).text
        except StaleError as error:
            if session.rules != self._felt.table.rules:  # they chose another table there
                self._wanted = session.rules
            self._felt.cheer, self._talk.pinned = None, ""
            self._talk.forget()
            self._complain(error)
        except BlackjackError as error:
            if action == self._arrive:
                self._end(str(error))
                return
            self._complain(error)
        except StoreError as error:
            self._end(error)
            return
        self._match = session.profile.match
        if self._options.rounds and session.rounds_played >= self._options.rounds:
            self._draw(session.table)
            await self._pause(_LAST_LOOK)
            self._end(None)
            return
        self._busy = False
        if self._skip.is_set():
            self._deaf_until = time.monotonic() + TIME_TO_SEE
        self._draw(session.table)
        self._ask(keep_bet=session.profile.revision == revision and bool(self._bet.value))
        if action == session.hint_steps and (hint := self._talk.cut_short()):
            self.app.push_screen(Page(Text(hint)))

    async def _show(self, steps: list[Step]) -> None:
        for step in steps:
            if isinstance(step.event, ev.RoundStarted | ev.MovePlayed):
                self._talk.forget()
                self._felt.cheer = None
                self._draw(step.table)
            elif isinstance(step.event, ev.HoleCardRevealed | ev.DealerDrew) and step.line:
                await self._pause(_DEALER_PAUSE)
            elif isinstance(step.event, ev.CardDealt | ev.DealerDrew | ev.HoleCardDealt):
                await self._pause(_CARD_PAUSE)
            self._felt.cheer = step.cheer or self._felt.cheer
            if step.line:
                if step.line.tone == "coach":
                    self._talk.forget("coach")
                self._talk.add(step.line)
            self._draw(step.table)

    async def _pause(self, seconds: float) -> None:
        if self._session.profile.animations and not self._skip.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._skip.wait(), seconds)

    def _draw(self, table: Table) -> None:
        name, (width, height) = self._session.profile.name, self.size
        if table.rules.bet_limits:
            title, standing = f"{name}, ", f"Bankroll {money(table.bankroll)}"
        else:
            title, standing = "", score(self._match, name if len(name) < 20 else "You")
        bar = status(title + table_name(table.rules), table, standing, ascii=self._options.ascii)
        self.query_one("#status", Words).update(bar)
        self.query_one("#rules", Words).update(str(table.rules))
        spare = height - _BARS - rows_needed(table, width, height, self._felt.cheer)
        self._talk.styles.height = max(3, min(8, spare))
        self._felt.table = table
        self._felt.refresh()
        self._talk.refresh()
        if self._busy:
            self._offer(set())

    def _ask(self, *, keep_bet: bool) -> None:
        session, table = self._session, self._session.table
        limits, asking = session.rules.bet_limits, ""
        if session.in_round:
            offered = set(map(str, table.actions))
            asking = question(table) if Action.INSURE in offered else ""
        elif session.rules != self._wanted:
            offered, asking = {"deal"}, f"On to {table_name(self._wanted)}:"
        elif session.is_broke:
            offered, asking = {"stake"}, "You cannot cover the minimum."
        elif limits:
            offered, asking = {"bet", "deal"}, f"Bet {money(limits[0])} to {money(limits[1])}:"
            if not keep_bet:
                self._bet.value = session.usual_bet or money(limits[0])
            self._bet.select_all()
        else:
            offered, asking = {"deal"}, prompts.ASK_AGAIN
        self.query_one("#asking", Words).update(asking)
        self._offer(offered | {"asking"})
        self.call_after_refresh(session.warm_up)

    def _offer(self, shown: set[str]) -> None:
        for widget in self.query_one(".keys").children:
            widget.display = widget.id in shown
        self.set_focus(self._bet if "bet" in shown else None)

    def _end(self, result: str | StoreError | None) -> None:
        if self.is_current:
            self.dismiss(result)
