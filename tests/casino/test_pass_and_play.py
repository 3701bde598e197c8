from random import Random

import pytest

from blackjack import BlackjackError, Rules
from blackjack.casino.party import Party, read_guests
from blackjack.casino.usual_table import UsualTable
from blackjack.table.session import Setting
from tests.helpers import open_store, seated
from tests.program import play, report, run

# Against the dealer's 18, the first player has 20, and the second 17 or 20.
FIRST_WINS, BOTH_WIN = "T 9 9 T 8 9 ", "T T 9 T T 9 "
WITH_BOB = ["--with", "Bob"]


def party(cards, table, *guests):
    return Party(seated(cards, "classic"), guests, Setting(Rules.parse(table)))


def test_each_is_asked_by_name_and_plays_from_equal_chips():
    out = play(FIRST_WINS, "10", "25", "s", "s", "q", table="vegas", args=WITH_BOB)
    order = [
        "Chips: Joe 1,000; Bob 1,000.",
        "Joe's bet (5 to 500) [5]:",
        "Bob's bet (5 to 500) [5]:",
        "Joe has 20. Hit,",
        "Bob has 17. Hit,",
        "Joe wins 10!",
        "Bob loses 25.",
        "Chips: Joe 1,010; Bob 975.",
    ]
    assert sorted(order, key=out.index) == order


@pytest.mark.parametrize(
    ("last_round", "ending"),
    [(FIRST_WINS, "Joe takes the match!"), (BOTH_WIN, "Joe and Bob share")],
)
def test_the_first_to_ten_takes_the_match_and_those_level_share_it(last_round, ending):
    out = play(BOTH_WIN * 9 + last_round + BOTH_WIN, *["s", "s", "y"] * 11, args=WITH_BOB)
    assert out.count(f"|   {ending}") == 1
    assert out.index(ending) < out.rindex("Score: Joe 1, Bob 1. First to 10.")


@pytest.mark.thorough
def test_it_is_left_and_resumed_and_touches_nobodys_bankroll_or_record():
    game = party(FIRST_WINS, "vegas", "Bob")
    game.deal("10")
    game.deal("25")
    game.play("stand")
    out = run("--name", "Joe", "--with", "bob", typed="s\n50\nq\n").stdout
    assert out.index("unfinished") < out.index("Bob has 17. Hit") < out.index("Joe 1,010; Bob 975")
    assert "Bob's bet (5 to 500) [25]" in run("--name", "Joe", typed="p\nf\n\n\nn\n").stdout
    assert "Joe 1,000; Bob 1,000" in run("--name", "Joe", typed="p\nf\n\n\ny\n").stdout
    stats = report("stats")
    assert (stats["name"], stats["rounds"], stats["bankroll"]) == ("Joe", 0, "1000.00")


def test_sitting_out_and_new_chips():
    game = party("9 T 9 T " * 3, "5-1000", "Jo")
    assert game.deal("0") == game.deal("0") == []
    game.deal("0")
    game.deal("1000")
    game.play("stand")
    game.deal("0")
    assert game.asking[:2] == ("chips", "Jo cannot cover the minimum bet. Take 1,000 in new chips?")
    game.take_fresh_stake()
    assert game.farewell()[0].text == "Chips: Joe 1,000; Jo 1,000 (new chips once)."


def test_everyone_keeps_a_place():
    game = party("9", "vegas", *"ABCDE")
    with pytest.raises(BlackjackError, match="room for 2"):
        game.deal("5 5 5")
    game.deal("5 5")
    with pytest.raises(BlackjackError, match="room for 1"):
        game.deal("5 5")


def test_guests_names_are_only_labels():
    assert read_guests("Joe", "Jo, Sam 2 and 李,") == ("Jo", "Sam 2", "李")
    for names, cause in {"": "1 to 6", "JOE": "Two players", "a\x1b[0m": "one letter"}.items():
        with pytest.raises(BlackjackError, match=cause):
            read_guests("Joe", names)
    assert "seats 7" in run(*WITH_BOB, "--others", "6", status=2).stderr


@pytest.mark.usefixtures("either_database")
def test_another_program_can_follow_every_step_by_its_number():
    game, random, told = party("9", "1D", "Bob", "Cy"), Random(1), []
    follower = Party(UsualTable.enter(open_store(), "Joe"), ["Bob", "Cy"], game.setting)
    followed = []
    for _ in range(400):
        moves = game.asking.moves
        steps = game.play(random.choice(moves)) if moves else game.deal("5")
        told += [(step.event, step.table) for step in steps if step.event]
        if random.random() < 0.08:
            follower.catch_up()
            followed += follower._game.moments_after(len(followed))
            assert followed == told
    assert len(followed) > 1100
    assert follower._game.moments_after(0) is None


def test_whoever_is_not_asked_waits():
    game = party(FIRST_WINS, "vegas", "Bob")
    game.deal("5")
    game.deal("5")
    game.you = "Bob"
    assert game.asking[:2] == ("wait", "Waiting for Joe.")
