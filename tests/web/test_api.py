import json
import mimetypes
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Rules
from blackjack.coach import analyses
from blackjack.web import limits
from blackjack.web.settings import Rate
from tests.helpers import WIN, played_for_both, seated
from tests.program import run
from tests.web.client import Client, application
from tests.web.site import Server


def routes(client, method):
    paths = client.get("/openapi.json").json()["paths"]
    return [path.removeprefix("/api/v1") for path in paths if method in paths[path]]


def test_nothing_sent_depends_on_the_hole_card_or_the_shoe(home, monkeypatch):
    def transcript(hole, to_come):
        monkeypatch.setenv("BLACKJACK_HOME", str(home / hole))  # so that names and ids are the same
        seated(f"2h As 3h {hole} 4h {to_come}", "vegas")
        client = Client(application(), "Joe")
        sent = [client.command("/deal", bet="10")]
        for move in ("insure", "hit", "split"):
            sent += [client.get(path) for path in routes(client, "get")]
            sent += [client.get(f"/screen?address=table.{name}") for name in ("hint", "chart")]
            sent.append(client.command("/move", move=move))
        before = re.sub(r'"\d{4}-[^"]+Z"', "", "".join(each.text for each in sent))
        return before, client.command("/move", move="stand").text

    one, reveal = transcript("9d", "Kc Qc")
    assert one == transcript("7c", "2d 2d")[0]
    assert ("9d" in one, "9d" in reveal) == (False, True)


@pytest.mark.usefixtures("either_database")
def test_each_event_comes_with_the_table_after_it():
    seated("Th 9c 6d 9s", "vegas")
    steps = Client(application(), "Joe").command("/deal", bet="10").json()["steps"]
    assert [
        (s["event"], s["table"]["hands"][0]["cards"], s["table"]["dealer"]["cards"]) for s in steps
    ] == [
        ("RoundStarted", [], []),
        ("CardDealt", ["Th"], []),
        ("DealerDrew", ["Th"], ["9c"]),
        ("CardDealt", ["Th", "6d"], ["9c"]),
        ("HoleCardDealt", ["Th", "6d"], ["9c", None]),
        ("MovesOffered", ["Th", "6d"], ["9c", None]),
    ]


def test_a_game_that_is_named_is_played_through_the_usual_routes():
    client = Client(application(), "Joe")
    usual, client.params = client.state, {"game": "daily"}
    assert client.command("/deal").json()["state"]["table"]["hands"]
    assert "no hints" in client.get("/chart").json()["detail"]
    client.params = {}
    assert client.state == usual
    assert client.get("/state?game=tour:nowhere").status_code == 400


def test_a_table_chosen_during_a_hand_is_offered_after_it():
    seated(WIN, "vegas", rounds=["10"])
    client = Client(application(), "Joe")
    client.command("/table", rules="classic", after_hand=True).raise_for_status()
    assert client.command("/move", move="stand").json()["state"]["asking"]["kind"] == "next table"
    assert client.command("/next-table", go=True).json()["state"]["rules"] == str(Rules())


def test_the_record_names_the_rounds_that_it_covers():
    played_for_both()
    client = Client(application(), "Joe")
    record = client.get("/record").json()
    assert (record["scope"], record["leaks"]) == ("3 rounds for money", [])
    assert (record["bankroll"][-1]["played"], record["bankroll"][-1]["round"]) == (3, 43)
    assert float(record["parts"][-1]["amount"]) == 30
    page = client.get("/record/rounds?before=30&mistakes=true").json()
    assert [each["number"] for each in page["rounds"]] == [*range(24, 14, -1)]


def test_one_move_sent_many_times_at_once_is_played_once(either_database, server):
    seated("2 9 2 9 2 2 2 2", "vegas", rounds=["10"])
    with httpx2.Client(base_url=f"{server.url}/api/v1", timeout=60, trust_env=False) as client:
        revision = client.post("/player", json={"name": "Joe"}).json()["revision"]
        move = {"move": "hit", "revision": revision}
        with ThreadPoolExecutor(8) as pool:
            statuses = pool.map(lambda _: client.post("/move", json=move).status_code, range(8))
        assert sorted(statuses) == [200] + [409] * 7
        assert len(client.get("/state").json()["table"]["hands"][0]["cards"]) == 3


@pytest.mark.usefixtures("either_database")
def test_a_move_meant_for_one_profile_is_not_played_on_another():
    for name in ("Ann", "Joe"):
        seated(WIN, "vegas", name=name, rounds=["10"])
    client = Client(application(), "Ann")
    move = {"move": "hit", "revision": client.state["revision"]}
    client.post("/player", json={"name": "Joe"})
    assert client.post("/move", json=move).status_code == 409


