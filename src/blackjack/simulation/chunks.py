"""A run as chunks, each seeded by its number, so that it matters not where they are played."""

from collections.abc import Iterator
from contextlib import closing
from itertools import accumulate
from types import ModuleType

import numpy as np

from blackjack.simulation import table_loop, variant_loop
from blackjack.simulation.flow import FIELD_VALUES
from blackjack.simulation.kernel import LANES, TALLY_SIZE, Workspace, play_shoes, tally_rounds
from blackjack.simulation.machine import Array, machine_for
from blackjack.simulation.play_plan import Plan
from blackjack.simulation.pools import in_order, opened
from blackjack.simulation.seating import Seating, seating_for
from blackjack.simulation.table_loop import new_shoe
from blackjack.simulation.variant_seating import VariantSeating, variant_seating

CHUNK = 4_000_000


def loop_for(plan: Plan) -> tuple[ModuleType, Seating | VariantSeating]:
    """For a plan that is not played in lockstep."""
    if plan.rules.is_variant:
        return variant_loop, variant_seating(plan)
    return table_loop, seating_for(plan)


def play_chunk(plan: Plan, seed: int, number: int, rounds: int) -> Array:
    if not plan.in_lockstep:
        loop, seating = loop_for(plan)
        tally: Array = loop.tally_rounds(seating, new_shoe(plan.rules, seed, 0, number), rounds)
        return tally
    machine = machine_for(plan)
    return tally_rounds(machine, Workspace.seeded(machine, seed, 0, number), rounds)


def running_tallies(
    plan: Plan, rounds: int, seed: int, workers: int | None, scheduler: str | None
) -> Iterator[Array]:
    if scheduler is None:  # once, before the threads each want it
        (machine_for if plan.in_lockstep else loop_for)(plan)
    with (
        opened(workers, scheduler) as pool,
        closing(in_order(pool, play_chunk, plan, seed, rounds, CHUNK)) as tallies,
    ):
        yield from accumulate(tallies)


def rounds_in_order(plan: Plan, seed: int, rounds: int) -> tuple[Array, Array]:
    """The count's place and the net's column for some rounds, as one player would meet them."""
    if not plan.in_lockstep:
        loop, seating = loop_for(plan)
        places, columns, _ = loop.list_rounds(seating, new_shoe(plan.rules, seed, 1), rounds)
        return places, columns
    machine = machine_for(plan)
    work, tally = Workspace.seeded(machine, seed, 1), np.zeros(TALLY_SIZE, np.int64)
    batches, played = [], 0
    while played < rounds:
        by_lane = work.log[: LANES * play_shoes(machine, work, tally, True)].reshape(-1, LANES).T
        batches.append(by_lane[by_lane >= FIELD_VALUES])
        played += len(batches[-1])
    places, fields = np.divmod(np.concatenate(batches)[:rounds] - FIELD_VALUES, FIELD_VALUES)
    return places, fields
