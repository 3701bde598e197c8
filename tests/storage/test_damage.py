"""One bad value spoils that value, and nothing else."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from blackjack.storage.files import data_path
from blackjack.storage.store import Store
from blackjack.web.application import create_app
from blackjack.web.settings import Settings
from tests.helpers import DATA, LOSS, WIN, execute, seated
from tests.program import Terminal, report, run
from tests.web.client import Client, application


def released(change, file_name="blackjack.db"):
    """The release's saved games, with one change to the player who is in the middle of a split."""
    script = (DATA / "released" / file_name.replace(".db", ".sql")).read_text("utf-8")
    execute(f"{script}; UPDATE profiles SET {change} WHERE name IN ('Split', 'Visitor')", file_name)


@pytest.mark.thorough
@pytest.mark.parametrize(
    "change", ["seat = '{}'", "seat = 'x'", "seat = replace(seat, 'S17', 'S#7')", "bankroll = 'x'"]
)
def test_a_damaged_hand_is_dropped_and_its_stakes_come_back(change):
    released(change)
    assert "Drop that one hand" in run("--name", "Split", typed="n\n").stdout
    assert "Welcome back" in run("--name", "Split", typed="y\n").stdout
    stats = report("stats", "--name", "Split")
    assert (stats["in_play"], float(stats["bankroll"])) == ("0.00", 1000 + float(stats["net"]))
    assert report("stats", "--name", "Insured")["in_play"] != "0.00"


@pytest.mark.parametrize("public", [False, True])
def test_a_damaged_hand_locks_no_browser_out(public):
    released("seat = 'x'", "visitors.db" if public else "blackjack.db")
    cookies = {"blackjack_name": "Split", "blackjack_visitor": "a-made-up-cookie-for-the-tests"}
    client = Client(application(public=public), cookies=cookies)
    lobby = client.get("/lobby").json()
    assert (lobby["player"], lobby["usual_name"]) == (None, "Visitor" if public else "Split")
    assert "Drop that one hand" in lobby["trouble"]["offer"]
    assert "Drop that one hand" in client.post("/player", json={"name": "Split"}).json()["offer"]
    state = client.post("/player", json={"name": "Split", "drop_damaged_hand": True}).json()
    assert (state["name"], state["moves"]) == ("Split", [])


def test_a_rule_word_from_a_later_release_is_newer_not_damaged():
    released("seat = replace(seat, 'PEEK', 'PEEK ZZ=3-1')")
    refusal = run("--name", "Split", typed="y\ny\n", status=1).stderr
    assert ("newer" in refusal, "damaged" in refusal) == (True, False)
    client = Client(application(), cookies={"blackjack_name": "Split"})
    assert client.get("/lobby").json()["trouble"]["offer"] == ""
    refused = client.post("/player", json={"name": "Split", "drop_damaged_hand": True})
    assert "newer" in refused.json()["detail"]
    assert client.post("/player", json={"name": "Insured"}).json()["moves"]


COLUMNS = {
    "rounds": "at for_money bet net bankroll naturals expected mistakes rules dealer hands moves",
    "decisions": "for_money row upcard mistake cost stake cards move chart_move move_values",
}


@pytest.mark.thorough
@pytest.mark.parametrize("table", COLUMNS)
def test_no_damaged_value_in_the_history_hides_the_rest(table):
    seated("T 5 6 T K " * 2 + WIN, "vegas", rounds=["10 hit", "10 hit", "10 stand"]).store.close()
    sound = data_path().read_bytes()
    which = "number = 2" if table == "rounds" else "round = 2"
    for column in COLUMNS[table].split():
        for value in ("'x'", "'[1]'", "'{\"x\": 1}'", "x'ff'", "9e999"):
            data_path().write_bytes(sound)
            execute(f"UPDATE {table} SET {column} = {value} WHERE {which}")
            with closing(Store(data_path())) as store:
                client = Client(create_app(store, Settings()), "Joe")
                assert client.get("/record").status_code == 200, (column, value)
                assert "won 10" in client.post("/do", json={"name": "record.show"}).text


@pytest.mark.thorough
@pytest.mark.parametrize("change", ["rounds SET hands = 'x'", "decisions SET move_values = 'x'"])
def test_stats_names_a_damaged_round_and_shows_the_others(change):
    seated(LOSS + WIN, "vegas", rounds=["10 stand", "10 stand"]).store.close()
    execute(f"UPDATE {change} WHERE {'number' if 'rounds' in change else 'round'} = 1")
    out = run("stats").stdout
    assert ("damaged" in out, "won 10" in out) == (True, True)
    assert "damaged" in run("stats", "--round", 1).stdout
    export = run("stats", "--csv", status=int("rounds" in change))
    assert len(export.stdout.splitlines()) == 3
    assert ("Round 1 is damaged" in export.stderr) == ("rounds" in change)


@pytest.mark.skipif(sys.platform == "win32", reason="needs permission bits")
@pytest.mark.parametrize("closed", ["blackjack.db", "."])
def test_a_file_that_may_not_be_read_is_not_an_empty_record(closed, home):
    seated(WIN, "vegas", rounds=["10 stand"]).store.close()
    (home / closed).chmod(0)
    # Root may read anything, so it steps down once the program is loaded.
    step_down = "os.setuid(65534); " if os.geteuid() == 0 else ""
    script = f"import os, blackjack.cli.stats; {step_down}blackjack.cli.main()"
    done = subprocess.run([sys.executable, "-c", script, "stats"], capture_output=True, text=True)
    (home / closed).chmod(0o700)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Permission denied" in done.stderr


def test_stats_for_a_name_that_nobody_has_says_who_there_is():
    seated(WIN, "vegas", name="Ann", rounds=["10 stand"])
    done = run("stats", "--name", "Anne")
    assert "No rounds yet" in done.stdout
    assert "no player called Anne. The latest players: Ann." in done.stderr


def test_a_move_that_cannot_be_graded_has_not_happened(monkeypatch):
    session = seated(WIN, "vegas")
    session.deal("10")
    before = session.table
    with monkeypatch.context() as patch:
        patch.setattr("blackjack.coach.spot.Spot.values", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            session.play("stand")
    assert session.table == before
    assert session.play("stand")[-1].table.bankroll == 1010


@pytest.mark.thorough
def test_a_locked_database_is_named_as_such_and_can_be_tried_again():
    seated(WIN, "vegas").store.close()
    with Terminal("--plain", "--name", "Joe", "--table", "vegas") as terminal:
        terminal.wait_for("Your bet")
        with closing(sqlite3.connect(data_path())) as other:
            other.execute("BEGIN IMMEDIATE")
            terminal.send("10\r")
            terminal.wait_for("Try again?")
        assert ("Another program" in terminal.raw, "disk" in terminal.raw) == (True, False)
        terminal.send("y\r10\rs\r")
        terminal.wait_for("Bankroll: 1,010")


def test_a_flush_reaches_the_drive_itself():
    with Store(data_path())._transaction() as db:
        assert db.execute("PRAGMA fullfsync").fetchone()[0] == 1


def test_the_page_is_told_when_nothing_is_saved():
    assert Client(application()).get("/lobby").json()["saving"] is True
    assert Client(create_app(Store.unsaved(), Settings())).get("/lobby").json()["saving"] is False
