"""Erasing visitors: one who asks, and those who have long been idle."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from blackjack.rooms.room import NoSuchRoomError
from blackjack.storage import visitors
from blackjack.storage.errors import UnreadableGameError
from blackjack.web.open_rooms import OpenRooms
from blackjack.web.site import Site

_A_DAY = 24 * 3600
_SECONDS_FOR_OTHERS = 0.03  # longer than a move waits between its tries for SQLite's lock


async def leave_rooms(open_rooms: OpenRooms, profile: int) -> None:
    """So that nobody waits for someone who can never answer, and no room keeps their name."""

    def leave(code: str) -> None:
        with suppress(NoSuchRoomError, UnreadableGameError):
            open_rooms.wait_for_coach(room := open_rooms.find(code))
            open_rooms.change(room, partial(room.forget, profile))

    find = partial(visitors.rooms_of, open_rooms.store, profile)
    for code in await open_rooms.dispatcher.call("", find, is_slow=True):
        await open_rooms.dispatcher.call(f"room {code}", partial(leave, code))


async def sweep(site: Site, profile: int) -> None:
    delete_some = partial(visitors.sweep, site.store, profile)
    while await site.dispatcher.call("erasing", delete_some, is_slow=True):
        await asyncio.sleep(_SECONDS_FOR_OTHERS)
    await site.dispatcher.call("erasing", site.store.backend.scrub, is_slow=True)


async def note_visits(site: Site) -> None:
    if seen := list(site.seen):
        note = partial(visitors.note_visits, site.store, seen, time.time())
        await site.dispatcher.call("", note, is_slow=True)
        site.seen.difference_update(seen)


async def clear_out(site: Site) -> None:
    """Erase the idle, if the operator wants that, and finish any erasing that was cut short."""
    store, call = site.store, partial(site.dispatcher.call, "erasing", is_slow=True)
    if days := site.settings.days_idle:
        since = time.time() - days * _A_DAY
        while idle := await call(partial(visitors.idle, store, since)):
            for profile in idle:
                await note_visits(site)  # they may just have come back
                if await call(partial(visitors.erase_if_idle, store, profile, since)):
                    await leave_rooms(site.rooms, profile)
                await asyncio.sleep(_SECONDS_FOR_OTHERS)
    for profile in await call(partial(visitors.erased, store)):
        await sweep(site, profile)
    await call(store.backend.scrub)  # a short history is gone at once, and is not among those
