"""Erasing visitors: one who asks, and those who have long been idle."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from blackjack.engine.errors import BlackjackError
from blackjack.storage import visitors
from blackjack.storage.errors import StaleError, UnreadableGameError
from blackjack.web.house import House
from blackjack.web.rooms.hall import Hall

_A_DAY = 24 * 3600
_SECONDS_FOR_OTHERS = 0.03  # longer than a move waits between its tries for SQLite's lock


async def leave_rooms(hall: Hall, profile: int) -> None:
    """So that nobody is kept waiting for someone who can never answer."""

    async def leave(code: str) -> None:
        # They may have left already, or the room have closed. At worst its clock sits them out.
        with suppress(BlackjackError, StaleError, UnreadableGameError):
            hall.ready(room := hall.find(code))
            hall.change(room, partial(room.leave, profile))

    find = partial(visitors.rooms_of, hall.store, profile)
    for code in await hall.dispatcher.call("", find, is_slow=True):
        await hall.dispatcher.run(f"room {code}", partial(leave, code))


async def sweep(house: House, profile: int) -> None:
    delete_some = partial(visitors.sweep, house.store, profile)
    while await house.dispatcher.call("erasing", delete_some, is_slow=True):
        await asyncio.sleep(_SECONDS_FOR_OTHERS)


async def note_visits(house: House) -> None:
    if seen := list(house.seen):
        note = partial(visitors.note_visits, house.store, seen, time.time())
        await house.dispatcher.call("", note, is_slow=True)
        house.seen.difference_update(seen)


async def clear_out(house: House, hall: Hall) -> None:
    """Erase the idle, if the operator wants that, and finish any erasing that was cut short."""
    store, call = house.store, partial(house.dispatcher.call, "erasing", is_slow=True)
    if days := house.settings.days_idle:
        since = time.time() - days * _A_DAY
        while idle := await call(partial(visitors.idle, store, since)):
            for profile in idle:
                await note_visits(house)  # they may just have come back
                if await call(partial(visitors.erase_if_idle, store, profile, since)):
                    await leave_rooms(hall, profile)
                await asyncio.sleep(_SECONDS_FOR_OTHERS)
    for profile in await call(partial(visitors.erased, store)):
        await sweep(house, profile)
