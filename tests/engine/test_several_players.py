import copy
import dataclasses
import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import BlackjackError, Deck, Game, Rules, events
from blackjack.engine.cards import PACK
from blackjack.engine.table import seen_by
from tests.engine.crowds import NAMES, seeds
from tests.helpers import any_rules


def table_for(cards, rules="vegas", **players):
    return Game(Rules.parse(rules), deck=Deck.stacked(cards), players=players)


def test_boxes_go_in_seat_order_and_whoever_is_left_out_sits_out():
    game = table_for("2 3 4 7 T T T T", Ann=100, Bob=250, Cy=50)
    game.deal(bet={"Cy": [5, 6], "Ann": 10})
    hands = [(hand.player, hand.box, hand.stake, hand.total) for hand in game.table.hands]
    assert hands == [("Ann", 0, 10, 12), ("Cy", 1, 5, 13), ("Cy", 2, 6, 14)]
    assert (game.table.bankrolls, game.table.bankroll) == ({"Ann": 90, "Bob": 250, "Cy": 39}, 379)
    assert "Cy, hand 2: 4♠ 10♠ (14), stake 6\nBankrolls: Ann 90, Bob 250, Cy 39" in game.render()


def test_a_rich_neighbour_pays_for_nobody():
    game = table_for("8 8 A 8 8 9", Ann=10, Bob=1000)
    game.deal(bet={"Ann": 10, "Bob": 10})
    assert (game.table.player, game.table.actions) == ("Bob", ("insure", "decline"))
    game.play("decline")
    assert (game.table.player, game.table.actions) == ("Ann", ("hit", "stand"))
    game.play("stand")
    assert "split" in game.table.actions


def test_without_bets_everyone_is_dealt_unless_some_are_named():
    game = table_for("T T 9 T T 9 T 9 9 T", "classic", Ann=0, Bob=0)
    game.deal()
    game.play("stand")
    assert game.play("stand")[-1] == events.RoundEnded(2)
    assert game.table.player is None
    game.deal(bet={"Bob": None})
    assert [hand.player for hand in game.table.hands] == ["Bob"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (lambda game: game.deal(bet=10), "who bets what"),
        (lambda game: game.deal(bet={}), "Nobody"),
        (lambda game: game.deal(bet={"Zed": 10}), "'Zed' is not at the table. Seated: Ann,"),
        (lambda game: game.deal(bet={"Ann": 10, "Bob": 60}), "Bob: You cannot bet 60"),
        (lambda game: game.deal(bet={"Ann": [5] * 4}), "1 to 3"),
        (lambda game: game.deal(bet={"Ann": [5] * 3, "Bob": [5] * 3, "Cy": [5, 5]}), "7 boxes"),
        (lambda game: game.join("Ann"), "already"),
        (lambda game: game.join(" "), "name"),
        (lambda game: game.join(["Di"]), "name"),
        (lambda game: game.join("Di", bankroll=-1), "0 or more"),
        (lambda game: game.leave("Zed"), "not at the table"),
        (lambda game: Game(players=["Ann"]), "players="),
        (lambda game: Game(players={"Ann": 5}, bankroll=5), "no other"),
        (lambda game: Game(players=dict.fromkeys("ABCDEFGH", 5)), "full"),
        (lambda game: Game().join("Ann"), "one player"),
    ],
)
def test_what_is_refused_changes_nothing(command, cause):
    game = table_for("T", Ann=100, Bob=50, Cy=100)
    before = game.save()
    with pytest.raises(BlackjackError, match=cause):
        command(game)
    assert game.save() == before


def test_nobody_comes_goes_or_moves_out_of_turn_during_a_round():
    game = table_for("T T 9 T T 9", Ann=100, Bob=100)
    game.deal(bet={"Ann": 5, "Bob": 5})
    for command in (lambda: game.join("Cy"), lambda: game.leave("Bob")):
        with pytest.raises(BlackjackError, match="Finish this round"):
            command()
    with pytest.raises(BlackjackError, match="Ann's turn"):
        game.play("stand", player="Bob")
    assert (seen_by(game.table, "Bob").actions, seen_by(game.table, "Bob").bankroll) == ((), 95)


def test_a_table_is_a_value():
    table = table_for("T", Ann=100).table
    assert {table, copy.deepcopy(table), pickle.loads(pickle.dumps(table))} == {table}
    assert dataclasses.asdict(table)["bankrolls"] == {"Ann": 100}
    with pytest.raises(TypeError):
        table.bankrolls["Ann"] = 0


def one_box(table):
    return table.hands[table.active].box


@settings(max_examples=100)
@given(any_rules(peek=True), seeds, st.sampled_from(PACK))
def test_swapping_the_hole_card_changes_nothing_visible(rules, seed, other):
    cards, random = Random(seed).choices(PACK, k=200), Random(seed)
    stacks = (cards, [*cards[:7], other, *cards[8:]])
    games = [
        Game(rules, deck=Deck.stacked(s), players=dict.fromkeys(NAMES[:3], 99)) for s in stacks
    ]
    told = [
        game.deal(bet=dict.fromkeys(NAMES[:3], 5 if rules.has_bets else None)) for game in games
    ]
    while all(game.table.hole_card_down for game in games):
        assert told[0] == told[1]
        assert games[0].table == games[1].table
        assert games[0].render() == games[1].render()
        move = random.choice(games[0].table.actions)
        told = [game.play(move) for game in games]
    telling = [isinstance(e, events.HoleCardRevealed | events.DealerPeeked) for e in told[0]]
    assert told[0][: telling.index(True)] == told[1][: telling.index(True)]


def test_a_players_own_view_has_nothing_of_one_who_sits_out_or_has_left():
    game = Game(Rules.parse("vegas"), deck=Deck.stacked("T 9 T 9"), players={"Ann": 50, "Bob": 70})
    assert seen_by(game.table, "Ann").bankroll == 50
    game.deal(bet={"Bob": 10})
    with pytest.raises(BlackjackError, match="'Cy' is not at the table"):
        game.play("stand", player="Cy")
    game.play("stand")
    game.leave("Bob")
    assert (game.table.net, seen_by(game.table, "Ann").net) == (10, 0)
    with pytest.raises(BlackjackError, match="1 to 100 characters"):
        game.join("x" * 101)


def test_nothing_that_a_game_hands_out_can_be_changed():
    game = Game(Rules.parse("vegas"), deck=Deck.stacked("T A 6 5 2 T"))
    happened = game.deal(bet=10) + game.play("insure") + game.play("hit") + game.play("stand")
    for made in [*happened, game.table, game.table.dealer, *game.table.hands]:
        assert {pickle.loads(pickle.dumps(made))} == {made}
        for field in dataclasses.fields(made):
            with pytest.raises(dataclasses.FrozenInstanceError):
                setattr(made, field.name, None)
