from collections import Counter

import pytest

from blackjack import Deck, Game, Rules, events
from blackjack.engine.cards import PACK, count_by_value, parse_cards
from blackjack.engine.shoe import Shoe, contents, cut_position, full_shoe
from tests.helpers import dealt


def stand_through(game, bet=5):
    happened = game.deal(bet=bet)
    while game.table.actions:
        happened += game.play("stand" if "stand" in game.table.actions else "decline")
    return happened


def shuffles(happened):
    return [event.source for event in happened if isinstance(event, events.Shuffled)]


def on_table(table):
    return [card for hand in (*table.hands, table.dealer) for card in hand.cards]


def test_one_card_is_burnt_unseen():
    twin = Deck.shuffled(seed=3)
    game = Game(deck=Deck.shuffled(seed=3))
    assert (game.table.cards_left, sum(game.table.seen)) == (51, 0)
    twin.draw()
    assert game.deal()[1].card == twin.draw()


@pytest.mark.parametrize(
    ("table", "cut"),
    [("6D 75%", 234), ("1D 60%", 31), ("1D 62.5%", 33), ("1D 95%", 49), ("CSM", 0)],
)
def test_the_cut_is_the_share_of_the_shoe_rounded(table, cut):
    assert cut_position(Rules.parse(table)) == cut


def test_the_shoe_is_shuffled_after_the_round_that_reaches_the_cut():
    game, taken = Game(Rules.parse("1D 60%"), deck=Deck.shuffled(seed=1), bankroll=9999), 1
    for _ in range(200):
        happened = stand_through(game)
        taken += len(on_table(game.table))
        assert shuffles(happened) == (["shoe"] if taken >= 31 else [])
        taken = 1 if taken >= 31 else taken
        assert (game.table.cards_left, sum(game.table.seen)) == (52 - taken, taken - 1)


def test_a_stack_is_not_shuffled_until_it_is_used_up():
    game = Game(deck=Deck.stacked("T 9 T 9 " * 30))
    assert [shuffles(stand_through(game, None)) for _ in range(30)] == [[]] * 29 + [["shoe"]]


def test_a_stack_that_ends_mid_round_goes_on_from_the_tables_own_packs():
    game = dealt("2 9 3 8", "6D")
    assert game.play("hit")[1] == events.Shuffled("shoe", 311)
    assert (game.table.cards_left, sum(game.table.seen)) == (310, 1)


def test_when_the_shoe_empties_only_the_discards_are_shuffled():
    discards = parse_cards("2h 2d 2c 3h 3d 3c 4h 4d 4c 5h 5d 5c")
    deck = Deck(parse_cards("2s 9s 3s 8s"), _packs=1, _discards=discards)
    game = Game(Rules.parse("1D 95%"), deck=deck)
    game.deal(bet=5)
    assert shuffles(game.play("hit")) == ["discards"]
    assert game.table.hands[0].cards[-1] in discards
    assert game.table.seen == count_by_value(on_table(game.table))
    assert shuffles(game.play("stand")) == ["shoe"]
    assert game.table.cards_left == 51
    assert shuffles(stand_through(game)) == []


def test_with_no_discards_a_spare_pack_finishes_the_round():
    shoe, happened = Shoe(Deck.shuffled(seed=1), Rules.parse("1D 95%")), []
    cards = [shoe.draw(happened) for _ in range(55)]
    assert shuffles(happened) == ["spare pack"]
    assert len(set(cards[:51])) == 51
    shoe.clear_table(happened)
    assert shuffles(happened) == ["spare pack", "shoe"]
    assert not Counter(shoe.deck.draw() for _ in range(51)) - Counter(PACK)
    assert len(shoe.deck) == 0


def test_a_shoes_contents():
    assert full_shoe(Rules.parse("2D")) == count_by_value(PACK * 2) == (8,) * 9 + (32,)
    assert contents(Deck.stacked("A 2")) == (parse_cards("A 2"), [])
