"""Starting on PostgreSQL: its schema, its URL, and workers."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from blackjack.storage import postgres_schema
from blackjack.storage.errors import StoreError
from blackjack.storage.schema import MIGRATIONS
from blackjack.storage.store import Store
from tests.hosting.servers import PUBLIC, Traveller, rows, until
from tests.postgres import PASSWORD
from tests.program import run
from tests.web.site import Server


def test_several_that_start_at_once_make_the_schema_and_migrate_it_once(postgres, monkeypatch):
    later = "CREATE TABLE notes (id INTEGER PRIMARY KEY); INSERT INTO notes VALUES (7)"
    together = threading.Barrier(4)

    def start(_):
        together.wait()
        Store(postgres).close()

    for migrations in (MIGRATIONS, (*MIGRATIONS, later)):
        monkeypatch.setattr(postgres_schema, "MIGRATIONS", migrations)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(start, range(4)))
        assert rows("SELECT version FROM blackjack_format") == [(len(migrations),)]
    assert rows("SELECT id FROM notes") == [(7,)]


def test_a_newer_format_is_refused_untouched(postgres):
    Store(postgres).close()
    rows("UPDATE blackjack_format SET version = 99")
    said = run("web", "--public", "--port", 0, status=1).stderr
    assert ("newer Blackjack" in said, "point --database" in said) == (True, True)
    assert rows("SELECT version FROM blackjack_format") == [(99,)]


def test_no_error_repeats_a_password(cluster):
    here = f"127.0.0.1:{cluster.port}"
    for url in (
        f"postgresql://dealer:hush@{here}/postgres",
        f"postgresql://dealer:hush%40hush%2F@{here}/postgres",
        f"postgresql://dealer:hush@hush@{here}/postgres",
        f"postgresql://127.0.0.1:hush/hush@{here}/postgres",
        f"postgresql://127.0.0.1:{cluster.port}/hush@{here}/postgres",
        f"postgresql://dealer:hush#hush?hush@{here}/postgres",
        f"postgresql://dealer:hush%zz@{here}/postgres",
        f"postgresql://dealer:hush%00@{here}/postgres",
        f"postgresql://dealer:hush%ff@{here}/postgres",
        f"postgresql://dealer:hush hush\udcff@{here}/postgres",
        f"postgresql://dealer%3Ahush:x@{here}/postgres",
        f"postgresql://dealer:hush@[{here}/postgres",
        f"postgresql://dealer@{here}/postgres?password=hush",
        f"postgresql://dealer@{here}/postgres&password=hush",
        f"postgresql://dealer@{here}/postgres?sslmode=disable%26password%3Dhush",
        f"postgresql://dealer@{here}/postgres?pasword=hush",
        f"postgres:/dealer:hush@{here}/postgres",
        f"mysql://dealer:hush@{here}/postgres",
    ):
        with pytest.raises(StoreError) as refusal:
            Store(url)
        assert "hush" not in str(refusal.value), url
    said = run("web", "--port", 0, "--database", cluster.url("nowhere"), status=1).stderr
    assert ('"nowhere" does not exist' in said, PASSWORD in said) == (True, False)


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_worker_is_replaced_and_none_outlives_its_supervisor(postgres, stop, capfd):
    def two_workers(without=None):
        children = psutil.Process(server.pid).children()
        living = [each for each in children if each != without and not is_gone(each)]
        workers = [each for each in living if "spawn_main" in " ".join(each.cmdline())]
        return workers if len(workers) == 2 else None

    with Server(*PUBLIC, "--workers", "2") as server:
        workers = until(two_workers)
        assert Traveller([server]).sit()["rules"].startswith("6D H17")
        if stop == signal.SIGTERM:
            workers[0].kill()
            workers = until(lambda: two_workers(without=workers[0]))
            assert Traveller([server]).do("/health") == {"status": "ok"}
        server.stop_with(stop)
        until(lambda: all(map(is_gone, workers)))
    assert "Traceback" not in capfd.readouterr().err
