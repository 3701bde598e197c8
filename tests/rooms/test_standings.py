"""Who is placed where, when a room's game ends."""

from blackjack.rooms.standings import standings_of
from tests.rooms.test_room import ANN, BOB, FIRST_WINS, Evening


def places(ranking):
    return [(place.rank, place.name) for place in ranking]


def test_skill_is_the_share_of_right_moves_and_those_who_are_level_share_a_place():
    # Against a 9, Ann rightly hits five times and stands on 18; Bob four times, and stands on 20.
    evening = Evening("2 2 9 3 4 8  2 2 3 2 4  2 4 3 5", rounds=1)
    evening.room.bet(ANN, "10")
    evening.room.bet(BOB, "10")
    for player, hits in [(ANN, 5), (BOB, 4)]:
        for move in ["hit"] * hits + ["stand"]:
            evening.move(player, move)
    standings = standings_of(evening.room.game)
    assert places(standings.by_skill) == places(standings.by_result) == [(1, "Ann"), (1, "Bob")]


def test_what_a_mistake_cost_is_not_put_down_to_luck():
    # Standing on 11 against a 6 is 0.80 worse than doubling, and the edge takes 0.006 more.
    evening = Evening("6 T 6 5 T T 2", rounds=1)
    evening.round("100", "10")
    ann = standings_of(evening.room.game).by_result[-1]
    assert (ann.result, ann.note) == ("down 100", "Luck cost about 20.")


def test_whoever_played_and_left_keeps_a_place():
    evening = Evening(FIRST_WINS + "T 9 7 9", rounds=2)
    evening.round("10", "10")
    evening.room.leave(ANN)
    evening.room.bet(BOB, "10")
    evening.move(BOB)
    assert places(standings_of(evening.room.game).by_result) == [(1, "Ann"), (2, "Bob")]


def test_a_computer_player_has_a_place_in_a_match_but_none_for_chips():
    for table, placed in [("classic", 3), ("vegas", 2)]:
        evening = Evening("T " * 8, table, others=1, rounds=1)
        evening.round(*["10" if table == "vegas" else ""] * 2)
        assert len(standings_of(evening.room.game).by_result) == placed
