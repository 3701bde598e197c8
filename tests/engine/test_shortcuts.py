"""Each of the engine's shortcuts gives what the long way gives."""

import decimal
from decimal import Decimal
from itertools import product

import pytest

from blackjack import BlackjackError, Deck, Player
from blackjack.engine.cards import codes, parse_cards
from blackjack.engine.hands import score
from tests.helpers import dealt


def test_a_running_total_is_the_score_of_the_cards():
    for cards in product(parse_cards("A 2 5 9 T"), repeat=5):
        player = Player()
        for count, card in enumerate(cards, 1):
            player.hit(card)
            assert (player._total, player._soft) == score(cards[:count])


@pytest.mark.parametrize(
    ("cards", "moves", "bet", "offered"),
    [
        ("9 7 7 T", "", 10, "hit stand double"),
        ("8 7 6 T 2", "hit", 10, "hit stand"),
        ("8 7 8 T 8", "split", 10, "hit stand split"),
        ("8 7 8 T", "", 60, "hit stand"),
    ],
    ids=["no pair", "three cards", "after a split", "too poor"],
)
def test_the_moves_of_one_sixteen_are_not_remembered_for_another(cards, moves, bet, offered):
    game = dealt(f"8 7 8 T {cards}", "NDAS")
    assert game.table.actions == ("hit", "stand", "double", "split")
    game.play("stand")
    game.deal(bet=bet)
    for move in moves.split():
        game.play(move)
    assert game.table.actions == tuple(offered.split())


def test_a_seed_gives_the_released_order():
    deck = Deck.shuffled(packs=6, seed=1)
    assert codes(deck.draw() for _ in range(12)) == "8s Ad Ad 5c 4s 4c 2c 4c 2c 6h Ac 8h"


def test_no_sum_in_a_round_uses_the_programs_decimal_context():
    with decimal.localcontext(prec=1, traps=[decimal.Rounded]):
        game = dealt(
            "8 A 8 6 3 9 5 T T",
            bet=Decimal("123.50"),
            bankroll=1000,
            moves="insure split double hit",
        )
        with pytest.raises(BlackjackError, match=r"cannot bet 1,123\.50"):
            game.deal(bet=[500, 500, Decimal("123.50")])
    assert game.table.net == Decimal("61.75")
