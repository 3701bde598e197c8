import asyncio
import re
from contextlib import ExitStack

import pytest

from blackjack.engine.cards import PACK, parse_cards
from blackjack.storage import profiles
from blackjack.web.application import create_api, guarded
from blackjack.web.caller import Visitor
from blackjack.web.cookies import visitor_key
from blackjack.web.local_network import private_addresses
from blackjack.web.rooms import stream
from blackjack.web.server import open_store
from blackjack.web.settings import Rate
from tests.program import Terminal, run
from tests.web.client import Client, settings_here

pytestmark = pytest.mark.usefixtures("either_database")


class Site:
    def __init__(self):
        settings = settings_here(
            public=True, watchers=20, new_rooms=Rate(20, 20 / 3600), wrong_codes=Rate(20, 2 / 60)
        )
        api = create_api(open_store(settings), settings)
        self.open_rooms, self.now, self.addresses = api.state.site.rooms, 1000.0, 0
        self.open_rooms.clock = lambda: self.now
        self.app = guarded(api, settings)
        asyncio.run(self.open_rooms.tick())

    def visitor(self, name):
        self.addresses += 1
        return Client(self.app, name, address=f"127.0.1.{self.addresses}")

    def room(self, *clients, cards="", **settings):
        code = clients[0].post("/rooms", json={"rules": "vegas"} | settings).json()["code"]
        game = self.open_rooms.find(code).game
        game.engine = game.engine.restacked([*parse_cards(cards), *PACK])
        for client in clients:
            client.post(f"/rooms/{code}/join").raise_for_status()
        return f"/rooms/{code}"

    def streamed(self, path, client):
        """All that a stream has for this visitor, from the first step."""

        async def first_message():
            (key,) = map(visitor_key, client.cookies.values())
            visitor = Visitor(profiles.find(self.open_rooms.store, key), "")
            return await anext(stream.events(self.open_rooms, code, visitor, "", 0))

        code = path.rpartition("/")[2]
        return asyncio.run(first_message())


@pytest.fixture
def site():
    return Site()


def move(client, path, name="stand"):
    return client.post(
        f"{path}/move", json={"move": name, "revision": client.get(path).json()["revision"]}
    )


def test_a_round_as_each_person_sees_it(site):
    ann, jo, watcher = map(site.visitor, ["Ann", "Jo", "Cy"])
    path = site.room(ann, jo, cards="T 9 9 T 8 9")
    assert re.fullmatch(r"/rooms/[B-Z2-9]{6}", path)
    assert jo.get(f"{path}/bet?text=max").json() == {"amounts": ["500"], "side": {}, "problem": ""}
    assert jo.post(f"{path}/bet", json={"bet": "25"}).json()["players"][1]["note"] == "bets 25"
    anns = ann.post(f"{path}/bet", json={"bet": "$10"}).json()
    jos = jo.get(path.lower()).json()
    assert (len(anns["moves"]), jos["moves"], jos["asking"]["text"]) == (4, [], "Waiting for Ann.")
    assert [hand["player"] for hand in jos["table"]["hands"]] == ["Ann", ""]
    assert (anns["table"]["bankroll"], jos["table"]["bankroll"]) == ("990", "975")
    for intruder, cause in ((jo, "Ann's turn"), (watcher, "Join")):
        assert cause in move(intruder, path).json()["detail"]
    assert "Join" in watcher.post(f"{path}/bet", json={"bet": "5"}).json()["detail"]
    move(ann, path)
    room = move(jo, path).json()
    assert (room["rounds"], room["length"]) == (1, 20)
    assert [(each["name"], each["chips"]) for each in room["players"]] == [
        ("Ann", "1010"),
        ("Jo", "975"),
    ]
    assert ann.state["table"]["bankroll"] == "1000.00"
    assert Client(site.app).get(path).status_code == 401


def test_nothing_sent_depends_on_the_hole_card_the_shoe_or_anothers_hint(site):
    def transcript(hole, to_come, *, hints):
        ann, bob, watcher = map(site.visitor, ["Ann", "Bob", "Cy"])
        path, sent = site.room(ann, bob, cards=f"2h 5d As 3h 6d {hole} 4h {to_come}"), []
        for client in (ann, bob):
            client.post(f"{path}/bet", json={"bet": "10"})
        for client, name in ((ann, "insure"), (bob, "decline"), (ann, "hit"), (ann, "stand")):
            if hints:
                assert (ann.get(f"{path}/hint").status_code == 200) == (client is ann)
            move(client, path, name).raise_for_status()
            sent += [
                each.get(path).text + site.streamed(path, each) for each in (ann, bob, watcher)
            ]
        counters = r'"player":"\w{16}"|"(about|revision)":"\d+'  # taking a hint is saved
        return re.sub(counters, "", "".join(sent).replace(path[-6:], ""))

    one = transcript("9d", "Kc Qc", hints=True)
    assert one == transcript("7c", "2d 2d", hints=False)
    assert ('"4h"' in one, '"9d"' in one, "event: step" in one) == (True, False, True)


