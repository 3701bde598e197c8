import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from blackjack.casino.usual_table import UsualTable
from blackjack.storage.errors import DiskError
from blackjack.storage.files import data_path
from blackjack.storage.schema import MIGRATIONS
from blackjack.storage.store import Store
from tests.helpers import DATA, WIN, execute, seated
from tests.program import report, run


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_every_format_opens_whole(version):
    execute((DATA / f"format-{version}.sql").read_text("utf-8"))
    stats = report("stats", "--name", "José")
    assert (stats["rounds"], stats["net"], stats["bankroll"]) == (3, "30.00", "1005.00")
    assert stats["mistakes"] == "-0.94"
    assert len(run("stats", "--csv").stdout.splitlines()) == 4
    session = UsualTable.enter(Store(data_path()), "José")
    assert (session.match, session.last_bets) == (({"You": 1}, 0), (25,))
    assert str(session.table.hands[0]) == "10♥ 6♦ (16)"
    assert str(session.play("hit")[-1].table.hands[0]) == "10♥ 6♦ 4♣ (20)"


@pytest.mark.parametrize("command", [["--name", "Joe"], ["stats"]])
def test_a_newer_database_is_refused_untouched(command):
    seated(WIN, "vegas").store.close()
    execute("PRAGMA user_version = 999")
    before = data_path().read_bytes()
    assert "newer Blackjack" in run(*command, typed="y\n1\n", status=1).stderr
    assert data_path().read_bytes() == before


def overwrite(path):
    path.write_bytes(b"not a database\n" * 500)


def truncate(path):
    os.truncate(path, 5000)


def scribble(path):
    path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff"))


def replace_with_another_programs(path):
    path.unlink()
    execute("CREATE TABLE recipes (name)")


@pytest.mark.thorough
@pytest.mark.parametrize("damage", [overwrite, truncate, scribble, replace_with_another_programs])
def test_a_damaged_database_is_named_and_never_overwritten(damage, home):
    seated(WIN, "vegas", rounds=["10 stand"]).store.close()
    damage(data_path())
    damaged = data_path().read_bytes()
    assert str(data_path()) in run("stats", status=1).stderr
    assert str(data_path()) in run("--name", "Joe", typed="n\nn\n").stdout
    assert "Dealer shows" in run("--name", "Joe", typed="n\ny\n1\n").stdout
    assert data_path().read_bytes() == damaged
    assert "Dealer shows" in run("--name", "Joe", typed="y\n1\n").stdout
    assert (home / "blackjack.db.damaged-1").read_bytes() == damaged


@pytest.mark.thorough
@pytest.mark.parametrize(
    "change",
    [
        "games SET saved = '{}'",
        "games SET saved = 'x'",
        "games SET details = 'x'",
        "games SET revision = 'x'",
        "profiles SET bankroll = 'x'",
    ],
)
def test_a_profile_that_cannot_be_read_counts_as_damage(change):
    seated(WIN, "vegas").store.close()
    execute(f"UPDATE {change}")
    assert "damaged" in run("--name", "Joe").stdout
    assert "Dealer shows" in run("--name", "Joe", typed="y\n1\n").stdout


def test_with_nowhere_to_save_it_offers_to_play_unsaved(home):
    home.write_text("a file, where the folder should be")
    out = run("--name", "Joe", typed="y\n1\n").stdout
    order = ["Cannot save", "Play without saving?", "Nothing will be saved", "Dealer shows"]
    assert sorted(order, key=out.index) == order


def test_an_action_that_cannot_be_saved_has_not_happened():
    session = seated(WIN, "vegas")
    session.deal("10")
    before = session.table
    with session.store._transaction() as db:
        db.execute("PRAGMA query_only = ON")
    with pytest.raises(DiskError, match="read-only or full"):
        session.play("stand")
    assert session.table == before


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")
def test_on_a_full_disk_unsaved_play_goes_on_from_the_saved_hand():
    session = seated(WIN * 2, "vegas", rounds=["100 stand"])
    session.deal("10")
    session.store.close()
    full_disk = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
    done = subprocess.run(
        [sys.executable, "-Bc", f"{full_disk}; import blackjack.__main__", "--name", "Joe"],
        input="y\ns\n",
        capture_output=True,
        text=True,
    )
    assert "Play without saving?" in done.stdout
    assert "Bankroll: 1,110" in done.stdout
    assert report("stats")["rounds"] == 1


def test_programs_that_start_together_share_one_new_database():
    with ThreadPoolExecutor(8) as pool:
        ids = pool.map(lambda _: UsualTable.enter(Store(data_path()), "Joe").profile.id, range(8))
    assert set(ids) == {1}
