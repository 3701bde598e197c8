"""Many players at a public server on loopback, each with a connection of their own."""

import asyncio

from benchmarks.client import Player, flat_out, seated
from benchmarks.server import serving, show_ledgers
from benchmarks.timing import scratch_home, show, show_waits

PLAYERS, SECONDS = 200, 30


async def new_rules(port: int) -> None:
    """Meanwhile, newcomers keep the analysis busy."""
    for number, rules in enumerate(
        f"{n}D {extra}" for n in range(2, 8) for extra in ("RSA", "HSA")
    ):
        newcomer = Player(PLAYERS + number, port)
        await newcomer.sit(rules)
        await newcomer.act()
        await asyncio.sleep(SECONDS / 15)


async def load(port: int) -> None:
    players = await seated(PLAYERS, port)
    *each, _ = await asyncio.gather(*(each.paced(SECONDS, 1) for each in players), new_rules(port))
    waits = [wait for waits in each for wait in waits]
    show_waits(f"{PLAYERS} players, {len(waits):,} moves, no errors", waits, "99% within 100 ms")
    show("saturates at", f"{25 * PLAYERS / await flat_out(players, 25):.0f} moves a second")
    for player in players:
        await player.finish_round()


def main() -> None:
    with scratch_home() as home:
        with serving() as server:
            asyncio.run(load(server.port))
        show_ledgers(home, PLAYERS)
