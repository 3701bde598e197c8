"""A room's rules, with a clock that the test moves."""

from decimal import Decimal
from random import Random

import pytest

from blackjack import BlackjackError
from blackjack.engine.events import RoundEnded
from blackjack.engine.table import net_of
from blackjack.rooms.room import NoSuchRoomError
from blackjack.rooms.standings import standings_of
from blackjack.storage import profiles, rooms
from blackjack.storage.errors import StaleError
from tests.rooms.evening import ANN, BOB, CY, FIRST_WINS, Evening

pytestmark = pytest.mark.usefixtures("either_database")


def test_people_bet_in_any_order_and_the_last_bet_deals():
    evening = Evening(FIRST_WINS)
    room = evening.room
    assert [room.asking(each).kind for each in (ANN, BOB, CY)] == ["bet", "bet", "wait"]
    room.bet(BOB, "25")
    assert (room.asking(BOB).text, evening.table.hands) == ("You bet 25. Waiting for Ann.", ())
    room.bet(ANN, "10")
    assert [room.asking(each).kind for each in (ANN, BOB)] == ["move", "wait"]
    evening.move(ANN)
    evening.move(BOB)
    assert evening.reopened().game.table.bankrolls == {"Ann": 1010, "Bob": 975}
    assert profiles.find(evening.store, "guest 1").bankroll == 1000


def test_nobody_moves_for_another_and_two_moves_at_once_play_one():
    evening = Evening("2 9 9 3 8 9 2 2")
    evening.room.bet(ANN, "10")
    evening.room.bet(BOB, "10")
    with pytest.raises(BlackjackError, match="Ann's turn"):
        evening.move(BOB)
    with pytest.raises(BlackjackError, match="Join"):
        evening.move(CY)
    elsewhere, revision = evening.reopened(), evening.room.revision
    evening.room.react(BOB, "Good luck!")
    evening.room.move(ANN, "hit", revision)
    for room in (evening.room, elsewhere):
        with pytest.raises(StaleError):
            room.move(ANN, "hit", revision)
    assert len(evening.reopened().game.table.hands[0].cards) == 3


def test_the_clock_runs_only_while_someone_is_kept_waiting():
    evening = Evening("T 9 T 9", seconds=20)
    evening.wait(999)
    assert evening.room.seconds_left is None
    evening.room.bet(ANN, "10")
    evening.wait(15)
    evening.room.react(BOB, "Ouch!")
    evening.room.bet(ANN, "20")
    assert evening.room.seconds_left == 5
    evening.wait(5)
    assert ([hand.player for hand in evening.table.hands], evening.room.seconds_left) == (
        ["Ann"],
        20,
    )


def test_whoever_sits_out_is_not_kept_waiting_for_ever():
    evening = Evening()
    evening.room.bet(ANN, "0")
    assert evening.room.asking(ANN).text == "You sit this round out. Waiting for Bob."
    evening.wait(30)
    assert (evening.room.asking(ANN).kind, evening.room.seconds_left) == ("bet", None)


def test_a_hand_out_of_time_declines_and_stands_and_whoever_keeps_missing_is_sat_out():
    evening = Evening("T 9 A T 8 7 " + "T 9 T 9 " + FIRST_WINS)
    evening.room.bet(ANN, "10")
    evening.room.bet(BOB, "10")
    evening.move(ANN, "decline")
    evening.wait(30)
    evening.move(ANN)
    evening.wait(30)
    assert evening.room.game.engine.moves_of("Bob") == ["decline", "stand"]
    evening.round("10")
    assert (evening.room.game.roster.rounds, evening.room.asking(BOB).kind) == (2, "bet")
    evening.room.join(profiles.find(evening.store, "guest 2"))
    evening.room.bet(ANN, "10")
    assert evening.room.asking(ANN).text == "You bet 10. Waiting for Bob."


