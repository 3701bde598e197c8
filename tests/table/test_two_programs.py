"""What a terminal says when its player has also been playing elsewhere."""

import pytest

from blackjack import Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.storage.files import data_path
from blackjack.storage.store import Store
from tests.helpers import WIN, seated
from tests.program import Terminal, report, run


def elsewhere():
    return UsualTable.enter(Store(data_path()), "Joe")


def test_the_farewell_counts_a_mistake_in_an_unfinished_hand():
    seated(WIN + "T 6 3 T 2", "vegas").store.close()
    out = run("--name", "Joe", "--table", "vegas", typed="10\ns\n10\nh\nq\n").stdout
    assert ("no mistakes" in out, "stand on 13 against a 6" in out) == (False, True)


def test_the_farewell_leaves_out_rounds_played_elsewhere():
    seated(WIN + "T 5 6 T K " + WIN, "vegas").store.close()
    with Terminal("--plain", "--name", "Joe", "--table", "vegas", size=(200, 120)) as terminal:
        terminal.send("10\rs\r")
        terminal.wait_for("Bankroll: 1,010")
        other = elsewhere()
        other.deal("100")
        other.play("hit")
        terminal.send("10\r10\rs\rq\r")
        terminal.wait_for("Thank you")
    assert (
        "won 2 and lost 0. Your chips are up 20." in terminal.raw,
        "no mistakes" in terminal.raw,
    ) == (
        True,
        True,
    )


@pytest.mark.parametrize("moved_to", ["classic", "vegas"])
def test_a_stale_terminal_changes_no_table_and_deals_nothing(moved_to):
    seated(WIN * 3, "classic").store.close()
    with Terminal("--plain", "--name", "Joe", "--table", "classic") as terminal:
        terminal.wait_for("Hit or stand?")
        other = elsewhere()
        other.play("stand")
        other.sit(Rules.parse(moved_to))
        terminal.send("h\r")
        terminal.wait_for("Your bet" if moved_to == "vegas" else "Play again?")
    assert (elsewhere().rules, elsewhere().in_round) == (Rules.parse(moved_to), False)


@pytest.mark.thorough
@pytest.mark.parametrize("key", ["?", "k"])
@pytest.mark.parametrize("mode", ["--plain", "--no-animations"])
def test_a_stale_terminal_gives_no_advice_on_a_finished_hand(key, mode):
    seated(WIN, "vegas").deal("10")
    with Terminal("--name", "Joe", mode) as terminal:
        terminal.wait_for("double")
        elsewhere().play("stand")
        terminal.send(f"{key}\r" if mode == "--plain" else key)
        terminal.wait_for("another window")
        assert ("Coach:" in terminal.raw, "best to" in terminal.raw) == (False, False)
    assert report("stats")["rounds"] == 1
