"""The page's way into the app: an action goes in, and the next screen comes out."""

from collections.abc import Callable
from datetime import date, timedelta, timezone
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from blackjack import app
from blackjack.app.plain_data import ScreenView, screen_view
from blackjack.screens.actions import ScreenAction
from blackjack.screens.screen import Screen
from blackjack.table.visit import Visit
from blackjack.web.caller import Caller, TheCaller
from blackjack.web.cookies import player_id
from blackjack.web.models import LONGEST_TEXT, ShortText, Today, TypedFields

router = APIRouter()

# These take about a millisecond, unless they bring the count. Anything else is given a thread.
_QUICK = {"table.deal", "table.play", "table.check_bet", "table.show", "table.take_chips"}
_MinutesEast = Annotated[int | None, Field(gt=-24 * 60, lt=24 * 60)]


class Doing(BaseModel):
    name: ShortText
    fields: TypedFields = {}
    today: date | None = None
    utc_offset: _MinutesEast = None


@router.post("/do")
async def do(body: Doing, caller: TheCaller) -> ScreenView:
    """Take an action that a screen offered."""
    action = ScreenAction(body.name, body.fields)
    return await _follow(app.do, action, caller, body.today, body.utc_offset)


@router.get("/screen")
async def show(
    caller: TheCaller,
    address: Annotated[str, Query(max_length=10 * LONGEST_TEXT)] = "",
    today: Today = None,
    utc_offset: _MinutesEast = None,
) -> ScreenView:
    """It changes nothing. With no address it gives an unfinished hand, or else the menu."""
    return await _follow(app.show, ScreenAction.at(address), caller, today, utc_offset)


async def _follow(
    way: Callable[[Visit, ScreenAction], Screen],
    action: ScreenAction,
    caller: Caller,
    today: date | None,
    utc_offset: int | None,
) -> ScreenView:
    def work() -> ScreenView:
        visit = caller.visit(today)
        if utc_offset is not None:
            visit.zone = timezone(timedelta(minutes=utc_offset))
        screen = way(visit, action if action.name else app.first_address(visit))
        return screen_view(screen, player_id(visit.key), visit.profile)

    return await caller.in_turn(work, is_slow=action.name not in _QUICK or "count" in action.fields)