def test_in_public_only_the_cookie_opens_a_profile(home):
    seated(WIN, "vegas", rounds=["100 stand"])
    app = application(public=True)
    first, second = Client(app, "Joe"), Client(app, "Joe")
    first.command("/table", rules="european")
    assert (second.state["rules"], second.state["rounds"]) == (str(Rules()), 0)
    first.post("/player", json={"name": "Ann"})
    assert (first.state["name"], first.state["rules"]) == ("Ann", str(Rules.parse("european")))
    assert Client(app).get("/lobby").json()["usual_name"] == ""

    token = first.cookies["blackjack_visitor"]
    stored = b"".join(file.read_bytes() for file in home.glob("visitors.db*"))
    assert token.encode() not in stored
    hashed = re.search(rb"visitor:([0-9a-f]{64})", stored)
    for guess in ("joe", hashed[0].decode(), hashed[1].decode(), ""):
        thief = Client(app, cookies={"blackjack_visitor": guess, "blackjack_name": "Joe"})
        assert thief.get("/state").status_code == 401
        cookie = thief.post("/player", json={"name": "Joe"}).headers["set-cookie"]
        assert not cookie.startswith(f"blackjack_visitor={guess};")


@pytest.mark.parametrize(("proxies", "secure"), [((), False), (("127.0.0.1",), True)])
def test_the_cookie_is_secure_behind_a_trusted_https_proxy(proxies, secure):
    client = Client(application(public=True, trusted_proxies=proxies))
    reply = client.post("/player", json={"name": "Joe"}, headers={"X-Forwarded-Proto": "https"})
    cookie = reply.headers["set-cookie"]
    assert ("HttpOnly" in cookie, "SameSite=strict" in cookie, "Secure" in cookie) == (
        True,
        True,
        secure,
    )


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 400),
        ({"Host": "localhost.other.example"}, 400),
        ({"Host": "other.example@localhost"}, 400),
        ({"Host": "[", "X-Forwarded-Host": "localhost"}, 400),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "Game.example", "Origin": "https://game.example"}, 200),
    ],
)
def test_a_foreign_host_or_origin_is_refused(headers, status):
    client = Client(application(public=True, allowed_hosts=("game.example",)))
    reply = client.post("/player", json={"name": "Joe"}, headers=headers)
    assert reply.status_code == status
    assert "default-src 'none'" in reply.headers["content-security-policy"]


def test_a_large_request_is_refused_with_or_without_a_length():
    client = Client(application())
    assert client.post("/player", content=b" " * 70_000).status_code == 413
    assert client.post("/player", content=iter([b" " * 40_000] * 2)).status_code == 413


def statuses(app, forwarded):
    client = Client(app)
    return [
        client.get("/lobby", headers={"X-Forwarded-For": each}).status_code for each in forwarded
    ]


@pytest.mark.usefixtures("either_database")
def test_forwarded_addresses_count_only_from_a_trusted_proxy():
    forwarded = ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"]
    limited = {"public": True, "requests": Rate(1, 0.001)}
    assert statuses(application(**limited), forwarded) == [200, 429, 429]
    behind_proxy = application(**limited, trusted_proxies=("127.0.0.0/8",))
    assert statuses(behind_proxy, forwarded) == [200, 200, 429]
    assert statuses(behind_proxy, ["2001:db8::1", "2001:db8::2"]) == [200, 429]


def test_the_page_counts_as_a_request_and_its_files_do_not():
    client = Client(application(public=True, requests=Rate(1, 0.001)))
    file = re.search(r"/static/\w+/js/main.js", client.get("http://localhost/").text)[0]
    assert {client.get(f"http://localhost{file}").status_code for _ in range(30)} == {200}
    assert client.get("http://localhost/").status_code == 429


def test_new_profiles_and_new_rules_are_limited():
    app = application(public=True, new_profiles=Rate(1, 0.001), analyses=Rate(1, 0.001))
    client = Client(app, "Joe")
    refusal = Client(app).post("/player", json={"name": "Ann"})
    assert (refusal.status_code, int(refusal.headers["retry-after"]) > 900) == (429, True)
    tables = ("3D ND SPL0 6:5", "5D ND SPL0 6:5", "3D ND SPL0 6:5 50%")
    assert [client.command("/table", rules=rules).status_code for rules in tables] == [
        200,
        429,
        200,
    ]


