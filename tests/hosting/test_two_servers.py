"""Two real servers on one PostgreSQL database. The tests share them, as they are slow to start."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from random import Random

import httpx2 as httpx
import pytest

from blackjack.web.settings import Settings
from tests.hosting.servers import Traveller, broken_ledgers, next_command, rows, serving, until
from tests.postgres import PASSWORD
from tests.rooms.live import Friend


@pytest.fixture(scope="module")
def site(cluster):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BLACKJACK_DATABASE_URL", url := cluster.new_database())
        with serving(2) as running:
            yield url, running


@pytest.fixture
def servers(site, home, monkeypatch):
    monkeypatch.setenv("BLACKJACK_DATABASE_URL", site[0])
    return site[1]


def test_a_player_alternates_and_a_move_sent_to_both_is_played_once(servers):
    joe = Traveller(servers)
    state = joe.sit()

    def send(server):
        return joe.post(f"{server.url}/api/v1{path}", json=body)

    with ThreadPoolExecutor(2) as pool:
        while state["rounds"] < 5:
            path, body = next_command(state)
            played, refused = sorted(pool.map(send, servers), key=lambda reply: reply.status_code)
            assert (played.status_code, refused.status_code) == (200, 409)
            state = played.json()["state"]
            assert joe.do("/state") == joe.do("/state") == state
    assert (joe.do("/record")["rounds"], broken_ledgers()) == (5, [])


def test_a_drill_alternates(servers):
    joe = Traveller(servers, 2)
    joe.sit()
    drill = joe.do("/do", name="practice.start", fields={"only": "H16", "length": "3"})
    address = f"/screen?address=practice.drill?id={drill['address']['fields']['id']}"
    for _ in range(3):
        say = joe.do(address)["prompt"]["action"]
        say["fields"]["answer"] = "stand"
        assert joe.do("/do", **say)["news"] == []
        assert joe.do("/do", **say)["news"][0]["tone"] == "bad"
    assert "of 3 right" in joe.ask(address).text


def spread_over(servers, **settings):
    friends = [Friend(server, name) for server, name in zip(servers, ("Ann", "Bob"), strict=True)]
    code = friends[0].post("/rooms", json={"rules": "vegas"} | settings).json()["code"]
    for friend in friends:
        friend.enter(code)
    return code, friends


def test_a_rooms_players_see_each_step_from_the_other_server(servers):
    _, friends = spread_over(servers, rounds=3)
    random, numbers = Random(1), ([], [])
    with friends[0].following() as anns, friends[1].following() as bobs:
        shown = [next(anns)[2]["revision"], next(bobs)[2]["revision"]]
        for friend in cycle(friends):
            room = friend.act(random)
            for place, stream in enumerate((anns, bobs)):
                while shown[place] != room["revision"]:
                    name, number, data = next(stream)
                    if name == "step":
                        numbers[place].append(int(number))
                    elif name == "room":
                        shown[place] = data["revision"]
            if room["standings"]:
                break
    assert numbers[0] == numbers[1] == list(range(1, room["steps"] + 1))


def test_a_clock_that_both_servers_watch_runs_out_once(servers):
    code, (ann, bob) = spread_over(servers, seconds=120)
    before = int(ann.do("bet", bet="5")["revision"].partition(".")[0])
    rows("UPDATE rooms SET due = 1 WHERE code = %s", code)
    with ThreadPoolExecutor(2) as pool:  # a look heeds the clock, as each server's own watch does
        list(pool.map(Friend.look, (ann, bob)))
    until(lambda: ann.look()["steps"])
    assert [friend.look()["revision"].partition(".")[0] for friend in (ann, bob)] == [
        str(before + 1)
    ] * 2


def test_a_limit_is_for_all_the_servers_together(servers):
    joe, burst = Traveller(servers, 3), Settings().new_rooms.burst
    joe.sit()
    statuses = [joe.ask("/rooms", rules="vegas").status_code for _ in range(burst + 2)]
    assert statuses == [200] * burst + [429] * 2


def test_each_server_heeds_the_requests_that_the_other_has_counted(servers):
    name = "requests 127.1.0.4"
    Traveller(servers[:1], 4).do("/lobby")
    until(lambda: rows("SELECT 1 FROM allowances WHERE name = %s", name))
    rows("UPDATE allowances SET full_at = full_at + 10000 WHERE name = %s", name)
    elsewhere = Traveller(servers[1:], 4)
    refusal = until(lambda: elsewhere.ask("/lobby").headers.get("retry-after"))
    assert int(refusal) > 9000


class Regular:
    """Plays on whatever happens, and sends a command again until it has an answer."""

    def __init__(self, servers, number):
        self.browser, self.commands, self.outages = Traveller(servers, number), 0, set()
        self.first = self.state = self.browser.sit()

    def play(self, stop):
        while self.state["moves"] or not stop.is_set():
            path, body = next_command(self.state)
            reply = until(lambda path=path, body=body: self._answer(path, **body))
            assert reply.status_code in (200, 409)  # 409: it was played, but the reply was lost
            self.state = until(lambda: self._answer("/state")).json()
            self.commands += 1

    def _answer(self, path, **body):
        with suppress(httpx.TransportError):
            reply = self.browser.ask(path, **body)
            if reply.status_code == 503:
                self.outages.add((reply.json()["detail"], reply.headers["retry-after"]))
            elif reply.status_code != 429:
                return reply
        return None


def test_a_killed_server_and_a_crashed_database_lose_nothing(postgres, cluster, capfd):
    with serving(2) as servers, ThreadPoolExecutor(4) as pool:
        players, stop = [Regular(servers, number) for number in range(4)], threading.Event()
        games = [pool.submit(player.play, stop) for player in players]

        def all_play_on():
            wanted = {player: player.commands + 4 for player in players}
            until(lambda: all(player.commands >= wanted[player] for player in players))

        try:
            all_play_on()
            servers[0].stop_with(signal.SIGKILL)
            all_play_on()
            cluster.stop()
            try:
                until(lambda: all(player.outages for player in players))
                assert Traveller(servers[1:], 9).ask("/health").status_code == 503
            finally:
                cluster.start()
            all_play_on()
        finally:
            stop.set()
        for game in games:
            game.result()
        assert Traveller(servers[1:], 9).do("/health") == {"status": "ok"}
    for player in players:
        first, last = (int(s["revision"].partition(".")[2]) for s in (player.first, player.state))
        assert last - first == player.commands
        ((detail, _),) = player.outages
        assert "Nothing is lost" in detail
    assert broken_ledgers() == []
    log = capfd.readouterr().err
    assert ("Cannot reach" in log, "Traceback" in log, PASSWORD in log) == (True, False, False)
