"""Which connections a process keeps.

uvicorn waits for ever for a request's headers, and counts a silent connection like any other.
Here a connection has no place among the `connections` until its request has come. It is watched
from both sides of uvicorn, through asyncio's interface and through ASGI.
"""

import asyncio
import logging
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, cast

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from blackjack.web.settings import Settings

IS_FULL = "server_is_full"  # in the scope of a request that found no place
ACCEPTED_AT_ONCE = 16
_SPARE = 64  # so that a full server can still hear a request, and answer it
_OTHER_FILES = 64  # the database's, the page's and the standard streams
# asyncio takes four turns of its loop to accept a connection and to close another.
_FILES_KEPT_BACK = _SPARE + _OTHER_FILES + 4 * ACCEPTED_AT_ONCE


def fit_to_open_files(connections: int, workers: int) -> int:
    """Raise the limit on open files if need be, and say how many connections it has room for."""
    if sys.platform == "win32":  # where the loop that can share a port watches 512 sockets at most
        return min(connections, 512 - _FILES_KEPT_BACK) if workers > 1 else connections
    import resource

    wanted = 2 * connections + _FILES_KEPT_BACK  # each may be reading one of the page's files
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    files, most = (wanted if each == resource.RLIM_INFINITY else each for each in limits)
    if files < wanted:
        with suppress(OSError, ValueError):  # macOS has a lower ceiling than it admits
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, most), limits[1]))
            files = min(wanted, most)
    if files < connections + _FILES_KEPT_BACK:
        connections = max(files - _FILES_KEPT_BACK, 1)
        logging.getLogger(__name__).warning(
            "The limit of %d open files leaves room for %d connections.", files, connections
        )
    return connections


class Connections:
    """An application around the real one, which sees each request begin and end."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings
        self._most = fit_to_open_files(settings.connections, settings.workers)
        self._by_ends: dict[object, WatchedProtocol] = {}
        self._placed: set[WatchedProtocol] = set()
        # These have the earliest first.
        self._unplaced: dict[WatchedProtocol, None] = {}
        self._idle_since: dict[WatchedProtocol, float] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
        elif connection := self._by_ends.get((scope["client"], scope["server"])):
            await self._answer(connection, scope, receive, send)  # or else it has hung up

    def protocol(self, **uvicorns: Any) -> "WatchedProtocol":
        """For uvicorn's `http` setting."""
        http = AutoHTTPProtocol(**uvicorns)
        return WatchedProtocol(http, self, self._settings.seconds_for_headers)

    def add(self, connection: "WatchedProtocol") -> None:
        self._by_ends[connection.ends], self._unplaced[connection] = connection, None
        if len(self._unplaced) + len(self._placed) > self._most + _SPARE:
            next(iter(self._unplaced)).close()

    def note_change(self, connection: "WatchedProtocol") -> None:
        if connection.is_idle and connection in self._placed:
            self._idle_since.setdefault(connection, time.monotonic())
        else:
            self._idle_since.pop(connection, None)

    def forget(self, connection: "WatchedProtocol") -> None:
        if self._by_ends.get(connection.ends) is connection:
            del self._by_ends[connection.ends]
        self._placed.discard(connection)
        self._unplaced.pop(connection, None)
        self._idle_since.pop(connection, None)

    async def _answer(
        self, connection: "WatchedProtocol", scope: Scope, receive: Receive, send: Send
    ) -> None:
        async def send_watched(message: Message) -> None:
            if scope[IS_FULL] and message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Connection"] = "close"
            await send(message)
            if message["type"] == "http.response.body" and not message.get("more_body"):
                answering.close()  # the next request may begin while the application tidies up

        host, port = scope["client"]
        if "." in host:  # on [::] an IPv4 proxy is ::ffff:10.0.0.1, which 10.0.0.0/8 would miss
            scope["client"] = (host.removeprefix("::ffff:"), port)
        scope[IS_FULL] = not self._find_a_place(connection)
        with ExitStack() as answering:
            answering.enter_context(connection.answering())
            await self._app(scope, receive, send_watched)

    def _find_a_place(self, connection: "WatchedProtocol") -> bool:
        """One that is free, or whose holder has long been idle."""
        if connection not in self._placed and len(self._placed) >= self._most:
            longest_idle, since = next(iter(self._idle_since.items()), (None, 0))
            if not longest_idle or time.monotonic() - since < self._settings.seconds_idle_when_full:
                return False
            longest_idle.close()
        self._unplaced.pop(connection, None)
        self._placed.add(connection)
        return True


class WatchedProtocol(asyncio.Protocol):
    """One connection. All that asyncio says of it is passed on to uvicorn's protocol."""

    def __init__(self, http: asyncio.Protocol, others: Connections, patience: float) -> None:
        self._http, self._all, self._seconds_for_headers = http, others, patience
        self._deadline: asyncio.TimerHandle | None = None
        self._requests, self._is_reading = 0, True

    @property
    def is_idle(self) -> bool:
        """One that does not read counts too, or it would keep its place for ever."""
        return not (self._requests and self._is_reading)

    @contextmanager
    def answering(self) -> Iterator[None]:
        self._cancel_deadline()
        self._requests += 1
        self._all.note_change(self)
        try:
            yield
        finally:
            self._requests -= 1
            self._all.note_change(self)

    def close(self) -> None:
        self._all.forget(self)
        self._transport.abort()  # close() would wait for a client that does not read

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        ends = (transport.get_extra_info(end) or () for end in ("peername", "sockname"))
        self.ends = tuple(address[:2] for address in ends)
        self._http.connection_made(transport)
        self._expect_headers()
        self._all.add(self)

    def data_received(self, data: bytes) -> None:
        self._expect_headers()
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._is_reading = False
        self._all.note_change(self)
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._is_reading = True
        self._all.note_change(self)
        self._http.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        self._all.forget(self)
        self._http.connection_lost(exc)

    def _expect_headers(self) -> None:
        """Sending more does not give it more time."""
        if not (self._requests or self._deadline):
            loop = asyncio.get_running_loop()
            self._deadline = loop.call_later(self._seconds_for_headers, self.close)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None
