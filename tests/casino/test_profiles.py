import csv
import sqlite3
from contextlib import closing

import pytest

from blackjack import BlackjackError, Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.storage.errors import StaleError
from blackjack.storage.files import data_path
from blackjack.table.session import Setting
from tests.helpers import LOSS, TIE, WIN, open_store, seated
from tests.program import Terminal, report, run


def test_a_returning_player_is_offered_their_name_and_finds_everything():
    session = seated(WIN + LOSS + WIN + WIN + TIE, "classic", name="José", rounds=["stand"] * 3)
    session.sit(Rules.parse("european PEEK"))
    session.deal("25")
    session.play("stand")
    out = run(typed="\np\nt\n\nm\n1\n").stdout
    for found in (
        "[José]",
        "Welcome back",
        "Your own table",
        "Bankroll: 1,025",
        "[25]",
        "José 2, dealer 1",
    ):
        assert found in out
    assert "Welcome back, José!" in run("--name", "JOSE\u0301").stdout


def test_an_unfinished_hand_comes_first_whichever_table_is_asked_for():
    seated("T 9 6 T 4 " + WIN, "vegas").deal("100")
    out = run("--name", "Joe", "--table", "classic", typed="h\ns\n").stdout
    order = ["unfinished", "You have 16", "draw the 4", "Bankroll: 1,100", "The classic game."]
    assert sorted(order, key=out.index) == order


@pytest.mark.usefixtures("either_database")
def test_no_table_change_or_fresh_stake_escapes_a_hand():
    session = seated(LOSS, "5-1000")
    session.deal("1000")
    with pytest.raises(BlackjackError, match="Finish this hand"):
        session.sit(Rules())
    with pytest.raises(BlackjackError, match="cannot cover"):
        session.take_fresh_stake()


def test_a_trial_starts_afresh_and_saves_nothing(home):
    run("--name", "Joe", "--seed", 1, typed="1\ns\n")
    assert not home.exists()
    seated(WIN, "vegas", rounds=["10 stand"])
    assert "Bankroll: 1,000" in run("--name", "Joe", "--table", "vegas", "--cards", WIN).stdout
    assert report("stats")["rounds"] == 1


@pytest.mark.usefixtures("either_database")
def test_two_programs_never_spend_the_same_money():
    first = seated(WIN + LOSS, "vegas")
    second = UsualTable.enter(open_store(), "joe")
    first.deal("500")
    with pytest.raises(StaleError):
        second.deal("400")
    assert second.table == first.table
    second.play("stand")
    with pytest.raises(StaleError):
        first.play("hit")
    assert (first.table.bankroll, first.profile.rounds) == (1500, 1)


def test_the_stale_program_says_so_and_catches_up():
    other = seated(WIN, "vegas")
    with Terminal("--plain", "--name", "Joe", "--table", "vegas") as terminal:
        terminal.wait_for("Your bet")
        other.deal("50")
        terminal.send("10\r")
        terminal.wait_for("Bet 50")
        assert "another window" in terminal.raw
        terminal.send("s\r")
        terminal.wait_for("Bankroll: 1,050")


def test_stats():
    session = seated(WIN * 10 + LOSS * 2 + TIE + "A 9 K 9 " + WIN, "classic", rounds=["stand"] * 10)
    session.sit(Rules.parse("5-1000"))
    for bet in ("500", "500", "10"):
        if session.asking.kind == "chips":
            session.take_fresh_stake()
        session.deal(bet)
        session.play("stand")
    session.deal("7.50")
    session.deal("20")
    expected = {
        "name": "Joe",
        "rounds": 14,
        "wins": 11,
        "losses": 2,
        "pushes": 1,
        "naturals": 1,
        "longest_winning_streak": 10,
        "longest_losing_streak": 2,
        "streak": 1,
        "matches_won": 1,
        "matches_lost": 0,
        "sweeps": 1,
        "net": "-988.75",
        "bankroll": "991.25",
        "in_play": "20.00",
        "fresh_stakes": 1,
    }
    assert report("stats", "--name", "JOE").items() >= expected.items()
    assert "11 won, 2 lost, 1 tied" in run("stats").stdout


def test_the_rounds_export_with_no_formulas():
    seated("8h 6d 8s Tc 3h Kd 2c 5c " + LOSS, "vegas", rounds=["10 split double stand", "5 stand"])
    with closing(sqlite3.connect(data_path())) as db, db:
        db.execute("UPDATE rounds SET dealer = '=1+1' WHERE number = 2")
    first, second = csv.DictReader(run("stats", "--csv").stdout.splitlines())
    assert first | {"time": ""} == {
        "round": "1",
        "time": "",
        "rules": str(Rules.parse("vegas")),
        "hands": "8h 3h Kd | 8s 2c",
        "dealer": "6d Tc 5c",
        "moves": "split double stand",
        "outcomes": "push | loss",
        "bet": "10.00",
        "staked": "30.00",
        "net": "-10.00",
        "bankroll": "990.00",
    }
    assert second["dealer"] == "'=1+1"


@pytest.mark.thorough
def test_a_reset_needs_a_yes_and_touches_one_profile():
    running = seated(WIN, "vegas", rounds=["10 stand"])
    seated(WIN, "vegas", name="Ann", rounds=["10 stand"])
    run("stats", "--name", "Joe", "--reset", typed="\n")
    run("stats", "--name", "Joe", "--reset", status=1)
    run("stats", "--name", "Nobody", "--reset", "--yes", status=2)
    assert report("stats", "--name", "Joe")["rounds"] == 1
    run("stats", "--name", "Joe", "--reset", typed="y\n")
    after = report("stats", "--name", "Joe")
    assert (after["rounds"], after["bankroll"], after["net"]) == (0, "1000.00", "0.00")
    assert report("stats", "--name", "Ann")["rounds"] == 1
    with pytest.raises(StaleError):
        running.deal("10")


def test_a_table_chosen_during_a_hand_is_offered_by_any_program_once_it_is_over():
    seated(WIN, "vegas", rounds=["10"]).head_for(Setting(Rules.parse("european"), 2))
    later = UsualTable.enter(open_store(), "Joe")
    later.play("stand")
    assert later.asking[:2] == ("next table", "On to European:")
    later.move_on()
    assert (later.setting, later.asking.kind) == ((Rules.parse("european"), 2), "bet")
