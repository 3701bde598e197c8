"""No other account on the machine can read the saved games."""

import os
import stat
import sys
from contextlib import closing

import pytest

from blackjack.storage.files import data_path, set_aside
from blackjack.storage.store import Store
from tests.program import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs permission bits")


@pytest.fixture(autouse=True)
def careless_umask():
    usual = os.umask(0)
    yield
    os.umask(usual)


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def open_to_others(folder):
    return sorted(path.name for path in folder.iterdir() if mode_of(path) != 0o600)


def as_an_earlier_release_left_it():
    for name in ("blackjack.db", "visitors.db"):
        Store(data_path(name)).close()
        data_path(name).chmod(0o644)
    data_path().parent.chmod(0o755)


def test_a_new_folder_and_all_in_it(home):
    with closing(Store(data_path())):
        assert len(list(home.iterdir())) == 3  # with -wal and -shm
        assert (mode_of(home), open_to_others(home)) == (0o700, [])


@pytest.mark.parametrize("command", ["stats", "backup", "restore"])
def test_older_files_are_closed_and_the_users_own_are_left(command, home, tmp_path):
    file = tmp_path / "games.db"
    as_an_earlier_release_left_it()
    file.write_bytes(data_path().read_bytes())
    kept = ["blackjack.db.damaged-1", "blackjack.db.damaged-1-wal", "visitors.db.replaced-12"]
    for name in [*kept, "blackjack.db.txt", "notes"]:
        (home / name).write_text("old")
    run(command, *([] if command == "stats" else [file, "--yes"]))
    assert (mode_of(home), open_to_others(home)) == (0o755, ["blackjack.db.txt", "notes"])
    assert mode_of(file) == (0o666 if command == "stats" else 0o600)


def test_the_journals_of_an_older_program_that_still_runs(home):
    with closing(Store(data_path())):
        for path in home.iterdir():
            path.chmod(0o644)
        Store(data_path()).close()
        assert open_to_others(home) == []


def test_a_damaged_file_that_is_set_aside(home):
    home.mkdir()
    data_path().write_text("rubbish")
    assert mode_of(set_aside(data_path())) == 0o600


def test_the_usual_folder_is_ours_to_close(monkeypatch, tmp_path):
    monkeypatch.delenv("BLACKJACK_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "usual")
    as_an_earlier_release_left_it()
    Store(data_path()).close()
    assert (mode_of(tmp_path / "usual"), open_to_others(tmp_path / "usual")) == (0o700, [])