def test_a_restart_gives_fresh_clocks_and_an_idle_room_is_removed():
    evening = Evening()
    evening.room.bet(ANN, "10")
    evening.now += 3600
    assert rooms.out_of_time(evening.store, evening.now) == [evening.room.code]
    rooms.restart_clocks(evening.store, evening.now)
    assert evening.reopened().seconds_left == 30
    assert rooms.remove_idle(evening.store, since=0) == []
    assert rooms.remove_idle(evening.store, since=10**11) == [evening.room.code]
    for use in (evening.reopened, evening.room.catch_up):
        with pytest.raises(NoSuchRoomError):
            use()


def test_a_latecomer_watches_until_the_next_round_and_equal_names_are_told_apart():
    evening = Evening(FIRST_WINS)
    evening.room.bet(ANN, "10")
    evening.room.bet(BOB, "10")
    evening.room.join(evening.newcomer("ann"))
    with pytest.raises(BlackjackError, match="next round"):
        evening.room.bet(CY, "10")
    evening.move(ANN)
    evening.move(BOB)
    assert evening.table.bankrolls["ann 2"] == 1000


def test_whoever_leaves_stalls_nobody_keeps_their_chips_and_passes_the_role_on():
    evening = Evening(FIRST_WINS)
    room = evening.room
    room.bet(ANN, "10")
    room.bet(BOB, "10")
    with pytest.raises(BlackjackError, match="host"):
        room.remove(BOB, "Ann")
    room.leave(ANN)
    evening.move(BOB)
    assert [*evening.table.bankrolls] == ["Bob"]
    room.join(profiles.find(evening.store, "guest 1"))
    assert (evening.table.bankrolls["Ann"], room.game.roster.maker.name) == (1010, "Bob")
    room.bet(BOB, "10")
    room.remove(BOB, "Ann")
    assert room.game.roster.rounds + bool(evening.table.actions) == 2
    with pytest.raises(BlackjackError, match="removed"):
        room.join(profiles.find(evening.store, "guest 1"))


def test_computer_players_give_their_seats_to_people_and_the_eighth_person_is_refused():
    evening = Evening(names=["Otto"], others=6)
    assert len(evening.table.bankrolls) == 7
    for number in range(6):
        evening.room.join(evening.newcomer("Mabel"))
        assert len(evening.room.game.computers) == 5 - number
    with pytest.raises(BlackjackError, match="full"):
        evening.room.join(evening.newcomer("Late"))
    evening.room.leave(BOB)
    assert len(evening.room.game.computers) == 1


def test_each_seat_keeps_a_box_and_spare_ones_go_to_the_first_who_ask():
    room = Evening(names="ABCD").room
    room.bet(1, "5 5 5")
    with pytest.raises(BlackjackError, match="room for 2"):
        room.bet(2, "5 5 5")


def test_the_ending_tells_luck_from_skill_and_a_rematch_starts_level():
    # Ann stands on 12 against a ten, and Bob on 20. Both win, but Ann has bet more.
    evening = Evening("9 T T 3 T 6 T " + "9 9 T 9 9 T " * 4, "5-1000", rounds=5)
    evening.round("100", "10")
    with pytest.raises(BlackjackError, match="not over"):
        evening.room.rematch(BOB)
    for _ in range(4):
        evening.round("5", "5")
    with pytest.raises(BlackjackError, match="over"):
        evening.room.bet(ANN, "10")
    standings = standings_of(evening.reopened().game)
    assert [place[:3] for place in standings.by_result] == [
        (1, "Ann", "up 80"),
        (2, "Bob", "down 10"),
    ]
    assert [place[:3] for place in standings.by_skill] == [
        (1, "Bob", "100% right"),
        (2, "Ann", "80% right"),
    ]
    assert standings.remark == "Bob played best, and Ann had the luck."
    evening.room.rematch(BOB)
    assert (evening.table.bankrolls, evening.room.asking(ANN).kind) == (
        {"Ann": 1000, "Bob": 1000},
        "bet",
    )


