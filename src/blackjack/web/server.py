"""Listening on a port."""

import errno
import gc
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from functools import partial

import uvicorn

from blackjack.coach.analyses import table_work
from blackjack.engine.errors import quote
from blackjack.engine.rules import Rules
from blackjack.storage.errors import StoreError
from blackjack.storage.files import database_path
from blackjack.storage.store import Store
from blackjack.web.application import create_api, guarded
from blackjack.web.connections import ACCEPTED_AT_ONCE, Connections
from blackjack.web.open_rooms import OpenRooms
from blackjack.web.settings import ANY_ADDRESS, Settings
from blackjack.web.workers import supervise


class CannotListenError(Exception):
    pass


def open_store(settings: Settings) -> Store:
    return Store(settings.database or database_path(public=settings.public))


def listen(host: str, port: int) -> socket.socket:
    takes_both = ":" in host and socket.has_dualstack_ipv6()
    if host == "::" and not takes_both:
        host = "0.0.0.0"  # such a machine most likely has no IPv6
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=takes_both)
    except (OSError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotListenError(
                f"Port {port} is in use. Choose another with --port."
            ) from error
        raise CannotListenError(f"Cannot listen on {quote(host)}, port {port}: {error}") from error
    # Connections inherit this. Without it a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, open_rooms: OpenRooms) -> None:
        super().__init__(config)
        self._rooms = open_rooms

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():  # asyncio has cut its queue to what is accepted at once
            listener.listen(socket.SOMAXCONN)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._rooms.end_streams()  # or it would wait for them to end by themselves
        await super().shutdown(sockets)


def address_of(listener: socket.socket, instead_of_any: str = "") -> str:
    host, port = listener.getsockname()[:2]
    if host in ANY_ADDRESS:
        host = instead_of_any or ("::1" if host == "::" else "127.0.0.1")
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def serve(
    listener: socket.socket,
    store: Store,
    settings: Settings,
    address: str,
    *,
    browser: bool,
    news: str = "",
) -> None:
    """`address` is the one to give out, and `news` is printed after it."""
    settings = settings._replace(allowed_hosts=(*settings.allowed_hosts, address))
    print(f"Blackjack is at http://{address}/ (Ctrl-C stops it).{news}", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=[f"http://{address}/"], daemon=True).start()
    if settings.workers == 1:
        _run(listener, store, settings)
    else:
        store.close()
        supervise(settings.workers, partial(_run_as_worker, listener, settings))


def _run_as_worker(listener: socket.socket, settings: Settings) -> None:
    try:
        store = open_store(settings)
    except StoreError as error:
        sys.exit(f"Error: {error}")
    with closing(store):
        _run(listener, store, settings)


def _run(listener: socket.socket, store: Store, settings: Settings) -> None:
    api = create_api(store, settings)
    connections = Connections(guarded(api, settings), settings)
    config = uvicorn.Config(
        connections,
        log_level="warning",
        proxy_headers=False,  # the application decides whose headers to trust
        server_header=False,
        ws="none",
        http=connections.protocol,  # type: ignore[arg-type]
        workers=settings.workers,  # on Windows, only then does it pick a loop that can share a port
        backlog=ACCEPTED_AT_ONCE,
        timeout_keep_alive=settings.seconds_idle,  # type: ignore[arg-type]
        timeout_graceful_shutdown=3,
    )
    sys.setswitchinterval(0.0005)  # or each request would queue behind the analysis, many times
    gc.freeze()  # a full collection over every imported module is a pause for all
    gc.set_threshold(20_000)  # or a batch's replies would be gone over many times before they go
    # Only the table that everyone starts at, as an analysis slows every move while it runs. It is
    # outside the queue, so that no table that is wanted waits behind it.
    threading.Thread(target=table_work(Rules()).do_here, daemon=True).start()
    _Server(config, api.state.site.rooms).run([listener])
