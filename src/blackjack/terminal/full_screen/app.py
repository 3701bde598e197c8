"""The full screen: it sends one action at a time, and shows each screen in the view for it."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar

from rich.terminal_theme import TerminalTheme
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType

from blackjack.app.local import LocalApp, Options
from blackjack.engine.errors import BlackjackError
from blackjack.screens.actions import MENU, ScreenAction
from blackjack.screens.felt import Felt
from blackjack.screens.parts import Part, Waiting
from blackjack.screens.screen import Screen
from blackjack.storage.errors import StoreError
from blackjack.terminal.farewell import break_off
from blackjack.terminal.full_screen.keys import KeyRule
from blackjack.terminal.full_screen.page_input import LivePage
from blackjack.terminal.full_screen.view import View
from blackjack.terminal.host import TerminalHost
from blackjack.terminal.offers import parts_of

if TYPE_CHECKING:
    from blackjack.terminal.full_screen.table_input import LiveTable

_BETWEEN_LOOKS, _LAST_LOOK = 0.4, 2.0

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

    def __init__(self, options: Options, *, ascii: bool = False) -> None:
        super().__init__()
        self.ansi_theme_dark = self.ansi_theme_light = _PALETTE
        self.ascii, self.rule, self._host = ascii, KeyRule(), TerminalHost()
        self.local = LocalApp(options, self._host)
        self.in_view: Screen | None = None
        """Or under an aside."""
        self.failure: StoreError | BlackjackError | None = None
        self._app_thread = ThreadPoolExecutor(1, "app")
        self._is_working, self._is_read = True, asyncio.Event()
        self._last: Screen | None = None
        self._page, self._aside = LivePage(), LivePage()
        self._table: LiveTable | None = None
        self._main: View = self._page
        self._aside.display = False
        self._is_read.set()

    @property
    def view(self) -> View:
        return self._aside if self._aside.display else self._main

    @property
    def is_busy(self) -> bool:
        """An action is on its way, or its steps are being shown: no key answers anything."""
        return self._is_working and self._is_read.is_set()

    def last_screen(self) -> Screen:
        self._app_thread.shutdown()
        return self._last or break_off(self.local, self.in_view)

    def compose(self) -> ComposeResult:
        yield from (self._page, self._aside)

    def on_mount(self) -> None:
        # Dying of a signal would leave the terminal raw. Windows has no such handlers.
        with suppress(AttributeError, NotImplementedError, RuntimeError):
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)
        self.run_worker(self._follow(None))

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the view, so that they reach it in the order of their pressing."""
        if isinstance(event, events.Key) and event.key not in ("ctrl+c", "ctrl+d"):
            self.view.press((event.character or "") if event.is_printable else event.key)
        elif isinstance(event, events.Paste):
            self.view.paste("".join(filter(str.isprintable, " ".join(event.text.split()))))
        else:
            await super().on_event(event)

    def choose(self, action: ScreenAction) -> None:
        self.choose_when_ready(asyncio.sleep(0, action))

    def choose_when_ready(self, action: Awaitable[ScreenAction]) -> None:
        self._is_working = True  # at once, as the next key may already have been pressed
        self.run_worker(self._follow(action))

    async def fetch(self, action: ScreenAction | None) -> Screen:
        """None is the start."""
        job = (lambda: self.local.do(action)) if action else self.local.start
        return await asyncio.get_running_loop().run_in_executor(self._app_thread, job)

    async def guarded(self, job: Awaitable[None]) -> None:
        try:
            await job
        except (BlackjackError, StoreError) as error:
            if self.in_view and isinstance(error, BlackjackError):
                self.view.complain(error)
            else:
                self.failure = error
                self.exit()

    async def present(self, screen: Screen) -> None:
        if screen.layout == "last":
            self._last = screen
            self.exit()
        elif screen.layout == "aside":
            self._show_aside(screen)
        else:
            before, self.in_view = self.in_view, screen
            if screen.felt:
                await self._show_table(screen, screen.felt)
            else:
                self._page.show(screen)
                self._bring_forward(self._page)
            self._guard_keys(screen, before)
            self.call_after_refresh(self._host.begin_held_work)
            if screen.then and screen.felt:
                await self.present(await self.fetch(screen.then))
            elif screen.then:
                self.run_worker(self.guarded(self._go_on_unasked(screen, screen.then)))

    def open_aside(
        self, title: str, parts: Sequence[Part], take: Callable[[ScreenAction], None] | None = None
    ) -> None:
        self._show_aside(Screen(title, MENU, [*parts], layout="aside"))
        self._aside.takes_actions = take

    async def read(self, title: str, parts: Sequence[Part]) -> None:
        """An aside, which all else waits for."""
        self.open_aside(title, parts)
        self._is_read.clear()
        self.rule.shown(is_new_question=True, has_new_cards=False)
        await self._is_read.wait()

    def close_aside(self) -> None:
        self._bring_forward(self._main)
        self.rule.shown(is_new_question=self._main is self._table, has_new_cards=False)
        self._is_read.set()

    async def _follow(self, action: Awaitable[ScreenAction] | None) -> None:
        async def follow() -> None:
            await self.present(await self.fetch(await action if action else None))

        await self.guarded(follow())
        self._is_working = False

    async def _go_on_unasked(self, screen: Screen, then: ScreenAction) -> None:
        await asyncio.sleep(_BETWEEN_LOOKS if any(parts_of(screen.parts, Waiting)) else _LAST_LOOK)
        if self.in_view is screen and not self._is_working:
            following = await self.fetch(then)
            if self.in_view is screen:
                await self.present(following)

    async def _show_table(self, screen: Screen, felt: Felt) -> None:
        from blackjack.terminal.full_screen.table_input import LiveTable  # after the first paint

        if not self._table:
            self._table = LiveTable(screen, felt, ascii=self.ascii)
            self._table.display = False
            await self.screen_stack[0].mount(self._table)
        if self._main is not self._table:
            self._table.skip.clear()
        self._bring_forward(self._table)
        await self._table.show(screen, felt)

    def _show_aside(self, screen: Screen) -> None:
        aside = self._aside
        has_grown = aside.display and aside.drawn.title == screen.title
        aside.takes_actions = None
        aside.show(screen)
        aside.display, self._main.display = True, False
        if has_grown:
            aside.paper.slide(len(aside.paper.rows))

    def _bring_forward(self, view: View) -> None:
        self._main = view
        for each in filter(None, (self._page, self._aside, self._table)):
            each.display = each is view

    def _guard_keys(self, screen: Screen, before: Screen | None) -> None:
        """Only where a key plays something."""
        felt, asked = screen.felt, screen.prompt and screen.prompt.about
        was_asked = before and before.prompt and before.prompt.about
        self.rule.shown(
            is_new_question=bool(felt or screen.layout == "stage") and asked != was_asked,
            has_new_cards=bool(felt and any(step.event for step in felt.steps)),
        )
