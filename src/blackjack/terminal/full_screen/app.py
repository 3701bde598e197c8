"""The game on the full screen: which screen follows which."""

import asyncio
import signal
from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.terminal_theme import TerminalTheme
from textual import work
from textual.app import App
from textual.binding import Binding, BindingType

from blackjack.coach.drill_plan import DrillPlan
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.play.options import Options
from blackjack.play.practice import DRILL_MENU, DRILL_QUESTIONS, Practice
from blackjack.play.recovery import remedies
from blackjack.play.session import Session
from blackjack.storage.errors import StoreError
from blackjack.storage.store import Store
from blackjack.terminal.full_screen.dialogs import Ask, Confirm, Menu, Page, RulesPage, TablePicker
from blackjack.text import prompts
from blackjack.text.names import checked_name

# The cards name plain ANSI colours, which Textual's own palette would turn pink and purple.
_PALETTE = TerminalTheme(
    (0, 0, 0),
    (255, 255, 255),
    [
        (0, 0, 0),
        (200, 16, 32),
        (0, 150, 70),
        (200, 160, 0),
        (24, 56, 140),
        (150, 40, 150),
        (0, 150, 170),
        (255, 253, 246),
    ],
)


class FullScreen(App[None]):
    CSS_PATH = "style.tcss"
    TITLE = "Blackjack"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+d", "quit", "Leave", priority=True)
    ]

    def __init__(self, options: Options) -> None:
        super().__init__()
        self.ansi_theme_dark = self.ansi_theme_light = _PALETTE
        self.options = options
        self.session: Session | None = None
        self.practice: Practice | None = None
        self.failure: StoreError | BlackjackError | None = None
        self._name_given = options.name
        self._wanted = options.rules

    def on_mount(self) -> None:
        self.set_class(self.options.ascii, "ascii")
        # Dying of a signal would leave the terminal raw. Windows has no such handlers.
        with suppress(AttributeError, NotImplementedError, RuntimeError):
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)
        self._visit()

    @work
    async def _visit(self) -> None:
        store = None
        while True:
            try:
                store = store or self.options.open_store()
                if session := await self._enter(store):
                    await self._play(session)
                break
            except BlackjackError as error:
                self.failure = error
                break
            except StoreError as error:
                self.session = self.practice = None
                if store:
                    store.close()
                if (store := await self._recover(error)) is None:
                    break
        self.exit()

    async def _recover(self, error: StoreError) -> Store | None:
        for remedy in remedies(error):
            if await self.push_screen_wait(Confirm(str(error), remedy.question)):
                try:
                    store, news = remedy.apply()
                except StoreError as another:
                    return await self._recover(another)
                self.notify(news, markup=False, timeout=10)
                return store
        self.failure = error
        return None

    async def _enter(self, store: Store) -> Session | None:
        if not self._name_given:
            usual = next(iter(store.names(1)), "")
            self._name_given = await self.push_screen_wait(
                Ask(prompts.ASK_NAME, usual, checked_name)
            )
        self.session = self.options.enter(store, self._name_given) if self._name_given else None
        return self.session

    async def _play(self, session: Session) -> None:
        if self.options.drill:
            await self._practise(session, self.options.drill)
            return
        from blackjack.terminal.full_screen.table import TableScreen  # after the first paint

        note = session.greeting + f" {prompts.TRIAL}" * bool(self.options.trial)
        if session.in_round:
            self._wanted = self._wanted or session.rules
        while True:
            self._wanted = self._wanted or await self._menu(session, note)
            if self._wanted is None:
                return
            session.catch_up()
            result = await self.push_screen_wait(TableScreen(session, self._wanted, self.options))
            if isinstance(result, StoreError):
                raise result
            if result is None:
                return
            note, self._wanted = result, None

    async def _menu(self, session: Session, note: str) -> Rules | None:
        while True:
            news, note = f"{note}\n{session.next_step().text}".strip(), ""
            match await self.push_screen_wait(Menu(news, prompts.MENU | {"q": "Leave"})):
                case "1":
                    return Rules()
                case "2":
                    await self.push_screen_wait(RulesPage(session.rules))
                case "3":
                    if rules := await self.push_screen_wait(TablePicker(session.casino_table)):
                        return rules
                case "4":
                    try:
                        await self._choose_and_practise(session)
                    except BlackjackError as error:
                        note = str(error)
                case "5":
                    await self._show_record(session)
                case _:
                    return None

    async def _choose_and_practise(self, session: Session) -> None:
        step = session.next_step()
        labels = {str(number): label for number, label in enumerate(DRILL_MENU, 1)}
        menu = Menu(step.text, {"n": "Your next step", **labels, "q": "Back"})
        if (key := await self.push_screen_wait(menu)) == "q":
            return
        fields, to_ask = DRILL_MENU[labels[key]] if key in labels else (step.drill or {}, ())
        plan = DrillPlan(rules=session.casino_table).given(**fields)
        for field in to_ask:
            ask = Ask(*DRILL_QUESTIONS[field], partial(plan.with_field, field))
            if (answered := await self.push_screen_wait(ask)) is None:
                return
            plan = answered
        await self._practise(session, plan)

    async def _practise(self, session: Session, plan: DrillPlan) -> None:
        from blackjack.terminal.full_screen.practice import PracticeScreen

        self.practice = await asyncio.to_thread(session.practise, plan)
        if error := await self.push_screen_wait(
            PracticeScreen(self.practice, ascii=self.options.ascii)
        ):
            raise error

    async def _show_record(self, session: Session) -> None:
        from blackjack.stats.record import record_of
        from blackjack.terminal.drawing.record import record_page

        record = await asyncio.to_thread(record_of, session.store, session.profile)
        page = record_page(record, self.size.width - 6, ascii=self.options.ascii)
        await self.push_screen_wait(Page(page))
