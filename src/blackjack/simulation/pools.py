"""Where chunks are played, and their answers in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from blackjack.engine.errors import BlackjackError, quote

T = TypeVar("T")
Pool = tuple[Executor, int]  # and how many chunks it plays at once

_SECONDS_TO_CONNECT = 10


def in_order(
    pool: Pool, play: Callable[..., T], plan: Any, seed: int, rounds: int, chunk: int
) -> Generator[T, None, None]:
    """Only a few chunks are out at a time, so memory does not grow with the rounds."""
    executor, width = pool
    waiting: deque[Future[T]] = deque()
    starts = range(0, rounds, chunk)
    try:
        for number, start in enumerate(starts):
            waiting.append(executor.submit(play, plan, seed, number, min(chunk, rounds - start)))
            while len(waiting) > (4 * width if start != starts[-1] else 0):
                yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


@contextmanager
def opened(workers: int | None, scheduler: str | None) -> Iterator[Pool]:
    if scheduler is not None:
        with _cluster(scheduler) as pool:
            yield pool
        return
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = workers or usable or 1
    with ThreadPoolExecutor(workers) as executor:
        yield executor, workers


@contextmanager
def _cluster(address: str) -> Iterator[Pool]:
    from distributed import Client

    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, TypeError, ValueError) as error:
        raise BlackjackError(f"No Dask scheduler answers at {quote(address)}.") from error
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise BlackjackError(f"The Dask cluster at {quote(address)} has no workers.")
        yield client.get_executor(), threads
