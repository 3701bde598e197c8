"""What the routes share: the store, the limits, and who is asking."""

import secrets
from concurrent.futures import Future
from datetime import UTC, date, datetime
from functools import lru_cache, partial
from typing import Annotated, Any, NamedTuple, TypeVar
from urllib.parse import quote, unquote

from fastapi import Depends, Query, Request, Response

from blackjack.app.games import course_named
from blackjack.casino.usual_table import UsualTable
from blackjack.coach import analyses
from blackjack.counting.session import CountingSession
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.rooms.codes import read_code
from blackjack.screens.names import checked_label, checked_name, name_key
from blackjack.storage import profiles
from blackjack.storage.errors import DamagedGameError, StaleError
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.counters_game import CountersGame
from blackjack.table.session import NoSuchPlayerError, TableSession
from blackjack.web import cookies
from blackjack.web.cookies import (
    NAME_COOKIE,
    SHARERS_COOKIE,
    VISITOR_COOKIE,
    player_id,
    visitor_key,
)
from blackjack.web.dispatch import Dispatcher, wait_for
from blackjack.web.limits import Limit, too_many
from blackjack.web.models import Naming
from blackjack.web.settings import Settings

PLAYER_HEADER = "Blackjack-Player"
NEWCOMER = "new"
MOST_SESSIONS_KEPT = 2000  # one for each connection, at the usual limit

S = TypeVar("S", bound=TableSession)


class OtherPlayerError(BlackjackError):
    def __init__(self) -> None:
        super().__init__("Someone else is now playing in this browser, so nothing was done.")


class Visitor(NamedTuple):
    profile: Profile
    id: str


