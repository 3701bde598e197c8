"""This process's rooms: finding them, running their clocks, and waking those who follow them."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import TypeVar

from starlette.exceptions import HTTPException

from blackjack.coach.analyses import table_work
from blackjack.rooms import words as text
from blackjack.rooms.room import IDLE_HOURS, MOST_ROOMS, Clock, NoSuchRoomError, Room
from blackjack.storage import pulse, rooms
from blackjack.storage.errors import StaleError, StoreError, UnreadableGameError
from blackjack.storage.store import Store
from blackjack.web.dispatch import Dispatcher, wait_for
from blackjack.web.settings import Settings

T = TypeVar("T")

_TRIES = 5
_SECONDS_BETWEEN_BEATS, _SECONDS_OF_SILENCE = 0.5, 2


@dataclass(eq=False)
class Follower:
    profile: int
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    is_ended: bool = False

    def end(self) -> None:
        self.is_ended = True
        self.woken.set()


class OpenRooms:
    def __init__(self, store: Store, dispatcher: Dispatcher, settings: Settings) -> None:
        self.store, self.dispatcher, self._settings = store, dispatcher, settings
        self.clock: Clock = time.time
        # Only to save loading a game for every request: the store has the last word.
        self._rooms = lru_cache(MOST_ROOMS)(lambda code: Room(store, code, lambda: self.clock()))
        self._followers: defaultdict[str, list[Follower]] = defaultdict(list)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._clocks_are_fresh, self._away_until, self._beat_at = False, time.time(), 0.0

    def find(self, code: str) -> Room:
        room = self._rooms(code)
        room.catch_up()
        return room

    def forget_games(self) -> None:
        self._rooms.cache_clear()

    def heed_clock(self, room: Room) -> None:
        if room.seconds_left == 0 and self._clocks_are_fresh:
            self.wait_for_coach(room)
            self.change(room, room.tick)

    def wait_for_coach(self, room: Room) -> None:
        """Before whatever may be graded. Others go on meanwhile."""
        wait_for(table_work(room.game.engine.rules).begin())

    def change(self, room: Room, action: Callable[[], T], tries: int = _TRIES) -> T:
        """If another process has just acted, the action is tried on the room as it then stands."""
        try:
            result = action()
        except StaleError:
            if not room.catch_up() or tries == 1:
                raise
            return self.change(room, action, tries - 1)
        self.wake(room.code)
        return result

    def wake(self, code: str | None) -> None:
        """Any thread may call it. None is for every room."""
        if self._loop and (code is None or code in self._followers):
            self._loop.call_soon_threadsafe(self._wake, code)

    def _wake(self, code: str | None) -> None:
        for each in list(self._followers) if code is None else [code]:
            for follower in self._followers.get(each, ()):
                follower.woken.set()

    def check_space(self, room: Room, profile: int) -> None:
        players = {member.profile for member in room.game.roster.present}
        watchers = {each.profile for each in self._followers.get(room.code, ())} - players
        if profile not in players | watchers and len(watchers) >= self._settings.watchers:
            raise HTTPException(429, text.too_many_watchers(self._settings.watchers))
        if sum(map(len, list(self._followers.values()))) >= self._settings.streams:
            raise HTTPException(
                503, text.too_many_streams(self._settings.streams), {"Retry-After": "10"}
            )

    @contextmanager
    def following(self, code: str, profile: int) -> Iterator[Follower]:
        """A phone that changes network leaves its old stream open, so the oldest makes way."""
        self._loop, followers = asyncio.get_running_loop(), self._followers[code]
        followers.append(follower := Follower(profile))
        theirs = [each for each in followers if each.profile == profile]
        for older in theirs[: -self._settings.streams_each]:
            older.end()
        try:
            yield follower
        finally:
            followers.remove(follower)
            if not followers:
                del self._followers[code]

    def end_streams(self) -> None:
        for followers in self._followers.values():
            for follower in followers:
                follower.end()

    async def tick(self) -> None:
        try:
            for code in await self.dispatcher.call("", self._keep_time):
                await self.dispatcher.call(f"room {code}", partial(self._go_on, code))
        except StoreError:
            self._clocks_are_fresh, self._away_until = False, time.time()
            raise

    def _keep_time(self) -> list[str]:
        """Returns the rooms that are out of time. While any clock runs, every server beats."""
        store, now = self.store, time.time()
        if not rooms.any_clock_runs(store):
            self._clocks_are_fresh = True
            return []
        self._clocks_are_fresh = self._clocks_are_fresh or self._take_up_clocks(now)
        if not self._clocks_are_fresh:
            return []
        if now - self._beat_at >= _SECONDS_BETWEEN_BEATS:
            pulse.beat(store, now)
            self._beat_at = now
        return rooms.out_of_time(store, self.clock())

    def _take_up_clocks(self, now: float) -> bool:
        """If no other server has kept them, nobody could move, so all start afresh."""
        beat = pulse.last_beat(self.store)
        if now - beat > _SECONDS_OF_SILENCE:
            rooms.restart_clocks(self.store, self.clock())
            return True
        return beat > self._away_until

    async def close_idle_rooms(self) -> None:
        since = self.clock() - 3600 * IDLE_HOURS
        for code in await self.dispatcher.call(
            "", partial(rooms.remove_idle, self.store, since), is_slow=True
        ):
            self.wake(code)

    def _go_on(self, code: str) -> None:
        try:
            self.heed_clock(self.find(code))
        except (NoSuchRoomError, UnreadableGameError):
            rooms.set_clock(self.store, code, None)
        except StaleError:
            pass