def test_a_leader_who_lost_is_not_called_lucky():
    # Ann stands on 12 against a ten and loses 5. Bob plays well, and loses 100.
    evening = Evening("9 T T 3 8 T " * 5, rounds=5)
    for _ in range(5):
        evening.round("5", "100")
    assert standings_of(evening.room.game).remark == "Bob played best."


def test_new_chips_are_counted_against_you():
    evening = Evening("9 T T 9 T 9 " * 2, "5-1000", rounds=2)
    with pytest.raises(BlackjackError, match="cannot cover"):
        evening.room.top_up(ANN)
    evening.round("1000", "5")
    evening.room.top_up(ANN)
    evening.round("5", "5")
    last = standings_of(evening.room.game).by_result[-1]
    assert (last.name, last.result, "New chips once" in last.note) == ("Ann", "down 1,005", True)


def test_a_classic_room_goes_on_to_ten_wins_through_comings_and_goings():
    evening = Evening(FIRST_WINS * 10, "classic")
    for number in range(10):
        assert not evening.room.game.is_over
        if number == 5:
            evening.room.join(evening.newcomer("Cy"))
            evening.room.leave(CY)
        evening.round("", "")
    assert standings_of(evening.room.game).title == "Ann takes the match!"


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("seed", "table"), list(enumerate(["vegas", "1D LS 90% 100-1000", "european", "classic"]))
)
def test_whatever_people_do_the_chips_add_up_and_a_follower_misses_no_step(seed, table):
    random, evening = Random(seed), Evening(table=table, names="ABC", others=2, rounds=200)
    people = [profiles.find(evening.store, f"guest {n}") for n in (1, 2, 3)]
    people += [evening.newcomer("A") for _ in range(5)]
    room, follower, nets, followed = evening.room, evening.reopened(), {}, 0
    for _ in range(1200):
        person = random.choice(people)
        asking, whim = room.asking(person.id), random.random()
        try:
            if whim < 0.1:
                room.join(person)
            elif whim < 0.13:
                room.leave(person.id)
            elif whim < 0.2:
                evening.wait(30)
            elif asking.moves:
                evening.move(person.id, random.choice(asking.moves))
            elif asking.kind == "chips":
                room.top_up(person.id)
            elif asking.kind == "nothing" and table == "classic":
                room.rematch(person.id)
            else:
                room.bet(person.id, random.choice(["0", "100", "100 200", "max", ""]))
        except BlackjackError:
            pass
        assert (room.seconds_left is not None) == room.game.is_waiting
        if random.random() < 0.1:
            follower.catch_up()
            for event, seen in follower.game.moments_after(followed):
                followed += 1
                for name in seen.bankrolls if isinstance(event, RoundEnded) else ():
                    nets[name] = (
                        nets.get(name, 0) + net_of(seen, name) * room.game.engine.rules.has_bets
                    )
            assert (followed, follower.game.table) == (room.game.stored.steps, evening.table)
            stack = Decimal(2000 if "100-" in table else 1000)
            for member in [] if evening.table.actions else room.game.roster.members:
                given = stack * (1 + room.game.details.top_ups.get(member.name, 0))
                assert room.game.chips_of(member) == given + nets.get(member.name, 0)
    assert followed > 500


def test_side_bets_and_a_charlie_in_a_room():
    evening = Evening("2h Th 9c 2h 9s Tc 2 2 3", "PP 5CC")
    evening.room.bet(ANN, "10 pairs 2")
    evening.room = evening.reopened()
    evening.room.bet(BOB, "10")
    for _ in range(3):
        evening.move(ANN, "hit")
    evening.move(BOB)
    assert evening.table.bankrolls == {"Ann": 1060, "Bob": 1000}
    asked = [evening.room.asking(each) for each in (ANN, BOB)]
    assert [(each.usual_bet, each.usual_side) for each in asked] == [("10", {"PP": 2}), ("10", {})]
