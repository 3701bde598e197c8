"""A room's steps, as server-sent events.

A `step` has the next number as its id. A `room` follows each run of them, and any other change.
It has an id only when the steps before it cannot be given: then the room itself is where to start.
"""

import asyncio
from collections.abc import AsyncIterator

from pydantic import BaseModel

from blackjack.play.rooms.room import NoSuchRoomError, Room
from blackjack.storage.errors import StoreError
from blackjack.web import views
from blackjack.web.house import Visitor
from blackjack.web.models import Problem
from blackjack.web.rooms.hall import Hall
from blackjack.web.rooms.views import room_view

SECONDS_BETWEEN_PINGS = 10  # so that a page can tell a quiet room from a dead connection


async def events(
    hall: Hall, code: str, visitor: Visitor, site: str, after: int | None
) -> AsyncIterator[str]:
    with hall.following(code, visitor.profile.id) as follower:
        revision, text = "", "retry: 1000\n\n"
        while not follower.is_ended:
            follower.woken.clear()
            try:
                room = hall.find(code)
            except NoSuchRoomError as error:
                yield _event("gone", Problem(detail=str(error), offer=""))
                return
            except StoreError:
                return  # the page asks again, and is then told why
            if room.revision != revision:
                text += _news(room, visitor, site, after)
                revision, after = room.revision, room.game.stored.steps
            yield text or "event: ping\ndata: {}\n\n"
            text = ""
            try:
                async with asyncio.timeout(SECONDS_BETWEEN_PINGS):
                    await follower.woken.wait()
            except TimeoutError:
                pass


def _news(room: Room, visitor: Visitor, site: str, after: int | None) -> str:
    view, profile = room_view(room, visitor, site), visitor.profile.id
    if after is None or (steps := room.steps_after(after, profile)) is None:
        return _event("room", view, view.steps)
    shown = enumerate(views.steps(steps, room.name_of(profile)), after + 1)
    return "".join(_event("step", step, number) for number, step in shown) + _event("room", view)


def _event(name: str, data: BaseModel, number: int | None = None) -> str:
    numbered = "" if number is None else f"id: {number}\n"
    return f"{numbered}event: {name}\ndata: {data.model_dump_json()}\n\n"
