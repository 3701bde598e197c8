"""Many players at a public server on loopback, each with a connection of their own."""

import asyncio
import json
import random
import re
import sqlite3
import statistics
import subprocess
import time
from contextlib import closing

from benchmarks.timing import BLACKJACK, scratch_home, show

PLAYERS, SECONDS = 200, 30
TABLES = ("vegas", "classic", "atlantic-city", "single-deck", "european")


class Player:
    """A bare HTTP client: a full one would take more of the machine than the server does."""

    def __init__(self, number: int, port: int) -> None:
        self.number, self.port, self.cookie = number, port, ""
        self.random = random.Random(number)
        self.state = {"revision": ""}

    async def sit(self, rules: str) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.state = await self.post("player", name="Player")
        self.state = (await self.post("table", rules=rules))["state"]

    async def post(self, path: str, **fields: object) -> dict:
        body = json.dumps(fields | {"revision": self.state["revision"]})
        self.writer.write(
            f"POST /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
            f"X-Forwarded-For: 127.1.{self.number // 250}.{self.number % 250}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        reply = await self.reader.readexactly(int(re.search(r"content-length: (\d+)", head)[1]))
        if " 200 " not in head.splitlines()[0]:
            raise RuntimeError(head + reply.decode())
        if cookie := re.search(r"set-cookie: ([^;]+)", head):
            self.cookie = cookie[1]
        return json.loads(reply)

    async def act(self) -> None:
        if moves := self.state["moves"]:
            update = await self.post("move", move=self.random.choice(moves)["move"])
        elif self.state["is_broke"]:
            update = await self.post("fresh-stake")
        else:
            update = await self.post("deal", bet="5" if self.state["limits"] else "")
        self.state = update["state"]

    async def each_second(self) -> list[float]:
        """Waits count from when a move was due, so a stall cannot hide itself."""
        start, waits = time.perf_counter() + self.random.random(), []
        for second in range(SECONDS):
            await asyncio.sleep(start + second - time.perf_counter())
            await self.act()
            waits.append(time.perf_counter() - start - second)
        return waits

    async def flat_out(self, moves: int) -> None:
        for _ in range(moves):
            await self.act()


async def new_rules(port: int) -> None:
    """Meanwhile, newcomers keep the analysis busy."""
    for number, rules in enumerate(
        f"{n}D {extra}" for n in range(2, 8) for extra in ("RSA", "HSA")
    ):
        newcomer = Player(PLAYERS + number, port)
        await newcomer.sit(rules)
        await newcomer.act()
        await asyncio.sleep(2)


async def load(port: int) -> None:
    players = [Player(number, port) for number in range(PLAYERS)]
    for player in players:
        await player.sit(TABLES[player.number % len(TABLES)])
        await player.act()
    *each, _ = await asyncio.gather(*(player.each_second() for player in players), new_rules(port))
    waits = [1000 * wait for waits in each for wait in waits]
    centiles = statistics.quantiles(waits, n=100)
    figures = f"median {centiles[49]:.0f} ms, 99% within {centiles[98]:.0f} ms"
    show(f"{PLAYERS} players, {len(waits):,} moves, no errors", figures, "99% within 100 ms")
    start = time.perf_counter()
    await asyncio.gather(*(player.flat_out(25) for player in players))
    show("saturates at", f"{25 * PLAYERS / (time.perf_counter() - start):.0f} moves a second")
    for player in players:
        while player.state["moves"]:
            await player.act()


def main() -> None:
    command = [*BLACKJACK, "web", "--public", "--port", "0", "--trusted-proxy", "127.0.0.1"]
    with scratch_home() as home, subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            asyncio.run(load(int(re.search(rb":(\d+)/", server.stdout.readline())[1])))
        finally:
            server.terminate()
        with closing(sqlite3.connect(home / "visitors.db")) as db:
            (whole,) = db.execute(
                "SELECT count(*) FROM profiles WHERE id <= ?"
                " AND bankroll = 100000 * (1 + fresh_stakes)"
                " + (SELECT sum(net * for_money) FROM rounds WHERE profile = id)"
                " AND rounds = (SELECT count(*) FROM rounds WHERE profile = id)",
                [PLAYERS],
            ).fetchone()
        show("whole ledgers", f"{whole} of {PLAYERS}")
