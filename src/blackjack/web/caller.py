"""Who is asking, and the host that the app has for the length of their request."""

from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cached_property, partial, wraps
from typing import Annotated, Any, NamedTuple, TypeVar
from urllib.parse import unquote

from fastapi import Depends, Request, Response
from starlette.exceptions import HTTPException

from blackjack import app
from blackjack.casino.usual_table import UsualTable
from blackjack.coach.analyses import Work
from blackjack.engine.errors import BlackjackError
from blackjack.rooms.codes import read_code
from blackjack.screens.names import name_key
from blackjack.storage import profiles
from blackjack.storage.errors import BusyError
from blackjack.storage.profiles import Profile
from blackjack.table.session import NoSuchPlayerError
from blackjack.table.visit import Host, Visit
from blackjack.web import cookies
from blackjack.web.cookies import NAME_COOKIE, SHARERS_COOKIE, VISITOR_COOKIE, player_id
from blackjack.web.dispatch import wait_for
from blackjack.web.limits import too_many
from blackjack.web.site import Site

T = TypeVar("T")

PLAYER_HEADER = "Blackjack-Player"


class OtherPlayerError(BlackjackError):
    def __init__(self) -> None:
        super().__init__("Someone else is now playing in this browser, so nothing was done.")


class Visitor(NamedTuple):
    profile: Profile
    id: str


class Caller(Host):
    """Whatever reads the store belongs inside `in_turn`."""

    abilities = frozenset({"rooms", "players"})

    def __init__(self, request: Request, response: Response) -> None:
        self.request, self.response = request, response
        self.site: Site = request.app.state.site
        self.plan_runs = self.site.plan_runs

    async def in_turn(self, work: Callable[[], T], *, is_slow: bool = False) -> T:
        return await self.site.dispatcher.call(self._subject, work, is_slow=is_slow)

    @property
    def base_url(self) -> str:
        return str(self.request.base_url)

    @cached_property
    def cookies_key(self) -> str:
        sent = self.request.cookies
        if self.site.public:
            return cookies.visitor_key(sent.get(VISITOR_COOKIE, ""))
        return name_key(unquote(sent.get(NAME_COOKIE, ""))).replace("\0", "?")

    def key(self) -> str:
        """The cookie's player. A request that says it is for another one goes no further."""
        key, meant_for = self.cookies_key, self.request.headers.get(PLAYER_HEADER)
        if meant_for and meant_for != player_id(key) and profiles.find(self.site.store, key):
            raise OtherPlayerError
        return key

    def visitor(self) -> Visitor:
        """For a route that has no use for their own game."""
        if not (profile := profiles.find(self.site.store, key := self.key())):
            raise NoSuchPlayerError
        self._note_visit(profile)
        return Visitor(profile, player_id(key))

    def visit(self, today: date | None = None) -> Visit:
        """A device whose date is wrong everywhere on earth goes by the server's."""
        table = self.site.usual_table(key := self.key())
        self._note_visit(table.profile)
        if not today or abs(today - datetime.now(UTC).date()).days > 1:
            today = date.today()
        return app.visit_of(self.site.store, key, host=self, today=today, games={"": table})

    def usual_table(self) -> UsualTable:
        table = self.site.usual_table(self.key())
        table.catch_up()
        self._note_visit(table.profile)
        return table

    def keep_cookie(self, name: str, value: str) -> None:
        cookies.keep(self.request, self.response, name, value)

    def admit(self, work: Work[Any]) -> "Future[Any]":
        """Begin it, or refuse with 429."""
        if not work.is_begun:
            if work.queue.waiting() >= self.site.settings.analyses_waiting:
                raise too_many("new sets of rules", 2)
            self.site.analyses.spend(self.request.scope)
        return work.begin()

    def begin(self, work: Work[Any]) -> None:
        with suppress(HTTPException, BusyError):  # it is asked for again when it is needed
            self.admit(work)

    def wait_for(self, work: Work[Any]) -> None:
        wait_for(self.admit(work))

    @property
    def _subject(self) -> str:
        """The room or the player whose game the request may touch."""
        if code := self.request.path_params.get("code"):
            return f"room {read_code(code)}"
        has_cookie = (VISITOR_COOKIE if self.site.public else NAME_COOKIE) in self.request.cookies
        return f"player {self.cookies_key}" if has_cookie else ""

    def _note_visit(self, profile: Profile) -> None:
        if not self.site.public:
            return
        self.site.seen.add(profile.id)
        # The cookies are all that a visitor has, so their year starts again. Every visit begins
        # by reading something, or by giving a name.
        if self.request.method == "GET":
            del self.response.headers["set-cookie"]  # from any earlier try at this request
            for name in self.request.cookies.keys() & {VISITOR_COOKIE, SHARERS_COOKIE}:
                self.keep_cookie(name, self.request.cookies[name])


async def _caller(request: Request, response: Response) -> Caller:
    return Caller(request, response)  # FastAPI would give a class a thread


TheCaller = Annotated[Caller, Depends(_caller)]


def quick(route: Callable[..., T], *, is_slow: bool = False) -> Callable[..., Awaitable[T]]:
    """Makes a function that takes `caller` one piece of work for the dispatcher."""

    @wraps(route)
    async def dispatched(caller: Caller, **more: Any) -> T:
        return await caller.in_turn(partial(route, caller=caller, **more), is_slow=is_slow)

    return dispatched


def slow(route: Callable[..., T]) -> Callable[..., Awaitable[T]]:
    """As `quick`, for one that may take more than a few milliseconds."""
    return quick(route, is_slow=True)
