from decimal import Decimal

import pytest

from blackjack import BlackjackError, Deck, Game, Rules, events
from blackjack.analysis.side_bet_odds import side_bet_return
from blackjack.engine.table import net_of
from tests.helpers import dealt, reference


@pytest.mark.parametrize("row", reference("side_bets"), ids=lambda row: row["table"])
def test_the_exact_return(row):
    rules = Rules.parse(row["table"])
    found = side_bet_return(rules.side_bets[0], rules.packs)
    assert found == pytest.approx(float(row["expected_return"]), abs=1e-9)


@pytest.mark.parametrize(
    ("word", "first", "upcard", "second", "net"),
    [
        ("PP", "8h", "9c", "8h", 25),
        ("PP", "8h", "9c", "8d", 12),
        ("PP", "8h", "9c", "8s", 6),
        ("PP", "Kh", "9c", "Qh", -1),
        ("21+3", "8h", "8h", "8h", 100),
        ("21+3", "2h", "3h", "Ah", 40),
        ("21+3", "8h", "8c", "8h", 30),
        ("21+3", "Ah", "Qc", "Kh", 10),
        ("21+3", "Ah", "2c", "Kh", -1),
        ("21+3", "8h", "2h", "8h", 5),
        ("LL", "Qh", "9c", "Qh", 125),
        ("LL", "Qd", "9c", "Qd", 19),
        ("LL", "Ad", "9c", "9d", 9),
        ("LL", "Qh", "9c", "Qd", 4),
        ("LL", "9h", "9c", "9h", -1),
    ],
)
def test_only_the_best_prize_is_paid_and_at_once(word, first, upcard, second, net):
    game = dealt(f"{first} {upcard} {second} 7c", "side-bets", side={word: 1})
    (side,) = game.table.hands[0].side_bets
    assert (side.net, side.prize is None) == (net, net < 0)
    assert game.table.bankroll == 90 + net + (25 if game.table.net else 0)


def test_the_best_prize_is_the_largest_in_an_odd_pay_table():
    game = dealt("2h 3h 4h 7c", "21+3=100-2-30-10-5", side={"21+3": 1})
    assert game.table.hands[0].side_bets[0].net == 10


@pytest.mark.parametrize(("second", "net"), [("As", 1000), ("9s", 125)])
def test_with_no_hole_card_two_queens_wait_for_the_dealer_though_the_hand_is_bust(second, net):
    game = dealt(f"Qh Ks Qh 5c {second}", "ENHC LL", side={"LL": 1})
    assert game.table.hands[0].side_bets[0].net is None
    game.play("hit")
    assert game.table.net == game.table.bankroll - 100 == net - 10


def test_a_side_bet_goes_on_each_box_and_stays_with_the_first_hand_of_a_split():
    game = dealt("8h 9s 6c 8s Ts Tc", "PP", bet=[10, 10], side={"pp": 5}, moves="split")
    assert [[side.net for side in hand.side_bets] for hand in game.table.hands] == [[30], [], [-5]]


def test_a_prize_can_pay_for_a_split():
    game = dealt("8h 6c 8s Tc", "PP", bankroll=15, side={"PP": 5})
    assert "split" in game.table.actions


def test_each_player_has_their_own_side_bets_through_a_save():
    deck = Deck.stacked("8h Th 9c 8h 9h Tc", seed=0)
    game = Game(Rules.parse("side-bets"), deck=deck, players={"Ann": 100, "Bob": 100})
    told = game.deal(bet={"Ann": 10, "Bob": 10}, side={"Ann": {"PP": 2}, "Bob": {"LL": 3}})
    assert events.SideBetSettled(0, "PP", 50, "a pair of one suit") in told
    game = Game.load(game.save())
    game.play("stand")
    game.play("stand")
    assert [net_of(game.table, name) for name in ("Ann", "Bob")] == [40, -3]
    assert game.table.bankrolls == {"Ann": 140, "Bob": 97}


@pytest.mark.parametrize(
    ("table", "side", "reason"),
    [
        ("vegas", {"PP": 5}, "not a side bet at this table. It has none"),
        ("PP", {"LL": 5}, "Lucky Ladies is not .* It has Perfect Pairs"),
        ("PP", {"PP": 51}, "takes 1 to 50"),
        ("PP", {"PP": Decimal("1.2")}, "steps of 0.50"),
        ("PP", {"PP": -5}, "takes 1 to 50"),
        ("PP", {"PP": 1, "pp": 2}, "twice"),
        ("PP", {"PP": 41}, "that is 102, and your bankroll is 100"),
        ("PP", 5, "given like"),
        ("PP", {"Ann": {"PP": 5}}, "not at the table"),
    ],
)
def test_a_refused_side_bet_changes_nothing(table, side, reason):
    game = Game(Rules.parse(table), bankroll=100)
    before = game.save()
    with pytest.raises(BlackjackError, match=reason):
        game.deal(bet=[10, 10], side=side)
    assert game.save() == before


@pytest.mark.parametrize(
    ("bet", "side", "reason"),
    [
        ({"Ann": 5, "Bob": 5}, {"PP": 5}, "Say whose"),
        ({"Ann": 5}, {"Bob": {"PP": 5}}, "Bob: A side bet needs a main bet"),
    ],
)
def test_among_several_players_a_side_bet_needs_an_owner_who_plays(bet, side, reason):
    with pytest.raises(BlackjackError, match=reason):
        Game(Rules.parse("PP"), players={"Ann": 100, "Bob": 100}).deal(bet=bet, side=side)


def test_of_equal_prizes_the_rarest_is_named():
    game = dealt("2h 3h 4h 7c", "21+3=10000-9-9-9-9", side={"21+3": 1})
    assert game.table.hands[0].side_bets[0].prize == "a straight flush"


def test_only_a_prize_that_a_natural_could_better_waits_for_the_dealer():
    game = dealt("Qh As Qh 5c", "side-bets", side={"PP": 1, "LL": 1})
    assert [side.net for side in game.table.hands[0].side_bets] == [25, None]
    game.play("decline")
    assert [side.net for side in game.table.hands[0].side_bets] == [25, 125]


@pytest.mark.parametrize(("limits", "stake"), [("0.5-100", "0.5"), ("25-100", "25")])
def test_the_tables_minimum_is_always_taken_as_a_side_bet(limits, stake):
    game = dealt("8h 9c 8h T", f"PP {limits}", bet=25, side={"PP": Decimal(stake)})
    assert game.table.hands[0].side_bets[0].net == 25 * Decimal(stake)
