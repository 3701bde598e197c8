"""A bot's run, as seeded chunks that other processes play."""

import sys
from collections.abc import Generator
from contextlib import closing, suppress
from functools import partial

import cloudpickle

from blackjack.engine.errors import BlackjackError
from blackjack.simulation.bot_rounds import play_chunk
from blackjack.simulation.bot_workers import Processes
from blackjack.simulation.machine import Array
from blackjack.simulation.play_plan import Plan
from blackjack.simulation.pools import in_order, opened

CHUNK = 5_000

_OF_A_DASK_WORKER = Processes()  # they end when it does


def chunks_played(
    plan: Plan, rounds: int, seed: int, workers: int | None = None, scheduler: str | None = None
) -> Generator[tuple[Array, Array, Array], None, None]:
    """Each chunk's rounds, with an array for each field of `Played`."""
    packed = _packed(plan)
    with opened(workers, scheduler) as pool, closing(Processes()) as processes:
        play = partial(processes.call, play_chunk) if scheduler is None else _play_on_cluster
        with closing(in_order(pool, play, packed, seed, rounds, CHUNK)) as chunks:
            for played in chunks:
                places, units, nets = played.T
                yield places.astype(int), units, nets


def _play_on_cluster(packed: bytes, seed: int, number: int, rounds: int) -> Array:
    return _OF_A_DASK_WORKER.call(play_chunk, packed, seed, number, rounds)


def _packed(plan: Plan) -> bytes:
    """With the bot's own module, so that workers need no copy, and its globals start afresh."""
    bot = plan.bot
    assert bot
    name = getattr(getattr(bot.choose_move, "func", bot.choose_move), "__module__", None) or ""
    is_own = name.partition(".")[0] not in {"blackjack", *sys.stdlib_module_names}
    if is_own and name in sys.modules and name not in cloudpickle.list_registry_pickle_by_value():
        cloudpickle.register_pickle_by_value(sys.modules[name])
        try:
            with suppress(Exception):  # a global cannot be copied, so the workers must import it
                return bytes(cloudpickle.dumps(plan))
        finally:
            cloudpickle.unregister_pickle_by_value(sys.modules[name])
    try:
        return bytes(cloudpickle.dumps(plan))
    except Exception as error:
        raise BlackjackError(
            f"The bot {bot.name} cannot be copied to the workers: {error}. "
            "Keep such a thing as a global, in a module that they can import."
        ) from error
