"""What a site meets sooner or later, and must get over by itself."""

import sqlite3
import sys
import time
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import psutil
import psycopg
import pytest

from blackjack.storage import errors, postgres_schema, upgrading
from blackjack.storage.errors import OlderRunningError, UnreachableError
from blackjack.storage.files import data_path, database_path
from blackjack.storage.schema import MIGRATIONS
from blackjack.storage.sql import reading
from blackjack.storage.store import Store
from blackjack.web import local_network
from blackjack.web.limits import too_many
from blackjack.web.server import open_store
from tests.helpers import DATA, execute
from tests.hosting.servers import PUBLIC, Traveller, next_command, rows, serving, until
from tests.rooms.live import Friend, gather
from tests.web.client import Client, application, settings_here
from tests.web.site import Server

OTHERS = "datname = current_database() AND pid != pg_backend_pid()"


def test_a_server_that_starts_leaves_running_clocks_alone(postgres):
    with serving(1) as (first,):
        ann, _ = gather(first, "Ann", "Bob", seconds=300)
        ann.do("bet", bet="5")
        until(lambda: rows("SELECT 1 FROM pulse"))
        due = rows("SELECT due FROM rooms")
        with Server(*PUBLIC):
            started = time.time()
            until(lambda: rows("SELECT 1 FROM pulse WHERE at > %s", started + 3))
            assert rows("SELECT due FROM rooms") == due


def test_no_dead_connection_is_handed_out(postgres):
    with closing(Store(postgres)) as store:
        with ExitStack() as all_at_once:
            for _ in range(6):
                all_at_once.enter_context(store.backend.transaction(writing=False, patient=True))
        rows(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {OTHERS}")
        for _ in range(6):
            store.check_reading()


def test_a_listener_that_finds_no_place_costs_the_pool_nothing(postgres):
    with closing(Store(postgres)) as store, ExitStack() as crowd:
        store.check_reading()
        with suppress(psycopg.OperationalError):
            while True:
                crowd.enter_context(psycopg.connect(postgres))
        with pytest.raises(UnreachableError, match=r"too many|remaining"):
            next(store.news())
        store.check_reading()
        crowd.close()
        assert next(store.news()) is None


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_health_fails_while_no_move_can_be_saved():
    with Server(*PUBLIC) as server:
        joe, process = Traveller([server]), psutil.Process(server.pid)
        path, body = next_command(joe.sit())
        log = database_path(public=True).with_suffix(".db-wal")
        process.rlimit(psutil.RLIMIT_FSIZE, (log.stat().st_size, psutil.RLIM_INFINITY))
        assert [joe.ask(path, **body).status_code, joe.ask("/health").status_code] == [503, 503]
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
        assert [joe.ask("/health").status_code, joe.ask(path, **body).status_code] == [200, 200]


@pytest.mark.parametrize(
    ("path", "scheme", "goes_to"),
    [
        ("/", "http", "https://localhost/"),
        ("/api/v1/state?a=b%20c", "http", "https://localhost/api/v1/state?a=b%20c"),
        ("/api/v1/health", "http", None),
        ("/", "https", None),
    ],
)
def test_plain_http_behind_a_proxy_is_sent_to_https(path, scheme, goes_to):
    site = Client(application(public=True, trusted_proxies=("127.0.0.1",)), None)
    headers = {"X-Forwarded-Proto": scheme}
    reply = site.get(f"http://localhost:8080{path}", headers=headers, follow_redirects=False)
    assert (reply.status_code, reply.headers.get("location")) == (308 if goes_to else 200, goes_to)


def test_a_public_server_flushes_each_move_to_the_disk():
    with closing(open_store(settings_here(public=True))) as store, reading(store) as db:
        assert db.execute("PRAGMA synchronous").fetchone()[0] == 2


def test_a_file_is_not_upgraded_under_an_older_program(monkeypatch):
    monkeypatch.setattr(upgrading, "PATIENCE", errors.PATIENCE / 25)
    execute((DATA / "format-2.sql").read_text("utf-8"))
    with closing(sqlite3.connect(data_path())) as older:
        older.execute("PRAGMA journal_mode = WAL")
        before = older.execute("SELECT seat FROM profiles").fetchall()
        with pytest.raises(OlderRunningError, match="Close that one"):
            Store(data_path())
        assert older.execute("SELECT seat FROM profiles").fetchall() == before
    with closing(Store(data_path())) as store, reading(store) as db:
        assert db.execute("PRAGMA user_version").fetchone()[0] == len(MIGRATIONS)


def test_postgres_is_not_upgraded_under_an_older_server(postgres, monkeypatch):
    with serving(1):
        monkeypatch.setattr(postgres_schema, "MIGRATIONS", (*MIGRATIONS, "DROP TABLE rooms"))
        with pytest.raises(OlderRunningError):
            Store(postgres)
    assert rows("SELECT version FROM blackjack_format") == [(len(MIGRATIONS),)]


@pytest.mark.thorough
def test_an_erased_visitor_leaves_no_name_and_no_stream(home):
    with Server("--public") as server:
        zelda, bob = gather(server, "Zeldovich", "Bob")
        for friend in (zelda, bob):
            friend.do("bet", bet="5")
        watcher = Friend(server, "Quixotica")
        watcher.room = zelda.room
        for visitor in (zelda, watcher):
            with visitor.following() as events:
                next(events)
                visitor.post("/player/erase", json={"player": visitor.look()["player"]})
                assert [name for name, *_ in events][-1] == "gone"
        assert "Zeldovich" not in str(bob.look())

        def is_kept(name):
            return any(name in path.read_bytes() for path in home.glob("visitors.db*"))

        until(lambda: not (is_kept(b"Zeldovich") or is_kept(b"Quixotica")))
        assert is_kept(b"Bob")


@pytest.mark.parametrize(
    ("seconds", "wait"),
    [
        (1, "1 second"),
        (45, "45 seconds"),
        (61, "2 minutes"),
        (3540, "59 minutes"),
        (7000, "2 hours"),
    ],
)
def test_a_wait_is_told_as_people_tell_time(seconds, wait):
    assert too_many("rooms", seconds).detail.endswith(f"Try again in {wait}.")


def test_an_adapter_that_is_down_is_not_offered(monkeypatch):
    states = {name: SimpleNamespace(isup=False) for name in psutil.net_if_addrs()}
    assert local_network.interfaces()
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert local_network.interfaces() == []
