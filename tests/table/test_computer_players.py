import csv
from random import Random

import pytest

from blackjack import BlackjackError, Rules
from blackjack.analysis import basic_strategy
from blackjack.casino.usual_table import UsualTable
from blackjack.engine.cards import count_by_value
from blackjack.engine.events import CardDealt, DealerDrew, HoleCardRevealed, MovePlayed, Shuffled
from blackjack.storage.store import Store
from blackjack.table.session import Trial
from tests.helpers import seated
from tests.program import play, report, run
from tests.web.client import Client, application

# Mabel has 16 and draws a 2, you have 20, and Otto has 11 and draws a 9. The dealer has 17.
ROUND = "T T 5 7 6 T 6 T 2 9 "


def test_they_play_the_chart_from_the_same_shoe_and_never_run_out_of_chips():
    rules, random = Rules.parse("2D LS 50-500"), Random(1)
    session, chart = UsualTable.enter(Store.unsaved(), "Joe", Trial(seed=1)), basic_strategy(rules)
    session.sit(rules, 4)
    seen, their_moves, before = [], 0, None
    while session.profile.rounds < 400:
        if session.asking.kind == "chips":
            session.take_fresh_stake()
        moves = session.asking.moves
        for step in session.play(random.choice(moves)) if moves else session.deal("50"):
            match step.event:
                case CardDealt(_, card) | DealerDrew(card) | HoleCardRevealed(card):
                    seen.append(card)
                case Shuffled():
                    seen = []
                case MovePlayed(hand, move) if step.brisk:
                    cards, upcard = before.table.hands[hand].cards, before.table.dealer.cards[0]
                    assert move == chart.move(cards, upcard, before.event.actions)
                    their_moves += 1
            before = step
        assert session.table.seen == count_by_value(seen)
        assert len({hand.player for hand in session.table.hands}) == 5
    assert their_moves > 1600


def test_the_record_and_the_coach_heed_only_you():
    seated(ROUND, "vegas", others=2, rounds=["10 stand"])
    stats = report("stats")
    assert (stats["net"], stats["bankroll"], stats["mistakes"]) == ("10.00", "1010.00", "0.00")
    (row,) = csv.DictReader(run("stats", "--csv").stdout.splitlines())
    assert (row["hands"], row["moves"], row["bet"]) == ("Ts Ts", "stand", "10.00")


def test_they_make_room_for_your_other_hands():
    session = seated("T " * 8 + "9 " * 8, "vegas", others=6)
    session.deal("5 5 5")
    players = [hand.player for hand in session.table.hands]
    assert players == ["Mabel", "Otto", "Priya", "You", "You", "You", "Hugo"]
    with pytest.raises(BlackjackError, match="0 to 6"):
        session.sit(Rules(), 7)


def test_none_of_them_has_your_name():
    assert [*seated("9", "vegas", name="mabel", others=1).table.bankrolls] == ["Otto", "You"]


def test_in_a_match_they_score_and_the_dealer_does_not():
    out = play(ROUND, "s", args=["--others", "2"])
    assert "Score: Mabel 1, Joe 1, Otto 1. First to 10." in out


def test_a_match_alone_outlasts_a_game_in_company():
    session = seated("T 9 T 9 " + ROUND, "classic", rounds=["stand"])
    session.sit(Rules(), 2)
    session.deal()
    session.play("stand")
    session.sit(Rules())
    assert session.match == ({"You": 1}, 0)


def test_line_mode_seats_them_from_the_menu_and_tells_their_turns_in_words():
    out = run("--name", "Joe", "--cards", ROUND, typed="p\nt\no\n9\n2\n1\n10\ns\n").stdout
    order = [
        "Please choose 0, 1",
        "At the table: Mabel, you and Otto.",
        "You bet 10. Mabel bets 5. Otto bets 10.",
        "Mabel draws the 2",
        "Hit, stand, double or split?",
        "Otto doubles the bet to 20.",
        "Otto wins 20!",
        "This round: +10. Bankroll: 1,010.",
    ]
    assert sorted(order, key=out.index) == order


def test_the_api_seats_them_and_says_whose_each_hand_is():
    seated(ROUND, "vegas")
    client = Client(application(), "Joe")
    client.command("/table", rules="vegas", others=2).raise_for_status()
    update = client.command("/deal", bet="10").json()
    state = update["state"]
    assert [hand["player"] for hand in state["table"]["hands"]] == ["Mabel", "", "Otto"]
    assert (state["table"]["bankroll"], state["asking"]["kind"]) == ("990.00", "move")
    assert {step["hand"] for step in update["steps"] if step["event"] == "MovePlayed"} == {0}
    assert client.command("/table", rules="vegas", others=7).status_code == 400
