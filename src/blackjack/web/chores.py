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
from blackjack.web.house import House
from blackjack.web.rooms.hall import Hall

_OFTEN, _NOW_AND_THEN, _SELDOM = 0.25, 2, 600  # seconds
_SECONDS_BETWEEN_COMPLAINTS = 10
_complained_at: dict[type, float] = {}


def complain(error: StoreError) -> None:
    """Once in a while, or an outage would log every request."""
    if (now := time.time()) - _complained_at.get(type(error), 0) >= _SECONDS_BETWEEN_COMPLAINTS:
        _complained_at[type(error)] = now
        logging.getLogger("uvicorn.error").error("%s", error)


@asynccontextmanager
async def doing_chores(app: FastAPI) -> AsyncIterator[None]:
    house: House = app.state.house
    hall: Hall = app.state.hall
    store, call, stopped = house.store, partial(house.dispatcher.call, ""), threading.Event()
    chores = [_every(_OFTEN, hall.tick), _every(_SELDOM, hall.close_idle_rooms)]
    if house.public:
        chores.append(_every(_NOW_AND_THEN, partial(erasing.note_visits, house)))
        chores.append(_every(_SELDOM, partial(erasing.clear_out, house, hall)))
    if store.is_shared:
        chores.append(_every(_OFTEN, lambda: call(partial(house.requests.share, store))))
        chores.append(
            _every(_SELDOM, lambda: call(partial(allowances.forget_full, store, time.time())))
        )
        threading.Thread(target=_listen, args=[hall, stopped], daemon=True).start()
    tasks = [asyncio.create_task(chore) for chore in chores]
    yield
    stopped.set()
    for task in tasks:
        task.cancel()


async def _every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await chore()
        except StoreError as error:
            complain(error)
        except Exception:  # a fault in one room must not stop every clock
            logging.getLogger("uvicorn.error").exception("A chore failed.")
            await asyncio.sleep(_SECONDS_BETWEEN_COMPLAINTS)
        await asyncio.sleep(seconds)


def _listen(hall: Hall, stopped: threading.Event) -> None:
    while not stopped.is_set():
        with suppress(StoreError):
            for code in hall.store.news():
                if stopped.is_set():
                    return
                hall.wake(code)
        stopped.wait(_OFTEN)
