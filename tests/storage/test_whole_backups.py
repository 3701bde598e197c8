"""One backup holds both the local players and the visitors."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from blackjack.storage import nesting
from blackjack.storage.backups import back_up
from blackjack.storage.store import Store
from tests.helpers import DATA, execute
from tests.program import run

BOTH = ["blackjack.db", "visitors.db"]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.db"


def fill(home, names=BOTH):
    for name in names:
        execute((DATA / "released" / name).with_suffix(".sql").read_text("utf-8"), name)
        Store(home / name).close()
    return {name: rows_of(home / name) for name in names}


def rows_of(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def everything_in(home):
    files = [path for path in home.iterdir() if not path.name.endswith(("-wal", "-shm"))]
    return {path.name: rows_of(path) for path in files}


@pytest.mark.parametrize("names", [BOTH, ["blackjack.db"], ["visitors.db"]])
def test_whatever_is_in_the_folder_comes_back(names, home, file):
    before = fill(home, names)
    assert [line.split()[1] for line in run("backup", file).stdout.splitlines()] == names
    shutil.rmtree(home)
    run("restore", file, "--yes")
    assert everything_in(home) == before
    assert sorted(path.name for path in file.parent.iterdir()) == ["games.db", "home"]


def test_a_restore_asks_about_both_and_keeps_both(home, file, monkeypatch):
    saved = fill(home)
    monkeypatch.setattr(nesting, "_PIECE", 1000)
    back_up(file)
    for name in BOTH:
        execute("UPDATE profiles SET bankroll = 1", name)
    later = everything_in(home)
    question = run("restore", file, typed="n\n").stderr
    assert all(str(home / name) in question for name in BOTH)
    assert everything_in(home) == later
    run("restore", file, typed="y\n")
    assert everything_in(home) == saved | {f"{name}.replaced-1": later[name] for name in BOTH}


def test_the_local_players_can_be_read_with_plain_sql(home, file):
    local = fill(home)["blackjack.db"]
    back_up(file)
    assert [line for line in rows_of(file) if "visitors_file" not in line] == local


def test_no_trace_of_the_visitors_is_restored_to_the_local_file(home, file):
    fill(home)
    back_up(file)
    run("restore", file, "--yes")
    assert b"visitor:" not in (home / "blackjack.db").read_bytes()


def test_visitors_who_have_all_gone_do_not_replace_the_local_players(home, file):
    Store(home / "visitors.db").close()
    back_up(file)
    local = fill(home, ["blackjack.db"])["blackjack.db"]
    run("restore", file, "--yes")
    assert rows_of(home / "blackjack.db") == local


def test_public_takes_the_visitors_alone(home, file):
    visitors = fill(home)["visitors.db"]
    run("backup", file, "--public")
    assert rows_of(file) == visitors
    back_up(file)
    shutil.rmtree(home)
    run("restore", file, "--public", "--yes")
    assert everything_in(home) == {"visitors.db": visitors}


@pytest.mark.parametrize(
    ("name", "flags"), [("blackjack.db", []), ("visitors.db", []), ("visitors.db", ["--public"])]
)
def test_a_plain_copy_as_earlier_releases_made_goes_where_it_came_from(name, flags, home, file):
    before = fill(home)
    (home / name).rename(file)
    run("restore", file, "--yes", *flags)
    assert everything_in(home) == before


def test_local_players_never_become_visitors(home, file):
    fill(home, ["blackjack.db"])
    back_up(file)
    assert "Leave out --public" in run("restore", file, "--public", "--yes", status=2).stderr
    execute("UPDATE profiles SET key = 'visitor:1' WHERE id = 1")
    back_up(file)
    assert "mixes local players" in run("restore", file, "--yes", status=2).stderr


def test_a_backup_that_was_put_in_place_by_hand_can_be_backed_up(home, file):
    before = fill(home)
    back_up(file)
    shutil.copy(file, home / "blackjack.db")
    back_up(file)
    shutil.rmtree(home)
    run("restore", file, "--yes")
    assert everything_in(home) == before


def test_neither_is_replaced_while_one_is_in_use(home, file):
    fill(home)
    back_up(file)
    with closing(Store(home / "visitors.db")):
        assert "visitors.db is in use" in run("restore", file, "--yes", status=1).stderr
    assert sorted(path.name for path in home.iterdir()) == BOTH


@pytest.mark.parametrize("piece", ["substr(piece, 1, 9000)", "x''", "7"])
def test_neither_is_replaced_if_the_visitors_in_the_backup_are_damaged(piece, home, file):
    before = fill(home)
    back_up(file)
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(f"UPDATE visitors_file SET piece = {piece}")
    assert str(file) in run("restore", file, "--yes", status=1).stderr
    assert everything_in(home) == before


def test_a_damaged_database_is_named_and_the_last_backup_is_kept(home, file):
    fill(home)
    back_up(file)
    before = file.read_bytes()
    (home / "visitors.db").write_bytes(b"rubbish" * 999)
    assert "visitors.db are damaged" in run("backup", file, "--yes", status=1).stderr
    assert file.read_bytes() == before


def test_postgres_takes_one_of_the_two_and_says_so(cluster, home, file):
    fill(home)
    saved, url = back_up(file), cluster.new_database()
    local = run("restore", file, "--database", url, "--yes")
    assert f"Restored {saved['blackjack.db']}" in local.stdout
    assert "visitors.db is left out" in local.stderr
    visitors = run("restore", file, "--database", url, "--public", "--yes")
    assert f"Restored {saved['visitors.db']}" in visitors.stdout
    assert saved["blackjack.db"][:2] != saved["visitors.db"][:2]
