"""The game on the full screen: which screen follows which."""

import asyncio
import signal
from contextlib import suppress
from datetime import date
from functools import partial
from typing import ClassVar

from rich.terminal_theme import TerminalTheme
from textual import work
from textual.app import App
from textual.binding import Binding, BindingType

from blackjack.app.local import Options
from blackjack.app.menu import choice_for
from blackjack.app.recovery import remedies
from blackjack.casino.party import Party, read_guests, usual_guests
from blackjack.casino.usual_table import UsualTable
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.practice.drill_run import Practice
from blackjack.screens.names import checked_name
from blackjack.storage import profiles
from blackjack.storage.errors import StaleError, StoreError
from blackjack.storage.store import Store
from blackjack.table import prompts
from blackjack.table.rulebook import CASINO_PRESETS, PARTY_PRESETS
from blackjack.table.session import Setting, TableSession
from blackjack.terminal.console import Leave
from blackjack.terminal.drawing.art import marks
from blackjack.terminal.full_screen.dialogs import Ask, Confirm, MainMenu, Menu, RulesPage
from blackjack.terminal.full_screen.practice_menu import PracticeMenu
from blackjack.terminal.full_screen.record import show_record
from blackjack.terminal.full_screen.table_picker import TablePicker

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
        self.sittings: list[TableSession] = []
        self.practice: Practice | None = None
        self.failure: StoreError | BlackjackError | None = None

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
            except Leave:
                break
            except BlackjackError as error:
                self.failure = error
                break
            except StoreError as error:
                self.sittings, self.practice = [], None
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

    async def _enter(self, store: Store) -> UsualTable | None:
        usual = next(iter(profiles.names(store, 1)), "")
        name = self.options.name or await self.push_screen_wait(
            Ask(prompts.ASK_NAME, usual, checked_name)
        )
        if not name:
            return None
        self.options = self.options._replace(name=name)
        self.sittings = [session := self.options.enter(store, name)]
        return session

    async def _play(self, session: UsualTable) -> None:
        options = self.options
        if options.drill:
            await PracticeMenu(self, session).drill(session.drill(options.drill))
            return
        note = f"{session.greeting} {prompts.TRIAL}" if options.trial else session.greeting
        setting = options.first_setting(session)
        if options.first_choice:
            note = await self._follow(session, options.first_choice) or note
        elif options.counting:
            note = await self._count(session, options.counting) or note
        elif options.guests:
            if setting := setting or await self._party_table(session, options.guests):
                note = await self._play_at(Party(session, options.guests, setting))
        elif setting:
            note = await self._sit(session, setting)
        while True:
            try:
                note = await self._menu(session, note) or ""
            except BlackjackError as error:
                note = str(error)

    async def _menu(self, session: UsualTable, note: str) -> str | None:
        """Returns what to say the next time."""
        step = session.next_step()
        key = await self.push_screen_wait(MainMenu(note, step.text))
        if key == "n" and step.drill:
            await PracticeMenu(self, session).drill(session.drill(step.drill))
            return None
        return await self._follow(session, step.choice if key == "n" else choice_for(key))

    async def _follow(self, session: UsualTable, choice: str | None) -> str | None:
        match choice:
            case "classic":
                return await self._sit(session, Setting(Rules(), self.options.others or 0))
            case "rules":
                await self.push_screen_wait(RulesPage(session.rules))
            case "casino":
                usual = Setting(session.casino_table, self.options.others_beside(session))
                if setting := await self.push_screen_wait(
                    TablePicker(session, CASINO_PRESETS, usual)
                ):
                    return await self._sit(session, setting)
            case "practice":
                await PracticeMenu(self, session).choose()
            case "record":
                await show_record(self, session)
            case "party":
                return await self._gather(session)
            case "counting":
                return await self._count(session)
            case "tour":
                return await self._tour(session)
            case "daily":
                from blackjack.lessons.daily import Daily

                today = date.today()
                return await self._play_at(Daily(session, self.options.day or today, today))
            case _:
                raise Leave
        return None

    async def _tour(self, session: UsualTable) -> str | None:
        from blackjack.lessons import tour_stops as tour
        from blackjack.lessons.tour import TourStop, next_stop, tour_map

        stops = tour_map(session)
        stars = ["" if stop.stars is None else tour.stars(stop.stars) for stop in stops]
        entries = {
            str(place + 1): marks(f"{stop.title:<26}{stars[place]}", ascii=self.options.ascii)
            for place, stop in enumerate(stops)
        }
        key = await self.push_screen_wait(
            Menu(tour.WELCOME, entries | {"q": "Back"}, next_stop(stops))
        )
        return (
            None
            if key == "q"
            else await self._play_at(TourStop.enter(session, stops[int(key) - 1].name))
        )

    async def _count(self, session: UsualTable, fields: dict[str, str] | None = None) -> str | None:
        from blackjack.counting.saved import start
        from blackjack.terminal.full_screen.counting import choose_session, look_back

        sitting = start(session, fields) if fields else await choose_session(self, session)
        if not sitting:
            return None
        note = await self._play_at(sitting)
        await look_back(self, session, sitting)
        return note

    async def _sit(self, session: UsualTable, setting: Setting) -> str:
        try:
            session.head_for(setting)
        except (BlackjackError, StaleError) as error:
            return str(error)
        self.options = self.options.at(setting)
        return await self._play_at(session)

    async def _gather(self, session: UsualTable) -> str | None:
        ask = Ask(
            prompts.ASK_GUESTS, usual_guests(session), partial(read_guests, session.profile.name)
        )
        guests = await self.push_screen_wait(ask)
        if not guests or not (setting := await self._party_table(session, guests)):
            return None
        party = Party(session, guests, setting)
        if party.is_resumed and await self.push_screen_wait(
            Confirm(party.farewell()[0].text, prompts.ASK_START_AFRESH)
        ):
            party.start_afresh()
        return await self._play_at(party)

    async def _party_table(self, session: UsualTable, guests: tuple[str, ...]) -> Setting | None:
        usual = self.options.party_setting(session, guests)
        return await self.push_screen_wait(TablePicker(session, PARTY_PRESETS, usual))

    async def _play_at(self, sitting: TableSession) -> str:
        from blackjack.terminal.full_screen.table import TableScreen  # after the first paint

        self.sittings[1:] = [] if isinstance(sitting, UsualTable) else [sitting]
        result = await self.push_screen_wait(TableScreen(sitting, self.options))
        if isinstance(result, TableSession):
            return await self._play_at(result)
        if not isinstance(result, str):
            raise result or Leave
        return result
