from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Deck, Game, Rules
from blackjack.coach.advice import advise, grade
from blackjack.coach.analyses import study_of
from blackjack.coach.spot import Spot
from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.long_run import LongGame
from blackjack.practice.hands import deal
from blackjack.record.overview import record_of
from blackjack.record.past_rounds import past_rounds
from blackjack.screens.actions import action
from blackjack.screens.parts import Grid
from blackjack.strategy.chart import kind_of
from tests.app.player import AppPlayer
from tests.app.test_features import drill_of, right_answer
from tests.helpers import any_variant, seated
from tests.rooms.evening import ANN, BOB, Evening


@settings(max_examples=40)
@given(any_variant(), st.integers(0, 10**6))
def test_any_play_keeps_the_money_straight_and_survives_saving(rules, seed):
    random = Random(seed)
    game = Game(rules, deck=Deck.shuffled(packs=rules.packs, seed=seed), bankroll=45)
    while (before := game.table.bankroll) >= 10 and random.random() < 0.93:
        game.deal(bet=10)
        while game.table.actions:
            assert game.table.bankroll >= 0
            game = Game.load(game.save())
            game.play(random.choice(game.table.actions[::-1][:3]))
        table = game.table
        assert table.bankroll - before == table.net
        assert all(hand.net >= -hand.stake for hand in table.hands)
        assert {card for hand in table.hands for card in hand.cards} <= {*rules.pack}


def test_the_first_shoe_of_a_long_run_is_shuffled_without_its_tens():
    games = [LongGame(Rules.parse("spanish"), seed) for seed in range(40)]
    ranks = {game.deal(bet=5)[1].card.rank for game in games}
    assert (len(ranks) > 8, "T" in ranks) == (True, False)


def test_a_free_bet_needs_no_bankroll():
    game = Game(Rules.parse("free-bet"), deck=Deck.stacked("8 6 8 T 3 K 2 9 K"), bankroll=10)
    game.deal(bet=10)
    for move in ("split", "double", "double"):
        game.play(move)
    assert [(hand.stake, hand.free) for hand in game.table.hands] == [(10, 10), (0, 20)]
    assert game.table.bankroll == 50


@pytest.mark.parametrize(
    ("table", "cards", "moves", "said"),
    [
        ("spanish", "8h 9c 6h Qs 7h", "h", "6-7-8 in one suit pays 2 to 1! You win 20!"),
        ("spanish", "Kh 6c 5d Qs 6h", "h", "21 always wins here"),
        ("spanish", "6h 9c 5d Qs 2h", "d", "lose the first bet, and take the double back?"),
        ("spanish", "6h 9c 5d Qs 2h", "dr", "lose 10. The double comes back."),
        ("free-bet", "6h 6c 5d Ts", "", "double for free"),
        ("free-bet", "8h 6c 8d Ts", "", "Double\nSplit free"),
        ("free-bet", "6h 6c 5d Ts 9h 2c", "d", "You double, with a free bet of 10."),
        ("free-bet", "Th 6c Td Ts 6h", "s", "exactly 22, which is no bust"),
        ("free-bet", "8h Tc 8d Ts 9h 9c", "pss", "It was a free bet, so nothing is lost."),
    ],
)
def test_what_is_new_is_explained_as_it_is_met(table, cards, moves, said):
    assert said in AppPlayer(cards, table).answer("10").choose(*moves).text


@pytest.mark.parametrize(
    ("hand", "upcard", "said"),
    [
        ("6s 8s", "5", "Hit. A 7 would make 6-7-8"),
        ("Kh 4c", "5", "Stand."),
        ("2 3 4 2 4", "2", "Hit. With 5 cards you are near a bonus"),
    ],
)
def test_the_coach_gives_the_bonus_as_its_reason(hand, upcard, said):
    spot = Spot.of(Rules.parse("spanish"), parse_cards(hand), Card.parse(upcard))
    assert advise(spot, by_chart=True).text.startswith(said)


@pytest.mark.thorough
@pytest.mark.parametrize("table", ["spanish", "free-bet"])
def test_each_special_cell_can_be_drilled_and_its_move_is_no_mistake(table):
    rules, random = Rules.parse(table), Random(1)
    cells = [cell for cell in study_of(rules).stakes if kind_of(cell[0])]
    for spot, cell in random.sample([(deal(rules, each, random), each) for each in cells], 120):
        assert spot.cell == cell or spot.cell[0][0] == "P"
        verdict = grade(spot, spot.chart_move)
        assert (
            verdict.is_mistake,
            "Rule" in verdict.figures or "exception" in verdict.figures,
        ) == (False, True)
        assert max(verdict.values.values()) - verdict.values[spot.chart_move] < 0.05


@pytest.mark.parametrize("table", ["spanish", "free-bet"])
def test_a_drill_the_chart_and_the_trip(table):
    player = AppPlayer().do(action("practice.start", rules=table, only="dearest"))
    while drill_of(player).question:
        player.answer(right_answer(drill_of(player)))
    assert drill_of(player).state.right == 20
    assert "Chance of ending ahead" in player.do(action("trip.cost", rules=table)).text
    player.do(action("casino.sit", rules=table)).choose("t")
    extra = {"spanish": "After a double", "free-bet": "On a free bet"}[table]
    assert [grid.title for grid in player.parts(Grid)][-1] == extra


def test_the_record_prices_a_slip_on_a_free_hand_by_the_bet_that_it_could_win():
    joe = seated("8h 7c 8d Ts Th 4c", "free-bet", rounds=["10 split stand stand"])
    record = record_of(joe.store, joe.profile)
    assert (record.breakdown.net, -4 < record.breakdown.mistakes < -0.5) == (10, True)
    assert "free bet" in record.costly_hands[0].text
    assert not past_rounds(joe.store, joe.profile, 1, 1)[0].is_damaged


def test_the_clock_stands_on_a_doubled_hand_in_a_room():
    evening = Evening("6h K 9c 5d K Qs 2h", "spanish")
    for player in (ANN, BOB):
        evening.room.bet(player, "10")
    evening.move(ANN, "double")
    evening.wait(30)
    assert evening.reopened().game.table.player == "Bob"
