"""Work on the event loop, where all that is asked at the same moment shares one flush to the disk.

Nothing waits for a batch to fill: the busier the server, or the slower its disk, the more is asked
while the last one is done. No result is given out before the batch is saved, not even a reader's,
who may have seen what another had just written.
"""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from blackjack.storage.errors import StoreError
from blackjack.storage.store import Store

T = TypeVar("T")

MOST_AT_ONCE = 50  # other writers wait meanwhile


class _Job(NamedTuple):
    work: Callable[[], Any]
    answer: "asyncio.Future[Any]"


class Batches:
    def __init__(self, store: Store, when_lost: Callable[[], None]) -> None:
        """`when_lost` must forget what is kept in memory, which is then ahead of the store."""
        self._store, self._when_lost = store, when_lost
        self._next: dict[asyncio.AbstractEventLoop, list[_Job]] = {}

    async def call(self, work: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        if loop not in self._next:
            self._next[loop] = []
            loop.call_soon(self._do_next, loop)
        answer: asyncio.Future[T] = loop.create_future()
        self._next[loop].append(_Job(work, answer))
        return await answer

    def _do_next(self, loop: asyncio.AbstractEventLoop) -> None:
        jobs = [job for job in self._next.pop(loop) if not job.answer.cancelled()]
        batch = jobs[:MOST_AT_ONCE]
        for job, outcome in zip(batch, self._outcomes(batch), strict=True):
            if isinstance(outcome, Exception):
                job.answer.set_exception(outcome)
            else:
                job.answer.set_result(outcome)
        if later := jobs[MOST_AT_ONCE:]:
            self._next[loop] = later
            loop.call_soon(self._do_next, loop)

    def _outcomes(self, batch: list[_Job]) -> list[Any]:
        self._store.never_wait_here()
        outcomes: list[Any] = [None] * len(batch)
        try:
            with self._store.one_commit():
                outcomes = [_result_or_error(job.work) for job in batch]
        except Exception as error:
            self._when_lost()
            # A job that met the trouble itself knows its cause.
            return [each if isinstance(each, StoreError) else error for each in outcomes]
        return outcomes


def _result_or_error(work: Callable[[], T]) -> T | Exception:
    try:
        return work()
    except Exception as error:
        return error
