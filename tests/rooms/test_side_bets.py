from tests.rooms.test_room import ANN, Evening


def test_a_player_who_waits_sees_that_their_side_bet_was_taken():
    room = Evening(table="PP").room
    room.bet(ANN, "10 pairs 2")
    assert room.asking(ANN).text == "You bet 10. Side bets: 2 on Perfect Pairs. Waiting for Bob."
