"""Where a request's work is done, so that nobody waits for somebody else.

With SQLite a move takes about a millisecond, and threads that fight over the interpreter lock
would serve fewer, so it runs on the event loop, in batches, and never waits there for a lock. Slow
work has threads, and so has all that talks to PostgreSQL.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from blackjack.storage.errors import PATIENCE, BusyError
from blackjack.storage.store import Store
from blackjack.web.batches import Batches

T = TypeVar("T")

_QUICK_THREADS, _SLOW_THREADS = 3, 3  # together, as many as a process has connections
_SECONDS_BETWEEN_TRIES = 0.02


class _NotReadyError(Exception):
    def __init__(self, future: "Future[Any]") -> None:
        self.future = future


def wait_for(future: "Future[Any]") -> None:
    """Call it before changing anything: the work gives up its thread, and is done again later."""
    if not future.done():
        raise _NotReadyError(future)


class Dispatcher:
    def __init__(self, store: Store, when_lost: Callable[[], None]) -> None:
        self._store, self._batches = store, Batches(store, when_lost)
        self._quick = ThreadPoolExecutor(_QUICK_THREADS, "quick") if store.is_shared else None
        self._slow = ThreadPoolExecutor(_SLOW_THREADS, "slow")
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def call(self, subject: str, work: Callable[[], T], *, is_slow: bool = False) -> T:
        """Work on one subject, such as a player or a room, is done a piece at a time."""
        if threads := self._slow if is_slow else self._quick:
            # Shielded, or a cancelled caller would give up its turn while its thread works on.
            return await asyncio.shield(self._in_turn(subject, work, threads))
        return await self._in_turn(subject, work, None)

    async def _in_turn(self, subject: str, work: Callable[[], T], threads: Executor | None) -> T:
        deadline = time.monotonic() + PATIENCE
        async with self._turns.setdefault(subject, asyncio.Lock()) if subject else asyncio.Lock():
            while True:
                try:
                    if threads:
                        return await asyncio.wrap_future(threads.submit(work))
                    return await self._batches.call(work)
                except BusyError:
                    await self._until_free(deadline)
                except _NotReadyError as waiting:
                    await asyncio.shield(asyncio.wrap_future(waiting.future))
                    deadline = time.monotonic() + PATIENCE

    async def _until_free(self, deadline: float) -> None:
        """The work that failed has changed nothing, so it can be done again."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
            if time.monotonic() > deadline:
                raise BusyError(self._store.name)
            try:
                if not self._store.is_shared:
                    self._store.never_wait_here()
                    self._store.check_unlocked()
                return
            except BusyError:
                pass
