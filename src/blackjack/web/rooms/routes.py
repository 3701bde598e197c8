"""The routes of a room. Each action answers with the room as the asker then sees it."""

from collections.abc import Callable
from io import BytesIO
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.responses import StreamingResponse

from blackjack.engine.rules import Rules
from blackjack.rooms.codes import read_code
from blackjack.rooms.room import NoSuchRoomError, Room
from blackjack.rooms.roster import RoomSettings
from blackjack.table.rulebook import rules_page
from blackjack.web import models as shared
from blackjack.web import views
from blackjack.web.dispatch import DispatchedRoute
from blackjack.web.rooms import models, stream
from blackjack.web.rooms.open_rooms import OpenRooms
from blackjack.web.rooms.views import link_to, room_view
from blackjack.web.site import TheSite, TheVisitor, Visitor

router = APIRouter(prefix="/rooms", route_class=DispatchedRoute)


class Visit(NamedTuple):
    open_rooms: OpenRooms
    room: Room
    visitor: Visitor
    site: str

    def view(self) -> models.Room:
        return room_view(self.room, self.visitor, self.site)

    def act(self, action: Callable[..., None], *arguments: Any) -> models.Room:
        self.open_rooms.change(self.room, lambda: action(self.visitor.profile.id, *arguments))
        return self.view()


async def _visit(code: str, visitor: TheVisitor, site: TheSite, request: Request) -> Visit:
    """Someone who has guessed too many codes learns nothing more, right or wrong."""
    open_rooms: OpenRooms = request.app.state.open_rooms
    try:
        room = open_rooms.find(read_code(code))
    except NoSuchRoomError:
        site.wrong_codes.spend(request.scope)
        raise
    if not room.game.roster.member(visitor.profile.id):
        site.wrong_codes.spend(request.scope, 0)
    open_rooms.ready(room)
    return Visit(open_rooms, room, visitor, str(request.base_url))


InRoom = Annotated[Visit, Depends(_visit)]


@router.post("")
async def make(
    body: models.NewRoom, visitor: TheVisitor, site: TheSite, request: Request
) -> models.Room:
    """The maker takes the first seat."""
    rules, settings = (
        Rules.parse(body.rules),
        RoomSettings(body.rounds, body.seconds, body.others, body.hints),
    )
    settings.check()
    site.new_rooms.spend(request.scope)
    site.begin_study(rules, request)
    room = Room.make(site.store, visitor.profile, rules, settings)
    return room_view(room, visitor, str(request.base_url))


@router.get("/{code}")
async def look(visit: InRoom) -> models.Room:
    return visit.view()


@router.get("/{code}/events", response_class=StreamingResponse)
async def events(
    visit: InRoom,
    last_event_id: Annotated[str, Header()] = "",
    after: Annotated[
        int | None, Query(description="For a client that cannot set the header.")
    ] = None,
) -> StreamingResponse:
    """Server-sent events: each `step`, then the `room`; `ping` when quiet; `gone` if it closes."""
    open_rooms, room, visitor, site = visit
    open_rooms.check_space(room, visitor.profile.id)
    if last_event_id.isascii() and last_event_id.isdecimal() and len(last_event_id) < 16:
        after = int(last_event_id)
    body = stream.events(open_rooms, room.code, visitor, site, after)
    return StreamingResponse(
        body, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
    )


@router.post("/{code}/join")
async def join(visit: InRoom) -> models.Room:
    """It is also how someone who has been sat out comes back."""
    return visit.act(lambda _: visit.room.join(visit.visitor.profile))


@router.post("/{code}/leave")
async def leave(visit: InRoom) -> models.Room:
    return visit.act(visit.room.leave)


@router.post("/{code}/remove")
async def remove(body: models.Removal, visit: InRoom) -> models.Room:
    return visit.act(visit.room.remove, body.name)


@router.get("/{code}/bet")
async def read_bet(visit: InRoom, text: Annotated[str, Query(max_length=400)] = "") -> shared.Bet:
    return views.bet(text, lambda: visit.room.read_bet(visit.visitor.profile.id, text))


@router.post("/{code}/bet")
async def bet(visit: InRoom, body: models.RoomBet | None = None) -> models.Room:
    return visit.act(visit.room.bet, body.bet if body else "")


@router.post("/{code}/move")
async def move(body: shared.Moving, visit: InRoom) -> models.Room:
    return visit.act(visit.room.move, body.move, body.revision)


@router.post("/{code}/fresh-stake")
async def fresh_stake(visit: InRoom) -> models.Room:
    return visit.act(visit.room.top_up)


@router.post("/{code}/react")
async def react(body: models.Reacting, visit: InRoom) -> models.Room:
    return visit.act(visit.room.react, body.text)


@router.post("/{code}/rematch")
async def rematch(visit: InRoom) -> models.Room:
    return visit.act(visit.room.rematch)


@router.get("/{code}/hint")
async def hint(visit: InRoom) -> shared.Advice:
    """Nobody else learns of it."""
    return views.advice(visit.room.hint(visit.visitor.profile.id))


@router.get("/{code}/rules")
async def rules(visit: InRoom) -> list[shared.Section]:
    page = rules_page(visit.room.game.engine.rules)
    return [shared.Section(heading=heading, text=text) for heading, text in page]


@router.get("/{code}/qr.svg", response_class=Response)
async def qr_code(visit: InRoom) -> Response:
    import segno

    picture = BytesIO()
    segno.make_qr(link_to(visit.site, visit.room.code)).save(
        picture, kind="svg", light="#fff", omitsize=True
    )
    return Response(picture.getvalue(), media_type="image/svg+xml")
