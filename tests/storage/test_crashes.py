"""The real process, killed at seeded moments."""

import json
import subprocess
import time
from contextlib import closing
from random import Random

import pytest

from blackjack.casino.usual_table import UsualTable
from blackjack.engine.cards import codes
from blackjack.storage.files import data_path
from blackjack.storage.store import Store
from blackjack.table.narration import describe_hand
from tests.program import COMMAND

# Each answer suits some prompt, and the others refuse it.
ANSWERS = ["5", "5 10", "h", "s", "s", "d", "p", "r", "y"]


def output_until_killed(random, others):
    typed = "".join(f"{random.choice(ANSWERS)}\n" for _ in range(3000))
    arguments = [*COMMAND, "--name", "Joe", "--table", "1D LS 90%", "--others", str(others)]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        child.stdin.write(typed.encode())
        child.stdin.flush()
        shown = child.stdout.read(random.randrange(2500, 12_000) + 500 * others)
        time.sleep(random.random() / 200)
        child.kill()
        return (shown + child.stdout.read()).decode(errors="replace")


@pytest.mark.thorough
@pytest.mark.parametrize(("seed", "others"), [(0, 0), (1, 0), (2, 2), (3, 6)])
def test_after_kill_9_the_ledger_is_whole_and_the_hand_resumes(seed, others):
    random, results_shown, resumed, waiting = Random(seed), 0, 0, None
    for kills in range(1, 11):
        shown = output_until_killed(random, others)
        if waiting:
            assert shown.index("unfinished") < shown.index(waiting) < shown.index("? (")
            resumed += 1
        results_shown += shown.count("This round:")
        with closing(Store(data_path())) as store:
            session = UsualTable.enter(store, "Joe")
            with store._transaction() as db:
                assert db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
                (saved,) = db.execute("SELECT saved FROM games").fetchone()
                nets = [row["net"] for row in db.execute("SELECT net FROM rounds")]
        profile, table = session.profile, session.table
        assert results_shown <= profile.rounds == len(nets) <= results_shown + kills
        seat = json.loads(saved)
        settled = 100 * float(dict(seat["seats"])["You"] if session.in_round else profile.bankroll)
        assert settled == 100_000 * (1 + profile.fresh_stakes) + sum(nets)
        assert profile.bankroll == table.bankroll
        waiting = describe_hand(table, table.active, "You") if session.in_round else None
        if waiting:
            assert codes(table.hands[0].cards[:1]) == seat["shoe"][:2]
    assert resumed
