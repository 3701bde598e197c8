"""What the routes share: the store, the limits, and who is asking."""

import asyncio
import hashlib
import secrets
from concurrent.futures import Future
from functools import lru_cache, partial
from typing import Annotated, Any
from urllib.parse import quote, unquote

from fastapi import Depends, Request, Response

from blackjack.coach import studies
from blackjack.engine.rules import Rules
from blackjack.play.session import Session
from blackjack.storage import profiles
from blackjack.storage.errors import DamagedGameError
from blackjack.storage.store import Store
from blackjack.text.names import checked_label, checked_name, name_key
from blackjack.web.limits import Limit, too_many
from blackjack.web.settings import MOST_ANALYSES_WAITING, Settings

VISITOR_COOKIE, NAME_COOKIE = "blackjack_visitor", "blackjack_name"
MOST_SESSIONS_KEPT = 1000
_A_YEAR = 365 * 24 * 3600


class House:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.public = store, settings.public
        # Only to save rebuilding a seat for every move: the store has the last word.
        self._sessions = lru_cache(MOST_SESSIONS_KEPT)(partial(Session, store))
        self._new_profiles = Limit(settings.new_profiles if self.public else None, "new players")
        self._analyses = Limit(settings.analyses if self.public else None, "new sets of rules")

    def session(self, request: Request, response: Response) -> Session:
        session = self._sessions(self.key(request))
        session.catch_up()
        if self.public:  # the cookie is all that a visitor has, so its year starts again
            _set_cookie(request, response, VISITOR_COOKIE, request.cookies[VISITOR_COOKIE])
        return session

    def key(self, request: Request) -> str:
        if self.public:
            return _visitor_key(request.cookies.get(VISITOR_COOKIE, ""))
        return name_key(unquote(request.cookies.get(NAME_COOKIE, "")))

    def enter(self, name: str, request: Request, response: Response, *, mend: bool) -> Session:
        """With `mend`, a hand in play that is damaged is dropped."""
        name = checked_label(name) if self.public else checked_name(name)
        try:
            return self._enter(name, request, response)
        except DamagedGameError as error:
            if not mend:
                raise
            profiles.drop_hand(self.store, error)
        return self._enter(name, request, response)

    def _enter(self, name: str, request: Request, response: Response) -> Session:
        """In public a name is only a label, and the cookie alone opens a profile."""
        if not self.public:
            _set_cookie(request, response, NAME_COOKIE, quote(name))
            return Session.enter(self.store, name)
        if profile := profiles.find(self.store, self.key(request)):
            profiles.rename(self.store, profile, name)
            token = request.cookies[VISITOR_COOKIE]
        else:
            self._new_profiles.spend(request.scope)
            token = secrets.token_urlsafe(32)
            profiles.enter(self.store, _visitor_key(token), name)
        _set_cookie(request, response, VISITOR_COOKIE, token)
        return Session(self.store, _visitor_key(token))

    def begin_study(self, rules: Rules, request: Request) -> "Future[Any]":
        if not studies.is_begun(rules):
            if studies.waiting() >= MOST_ANALYSES_WAITING:
                raise too_many("new sets of rules", 2)
            self._analyses.spend(request.scope)
        return studies.begin(rules)

    async def study(self, rules: Rules, request: Request) -> None:
        """Wait for a table's analysis, while other players go on."""
        if not (future := self.begin_study(rules, request)).done():
            await asyncio.shield(asyncio.wrap_future(future))


def _visitor_key(token: str) -> str:
    return "visitor:" + hashlib.sha256(token.encode()).hexdigest()


def _set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    secure = request.scope["scheme"] == "https"
    response.set_cookie(name, value, _A_YEAR, httponly=True, samesite="strict", secure=secure)


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


async def _player(request: Request, response: Response) -> Session:
    return (await _house(request)).session(request, response)


async def _coached_player(request: Request, response: Response) -> Session:
    house = await _house(request)
    session = house.session(request, response)
    await house.study(session.rules, request)
    return session


TheHouse = Annotated[House, Depends(_house)]
Player = Annotated[Session, Depends(_player)]
CoachedPlayer = Annotated[Session, Depends(_coached_player)]
