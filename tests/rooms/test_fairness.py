"""A result that a person would call fair, and a table that says what it did."""

import pytest

from blackjack import BlackjackError
from blackjack.rooms.room import rooms_with
from blackjack.rooms.standings import standings_of
from blackjack.storage.errors import StaleError
from blackjack.storage.sql import reading
from blackjack.table.rulebook import felt_text, in_brief
from tests.helpers import LOSS, WIN
from tests.rooms.evening import ANN, BOB, CY, FIRST_WINS, Evening


def ranked(evening, order="by_result"):
    return [
        (each.rank, each.name) for each in getattr(standings_of(evening.reopened().game), order)
    ]


def test_one_who_sat_every_round_out_or_came_afterwards_is_not_ranked():
    evening = Evening(LOSS * 5, rounds=5)
    for _ in range(5):
        evening.round("5", "0")
    before = standings_of(evening.room.game)
    assert (ranked(evening), before.title) == (
        [(1, "Ann")],
        "The game is over. Ann played alone: down 25.",
    )
    evening.room.join(evening.newcomer("Cy"))
    evening.room.leave(ANN)
    assert standings_of(evening.reopened().game) == before


@pytest.mark.parametrize("leaves_during_the_last_round", [False, True])
def test_a_match_stays_won_when_its_winner_leaves(leaves_during_the_last_round):
    evening = Evening(FIRST_WINS * 10, "classic")
    for _ in range(9):
        evening.round("", "")
    evening.room.bet(ANN, "")
    evening.room.bet(BOB, "")
    if leaves_during_the_last_round:
        evening.room.leave(ANN)
    else:
        evening.move(ANN)
    evening.move(BOB)
    if not leaves_during_the_last_round:
        evening.room.leave(ANN)
    room = evening.reopened()
    assert standings_of(room.game).title == "Ann takes the match!"
    with pytest.raises(BlackjackError, match="over"):
        room.bet(BOB, "")


def test_a_game_that_an_earlier_release_ended_gets_its_result_on_opening():
    evening = Evening(FIRST_WINS, rounds=1)
    evening.round("10", "10")
    evening.room.game.roster.result = None
    evening.room.game.save()
    assert ranked(evening) == [(1, "Ann"), (2, "Bob")]


def test_the_clocks_moves_are_not_the_players_skill_and_the_player_is_told_of_them():
    evening = Evening(FIRST_WINS * 2)
    evening.room.bet(ANN, "10")
    evening.room.bet(BOB, "10")
    evening.wait(30)
    assert evening.reopened().done_for(ANN) == "Your time ran out, so you stood on 20."
    assert evening.room.game.roster.member(ANN).tally.decisions == 0
    evening.move(BOB)
    evening.room.bet(ANN, "10")
    evening.wait(30)
    assert [evening.room.done_for(each) for each in (ANN, BOB)] == [
        "",
        "Your time ran out, so you sat that round out.",
    ]


def test_one_right_move_does_not_beat_many_with_one_slip():
    evening = Evening(FIRST_WINS + WIN * 10 + "T 9 T 9 K", rounds=12)
    evening.round("5", "5")
    for _ in range(10):
        evening.round("5", "0")
    evening.room.bet(ANN, "5")
    evening.room.bet(BOB, "0")
    evening.move(ANN, "hit")
    assert ranked(evening, "by_skill") == [(1, "Ann")]
    standings = standings_of(evening.room.game)
    assert "Skill is judged on 6 moves of your own, and Bob made fewer." in standings.remark
    assert "Played 1 of 12 rounds." in {each.name: each.note for each in standings.by_result}["Bob"]


def test_a_move_that_follows_a_hint_is_marked_and_earns_no_skill():
    evening = Evening(FIRST_WINS * 6, rounds=6)
    for number in range(6):
        evening.room.bet(ANN, "5")
        evening.room.bet(BOB, "5")
        if not number:
            evening.room.hint(ANN)
        evening.room = evening.reopened()  # another process takes the move
        evening.move(ANN)
        evening.room.hint(BOB)
        evening.move(BOB)
    standings = standings_of(evening.room.game)
    assert [each[1:] for each in standings.by_skill] == [
        ("Ann", "100% right", "5 of 5 moves. Another 1 followed a hint.")
    ]
    assert standings.remark.endswith("Ann and Bob had help from hints.")


def test_a_bet_can_be_changed_before_the_deal_and_is_not_played_again_after_it():
    evening = Evening(FIRST_WINS * 2)
    seen = evening.room.revision
    evening.room.bet(ANN, "50", seen)
    evening.room.bet(ANN, "10", seen)
    evening.room.bet(BOB, "5", seen)
    assert evening.table.hands[0].stake == 10
    evening.move(ANN)
    evening.move(BOB)
    with pytest.raises(StaleError, match="earlier round"):
        evening.room.bet(ANN, "10", seen)
    assert not evening.reopened().game.details.placed


def test_a_match_of_a_few_rounds_does_not_say_first_to_ten():
    rules = Evening(table="classic").table.rules
    assert in_brief(rules, 5) == "One deck. Hit or stand. Most wins in 5 rounds."
    assert felt_text(rules, 5).startswith("Most wins in 5 rounds")


@pytest.mark.parametrize("name", ["Zebedee", "rules"])
@pytest.mark.parametrize("when", ["in a hand", "at the end"])
def test_an_erased_visitors_name_leaves_the_room_and_the_game_goes_on(name, when):
    evening = Evening(FIRST_WINS * 2, "side-bets", names=("Ann", name), rounds=2)
    evening.round("10", "10 PP=1")
    evening.room.react(BOB, "Ouch!")
    evening.room.bet(ANN, "10")
    evening.room.bet(BOB, "10 PP=1")
    if when == "at the end":
        evening.move(ANN)
        evening.move(BOB)
    evening.room.forget(BOB)
    with reading(evening.store) as db:
        kept = [
            *db.execute("SELECT details, saved FROM games"),
            *db.execute("SELECT saved FROM game_rounds"),
        ]
    assert "Zebedee" not in repr([tuple(row) for row in kept])
    evening.room = evening.reopened()
    if when == "in a hand":
        evening.move(ANN)
    assert ranked(evening) == [(1, "Ann"), (2, "A guest")]


def test_a_player_can_find_the_rooms_that_they_are_in():
    evening = Evening(names=("Ann", "Bob", "Cy"))
    evening.room.leave(CY)
    assert [rooms_with(evening.store, each) for each in (BOB, CY)] == [[evening.room.code], []]
