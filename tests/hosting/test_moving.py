"""Moving a site between SQLite and PostgreSQL, with `backup` and `restore`."""

import sqlite3
from contextlib import closing

from blackjack.storage.store import close_all
from tests.helpers import BUST, WIN, execute, played_for_both, seated
from tests.hosting.servers import rows, serving
from tests.program import run
from tests.promises.test_saved_games import GAMES, RELEASED, goes_on_as_released
from tests.web.client import Client, application

COOKIE = {"blackjack_visitor": "a-made-up-cookie-for-the-tests"}


def test_a_released_site_moves_there_and_back_in_the_middle_of_a_hand(postgres, home, monkeypatch):
    def visitor():
        return Client(application(public=True), cookies=COOKIE)

    steps, file = GAMES["Split"], home / "site.db"
    execute((RELEASED / "visitors.sql").read_text("utf-8"), "visitors.db")
    run("restore", home / "visitors.db", "--yes")
    goes_on_as_released(visitor(), steps[:3])
    assert Client(application(public=True), "Ann").state["rounds"] == 0  # new ids follow the old
    run("backup", file)

    monkeypatch.delenv("BLACKJACK_DATABASE_URL")
    run("restore", file, "--public", "--yes")
    goes_on_as_released(visitor(), steps[3:])


def test_the_record_and_practice_read_the_same_in_both(cluster, home, monkeypatch):
    def pages():
        client = Client(application(), "Joe")
        paths = ("record", "record/rounds?before=30", "record/rounds?mistakes=true", "lobby")
        screens = ("record.show", "practice.show", "lessons.tour", "menu.show")
        paths += tuple(f"screen?address={name}" for name in screens)
        return [client.get(f"/{path}").raise_for_status().json() for path in paths]

    played_for_both(then=BUST)
    client = Client(application(), "Joe")
    client.command("/deal", bet="7.50")
    client.command("/move", move="hit").raise_for_status()
    say = client.do("practice.start", only="H16")["prompt"]["action"]
    client.do(say["name"], **say["fields"], answer="stand")
    in_sqlite = pages()
    run("backup", home / "site.db")
    monkeypatch.setenv("BLACKJACK_DATABASE_URL", cluster.new_database())
    run("restore", home / "site.db", "--yes")
    assert pages() == in_sqlite
    close_all()


def test_a_restore_is_refused_while_a_server_runs_and_keeps_what_it_replaces(postgres, tmp_path):
    file = tmp_path / "site.db"
    seated(WIN, "vegas", name="Ann")
    run("backup", file)
    seated(WIN, "vegas", name="Bob", rounds=["10 stand"])
    with serving(1):
        assert "Stop its servers" in run("restore", file, "--yes", status=1).stderr
    assert rows("SELECT name FROM profiles ORDER BY id") == [("Ann",), ("Bob",)]

    assert "site.db.replaced-1" in run("restore", file, "--yes").stdout
    assert rows("SELECT name FROM profiles") == [("Ann",)]
    with closing(sqlite3.connect(f"{file}.replaced-1")) as kept:
        assert kept.execute("SELECT name, rounds FROM profiles").fetchall() == [
            ("Ann", 0),
            ("Bob", 1),
        ]
