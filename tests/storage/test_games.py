"""What is stored of a game and of its rounds, and what is left when one is dropped."""

from decimal import Decimal

import pytest

from blackjack import Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.storage import games, profiles
from blackjack.storage.errors import DamagedGameError, StaleError
from blackjack.storage.games import ROOM, Slot
from blackjack.storage.history import checked_rows
from tests.helpers import LOSS, WIN, execute, open_store, seated


def played(store, slot):
    game = games.create(store, slot)._replace(revision=1, saved="a game")
    games.save(store, game)
    return game


@pytest.fixture
def store():
    store = open_store()
    profiles.enter(store, "joe", "Joe")
    return store


def test_a_program_that_has_fallen_behind_can_neither_save_nor_note_advice(store):
    slot = Slot(1, "daily")
    behind = played(store, slot)
    games.save(store, latest := behind._replace(revision=2))
    games.note_advice(store, behind, "stand")
    with pytest.raises(StaleError):
        games.save(store, behind._replace(revision=2, saved="another"))
    assert games.find(store, slot) == latest


def test_a_game_that_was_cleared_is_not_brought_back_by_a_program_that_still_shows_it(store):
    game = played(store, Slot(1))
    games.clear(store, Slot(1))
    with pytest.raises(StaleError):
        games.save(store, game._replace(revision=2))


def test_a_reset_empties_a_players_own_games_but_not_a_room_that_they_made(store):
    own, shared = Slot(1, "daily"), Slot(1, ROOM, "ABCD")
    for slot in (own, shared):
        played(store, slot)
    profiles.reset(store, profiles.find(store, "joe"))
    assert [games.find(store, slot).saved for slot in (own, shared)] == [None, "a game"]


def stored_round(session):
    (stored,) = checked_rows.rounds(session.store, session.profile.id, 1, 1)
    return stored


def test_a_stored_round_has_every_bet_and_counts_each_once():
    session = seated("8h T A 8h T 9", "PP")
    session.deal("10 20, pairs 1")
    for move in ("insure", "decline", "stand", "stand"):
        session.play(move)
    stored = stored_round(session)
    assert [(hand.stake, hand.insurance) for hand in stored.hands] == [(10, 5), (20, 0)]
    assert (stored.bet, stored.net) == (30, 25 + 25 - 5 - 10)


def after_dropping_the_hand(session):
    session.store.close()
    execute("UPDATE games SET saved = 'x'")
    store = open_store()
    with pytest.raises(DamagedGameError) as damage:
        UsualTable.enter(store, "Joe")
    profiles.drop_hand(store, damage.value)
    return UsualTable.enter(store, "Joe")


def test_dropping_a_hand_keeps_what_side_bets_won():
    session = seated("Th 9 Th 9 " + WIN, "PP")
    session.deal("10, pairs 2")
    session.play("stand")
    session.deal("10")
    assert after_dropping_the_hand(session).profile.bankroll == 1000 + 10 + 50


def test_dropping_a_hand_keeps_a_fresh_stake_and_takes_no_points_for_money():
    session = seated(WIN + LOSS + WIN, "classic", rounds=["stand"])
    session.sit(Rules.parse("5-1000"))
    session.deal("1000")
    session.play("stand")
    session.take_fresh_stake()
    session.deal("10")
    assert after_dropping_the_hand(session).profile.bankroll == 1000


def test_dropping_a_hand_drops_its_moves_and_no_earlier_ones():
    session = seated(WIN + "2 9 3 9 4", "vegas", rounds=["10 stand", "10 hit"])
    session = after_dropping_the_hand(session)
    kept = [checked_rows.decisions(session.store, session.profile.id, each) for each in (1, 2)]
    assert [len(each) for each in kept] == [1, 0]


def test_advice_excuses_a_move_only_until_the_next():
    session = seated("2 9 3 9 4", "vegas", rounds=["10"])
    session.count()
    slot = Slot(session.profile.id)
    assert games.find(session.store, slot).advised == "hit"
    session.play("hit")
    assert games.find(session.store, slot).advised is None


def test_the_most_that_can_be_bet_is_a_whole_number_of_steps():
    session = seated("A 9 K 9 " + WIN, "6:5 1-5000", rounds=["1"])
    assert session.table.bankroll == Decimal("1001.20")
    session.deal("max")
    assert session.table.hands[0].stake == 1001