class Site:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.public, self.dispatcher = store, settings.public, Dispatcher(store)
        self.settings = settings
        self.seen: set[int] = set()  # the profiles whose latest visit is yet to be stored
        self.requests = Limit(settings.requests if self.public else None, "requests")
        # Only to save rebuilding a seat for every move: the store has the last word.
        self._sessions = lru_cache(MOST_SESSIONS_KEPT)(partial(UsualTable, store))
        self._new_profiles = Limit(
            settings.new_profiles if self.public else None, "new players", store
        )
        self.new_rooms = Limit(settings.new_rooms if self.public else None, "new rooms", store)
        self.wrong_codes = Limit(
            settings.wrong_codes if self.public else None, "wrong room codes", store
        )
        self._analyses = Limit(
            settings.analyses if self.public else None, "new sets of rules", store
        )

    def session(self, request: Request, response: Response) -> UsualTable:
        session = self._sessions(self._key(request))
        session.catch_up()
        self._note_visit(session.profile, request, response)
        return session

    def subject_of(self, request: Request) -> str:
        """The room or the player whose game a request may touch."""
        if code := request.path_params.get("code"):
            return f"room {read_code(code)}"
        has_cookie = (VISITOR_COOKIE if self.public else NAME_COOKIE) in request.cookies
        return f"player {self._cookies_key(request)}" if has_cookie else ""

    def asker(self, request: Request) -> str:
        """The id of the player whose page asks. Tabs share a cookie, and each names its own."""
        return request.headers.get(PLAYER_HEADER) or player_id(self._cookies_key(request))

    def visitor(self, request: Request, response: Response) -> Visitor:
        """Who is asking, for a route that has no use for their own game."""
        if not (profile := profiles.find(self.store, key := self._key(request))):
            raise NoSuchPlayerError
        self._note_visit(profile, request, response)
        return Visitor(profile, player_id(key))

    def _note_visit(self, profile: Profile, request: Request, response: Response) -> None:
        if self.public:  # the cookies are all that a visitor has, so their year starts again
            self.seen.add(profile.id)
            for name in request.cookies.keys() & {VISITOR_COOKIE, SHARERS_COOKIE}:
                cookies.keep(request, response, name, request.cookies[name])

    def players(self, request: Request) -> dict[str, str]:
        """Those whom this browser can switch to: each one's name, by their id."""
        if not self.public:
            return {player_id(name_key(name)): name for name in profiles.names(self.store)}
        return {
            player_id(visitor_key(token)): name for token, name in self._sharers(request).items()
        }

    def enter(self, naming: Naming, request: Request, response: Response) -> UsualTable:
        try:
            return self._enter(naming, request, response)
        except DamagedGameError as error:
            if not naming.drop_damaged_hand:
                raise
            profiles.drop_hand(self.store, error)
        return self._enter(naming, request, response)

    def _cookies_key(self, request: Request) -> str:
        if self.public:
            return visitor_key(request.cookies.get(VISITOR_COOKIE, ""))
        return name_key(unquote(request.cookies.get(NAME_COOKIE, ""))).replace("\0", "?")

    def _key(self, request: Request) -> str:
        """The cookie's player. A request that says it is for another one goes no further."""
        key = self._cookies_key(request)
        meant_for = request.headers.get(PLAYER_HEADER)
        if meant_for and meant_for != player_id(key) and profiles.find(self.store, key):
            raise OtherPlayerError
        return key

    def _enter(self, naming: Naming, request: Request, response: Response) -> UsualTable:
        if not self.public:
            name = checked_name(naming.name)
            cookies.keep(request, response, NAME_COOKIE, quote(name))
            return UsualTable.enter(self.store, name)
        token = self._token_for(naming, request)
        session = UsualTable(self.store, visitor_key(token))
        cookies.keep(request, response, VISITOR_COOKIE, token)
        if len(sharers := {*self._sharers(request), token}) > 1:
            cookies.keep(request, response, SHARERS_COOKIE, ".".join(sorted(sharers)))
        return session

    def _token_for(self, naming: Naming, request: Request) -> str:
        """In public a name is only a label, and a cookie's token alone opens a profile."""
        sharers = self._sharers(request)
        if naming.player not in ("", NEWCOMER):
            for token in sharers:
                if player_id(visitor_key(token)) == naming.player:
                    return token
            raise BlackjackError("This browser does not have that player's game.")
        name = checked_label(naming.name)
        if not naming.player and (profile := profiles.find(self.store, self._key(request))):
            profiles.rename(self.store, profile, name)
            return request.cookies[VISITOR_COOKIE]
        if len(sharers) >= cookies.MOST_SHARERS:
            raise BlackjackError(f"One browser has room for {cookies.MOST_SHARERS} players.")
        self._new_profiles.spend(request.scope)
        token = secrets.token_urlsafe(32)
        profiles.enter(self.store, visitor_key(token), name)
        return token

    def _sharers(self, request: Request) -> dict[str, str]:
        """The names of this browser's visitors, by their tokens."""
        names = {}
        for token in cookies.tokens(request):
            try:
                if profile := profiles.find(self.store, visitor_key(token)):
                    names[token] = profile.name
            except DamagedGameError as error:
                names[token] = error.name
        return names

    def begin_study(self, rules: Rules, request: Request) -> "Future[Any]":
        if not analyses.is_begun(rules):
            self._admit_analysis(analyses.TABLES, request)
        return analyses.begin(rules)

    def study(self, rules: Rules, request: Request) -> None:
        """Wait for a table's analysis, while other players go on."""
        wait_for(self.begin_study(rules, request))

    def study_count(self, game: CountersGame, request: Request) -> None:
        """A player waits for their own, so none has more than one in the queue."""
        self.study(game.rules, request)
        if not analyses.are_edges_begun(game):
            self._admit_analysis(analyses.COUNTS, request)
        wait_for(analyses.begin_edges(game))

    def _admit_analysis(self, queue: analyses.Queue, request: Request) -> None:
        if queue.waiting() >= self.settings.analyses_waiting:
            raise too_many("new sets of rules", 2)
        self._analyses.spend(request.scope)


_Game = Annotated[str, Query(max_length=100, description='Such as "tour:doubling" or "daily".')]
_Today = Annotated[date | None, Query(description="By the player's own calendar.")]


# These call one another directly, as FastAPI takes long to solve each nested dependency.
async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _player(request: Request, response: Response) -> UsualTable:
    return (await _site(request)).session(request, response)


async def _visitor(request: Request, response: Response) -> Visitor:
    return (await _site(request)).visitor(request, response)


async def _at_table(
    request: Request, response: Response, game: _Game = "", today: _Today = None
) -> TableSession:
    session = (await _site(request)).session(request, response)
    if not game:
        return session
    if today and abs(today - datetime.now(UTC).date()).days > 1:
        raise BlackjackError(f"This device says that today is {today}. Check its date.")
    return course_named(session, game, today or date.today())


async def _coached(
    request: Request, response: Response, game: _Game = "", today: _Today = None
) -> TableSession:
    sitting = await _at_table(request, response, game, today)
    (site := await _site(request)).study(sitting.rules, request)
    if isinstance(sitting, CountingSession):
        site.study_count(sitting.setup.game, request)
    return sitting


def up_to_date(sitting: S, revision: str | None) -> S:
    if revision not in (None, sitting.revision):
        raise StaleError
    return sitting


TheSite = Annotated[Site, Depends(_site)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
Player = Annotated[UsualTable, Depends(_player)]
AtTable = Annotated[TableSession, Depends(_at_table)]
Coached = Annotated[TableSession, Depends(_coached)]
