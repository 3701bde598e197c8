"""Rooms of four, each player with a stream. Somebody in each room acts once a second."""

import asyncio
import time

from benchmarks.client import Player
from benchmarks.server import Server, megabytes, serving
from benchmarks.timing import scratch_home, show, show_waits

ROOMS, SEATS, SECONDS = 50, 4, 60


class Room:
    def __init__(self, number: int, port: int) -> None:
        self.players = [Player(SEATS * number + seat, port) for seat in range(SEATS)]

    async def gather(self) -> None:
        for player in self.players:
            await player.enter()
        made = await self.players[0].post("rooms", rules="vegas", rounds=100)
        self.path = f"rooms/{made['code']}"
        for player in self.players:
            await player.post(f"{self.path}/join")
        self.streams = {player: player.follow(self.path) for player in self.players}
        for player, stream in self.streams.items():
            player.state = await anext(stream)

    async def play(self) -> list[float]:
        """Waits count from when a move was due, so a stall cannot hide itself."""
        start, waits = time.perf_counter() + self.players[0].random.random(), []
        for second in range(SECONDS):
            await asyncio.sleep(start + second - time.perf_counter())
            revision = (await self._act())["revision"]
            for player, stream in self.streams.items():
                while player.state["revision"] != revision:
                    player.state = await anext(stream)
            waits.append(time.perf_counter() - start - second)
        return waits

    async def _act(self) -> dict:
        for player in self.players:
            match player.state["asking"]["kind"]:
                case "move":
                    move = player.random.choice(player.state["moves"])["move"]
                    return await player.post(f"{self.path}/move", move=move)
                case "bet":
                    return await player.post(f"{self.path}/bet", bet="5")
        raise RuntimeError("Nobody is asked for anything.")


async def load(server: Server) -> None:
    rooms = [Room(number, server.port) for number in range(ROOMS)]
    await rooms[0].gather()
    show("the server's memory with one room", megabytes(server.process))
    await asyncio.gather(*(room.gather() for room in rooms[1:]))
    waits = [wait for each in await asyncio.gather(*map(Room.play, rooms)) for wait in each]
    what = f"{ROOMS} rooms of {SEATS}, {len(waits):,} moves, until on every screen"
    show_waits(what, waits, "99% within 200 ms")
    show(f"the server's memory with {ROOMS}", megabytes(server.process))


def main() -> None:
    with scratch_home(), serving() as server:
        asyncio.run(load(server))
