"""Who gets in, what the page costs them, and what they read if they are refused."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx2 as httpx
import pytest
from fastapi.testclient import TestClient

from blackjack.cli.web import command
from blackjack.web.settings import Settings
from blackjack.web.static_files import page_app
from tests.helpers import ROOT
from tests.program import run
from tests.rooms.live import Friend, gather
from tests.web.site import Server, Visit

STATIC = ROOT / "src" / "blackjack" / "web" / "static"


def browser(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=60)


def version_in(page):
    return re.search(r"/static/\w+/", page.text)[0]


@pytest.mark.thorough
def test_a_class_of_thirty_gets_in_at_once():
    def lesson(number):
        with browser(server) as loader:
            folder = version_in(loader.get("/").raise_for_status())
            for file in STATIC.rglob("*.*"):
                loader.get(folder + file.relative_to(STATIC).as_posix()).raise_for_status()
        pupil = Friend(server, f"Pupil {number}")
        assert pupil.get("/rooms/MISTYPED").status_code == 404
        pupil.room = teacher.room
        with pupil.following() as events:
            next(events)
            state = pupil.get("/state").json()
            for _ in range(10):
                path, move = ("/move", {"move": "stand"}) if state["moves"] else ("/deal", {})
                reply = pupil.post(path, json={"revision": state["revision"], **move})
                state = reply.raise_for_status().json()["state"]
            pupil.post("/do", json={"name": "practice.start"}).raise_for_status()
            pupil.post("/rooms", json={"rules": "vegas"}).raise_for_status()
            yield

    with Server("--public") as server, ThreadPoolExecutor(30) as pupils:
        (teacher,) = gather(server, "Teacher")
        lessons = [lesson(number) for number in range(30)]
        list(pupils.map(next, lessons))  # each now waits, still watching the teacher's room
        for each in lessons:
            each.close()


def test_every_limit_has_an_option_and_is_documented_with_its_default():
    limits = set(Settings._fields) - {"public", "allowed_hosts", "trusted_proxies"}
    limits -= {"database", "workers"}
    parsed = command.make_context("web", []).params
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    for name in limits:
        default = getattr(Settings(), name)
        assert parsed[name] == default
        assert f"| `{name.replace('_', '-')}` | {default and f'`{default}`'} |" in manual


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("REQUESTS", "lots", "Write 60,10/min"),
        ("NEW_ROOMS", "0/s", "is not a rate"),
        ("CONNECTIONS", "0", "not in the range"),
        ("SECONDS_IDLE", "nan", "seconds above 0"),
    ],
)
def test_a_bad_limit_is_named(name, value, message):
    variable = f"BLACKJACK_LIMIT_{name}"
    said = " ".join(run("web", env={variable: value}, status=2).stderr.split())
    assert (variable in said, message in said) == (True, True)


def test_refusals_are_pages_and_files_are_never_counted(monkeypatch, chromium, axe):
    monkeypatch.setenv("BLACKJACK_LIMIT_REQUESTS", "2,1/h")
    with Server("--public") as server, browser(server) as client, chromium.new_page() as page:
        script = version_in(client.get("/")) + "js/main.js"
        assert {client.get(script).status_code for _ in range(5)} == {200}
        wrong = client.get("/", headers={"Host": "other.example"})
        assert (wrong.status_code, "allowed hosts.</p>" in wrong.text) == (400, True)
        assert client.get("/api/v1/lobby").json()["detail"].startswith("Too many requests")
        assert page.goto(server.url).status == 429
        assert "Too many requests" in page.locator("main").inner_text()
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(8, 67, 42)"
        axe(page)


def test_a_load_balancer_may_ask_after_health_by_address():
    asked = [("health", "10.1.2.3:80"), ("health", "[fd00::1]"), ("health", "other.example")]
    with Server("--public") as server, browser(server) as client:
        statuses = [
            client.get(f"/api/v1/{path}", headers={"Host": host}).status_code
            for path, host in [*asked, ("lobby", "10.1.2.3")]
        ]
    assert statuses == [200, 200, 400, 400]


def test_a_return_visit_asks_for_no_file_but_the_page(chromium):
    fetched = """performance.getEntriesByType('resource')
        .filter(each => each.transferSize).map(each => new URL(each.name).pathname)"""
    with Server("--public") as server:
        visit = Visit(chromium, server, "Joe")
        assert len(visit.page.evaluate(fetched)) > 20
        again = Visit(chromium, server, "Joe", beside=visit)
        assert sorted(again.page.evaluate(fetched)) == ["/api/v1/lobby", "/api/v1/screen"]
        visit.page.context.close()


def test_files_are_compressed_and_their_address_changes_with_them(tmp_path):
    def site(style):
        (tmp_path / "index.html").write_text('<link href="a.css"><a href="#lobby">')
        (tmp_path / "a.css").write_text(style * 500)
        return TestClient(page_app(tmp_path))

    old, new = site("p {}"), site("b {}")
    was, now = (version_in(each.get("/")) + "a.css" for each in (old, new))
    assert new.get("/").text == f'<link href=".{now}"><a href="#lobby">'
    file = new.get(now)
    assert (file.text, file.headers["content-encoding"]) == ("b {}" * 500, "gzip")
    assert "immutable" in file.headers["cache-control"]
    assert "cache-control" not in new.get(was).raise_for_status().headers
    assert "content-encoding" not in new.get(now, headers={"Accept-Encoding": "identity"}).headers
    assert new.get("/a.css", headers={"If-None-Match": file.headers["etag"]}).status_code == 304