def test_the_server_heeds_the_clock_with_no_request_and_closes_idle_rooms(site):
    ann, bob = map(site.visitor, ["Ann", "Bob"])
    path = site.room(ann, bob, cards="T 9 T 9", seconds=10, hints=False)
    ann.post(f"{path}/bet", json={"bet": "10"})
    site.now += 4
    assert bob.get(path).json()["seconds_left"] == 6
    assert "without hints" in ann.get(f"{path}/hint").json()["detail"]
    for _ in ("Bob's bet", "Ann's hand"):
        site.now += 10
        asyncio.run(site.open_rooms.tick())
    assert site.open_rooms.find(path[-6:]).game.table.bankrolls == {"Ann": 1010, "Bob": 1000}
    site.now = 10**11
    asyncio.run(site.open_rooms.close_idle_rooms())
    assert (ann.get(path).status_code, "24 hours" in ann.get(path).text) == (404, True)


def test_a_guesser_runs_out_of_tries_and_then_learns_nothing(site):
    ann, guesser = map(site.visitor, ["Ann", "Eve"])
    path = site.room(ann)
    assert {guesser.get(f"/rooms/NOPE{n}").status_code for n in range(20)} == {404}
    assert [guesser.get(each).status_code for each in ("/rooms/NOPE", path)] == [429, 429]
    assert ann.get(path).status_code == 200


def test_limits_are_refused_clearly(site):
    people = [site.visitor("Sam") for _ in range(8)]
    path = site.room(*people[:7])
    assert [each["name"] for each in people[7].get(path).json()["players"]][:3] == [
        "Sam",
        "Sam 2",
        "Sam 3",
    ]
    assert (
        people[7].post(f"{path}/join").json()["detail"] == people[7].get(path).json()["cannot_join"]
    )

    async def with_twenty_watching():
        with ExitStack() as watchers:
            for profile in range(100, 120):
                watchers.enter_context(site.open_rooms.following(path[-6:], profile))
            return people[7].get(f"{path}/events").json()["detail"]

    assert "20 watchers" in asyncio.run(with_twenty_watching())
    for setting, cause in (
        ({"rounds": 0}, "1 to 200"),
        ({"seconds": 1}, "5 to 300"),
        ({"others": 7}, "0 to 6"),
    ):
        assert cause in people[0].post("/rooms", json={"rules": "vegas"} | setting).json()["detail"]
    assert "reactions are" in people[0].post(f"{path}/react", json={"text": "hi"}).json()["detail"]
    statuses = [people[1].post("/rooms", json={"rules": "classic"}).status_code for _ in range(21)]
    assert statuses == [200] * 20 + [429]


def test_the_qr_code_is_of_the_rooms_link(site):
    import segno

    ann = site.visitor("Ann")
    path = site.room(ann)
    link = ann.get(path).json()["link"]
    assert link == f"http://localhost/#room/{path[-6:]}"
    modules = re.findall(r' d="([^"]+)"', segno.make_qr(link).svg_inline())[-1]
    assert modules in ann.get(f"{path}/qr.svg").text


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        (
            {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlp2s0": "10.0.0.7"},
            ["10.0.0.7", "172.17.0.1"],
        ),
        (
            {"utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": "172.20.10.3"},
            ["172.20.10.3", "192.168.64.1", "10.8.0.2"],
        ),
        (
            {"VirtualBox Host-Only Adapter": "192.168.56.1", "Wi-Fi 6": "192.168.1.9"},
            ["192.168.1.9", "192.168.56.1"],
        ),
        ({"eth0": "203.0.113.5", "eth1": "169.254.3.3", "tailscale0": "100.64.0.1"}, []),
    ],
)
def test_the_choice_of_address(interfaces, chosen):
    assert private_addresses(interfaces.items()) == chosen


def test_friends_prints_the_address_its_code_and_who_can_reach_it():
    arguments = "web", "--friends", "--host", "127.0.0.1", "--port", "0", "--no-browser"
    with Terminal(*arguments, size=(40, 100)) as terminal:
        terminal.wait_for("room's code")
    for said in (
        "http://127.0.0.1:",
        "█▀",
        "Only this machine can open it",
        "Nothing is encrypted",
    ):
        assert said in terminal.text
    assert "Choose --friends" in run(*arguments, "--public", status=2).stderr
