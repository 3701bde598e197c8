"""A crowd plays on SQLite, while one visitor keeps opening a very long record."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from benchmarks.client import Player, seated
from benchmarks.server import megabytes, serving
from benchmarks.store import act
from benchmarks.timing import scratch_home, show, show_waits
from blackjack import Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.storage import profiles
from blackjack.storage.store import Store
from blackjack.table.session import Trial
from blackjack.web.cookies import VISITOR_COOKIE, visitor_key

PLAYERS, MOVES, SECONDS_APART = 1000, 12, 5
PLAYED, ROUNDS = 1000, 1_000_000
TOKEN = "the-veteran"


def make_veteran(file: Path) -> None:
    """Some rounds are really played, and the rest are copies of those."""
    with closing(Store(file, flush=False)) as store:
        profiles.enter(store, visitor_key(TOKEN), "Veteran")
        session = UsualTable(store, visitor_key(TOKEN), Trial(seed=1))
        session.sit(Rules.parse("vegas"))
        while session.profile.rounds < PLAYED:
            act(session)
    with closing(sqlite3.connect(file)) as db, db:
        for table, counter in (("rounds", "number"), ("decisions", "round")):
            names = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
            copied = ", ".join(f"{name} + ?" if name == counter else name for name in names)
            db.executemany(
                f"INSERT INTO {table} SELECT {copied} FROM {table}"
                f" WHERE profile = {session.profile.id} AND {counter} <= {PLAYED}",
                ([shift] for shift in range(PLAYED, ROUNDS, PLAYED)),
            )
        db.execute("UPDATE profiles SET rounds = ?", [ROUNDS])


async def keep_opening(veteran: Player, waits: list[float]) -> None:
    await veteran.connect()
    while True:
        start = time.perf_counter()
        assert (await veteran.get("record"))["rounds"] == ROUNDS
        waits.append(time.perf_counter() - start)
        await asyncio.sleep(0.1)  # to stay within an address's allowance


async def load(port: int) -> None:
    players, openings = await seated(PLAYERS, port), []
    async with asyncio.TaskGroup() as tasks:
        veteran = Player(PLAYERS, port, f"{VISITOR_COOKIE}={TOKEN}")
        opening = tasks.create_task(keep_opening(veteran, openings))
        each = await asyncio.gather(*(player.paced(MOVES, SECONDS_APART) for player in players))
        opening.cancel()
    waits = [wait for waits in each for wait in waits]
    show_waits(f"{PLAYERS:,} players, {len(waits):,} moves, no errors", waits, "99% within 100 ms")
    times = (
        f"first in {openings[0]:.2f} s, last in {openings[-1]:.2f} s" if openings else "too slow"
    )
    show(f"a record of {ROUNDS:,} rounds, opened {len(openings)} times meanwhile", times)


def main() -> None:
    with scratch_home() as home:
        make_veteran(home / "visitors.db")
        with serving() as server:
            asyncio.run(load(server.port))
            show("the server's memory", megabytes(server.process))
