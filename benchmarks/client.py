"""A visitor to a server on loopback, with a connection and an address of their own."""

import asyncio
import json
import random
import re
import time
from collections.abc import AsyncIterator, Sequence

TABLES = ("vegas", "classic", "atlantic-city", "single-deck", "european")


class Player:
    """A bare HTTP client: a full one would take more of the machine than the server does."""

    def __init__(self, number: int, port: int, cookie: str = "") -> None:
        self.number, self.port, self.cookie = number, port, cookie
        self.random = random.Random(number)
        self.state = {"revision": ""}

    async def connect(self) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)

    async def enter(self) -> None:
        await self.connect()
        self.state = await self.post("player", name="Player")

    async def sit(self, rules: str) -> None:
        await self.enter()
        self.state = (await self.post("table", rules=rules))["state"]

    async def get(self, path: str) -> dict:
        return await self._ask("GET", path)

    async def post(self, path: str, **fields: object) -> dict:
        return await self._ask(
            "POST", path, json.dumps({"revision": self.state["revision"]} | fields)
        )

    async def act(self) -> None:
        if moves := self.state["moves"]:
            update = await self.post("move", move=self.random.choice(moves)["move"])
        elif self.state["asking"]["kind"] == "chips":
            update = await self.post("fresh-stake")
        else:
            update = await self.post(
                "deal", bet="5" if self.state["asking"]["kind"] == "bet" else ""
            )
        self.state = update["state"]

    async def paced(self, moves: int, seconds_apart: float) -> list[float]:
        """Waits count from when a move was due, so a stall cannot hide itself."""
        start, waits = time.perf_counter() + seconds_apart * self.random.random(), []
        for move in range(moves):
            due = start + move * seconds_apart
            await asyncio.sleep(due - time.perf_counter())
            await self.act()
            waits.append(time.perf_counter() - due)
        return waits

    async def flat_out(self, moves: int) -> None:
        for _ in range(moves):
            await self.act()

    async def finish_round(self) -> None:
        while self.state["moves"]:
            await self.act()

    async def follow(self, room: str) -> AsyncIterator[dict]:
        """The room as it stands after each change, from a stream on a second connection."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        writer.write(self._request("GET", f"{room}/events"))
        try:
            while True:
                await reader.readuntil(b"event: room\ndata: ")
                yield json.loads(await reader.readline())
        finally:
            writer.close()

    async def _ask(self, method: str, path: str, body: str = "") -> dict:
        if self.reader.at_eof():  # the server closes a connection that is long idle
            self.writer.close()
            await self.connect()
        self.writer.write(self._request(method, path, body))
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        reply = await self.reader.readexactly(int(re.search(r"content-length: (\d+)", head)[1]))
        if " 200 " not in head.splitlines()[0]:
            raise RuntimeError(head + reply.decode())
        if cookie := re.search(r"set-cookie: ([^;]+)", head):
            self.cookie = cookie[1]
        return json.loads(reply)

    def _request(self, method: str, path: str, body: str = "") -> bytes:
        return (
            f"{method} /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
            f"X-Forwarded-For: 127.1.{self.number // 250}.{self.number % 250}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        ).encode()


class PagePlayer(Player):
    """One who plays as the page does."""

    async def sit(self, rules: str) -> None:
        await super().sit(rules)
        self.screen = await self.get("screen?address=table.show")

    async def act(self) -> None:
        prompt, offers = self.screen["prompt"], self.screen["offers"]
        if prompt["takes"] == "bet":
            action = prompt["action"]
            action["fields"]["answer"] = "5"
        else:
            moves = [offer for offer in offers if offer["style"] == "move"]
            action = self.random.choice(moves or offers[:1])["action"]
        self.screen = await self.post("do", **action)


async def seated(count: int, port: int, kind: type[Player] = Player) -> list[Player]:
    """Each has made a move, so that their table's analysis is done."""
    players = [kind(number, port) for number in range(count)]
    for player in players:
        await player.sit(TABLES[player.number % len(TABLES)])
        await player.act()
    return players


async def flat_out(players: Sequence[Player], moves: int) -> float:
    """Returns the seconds that it took."""
    start = time.perf_counter()
    await asyncio.gather(*(player.flat_out(moves) for player in players))
    return time.perf_counter() - start
