"""Stopping, backing up and restoring, with the real processes."""

import shutil
import signal
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path, PureWindowsPath

import httpx2 as httpx
import pytest

from blackjack.storage.files import uri_of
from tests.helpers import DATA, WIN, execute, seated
from tests.program import Terminal, report, run
from tests.web.site import Server


def play_a_round(server):
    with httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False) as client:
        state = client.post("/player", json={"name": "Joe"}).json()
        path, body = "/deal", {}
        while path == "/deal" or state["moves"]:
            state = client.post(path, json={"revision": state["revision"], **body}).json()["state"]
            path, body = "/move", {"move": "stand"}


def rounds_in_a_copy_of(path):
    copy = shutil.copy(path, path.parent.parent / "copy.db")
    with closing(sqlite3.connect(copy)) as db:
        return db.execute("SELECT count(*) FROM rounds").fetchone()[0]


@pytest.mark.thorough
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT"])
def test_a_stopped_server_leaves_everything_in_the_one_file(stop, home):
    with Server() as server:
        play_a_round(server)
        server.stop_with(getattr(signal, stop))
    assert rounds_in_a_copy_of(home / "blackjack.db") == 1


@pytest.mark.thorough
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("mode", [["--plain"], ["--no-animations"]])
def test_so_does_a_stopped_terminal(mode, stop, home):
    seated(WIN, "classic").store.close()
    with Terminal("--name", "Joe", "--table", "classic", *mode) as terminal:
        terminal.wait_for("stand")
        terminal.send("s\r" if "--plain" in mode else "s")
        terminal.wait_for("Play again?")
        terminal.child.kill(getattr(signal, stop))
        terminal.exit_status()
    assert rounds_in_a_copy_of(home / "blackjack.db") == 1


@pytest.mark.thorough
@pytest.mark.skipif(not Path("/proc").exists(), reason="reads the process's state from /proc")
@pytest.mark.parametrize("moment", [0, 0.1, 0.3])
def test_the_game_ends_with_its_terminal_even_while_dealing(moment):
    with Terminal("--name", "Joe", "--table", "vegas") as terminal:
        terminal.wait_for("Your bet")
        terminal.send("5 5 5\r")
        terminal.wait_for("You bet")
        time.sleep(moment)
        terminal.hang_up()
        deadline = time.monotonic() + 30
        while Path(f"/proc/{terminal.child.pid}/stat").read_text().split()[2] != "Z":
            assert time.monotonic() < deadline, "still running"
            time.sleep(0.05)


@pytest.mark.thorough
@pytest.mark.parametrize("public", [[], ["--public"]])
def test_a_backup_is_whole_while_a_server_runs_and_after_it_is_killed(public, tmp_path):
    running, killed = tmp_path / "running.db", tmp_path / "killed.db"
    with Server(*public) as server:
        play_a_round(server)
        assert "1 player and 1 round." in run("backup", running, *public).stdout
        play_a_round(server)
        assert "in use" in run("restore", running, "--yes", *public, status=1).stderr
    assert "and 2 rounds" in run("backup", killed, *public).stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "killed.db", "running.db"]
    name = "visitors.db" if public else "blackjack.db"
    assert f"2 rounds to {name}." in run("restore", killed, "--yes").stdout


def test_a_restore_asks_and_keeps_what_it_replaces_with_its_log(tmp_path, home):
    backup = tmp_path / "backup.db"
    with Server() as server:
        play_a_round(server)
        run("backup", backup)
        play_a_round(server)
    assert (home / "blackjack.db-wal").stat().st_size
    assert "Nothing was changed" in run("restore", backup, typed="n\n").stdout
    assert "replaced-1" in run("restore", backup, typed="y\n").stdout
    assert report("stats")["rounds"] == 1
    assert "replaced-2" in run("restore", home / "blackjack.db.replaced-1", "--yes").stdout
    assert report("stats")["rounds"] == 2


def test_a_restore_replaces_a_damaged_database_and_upgrades_an_old_backup(tmp_path, home):
    execute((DATA / "format-1.sql").read_text("utf-8"))
    backup = (home / "blackjack.db").rename(tmp_path / "old.db")
    before = backup.read_bytes()
    (home / "blackjack.db").write_bytes(b"rubbish" * 999)
    run("restore", backup, "--yes")
    assert (report("stats")["rounds"], backup.read_bytes()) == (3, before)
    assert (home / "blackjack.db.replaced-1").read_bytes() == b"rubbish" * 999


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b"round,time\n" * 99, "not a database"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:8192].ljust(len(data), b"\xff"), "damaged"),
        (lambda data: data.replace(b"fresh_stakes", b"fresh_snakes"), "profiles.fresh_stakes"),
        (lambda data: data[:60] + b"\0\0\3\0" + data[64:], "newer"),
        (lambda data: data[:68] + b"else" + data[72:], "not one of Blackjack's"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(spoil, cause, tmp_path, home):
    seated(WIN, "vegas", rounds=["10 stand"]).store.close()
    before = (home / "blackjack.db").read_bytes()
    (tmp_path / "bad.db").write_bytes(spoil(before))
    refusal = run("restore", tmp_path / "bad.db", "--yes", status=1).stderr
    assert (cause in refusal, "bad.db" in refusal) == (True, True)
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {"blackjack.db": before}


def test_a_backup_overwrites_nothing_unasked(tmp_path, home):
    assert "no blackjack.db or visitors.db" in run("backup", tmp_path / "none.db", status=1).stderr
    seated(WIN, "vegas").store.close()
    (tmp_path / "notes").write_text("mine")
    run("backup", tmp_path / "notes", typed="n\n", status=1)
    assert (tmp_path / "notes").read_text() == "mine"
    for name in ("blackjack.db", "visitors.db", "visitors.db-wal"):
        assert "itself" in run("backup", home / name, "--yes", status=2).stderr
    assert "no folder" in run("backup", tmp_path / "a" / "b.db", status=2).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no ? in a name")
@pytest.mark.parametrize("name", ["what?mode=rw", "no #1", "100%41", "a b é"])
def test_any_name_will_do_for_a_folder_or_a_backup(name, tmp_path, monkeypatch):
    monkeypatch.setenv("BLACKJACK_HOME", str(tmp_path / name))
    seated(WIN, "vegas", rounds=["10 stand"]).store.close()
    run("backup", tmp_path / f"{name}.db")
    assert "1 player and 1 round" in run("restore", tmp_path / f"{name}.db", "--yes").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="it would ask the network")
@pytest.mark.parametrize(
    "path", [r"\\server\share\a #1.db", r"\\?\UNC\server\share\a.db", r"C:\%41.db"]
)
def test_sqlite_is_given_a_windows_path_exactly(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # here a backslash is part of a name, so the whole path is one
    sqlite3.connect(uri_of(PureWindowsPath(path)), uri=True).close()
    assert [each.name for each in tmp_path.iterdir()] == [path]
