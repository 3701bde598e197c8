"""The routes of a room. Each action answers with the room as the asker then sees it."""

from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from io import BytesIO
from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Response
from fastapi.responses import StreamingResponse

from blackjack.coach.analyses import table_work
from blackjack.engine.bets import parse_bets
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rule_words import PRESETS
from blackjack.engine.rules import Rules
from blackjack.engine.side_stakes import part_bet
from blackjack.rooms.codes import read_code
from blackjack.rooms.room import NoSuchRoomError, Room
from blackjack.rooms.roster import RoomSettings
from blackjack.table.computers import MOST_OTHERS
from blackjack.table.rulebook import PARTY_PRESETS, rules_page
from blackjack.web import views
from blackjack.web.caller import Caller, TheCaller, Visitor, quick
from blackjack.web.models import AdviceView, InQuery, Moving
from blackjack.web.rooms import models, stream
from blackjack.web.rooms.models import RoomView
from blackjack.web.rooms.views import link_to, own_tables, preset, room_view

router = APIRouter(prefix="/rooms")


@router.get("")
@quick
def choices(caller: TheCaller) -> models.RoomChoices:
    """What a new room may have."""
    tables = [preset(name, PRESETS[name]) for name in PARTY_PRESETS]
    tables += own_tables(caller.site.store, caller.visitor().profile)
    return models.RoomChoices(tables=tables, most_others=MOST_OTHERS)


@router.post("")
@quick
def make(body: models.NewRoom, caller: TheCaller) -> RoomView:
    """The maker takes the first seat."""
    visitor, rules = caller.visitor(), Rules.parse(body.rules)
    settings = RoomSettings(body.rounds, body.seconds, body.others, body.hints)
    settings.check()
    caller.site.new_rooms.spend(caller.request.scope)
    caller.admit(table_work(rules))
    room = Room.make(caller.site.store, visitor.profile, rules, settings)
    return room_view(room, visitor, caller.base_url)


@router.get("/{code}")
@quick
def look(code: str, caller: TheCaller) -> RoomView:
    return room_view(*_enter(code, caller), caller.base_url)


@router.get("/{code}/events", response_class=StreamingResponse)
@quick
def events(
    code: str,
    caller: TheCaller,
    last_event_id: Annotated[str, Header()] = "",
    after: Annotated[int | None, Query(description="If the header cannot be set.")] = None,
) -> StreamingResponse:
    """Server-sent events: each `step`, then the `room`; `ping` when quiet; `gone` if it closes."""
    room, visitor = _enter(code, caller)
    caller.site.rooms.check_space(room, visitor.profile.id)
    if last_event_id.isascii() and last_event_id.isdecimal() and len(last_event_id) < 16:
        after = int(last_event_id)
    body = stream.events(caller.site.rooms, room.code, visitor, caller.base_url, after)
    return StreamingResponse(
        body, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
    )


@router.post("/{code}/join")
@quick
def join(code: str, caller: TheCaller) -> RoomView:
    """It is also how someone who has been sat out comes back."""
    room, visitor = _enter(code, caller)
    if room.game.is_waiting:
        caller.site.rooms.wait_for_coach(room)
    caller.site.rooms.change(room, lambda: room.join(visitor.profile))
    return room_view(room, visitor, caller.base_url)


@router.post("/{code}/leave")
@quick
def leave(code: str, caller: TheCaller) -> RoomView:
    return _act(code, caller, Room.leave)


@router.post("/{code}/remove")
@quick
def remove(code: str, body: models.Removal, caller: TheCaller) -> RoomView:
    return _act(code, caller, Room.remove, body.name)


@router.get("/{code}/bet")
@quick
def read_bet(code: str, caller: TheCaller, text: InQuery = "") -> models.BetView:
    """A bet that the table would not take still shows as chips, if it is made of amounts."""
    room, visitor = _enter(code, caller)
    amounts: tuple[Decimal, ...] = ()
    side: dict[str, Decimal] = {}
    with suppress(BlackjackError):
        main, side = part_bet(text)
        amounts = parse_bets(main)
    try:
        amounts = (text.strip() and room.read_bet(visitor.profile.id, text)) or parse_bets(text)
    except BlackjackError as error:
        return models.BetView(amounts=[*amounts], side=side, problem=str(error))
    return models.BetView(amounts=[*amounts], side=side, problem="")


@router.post("/{code}/bet")
@quick
def bet(code: str, caller: TheCaller, body: models.RoomBet | None = None) -> RoomView:
    return _act(code, caller, Room.bet, *((body.bet, body.revision) if body else [""]))


@router.post("/{code}/move")
@quick
def move(code: str, body: Moving, caller: TheCaller) -> RoomView:
    return _act(code, caller, Room.move, body.move, body.revision)


@router.post("/{code}/fresh-stake")
@quick
def fresh_stake(code: str, caller: TheCaller) -> RoomView:
    return _act(code, caller, Room.top_up)


@router.post("/{code}/react")
@quick
def react(code: str, body: models.Reacting, caller: TheCaller) -> RoomView:
    return _act(code, caller, Room.react, body.text)


@router.post("/{code}/rematch")
@quick
def rematch(code: str, caller: TheCaller, body: models.RoomRevision | None = None) -> RoomView:
    return _act(code, caller, Room.rematch, body and body.revision)


@router.get("/{code}/hint")
@quick
def hint(code: str, caller: TheCaller) -> AdviceView:
    """The move that follows is not judged as their own, and the result says that they had help."""
    room, visitor = _enter(code, caller)
    caller.site.rooms.wait_for_coach(room)
    return views.advice(caller.site.rooms.change(room, lambda: room.hint(visitor.profile.id)))


@router.get("/{code}/rules")
@quick
def rules(code: str, caller: TheCaller) -> list[models.RulesSection]:
    page = rules_page(_enter(code, caller)[0].game.engine.rules)
    return [models.RulesSection(heading=heading, text=text) for heading, text in page]


@router.get("/{code}/qr.svg", response_class=Response)
@quick
def qr_code(code: str, caller: TheCaller) -> Response:
    import segno

    link, picture = link_to(caller.base_url, _enter(code, caller)[0].code), BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _enter(code: str, caller: Caller) -> tuple[Room, Visitor]:
    """Someone who has guessed too many codes learns nothing more, right or wrong."""
    site, visitor = caller.site, caller.visitor()
    try:
        room = site.rooms.find(read_code(code))
    except NoSuchRoomError:
        site.wrong_codes.spend(caller.request.scope)
        raise
    if not room.game.roster.member(visitor.profile.id):
        site.wrong_codes.spend(caller.request.scope, 0)
    site.rooms.heed_clock(room)
    return room, visitor


def _act(code: str, caller: Caller, action: Callable[..., None], *arguments: Any) -> RoomView:
    room, visitor = _enter(code, caller)
    caller.site.rooms.wait_for_coach(room)
    caller.site.rooms.change(room, lambda: action(room, visitor.profile.id, *arguments))
    return room_view(room, visitor, caller.base_url)
