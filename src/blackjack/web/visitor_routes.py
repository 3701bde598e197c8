"""The routes by which a visitor downloads and erases their own data.

Each is many pieces of work, some of them in rooms, so it calls the dispatcher itself.
"""

import json
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, BackgroundTasks, Query
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from blackjack.engine.errors import BlackjackError
from blackjack.rooms.room import NoSuchRoomError
from blackjack.storage import visitors
from blackjack.storage.errors import StoreError, UnreadableGameError
from blackjack.web import erasing
from blackjack.web.caller import OtherPlayerError, TheCaller
from blackjack.web.cookies import VISITOR_COOKIE
from blackjack.web.open_rooms import OpenRooms
from blackjack.web.site import Site

router = APIRouter(prefix="/player")

_ABOUT = (
    "All that Blackjack keeps of you, but for the cards of games and drills in progress. "
    "Bankrolls, bets, stakes and nets are in cents, except in details and rooms."
)


class Erasure(BaseModel):
    player: str = Field(max_length=100, description="The state's `player`, as a confirmation.")


@router.get("/data", response_class=StreamingResponse)
async def download(
    caller: TheCaller,
    player: Annotated[str, Query(description="For a link, which cannot set the header.")] = "",
) -> StreamingResponse:
    """All that is kept of the player, as a JSON file. It has no card that is yet to be seen."""
    visitor = await caller.site.dispatcher.call("", caller.visitor)
    if player not in ("", visitor.id):
        raise OtherPlayerError
    return StreamingResponse(
        _document(caller.site.rooms, visitor.profile.id),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="blackjack-data.json"'},
    )


@router.post("/erase")
async def erase(body: Erasure, caller: TheCaller, afterwards: BackgroundTasks) -> dict[str, str]:
    """In public: leave every room, and delete the profile and its history for good."""
    site, response = caller.site, caller.response
    visitor = await site.dispatcher.call("", caller.visitor)
    if not site.public:
        raise BlackjackError("Only a visitor to a public server can be erased here.")
    if body.player != visitor.id:
        raise OtherPlayerError
    profile = visitor.profile.id
    await erasing.leave_rooms(site.rooms, profile)
    await caller.in_turn(partial(visitors.erase, site.store, profile), is_slow=True)
    site.rooms.wake(None)  # their streams then end
    afterwards.add_task(_sweep, site, profile)
    response.delete_cookie(VISITOR_COOKIE)
    return {"status": "erased"}


async def _sweep(site: Site, profile: int) -> None:
    with suppress(StoreError):  # maintenance will finish it
        await erasing.sweep(site, profile)


async def _document(open_rooms: OpenRooms, profile: int) -> AsyncIterator[str]:
    # All downloads are one subject, so that together they take one thread.
    store, call = open_rooms.store, partial(open_rooms.dispatcher.call, "downloads", is_slow=True)
    rows = await call(partial(visitors.page, store, profile, visitors.PROFILE))
    rooms = [
        place
        for code in await call(partial(visitors.rooms_of, store, profile))
        if (
            place := await open_rooms.dispatcher.call(
                f"room {code}", partial(_at, open_rooms, code, profile)
            )
        )
    ]
    yield f'{{"about": {_json(_ABOUT)},\n"profile": {_line(rows[0]) if rows else _json(None)}'
    yield f',\n"rooms": {_json(rooms)}'
    for part in visitors.PARTS:
        yield f',\n"{part.table}": ['
        last = None
        while rows := await call(partial(visitors.page, store, profile, part, last)):
            yield (",\n" if last else "\n") + ",\n".join(map(_line, rows))
            last = rows[-1]
        yield "]"
    yield "}\n"


def _at(open_rooms: OpenRooms, code: str, profile: int) -> dict[str, Any] | None:
    """Their own place in a room, and nobody else's."""
    with suppress(NoSuchRoomError, UnreadableGameError):
        game = open_rooms.find(code).game
        if member := game.roster.member(profile):
            return {"code": code, **asdict(member), "chips": game.chips_of(member)}
    return None


def _line(row: dict[str, Any]) -> str:
    """With every time written as a round's is."""
    times = {
        name: time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(row[name]))
        for name in ("at", "seen_at", "played_at")
        if isinstance(row.get(name), float)
    }
    return _json(row | times)


def _json(value: object) -> str:
    return json.dumps(value, default=str)  # for chips, and for whatever is damaged
