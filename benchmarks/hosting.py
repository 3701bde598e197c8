"""The most moves that a server takes, on each database. The players share its machine."""

import asyncio

import psutil

from benchmarks.client import PagePlayer, Player, flat_out, seated
from benchmarks.server import Server, cpu_seconds, serving, until_quiet
from benchmarks.timing import scratch_home, show
from tests.postgres import Cluster, programs

PLAYERS, MOVES = 100, 60


async def measure(
    what: str, server: Server, database: psutil.Process | None = None, kind: type[Player] = Player
) -> None:
    players = await seated(PLAYERS, server.port, kind)
    await flat_out(players, 5)  # so that every worker has every table's analysis
    until_quiet(server.process)
    processes = [server.process, *filter(None, [database])]
    before = [cpu_seconds(each) for each in processes]
    seconds, moves = await flat_out(players, MOVES), PLAYERS * MOVES
    own, *others = (cpu_seconds(each) - was for each, was in zip(processes, before, strict=True))
    figures = f"{moves / seconds:.0f} moves a second; {moves / own:.0f} a second of server CPU"
    show(what, figures + "".join(f"; {moves / each:.0f} of PostgreSQL's" for each in others))


def main() -> None:
    with scratch_home():
        for kind, what in ((Player, "SQLite"), (PagePlayer, "SQLite, as the page plays")):
            with serving() as server:
                asyncio.run(measure(what, server, kind=kind))
        if not programs():
            show("PostgreSQL", "skipped, as its server's programs are not installed")
            return
        with Cluster("fsync=on") as cluster:
            for workers, what in (
                ("1", "PostgreSQL, one worker"),
                ("2", "PostgreSQL, two workers"),
            ):
                with serving("--database", cluster.new_database(), "--workers", workers) as server:
                    asyncio.run(measure(what, server, psutil.Process(cluster.pid)))
