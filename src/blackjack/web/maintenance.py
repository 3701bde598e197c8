"""What a server does by itself, for as long as it runs."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from fastapi import FastAPI

from blackjack.storage import allowances
from blackjack.storage.errors import StoreError
from blackjack.web import erasing
from blackjack.web.open_rooms import OpenRooms
from blackjack.web.site import Site

_OFTEN, _NOW_AND_THEN, _SELDOM = 0.25, 2, 600  # seconds
_SECONDS_BETWEEN_COMPLAINTS = 10
_complained_at: dict[type, float] = {}


def complain(error: StoreError) -> None:
    """Once in a while, or an outage would log every request."""
    if (now := time.time()) - _complained_at.get(type(error), 0) >= _SECONDS_BETWEEN_COMPLAINTS:
        _complained_at[type(error)] = now
        logging.getLogger("uvicorn.error").error("%s", error)


@asynccontextmanager
async def maintaining(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    open_rooms = site.rooms
    store, call, stopped = site.store, partial(site.dispatcher.call, ""), threading.Event()
    jobs = [_every(_OFTEN, open_rooms.tick), _every(_SELDOM, open_rooms.close_idle_rooms)]
    if site.public:
        jobs.append(_every(_NOW_AND_THEN, partial(erasing.note_visits, site)))
        jobs.append(_every(_SELDOM, partial(erasing.clear_out, site)))
    if store.is_shared:
        jobs.append(_every(_OFTEN, lambda: call(partial(site.requests.share, store))))
        jobs.append(
            _every(_SELDOM, lambda: call(partial(allowances.forget_full, store, time.time())))
        )
        threading.Thread(target=_listen, args=[open_rooms, stopped], daemon=True).start()
    tasks = [asyncio.create_task(job) for job in jobs]
    yield
    stopped.set()
    if site.plan_runs:
        site.plan_runs.stop()
    for task in tasks:
        task.cancel()


async def _every(seconds: float, job: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await job()
        except StoreError as error:
            complain(error)
        except Exception:  # a fault in one room must not stop every clock
            logging.getLogger("uvicorn.error").exception("A job failed.")
            await asyncio.sleep(_SECONDS_BETWEEN_COMPLAINTS)
        await asyncio.sleep(seconds)


def _listen(open_rooms: OpenRooms, stopped: threading.Event) -> None:
    while not stopped.is_set():
        with suppress(StoreError):
            for code in open_rooms.store.news():
                if stopped.is_set():
                    return
                open_rooms.wake(code)
        stopped.wait(_OFTEN)
