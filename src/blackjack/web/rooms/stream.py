"""A room's steps, as server-sent events.

A `step` has the next number as its id. A `room` follows each run of them, and any other change.
It has an id only when the steps before it cannot be given: then the room itself is where to start.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from pydantic import BaseModel, TypeAdapter

from blackjack.rooms.room import NoSuchRoomError
from blackjack.storage import visitors
from blackjack.storage.errors import StoreError
from blackjack.table.felt_view import StepView, Viewer
from blackjack.table.session import NoSuchPlayerError
from blackjack.web.caller import Visitor
from blackjack.web.models import Problem
from blackjack.web.open_rooms import OpenRooms
from blackjack.web.rooms.views import room_view

SECONDS_BETWEEN_PINGS = 2  # so that a page can tell a quiet room from a dead connection
_PINGS_BETWEEN_LOOKS = 5  # a look unasked finds whatever news was lost
_PING = "event: ping\ndata: {}\n\n"
_ANY: TypeAdapter[Any] = TypeAdapter(Any)


class _Sent(NamedTuple):
    revision: str
    step: int | None


async def events(
    open_rooms: OpenRooms, code: str, visitor: Visitor, site: str, after: int | None
) -> AsyncIterator[str]:
    with open_rooms.following(code, visitor.profile.id) as follower:
        place, text = _Sent("", after), "retry: 1000\n\n"
        while not follower.is_ended:
            follower.woken.clear()
            try:
                look = partial(_news, open_rooms, code, visitor, site, place)
                news, place = await open_rooms.dispatcher.call(f"room {code}", look)
            except (NoSuchRoomError, NoSuchPlayerError) as error:
                yield _event("gone", Problem(detail=str(error), offer=""))
                return
            except StoreError:
                return  # the page asks again, and is then told why
            yield text + news or _PING
            text = ""
            for _ in range(_PINGS_BETWEEN_LOOKS):
                with suppress(TimeoutError):
                    await asyncio.wait_for(follower.woken.wait(), SECONDS_BETWEEN_PINGS)
                    break
                yield _PING


def _news(
    open_rooms: OpenRooms, code: str, visitor: Visitor, site: str, sent: _Sent
) -> tuple[str, _Sent]:
    room, profile = open_rooms.find(code), visitor.profile.id
    if visitors.is_erased(open_rooms.store, profile):
        raise NoSuchPlayerError
    if room.revision == sent.revision:
        return "", sent
    view = room_view(room, visitor, site)
    now = _Sent(view.revision, view.steps)
    if sent.step is None or (steps := room.steps_after(sent.step, profile)) is None:
        return _event("room", view, view.steps), now
    shown = enumerate(Viewer(room.name_of(profile)).steps(steps), sent.step + 1)
    return "".join(_event("step", step, number) for number, step in shown) + _event(
        "room", view
    ), now


def _event(name: str, data: BaseModel | StepView, number: int | None = None) -> str:
    numbered = "" if number is None else f"id: {number}\n"
    return f"{numbered}event: {name}\ndata: {_ANY.dump_json(data).decode()}\n\n"
