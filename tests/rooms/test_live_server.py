"""Rooms on the real server: streams, simultaneous moves, and `kill -9`."""

import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from decimal import Decimal
from itertools import cycle, islice
from random import Random

import httpx2 as httpx
import pytest

from blackjack.engine.events import RoundEnded
from blackjack.engine.table import net_of
from blackjack.rooms.room import Room
from blackjack.storage.files import database_path
from blackjack.storage.store import Store
from tests.hosting.servers import until
from tests.rooms.live import Friend, gather, steps_up_to
from tests.web.site import Server


@pytest.fixture
def server():
    with Server("--friends", "--host", "127.0.0.1") as running:
        yield running


def cards(step):
    return (
        step["event"],
        step["table"]["dealer"]["cards"],
        [h["cards"] for h in step["table"]["hands"]],
    )


def test_a_phone_that_keeps_dropping_out_gets_every_step_once(server):
    ann, bob, cy = friends = gather(server, "Ann", "Bob", "Cy", rounds=4, others=1)
    random, bobs = Random(1), []
    with ann.following() as anns_stream:
        assert next(anns_stream)[:2] == ("room", "0")
        for friend in cycle(friends):
            room = friend.act(random)
            if random.random() < 0.3 or room["standings"]:
                del bobs[len(bobs) - random.randint(0, min(len(bobs), 3)) :]  # lost on the way
                with bob.following(after=len(bobs)) as stream:
                    bobs += steps_up_to(stream, room["revision"])
            if room["standings"]:
                break
        anns = steps_up_to(anns_stream, room["revision"])
    assert [number for number, _ in bobs] == list(range(1, room["steps"] + 1))
    assert [cards(step) for _, step in anns] == [cards(step) for _, step in bobs]
    assert [each["chips"] for each in cy.look()["players"]] == [
        each["chips"] for each in ann.look()["players"]
    ]
    with cy.following(after=10**9) as stream:
        assert next(stream)[:2] == ("room", str(room["steps"]))


def test_two_moves_at_once_play_one(server):
    (ann,) = gather(server, "Ann", rules="vegas NINS")
    while not (room := ann.do("bet", bet="5"))["moves"]:
        pass
    body = {"move": "hit", "revision": room["revision"]}
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: ann.post(f"{ann.room}/move", json=body), range(4)))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    assert len(ann.look()["table"]["hands"][0]["cards"]) == 3


def test_streams_are_limited_and_a_stop_does_not_wait_for_them(server, capfd):
    (ann,) = gather(server, "Ann")
    with ExitStack() as stack:
        streams = []
        for _ in range(4):
            streams.append(stack.enter_context(ann.following()))
            assert next(streams[-1])[0] == "room"
        assert [name for name, *_ in streams[0] if name != "ping"] == []
        server.stop_with(signal.SIGTERM)
        assert [name for name, *_ in streams[-1] if name != "ping"] == []
    assert "Traceback" not in capfd.readouterr().err


def test_friends_never_reach_a_local_profile(server, home):
    assert Friend(server, "Jo").get("/lobby").json()["public"]
    assert [path.name for path in home.glob("*.db")] == ["visitors.db"]


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(2))
def test_after_kill_9_every_room_goes_on_with_a_fresh_clock_and_its_chips_add_up(server, seed):
    random = Random(seed)
    tables = [gather(server, "Ann", "Bob", rules=rules, rounds=200) for rules in ("LS", "1D 90%")]
    nets, followed = [dict.fromkeys(["Ann", "Bob"], 0) for _ in tables], [0, 0]

    def play(friends, own_random, moves):
        with suppress(httpx.TransportError):
            for friend in islice(cycle(friends), moves):
                friend.act(own_random)

    for _ in range(4):
        for friends in tables:
            play(friends, random, 3)
        threads = [
            threading.Thread(target=play, args=[each, Random(random.random()), 40])
            for each in tables
        ]
        for thread in threads:
            thread.start()
        time.sleep(random.uniform(0.02, 0.2))
        server.stop()
        for thread in threads:
            thread.join()
        restarted = time.time()
        server.start()
        for place, (ann, _) in enumerate(tables):
            shown = ann.look()
            room = Room(Store(database_path(public=True)), shown["code"], lambda at=restarted: at)
            for event, table in room.game.moments_after(followed[place]):
                followed[place] += 1
                for name in nets[place] if isinstance(event, RoundEnded) else ():
                    nets[place][name] += net_of(table, name)
            table, top_ups = room.game.table, room.game.details.top_ups
            start = room.game.engine.moments[0][1] if table.actions else table
            for name, chips in start.bankrolls.items():
                staked = sum(room.game.engine.bets_of(name)) if table.actions else 0
                assert chips + staked == 1000 * (1 + top_ups.get(name, 0)) + nets[place][name]
            assert {
                each["name"]: Decimal(each["chips"]) for each in shown["players"]
            } == table.bankrolls
            if room.game.is_waiting:  # once it has heard no other server
                until(lambda room=room: [room.catch_up(), room.seconds_left >= 30][1])
            else:
                assert room.seconds_left is None
    assert min(followed) > 30
