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

from fastapi import APIRouter, BackgroundTasks, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from blackjack.engine.errors import BlackjackError
from blackjack.play.rooms.room import NoSuchRoomError
from blackjack.storage import visitors
from blackjack.storage.errors import StoreError, UnreadableGameError
from blackjack.web import erasing
from blackjack.web.cookies import VISITOR_COOKIE
from blackjack.web.house import House, OtherPlayerError, TheHouse, Visitor
from blackjack.web.rooms.hall import Hall

router = APIRouter(prefix="/player")

_ABOUT = (
    "All that Blackjack keeps of you, but for the cards of games and drills in progress. "
    "Bankrolls, bets, stakes and nets are in cents, except in details and rooms."
)


class Erasure(BaseModel):
    player: str = Field(max_length=100, description="The state's `player`, as a confirmation.")


async def _asker(house: TheHouse, request: Request, response: Response) -> Visitor:
    return await house.dispatcher.call("", partial(house.visitor, request, response))


Asker = Annotated[Visitor, Depends(_asker)]


@router.get("/data", response_class=StreamingResponse)
async def download(
    visitor: Asker,
    house: TheHouse,
    request: Request,
    player: Annotated[str, Query(description="For a link, which cannot set the header.")] = "",
) -> StreamingResponse:
    """All that is kept of the player, as a JSON file. It has no card that is yet to be seen."""
    if player not in ("", visitor.id):
        raise OtherPlayerError
    return StreamingResponse(
        _document(request.app.state.hall, visitor.profile.id),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="blackjack-data.json"'},
    )


@router.post("/erase")
async def erase(
    body: Erasure,
    visitor: Asker,
    house: TheHouse,
    request: Request,
    response: Response,
    afterwards: BackgroundTasks,
) -> dict[str, str]:
    """In public: leave every room, and delete the profile and its history for good."""
    if not house.public:
        raise BlackjackError("Only a visitor to a public server can be erased here.")
    if body.player != visitor.id:
        raise OtherPlayerError
    profile = visitor.profile.id
    await erasing.leave_rooms(request.app.state.hall, profile)
    await house.dispatcher.call(
        house.subject_of(request), partial(visitors.erase, house.store, profile), is_slow=True
    )
    afterwards.add_task(_sweep, house, profile)
    del response.headers["set-cookie"]  # which renewed it
    response.delete_cookie(VISITOR_COOKIE)
    return {"status": "erased"}


async def _sweep(house: House, profile: int) -> None:
    with suppress(StoreError):  # a chore will finish it
        await erasing.sweep(house, profile)


async def _document(hall: Hall, profile: int) -> AsyncIterator[str]:
    # All downloads are one subject, so that together they take one thread.
    store, call = hall.store, partial(hall.dispatcher.call, "downloads", is_slow=True)
    rows = await call(partial(visitors.page, store, profile, visitors.PROFILE))
    rooms = [
        place
        for code in await call(partial(visitors.rooms_of, store, profile))
        if (place := await hall.dispatcher.call(f"room {code}", partial(_at, hall, code, profile)))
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


def _at(hall: Hall, code: str, profile: int) -> dict[str, Any] | None:
    """Their own place in a room, and nobody else's."""
    with suppress(NoSuchRoomError, UnreadableGameError):
        game = hall.find(code).game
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
