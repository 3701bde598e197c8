"""Playing the rounds of a sample."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

import numpy as np

from blackjack.simulation.chunks import loop_for
from blackjack.simulation.compiling import compiled
from blackjack.simulation.job import Job
from blackjack.simulation.luck import list_with_luck, worths_for
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.play_plan import Plan
from blackjack.simulation.pools import in_order, opened
from blackjack.simulation.samples import BATCHES, DEEPEST_DIP, Sample, Samples
from blackjack.simulation.seating import EVEN_COLUMN, Seating
from blackjack.simulation.table_loop import new_shoe

Rounds = tuple[Array, Array]  # each one's place in COUNTS, and its net for a unit on each box

_CHUNKS, _SMALLEST_CHUNK, _LARGEST_CHUNK = 20, 100_000, 1_000_000
_PLACES = len(COUNTS)


def chunks_sampled(job: Job, rounds: int) -> Iterator[tuple[Samples, Rounds]]:
    """So many rounds to judge on, and as many to fit on. They are also given in their order."""
    size = min(max(rounds // _CHUNKS, _SMALLEST_CHUNK), _LARGEST_CHUNK)
    if job.scheduler is None:  # once, before the threads each want it
        _listed(job.plan, 0, (), 1)
    with (
        opened(job.workers, job.scheduler) as pool,
        closing(in_order(pool, sample_chunk, job.plan, job.seed, rounds, size)) as chunks,
    ):
        yield from chunks


def sample_chunk(plan: Plan, seed: int, number: int, rounds: int) -> tuple[Samples, Rounds]:
    boxes, samples, played = np.array(plan.boxes or [1] * _PLACES), [], []
    for run, _ in enumerate(Samples._fields):
        (places, columns, opens), luck = _listed(plan, seed, (2 + run, number), rounds)
        nets = (columns - EVEN_COLUMN) / 10
        samples.append(Sample(*add_up(places, nets, luck, opens), boxes))
        played.append((places.astype(np.uint8), nets))
    places, nets = map(np.concatenate, zip(*played, strict=True))
    return Samples(*samples), (places, nets)


def _listed(plan: Plan, seed: int, stream: tuple[int, ...], rounds: int) -> tuple[Array, Array]:
    (loop, seating), shoe = loop_for(plan), new_shoe(plan.rules, seed, *stream)
    if isinstance(seating, Seating):
        return list_with_luck(seating, worths_for(replace(plan, boxes=())), shoe, rounds)
    # A variant has no table of states to take the cards' worths from, so its luck stays in.
    return loop.list_rounds(seating, shoe, rounds), np.zeros(rounds)


@compiled
def add_up(places: Array, nets: Array, luck: Array, opens: Array) -> tuple[Array, Array]:
    sums = np.zeros((BATCHES, DEEPEST_DIP + 1, _PLACES, 3))
    leavings = np.zeros((BATCHES, DEEPEST_DIP + 1))
    batch = dip = 0
    for number, place in enumerate(places):
        if opens[number]:
            batch, dip = (batch + 1) % BATCHES, 0
        while dip < min(places[0] - place, DEEPEST_DIP):
            leavings[batch, dip] += 1
            dip += 1
        sums[batch, dip, place, 0] += 1
        sums[batch, dip, place, 1] += nets[number] - luck[number]
        sums[batch, dip, place, 2] += nets[number] ** 2
    return sums, leavings
