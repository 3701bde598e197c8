"""All of a test's players share one event loop, as they do in a server."""

import asyncio
import pkgutil
import sqlite3
import threading
from concurrent.futures import Future
from contextlib import closing

import httpx2 as httpx
import pytest

from blackjack import Rules
from blackjack.coach import analyses
from blackjack.storage import profiles
from blackjack.storage.files import data_path
from blackjack.storage.store import Store
from blackjack.web import dispatch
from blackjack.web.application import create_api
from blackjack.web.caller import Caller, Visitor
from blackjack.web.maintenance import maintaining
from blackjack.web.rooms import stream
from tests.helpers import WIN, open_store, seated
from tests.hosting.servers import until
from tests.program import PATIENCE
from tests.web.client import Client, application, settings_here


async def arrive(app, name):
    client = httpx.AsyncClient(
        transport=httpx.ASGITransport(app), base_url="http://localhost/api/v1"
    )
    client.revision = (await client.post("/player", json={"name": name})).json()["revision"]
    return client


def move(client, name):
    return client.post("/move", json={"move": name, "revision": client.revision})


def test_files_and_reads_are_answered_while_a_move_waits_for_a_locked_file(monkeypatch):
    for name in ("Ann", "Joe"):
        seated("2 9 2 9 2 2 2", "vegas", name=name, rounds=["10"])
    analyses.study_of(Rules.parse("vegas"))
    is_waiting, check = threading.Event(), Store.check_unlocked
    monkeypatch.setattr(Store, "check_unlocked", lambda store: is_waiting.set() or check(store))
    monkeypatch.setattr(dispatch, "PATIENCE", PATIENCE)

    async def main():
        app = application()
        ann, joe = await arrive(app, "Ann"), await arrive(app, "Joe")
        with closing(sqlite3.connect(data_path())) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            waiting = asyncio.create_task(move(joe, "hit"))
            assert await asyncio.to_thread(is_waiting.wait, PATIENCE)
            for path in ("http://localhost/icon.svg", "/state", "/record", "/screen"):
                assert (await ann.get(path)).status_code == 200
            assert not waiting.done()
        assert (await waiting).status_code == 200
        assert len((await joe.get("/state")).json()["table"]["hands"][0]["cards"]) == 3

    asyncio.run(main())


@pytest.mark.usefixtures("either_database")
@pytest.mark.parametrize(
    ("path", "slow_part"),
    [
        ("/record", "blackjack.web.record_routes.record_of"),
        ("/screen?address=record.show", "blackjack.record.screens.record_of"),
        ("/screen?address=table.show?count=on", "blackjack.coach.count_panel.count_panel"),
        ("/count", "blackjack.coach.count_panel.count_panel"),
    ],
)
def test_a_move_is_answered_while_anothers_page_is_held_up(path, slow_part, monkeypatch):
    for name in ("Ann", "Joe"):
        seated(WIN * 2, "vegas", name=name, rounds=["10 stand", "10"])
    is_held, release, work = threading.Event(), threading.Event(), pkgutil.resolve_name(slow_part)

    def held(*arguments):
        is_held.set()
        assert release.wait(PATIENCE)
        return work(*arguments)

    monkeypatch.setattr(slow_part, held)

    async def main():
        app = application()
        ann, joe = await arrive(app, "Ann"), await arrive(app, "Joe")
        page = asyncio.create_task(ann.get(path))
        assert await asyncio.to_thread(is_held.wait, PATIENCE)
        assert ((await move(joe, "stand")).status_code, page.done()) == (200, False)
        release.set()
        assert (await page).status_code == 200

    asyncio.run(main())


@pytest.mark.usefixtures("either_database")
def test_those_who_wait_for_an_analysis_leave_the_threads_to_others(monkeypatch):
    seated(WIN, "vegas", rounds=["10"])
    analyses.study_of(Rules.parse("vegas"))
    analysis, asked, begin = Future(), [], Caller.admit

    def admit(caller, work):
        if not caller.request.url.path.endswith("/screen"):
            return begin(caller, work)
        asked.append(caller)
        return analysis

    monkeypatch.setattr(Caller, "admit", admit)

    async def main():
        app = application()
        joe, others = (
            await arrive(app, "Joe"),
            [await arrive(app, f"Guest {n}") for n in "ABCDEFGH"],
        )
        waiting = [asyncio.create_task(each.get("/screen?address=table.chart")) for each in others]
        try:
            await asyncio.to_thread(until, lambda: len(asked) == len(others))
            assert (await move(joe, "stand")).status_code == 200
        finally:
            analysis.set_result(None)
        assert {reply.status_code for reply in await asyncio.gather(*waiting)} == {200}

    asyncio.run(main())


def test_a_stream_is_woken_by_another_servers_news_and_not_by_its_ping(postgres, monkeypatch):
    monkeypatch.setattr(stream, "SECONDS_BETWEEN_PINGS", None)
    settings = settings_here()
    here, ann = create_api(open_store(), settings), Client(application(), "Ann")
    code = ann.post("/rooms", json={"rules": "vegas"}).json()["code"]
    profiles.enter(store := open_store(), "bob", "Bob")
    bob = profiles.find(store, "bob")

    async def main():
        async with maintaining(here), asyncio.timeout(PATIENCE):
            events = stream.events(here.state.site.rooms, code, Visitor(bob, ""), "", 0)
            await anext(events)
            for _ in range(3):  # starting to listen wakes it too, but only once
                room = await asyncio.to_thread(ann.post, f"/rooms/{code}/join")
                while f'"revision":"{room.json()["revision"]}"' not in await anext(events):
                    pass

    asyncio.run(main())
