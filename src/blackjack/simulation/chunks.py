"""A run as chunks, each seeded by its number, so that it matters not where they are played."""

import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

from blackjack.engine.errors import BlackjackError, quote
from blackjack.simulation import table_loop
from blackjack.simulation.flow import FIELD_VALUES
from blackjack.simulation.kernel import LANES, TALLY_SIZE, Workspace, play_shoes, tally_rounds
from blackjack.simulation.machine import Array, machine_for
from blackjack.simulation.plan import Plan
from blackjack.simulation.seating import seating_for

CHUNK = 4_000_000
_SECONDS_TO_CONNECT = 10


def play_chunk(plan: Plan, seed: int, number: int, rounds: int) -> Array:
    if not plan.in_lockstep:
        seating = seating_for(plan)
        return table_loop.tally_rounds(
            seating, table_loop.new_shoe(seating, seed, 0, number), rounds
        )
    machine = machine_for(plan)
    return tally_rounds(machine, Workspace.seeded(machine, seed, 0, number), rounds)


def running_tallies(
    plan: Plan, rounds: int, seed: int, workers: int | None, scheduler: str | None
) -> Iterator[Array]:
    with _cluster(scheduler) if scheduler is not None else _threads(plan, workers) as (pool, width):
        # Only a few chunks are out at a time, so memory does not grow with the rounds.
        waiting: deque[Future[Array]] = deque()
        starts, tally = range(0, rounds, CHUNK), np.zeros(1, np.int64)
        try:
            for number, start in enumerate(starts):
                waiting.append(
                    pool.submit(play_chunk, plan, seed, number, min(CHUNK, rounds - start))
                )
                while len(waiting) > (4 * width if start != starts[-1] else 0):
                    yield (tally := tally + waiting.popleft().result())
        finally:
            for future in waiting:
                future.cancel()


@contextmanager
def _threads(plan: Plan, workers: int | None) -> Iterator[tuple[Executor, int]]:
    (machine_for if plan.in_lockstep else seating_for)(
        plan
    )  # once, before the threads each want it
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = workers or usable or 1
    with ThreadPoolExecutor(workers) as pool:
        yield pool, workers


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    from distributed import Client

    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, TypeError, ValueError) as error:
        raise BlackjackError(f"No Dask scheduler answers at {quote(address)}.") from error
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise BlackjackError(f"The Dask cluster at {quote(address)} has no workers.")
        yield client.get_executor(), threads


def rounds_in_order(plan: Plan, seed: int, rounds: int) -> tuple[Array, Array]:
    """The count's place and the net's column for some rounds, as one player would meet them."""
    if not plan.in_lockstep:
        seating = seating_for(plan)
        return table_loop.list_rounds(seating, table_loop.new_shoe(seating, seed, 1), rounds)
    machine = machine_for(plan)
    work, tally = Workspace.seeded(machine, seed, 1), np.zeros(TALLY_SIZE, np.int64)
    batches, played = [], 0
    while played < rounds:
        by_lane = work.log[: LANES * play_shoes(machine, work, tally, True)].reshape(-1, LANES).T
        batches.append(by_lane[by_lane >= FIELD_VALUES])
        played += len(batches[-1])
    places, fields = np.divmod(np.concatenate(batches)[:rounds] - FIELD_VALUES, FIELD_VALUES)
    return places, fields
