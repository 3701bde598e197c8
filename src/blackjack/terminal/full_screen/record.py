"""The record on the full screen."""

import asyncio
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen

from blackjack.casino.usual_table import UsualTable
from blackjack.record.overview import Record, record_of
from blackjack.record.round_pages import Pager
from blackjack.terminal.drawing.record import record_page
from blackjack.terminal.full_screen.past_rounds import RoundsScreen
from blackjack.terminal.full_screen.practice_menu import PracticeMenu
from blackjack.terminal.full_screen.widgets import Key, Words

if TYPE_CHECKING:
    from blackjack.terminal.full_screen.app import FullScreen


async def show_record(app: "FullScreen", session: UsualTable) -> None:
    record = await asyncio.to_thread(record_of, session.store, session.profile)
    if fields := await app.push_screen_wait(RecordScreen(record, session, ascii=app.options.ascii)):
        await PracticeMenu(app, session).drill(session.drill(fields))


class RecordScreen(Screen[dict[str, str] | None]):
    """It ends with the drill that the player asks for, if any."""

    DEFAULT_CSS = "RecordScreen > VerticalScroll { padding: 0 1; }"

    def __init__(self, record: Record, session: UsualTable, *, ascii: bool) -> None:
        super().__init__()
        self._record, self._session, self._ascii = record, session, ascii
        self._drills = record.drills_by_key()

    def compose(self) -> ComposeResult:
        page = record_page(self._record, self.app.size.width - 4, ascii=self._ascii)
        yield VerticalScroll(Words(page))
        with Horizontal(classes="keys"):
            yield Key("escape", "back")
            if self._record.recent:
                yield Key("r", "rounds")
                yield Key("m", "mistakes")
            if "1" in self._drills:
                yield Key("1", "drill it")
            if "n" in self._drills:
                yield Key("n", "next step")
            yield Key("down", "scroll")

    def on_key(self, event: events.Key) -> None:
        key = event.key.lower()
        if not self.is_current:
            return
        if key in ("escape", "enter", "q", *self._drills):
            event.stop()
            self.dismiss(self._drills.get(key))
        elif key in ("r", "m") and self._record.recent:
            store, profile = self._session.store, self._session.profile
            pager = Pager(store, profile, only_mistakes=key == "m")
            self.app.push_screen(RoundsScreen(pager, profile.rounds, ascii=self._ascii))