def test_limits_remember_a_bounded_number_of_addresses(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ADDRESSES", 10)
    limit = limits.Limit(Rate(1, 1), "requests")
    for number in range(100):
        limit.spend({"client": (f"192.0.2.{number}", 1)})
    assert len(limit._full_at) == 10


def test_a_slow_analysis_holds_up_nobody_else():
    app, release = application(public=True), threading.Event()
    analyses.study_of(Rules())
    analyses.TABLES.thread.submit(int).result()  # whatever earlier tests began is done
    analyses.TABLES.thread.submit(release.wait)
    try:
        waiting, playing = Client(app, "Ann"), Client(app, "Joe")
        tables = [
            f"7D ND SPL0 {pays} {dealer} {peek}"
            for pays in ("1:1", "6:5", "3:2")
            for dealer in ("S17", "H17")
            for peek in ("PEEK", "ENHC")
        ]
        replies = [waiting.command("/table", rules=rules).status_code for rules in tables[:9]]
        assert replies == [200] * 8 + [429]
        assert playing.command("/deal").status_code == 200
    finally:
        release.set()


def test_no_table_waits_behind_a_count():
    app, release = application(public=True), threading.Event()
    analyses.TABLES.thread.submit(int).result()  # whatever earlier tests began is done
    analyses.COUNTS.thread.submit(release.wait)
    try:
        client = Client(app, "Ann")
        client.command("/table", rules="5D S17 6:5 D10").raise_for_status()
        assert client.get("/chart").status_code == 200
    finally:
        release.set()


junk = st.recursive(
    st.none()
    | st.integers()
    | st.floats()
    | st.text(st.characters(categories=["Cs", "Cc", "L", "N"])),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=3,
)


@pytest.mark.thorough
@pytest.mark.usefixtures("either_database")
def test_malformed_requests_never_give_a_500():
    client = Client(application(), "Joe")
    schemas = client.get("/openapi.json").json()["components"]["schemas"].values()
    names = sorted({name for schema in schemas for name in schema.get("properties", ())})
    posts, gets = routes(client, "post"), routes(client, "get")

    @settings(max_examples=25)
    @given(st.binary(max_size=20), junk)
    def check(raw, value):
        asked = {"name", "rules", "bet", "move", "mode", "answer", "fields", "today"} & set(names)
        fields = dict.fromkeys(asked, value) | {"revision": client.state["revision"]}
        for path in posts:
            for body in (raw, json.dumps(value), json.dumps(fields), "[" * 4000):
                reply = client.post(
                    path, content=body, headers={"Content-Type": "application/json"}
                )
                assert reply.status_code < 500
                assert reply.is_success or isinstance(reply.json()["detail"], str)

    check()
    for path in [*gets, "/../../%00", "/../../" + "x" * 5000, "/../../%ff/..%2f..%2fapi.py"]:
        for query in ("", "?after=-1&number=x", "?after=" + "9" * 30 + "&number=" + "9" * 30):
            assert client.get(path + query).status_code < 500
    for cookie in ("blackjack_name=%ff%00", 'blackjack_name="\\xff', "=;;"):
        assert Client(client.app).get("/state", headers={"Cookie": cookie}).status_code == 401


def test_any_address_but_loopback_needs_public():
    with socket.create_server(("127.0.0.1", 0)) as taken:  # so that nothing can listen in any case
        port = taken.getsockname()[1]
        assert "--public" in run("web", "--host", "0.0.0.0", "--port", port, status=2).stderr
    assert "not an address" in run("web", "--public", "--trusted-proxy", "*", status=2).stderr


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is in use" in run("web", env={"PORT": port}, status=1).stderr


def test_the_public_server_reads_its_settings_from_the_environment(monkeypatch):
    monkeypatch.setenv("BLACKJACK_ALLOWED_HOSTS", "a.example, b.example")
    with Server("--public") as server:
        replies = [
            httpx2.get(server.url, headers={"Host": host}, timeout=60, trust_env=False).status_code
            for host in ("b.example", "c.example")
        ]
    assert replies == [200, 400]


@pytest.mark.parametrize("path", ["/lobby", "/screen", "/state", "/hint", "/record"])
@pytest.mark.usefixtures("either_database")
def test_a_visitors_cookie_is_renewed_as_they_play(path):
    client = Client(application(public=True), "Joe")
    while not client.state["moves"]:
        client.command("/deal")
    renewed = client.get(path).headers["set-cookie"]
    assert client.cookies["blackjack_visitor"] in renewed
    assert ("Max-Age=31536000" in renewed, "HttpOnly" in renewed) == (True, True)


def test_the_pages_files_keep_their_types_whatever_the_system_says(monkeypatch):
    mimetypes.init()
    files = {"js/main.js": "text/javascript", "css/base.css": "text/css", "icon.svg": "image/svg"}
    for suffix in (".js", ".css", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    client = Client(application())
    for name, kind in files.items():
        assert client.get(f"http://localhost/{name}").headers["content-type"].startswith(kind)
