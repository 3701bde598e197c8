"""Which connections a process keeps.

uvicorn waits for ever for a request's headers, and counts a silent connection like any other.
Here a connection has no place among the `connections` until its request has come.
"""

import asyncio
import logging
import sys
import time
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from blackjack.web.settings import Settings

IS_FULL = "server_is_full"  # in the state of a request that found no place
ACCEPTED_AT_ONCE = 16
_SPARE = 64  # so that a full server can still hear a request, and answer it
_OTHER_FILES = 64  # the database's, the threads' event loops and the standard streams
# asyncio takes four turns of its loop to accept a connection and to close another.
_FILES_KEPT_BACK = _SPARE + _OTHER_FILES + 4 * ACCEPTED_AT_ONCE


def fit_to_open_files(connections: int) -> int:
    """Raise the limit on open files if need be, and say how many connections it has room for."""
    if sys.platform == "win32":
        return connections
    import resource

    wanted = connections + _FILES_KEPT_BACK
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    files, most = (wanted if each == resource.RLIM_INFINITY else each for each in limits)
    if files < wanted:
        with suppress(OSError, ValueError):  # macOS has a lower ceiling than it admits
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, most), limits[1]))
            files = min(wanted, most)
    if files < wanted:
        connections = max(files - _FILES_KEPT_BACK, 1)
        logging.getLogger(__name__).warning(
            "The limit of %d open files leaves room for %d connections.", files, connections
        )
    return connections


class Connections:
    """Each is unheard, busy or idle. The dictionaries have the earliest first."""

    def __init__(self, settings: Settings) -> None:
        self._most = fit_to_open_files(settings.connections)
        self._seconds_for_headers = settings.seconds_for_headers
        self._seconds_idle_when_full = settings.seconds_idle_when_full
        self._unheard: dict[asyncio.Transport, asyncio.TimerHandle] = {}
        self._busy: set[asyncio.Transport] = set()
        self._idle_since: dict[asyncio.Transport, float] = {}

    def expect_headers(self, transport: asyncio.Transport) -> None:
        """Asking again does not give it more time."""
        if transport in self._unheard:
            return
        self.forget(transport)
        self._unheard[transport] = asyncio.get_running_loop().call_later(
            self._seconds_for_headers, self._close, transport
        )
        if len(self._unheard) + self._places_taken > self._most + _SPARE:
            self._close(next(iter(self._unheard)))

    def admit(self, transport: asyncio.Transport) -> bool:
        """Give it a place, if one is free or its holder has long been idle."""
        if self._places_taken >= self._most:
            longest_idle, since = next(iter(self._idle_since.items()), (None, 0))
            if not longest_idle or time.monotonic() - since < self._seconds_idle_when_full:
                return False
            self._close(longest_idle)
        self.forget(transport)
        self._busy.add(transport)
        return True

    def is_busy(self, transport: asyncio.Transport) -> bool:
        return transport in self._busy

    def note_idle(self, transport: asyncio.Transport) -> None:
        if transport in self._busy:
            self._busy.remove(transport)
            self._idle_since[transport] = time.monotonic()

    def note_busy(self, transport: asyncio.Transport) -> None:
        if self._idle_since.pop(transport, None) is not None:
            self._busy.add(transport)

    def forget(self, transport: asyncio.Transport) -> None:
        if timer := self._unheard.pop(transport, None):
            timer.cancel()
        self._busy.discard(transport)
        self._idle_since.pop(transport, None)

    @property
    def _places_taken(self) -> int:
        return len(self._busy) + len(self._idle_since)

    def _close(self, transport: asyncio.Transport) -> None:
        self.forget(transport)
        transport.abort()  # close() would wait for a client that does not read


class WatchedProtocol(HttpToolsProtocol):
    """uvicorn's HTTP, which tells `Connections` how far each request has come."""

    def __init__(self, connections: Connections, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._all = connections

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if self.client:  # on [::] an IPv4 proxy is ::ffff:10.0.0.1, which 10.0.0.0/8 would miss
            host, port = self.client
            self.client = (host.removeprefix("::ffff:") if "." in host else host, port)
        self._all.expect_headers(transport)

    def data_received(self, data: bytes) -> None:
        # Blank lines begin no message, nor does the body of a request that was refused.
        if not self._all.is_busy(self.transport):
            self._all.expect_headers(self.transport)
        super().data_received(data)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._all.expect_headers(self.transport)

    def on_headers_complete(self) -> None:
        is_full = self.scope["state"][IS_FULL] = not self._all.admit(self.transport)
        super().on_headers_complete()
        if is_full:
            self.cycle.keep_alive = False

    def on_response_complete(self) -> None:
        if not self.pipeline:
            self._all.note_idle(self.transport)
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._all.note_idle(self.transport)  # or one that never reads would keep its place for ever

    def resume_writing(self) -> None:
        super().resume_writing()
        if not self.cycle.response_complete:
            self._all.note_busy(self.transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._all.forget(self.transport)
        super().connection_lost(exc)
