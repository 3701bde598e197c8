"""The record on the full screen."""

import asyncio
from typing import TYPE_CHECKING

from blackjack.play.session import Session
from blackjack.terminal.full_screen.dialogs import Page

if TYPE_CHECKING:
    from blackjack.terminal.full_screen.app import FullScreen


async def show_record(app: "FullScreen", session: Session) -> None:
    from blackjack.stats.record import record_of
    from blackjack.terminal.drawing.record import record_page

    record = await asyncio.to_thread(record_of, session.store, session.profile)
    await app.push_screen_wait(
        Page(record_page(record, app.size.width - 6, ascii=app.options.ascii))
    )
