import copy
import decimal
import pickle
import re
from decimal import Decimal

import pytest

from blackjack import Action, BlackjackError, Deck, Game, Outcome, Rules, events
from blackjack.engine.cards import Card, codes
from tests.helpers import dealt, reference


@pytest.mark.parametrize(
    "row",
    reference("rounds") + reference("more_rounds") + reference("variant_rounds"),
    ids=lambda row: row["shows"],
)
def test_scripted_round(row):
    bankroll = Decimal(row["bankroll"])
    bets = [Decimal(bet) for bet in row["bets"].split()]
    side = {word: Decimal(stake) for word, stake in re.findall(r"(\S+)=(\S+)", row.get("side", ""))}
    game = dealt(row["cards"], row["table"], bet=bets, bankroll=bankroll, side=side)
    for move in row["moves"].split():
        if move.startswith("!"):
            before = game.table
            with pytest.raises(BlackjackError):
                game.play(move[1:])
            assert game.table == before
        else:
            game.play(move)
    assert game.table.actions == ()
    assert game.table.bankroll - bankroll == game.table.net == Decimal(row["net"])
    assert len(game.table.dealer.cards) == int(row["dealer_cards"])


def test_a_round_is_told_as_events():
    game = Game(Rules.parse("S17"), deck=Deck.stacked("T A 9 5 2 K"), bankroll=100)
    card = Card.parse
    assert game.deal(bet=10) == [
        events.RoundStarted((10,)),
        events.CardDealt(0, card("T")),
        events.DealerDrew(card("A")),
        events.CardDealt(0, card("9")),
        events.HoleCardDealt(),
        events.MovesOffered(0, (Action.INSURE, Action.DECLINE)),
    ]
    assert game.play("insure") == [
        events.MovePlayed(0, Action.INSURE, 5),
        events.DealerPeeked(False),
        events.InsuranceSettled(0, -5),
        events.MovesOffered(0, (Action.HIT, Action.STAND, Action.DOUBLE)),
    ]
    assert game.play(Action.STAND) == [
        events.MovePlayed(0, Action.STAND, 0),
        events.HoleCardRevealed(card("5")),
        events.DealerDrew(card("2")),
        events.HandSettled(0, Outcome.WIN, 10),
        events.RoundEnded(5),
    ]


@pytest.mark.parametrize(
    ("cards", "moves", "dealer_cards", "net"),
    [
        ("A 6 K", "", 1, 15),
        ("A T K 5", "", 2, 15),
        ("A T K A", "", 2, 0),
        ("T T 6 K", "hit", 1, -10),
        ("T 9 6", "surrender", 1, -5),
        ("T T 6 2", "surrender", 2, -5),
        ("T A 6 K", "decline hit", 1, -10),
        ("T A 6 K 2", "insure hit", 2, -15),
        ("8 T 8 3 9 T A", "split double stand", 2, -30),
    ],
)
def test_a_european_dealer_takes_a_card_only_if_it_decides_something(
    cards, moves, dealer_cards, net
):
    table = dealt(cards, "ENHC LS", moves=moves).table
    assert (len(table.dealer.cards), table.net) == (dealer_cards, net)


@pytest.mark.parametrize(
    ("table", "cards", "moves", "move", "reason"),
    [
        ("ND", "6 6 5 T", "", "double", "no doubling"),
        ("D10", "6 6 3 T", "", "double", "hard 10-11"),
        ("D9", "6 6 2 T", "", "double", "hard 9-11"),
        ("D9", "6 6 6 T", "", "double", "hard 9-11"),
        ("S17", "2 6 3 T 4", "hit", "double", "first two cards"),
        ("NDAS", "8 6 8 T 3", "split", "double", "after a split"),
        ("HSA", "A 6 A T 3", "split", "double", "aces never double"),
        ("HSA", "A 6 A T A", "split", "split", "Aces cannot be split again"),
        ("RSA", "A 6 A T A", "split", "hit", "one card only"),
        ("SPL0", "8 6 8 T", "", "split", "no splitting"),
        ("SPL1", "8 6 8 T 8", "split", "split", "2 hands at most"),
        ("S17", "8 6 9 T", "", "split", "equal value"),
        ("NS", "T T 6 9", "", "surrender", "no surrender"),
        ("LS", "T T 2 9 4", "hit", "surrender", "first move"),
        ("S17", "T T 6 9", "", "insure", "not on offer"),
        ("S17", "T A 6 9", "", "hit", "Insurance comes first. You can insure or decline"),
        ("S17", "T T 6 9", "", "fold", "'fold' is not a move. You can hit, stand or double"),
        ("S17", "T T 6 9", "", None, "not a move"),
        ("S17", "T T 9 9", "stand", "hit", "Deal first"),
    ],
)
def test_an_illegal_move_gets_its_reason(table, cards, moves, move, reason):
    with pytest.raises(BlackjackError, match=reason):
        dealt(cards, table, moves=moves).play(move)


@pytest.mark.parametrize(
    ("table", "cards"), [("D9", "4 6 5"), ("D9", "5 6 6"), ("D10", "4 6 6"), ("D10", "5 6 6")]
)
def test_the_ends_of_a_doubling_range_may_double(table, cards):
    assert "double" in dealt(f"{cards} T", table).table.actions


def test_a_move_that_cannot_be_paid_for_is_not_offered():
    assert dealt("8 A 8 9", bankroll=Decimal("14.50")).table.actions == ("hit", "stand")
    assert dealt("8 A 8 9", bankroll=15).table.actions == ("insure", "decline")
    assert dealt("8 A 8 9", bankroll=20, moves="insure").table.actions == ("hit", "stand")
    with pytest.raises(BlackjackError, match="not have enough"):
        dealt("8 6 8 9", bankroll=19).play("split")


def test_insurance_skips_only_the_box_that_cannot_pay():
    table = dealt("T T A 9 9 7", bet=[50, 10], bankroll=70).table
    assert (table.active, table.actions) == (1, ("insure", "decline"))


def test_a_surrendered_half_is_back_in_time_for_the_next_box():
    table = dealt("T 6 T 6 5 9", "LS", bet=[20, 10], bankroll=30, moves="surrender").table
    assert table.bankroll == 10
    assert "double" in table.actions


def test_each_box_has_its_own_splits():
    game = dealt("8 9 6 8 9 T 8", "SPL1", bet=[10, 20], moves="split")
    assert [(codes(h.cards), h.box, h.stake, h.from_split) for h in game.table.hands] == [
        ("8s 8s", 0, 10, True),
        ("8s", 0, 10, True),
        ("9s 9s", 1, 20, False),
    ]


def test_a_doubled_hand_shows_its_stake_and_result():
    (hand,) = dealt("6 6 5 T 9 K", moves="double").table.hands
    assert (hand.stake, hand.doubled, hand.outcome, hand.net) == (20, True, Outcome.WIN, 20)


def test_a_bust_is_settled_before_the_next_box_plays():
    table = dealt("T 9 7 6 9 T K", bet=[10, 10], moves="hit").table
    assert [hand.outcome for hand in table.hands] == [Outcome.BUST, None]
    assert (table.hole_card_down, table.net) == (True, None)


@pytest.mark.parametrize(
    ("bet", "reason"),
    [
        (None, "needs a bet"),
        (0, "more than zero"),
        (-10, "more than zero"),
        (Decimal("NaN"), "must be a number"),
        (Decimal("sNaN"), "must be a number"),
        (Decimal("Infinity"), "must be a number"),
        (Decimal("1e999999"), "between 0 and"),
        (Decimal("1e-999999"), "steps of 0.50"),
        (Decimal("7.25"), "steps of 0.50"),
        (Decimal("4.50"), "limits: 5 to 500"),
        (Decimal("500.50"), "limits: 5 to 500"),
        (101, "your bankroll is 100"),
        ([60, 60], "cannot bet 120"),
        ([], "1 to 3 hands"),
        ([5, 5, 5, 5], "1 to 3 hands"),
        (10.0, "int or a Decimal"),
        (True, "int or a Decimal"),
        ("10", "int or a Decimal"),
    ],
)
def test_a_bad_bet_is_refused_with_its_reason(bet, reason):
    game = Game(Rules.parse("vegas"), bankroll=100)
    before = game.table
    with pytest.raises(BlackjackError, match=reason):
        game.deal(bet=bet)
    assert game.table == before


def test_the_limits_themselves_may_be_bet():
    assert dealt("2 2 7 3 3 7", bet=[5, 500], bankroll=505).table.bankroll == 0
    assert dealt("2 7 3 7", "0.5-1", bet=Decimal("0.5")).table.bankroll == Decimal("99.5")


@pytest.mark.parametrize("bankroll", [-1, Decimal("0.001"), Decimal("NaN"), 1.5, "100"])
def test_a_bad_bankroll_is_refused(bankroll):
    with pytest.raises(BlackjackError, match="bankroll"):
        Game(bankroll=bankroll)


def test_a_round_cannot_be_dealt_over_another():
    with pytest.raises(BlackjackError, match="Finish this round first"):
        dealt("T 9 6 8").deal(bet=10)


def test_with_no_bets_a_round_is_one_unit_and_the_bankroll_rests():
    table = dealt("6 6 5 T 9 K", "NOBET", bankroll=0, moves="double").table
    assert (table.net, table.bankroll) == (2, 0)
    with pytest.raises(BlackjackError, match="no bets"):
        Game().deal(bet=10)


def test_money_is_exact_whatever_the_programs_decimal_precision():
    with decimal.localcontext(prec=2):
        table = dealt("A 6 K 5", bet=Decimal("123.50"), bankroll=Decimal("1234.56")).table
    assert table.bankroll == Decimal("1419.81")


def test_render_hides_the_hole_card_unless_asked():
    game = dealt("Ah 9c 7d Ks", "classic")
    assert game.render(show_dealers_hand=False) == "Dealer: 9♣ ?? (9)\nPlayer: A♥ 7♦ (soft 18)"
    assert game.render() == game.render(show_dealers_hand=False)
    assert game.render(show_dealers_hand=True).startswith("Dealer: 9♣ K♠ (19)\n")
    game.play("stand")
    assert game.render() == "Dealer: 9♣ K♠ (19)\nPlayer: A♥ 7♦ (soft 18), loss"
    assert Game().render() == "No cards are dealt yet."


def test_render_shows_stakes_results_and_the_active_hand():
    assert dealt("T 9 7 6 9 T K", bet=[10, 20], moves="hit").render().splitlines() == [
        "Dealer: 7♠ ?? (7)",
        "Hand 1: 10♠ 6♠ K♠ (bust 26), stake 10, bust -10",
        "Hand 2: 9♠ 9♠ (18), stake 20 <",
        "Bankroll: 70",
    ]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_game_can_be_copied_mid_round(duplicate):
    game = dealt("T 9 6 8 2")
    assert duplicate(game).play("hit") == game.play("hit")


def test_a_bust_box_leaves_the_rest_of_the_bankroll_for_the_next():
    table = dealt("T 6 7 6 5 T K", bet=[10, 10], bankroll=30, moves="hit").table
    assert "double" in table.actions


def test_the_table_shows_insurance_and_each_card_seen():
    game = dealt("2 A 9 5 K 4 3", moves="insure")
    assert (game.table.rules, game.table.hands[0].insurance) == (game.rules, 5)
    assert (game.table.cards_left, game.table.seen) == (308, (1, 1, 0, 0, 0, 0, 0, 0, 1, 0))
    game.play("stand")
    assert game.table.seen == (1, 1, 0, 1, 1, 0, 0, 0, 1, 1)


def test_a_european_dealer_has_no_card_face_down():
    assert dealt("T 9 6", "ENHC").table.hole_card_down is False
    assert (Game().table.hole_card_down, Game().table.active) == (False, None)


def test_a_move_is_exact_too_whatever_the_precision():
    game = dealt("6 6 5 T 9 K", bet=Decimal("123.50"), bankroll=1000)
    with decimal.localcontext(prec=2):
        game.play("double")
    assert "stake 247, win +247" in game.render()


@pytest.mark.parametrize(
    ("table", "cards", "moves", "results"),
    [
        ("OBO", "8 T 8 6 K 3 9 A", "split hit double", [("bust", -10), ("push", 0)]),
        ("OBO", "8 T 8 3 9 6 K A", "split double hit", [("loss", -10), ("push", 0)]),
        ("OBO", "8 T 8 6 K 7 K 5", "split hit hit", [("bust", -10), ("bust", -10)]),
        ("OBO", "T T 2 K A", "double", [("bust", -10)]),
        ("OBO", "T T 2 K 5", "double", [("bust", -20)]),
        ("OBO LS", "T T 6 A", "surrender", [("loss", -10)]),
        ("OBBO", "6 T 5 T A", "double", [("loss", -10)]),
        ("OBBO", "T T 2 K", "double", [("bust", -20)]),
        ("OBBO", "8 T 8 3 9 T A", "split double stand", [("loss", -10), ("loss", -10)]),
        ("OBO ES", "T A 6 K", "insure surrender", [("surrender", -5)]),
        ("5CC", "2 T 2 T 2 2 2 2 T", "split hit hit hit stand", [("win", 10), ("loss", -10)]),
        ("6CC", "2 T 2 T 3 4 T", "hit hit hit", [("win", 10)]),
        ("5CC", "2 T 2 T 4 4 T", "hit hit hit", [("bust", -10)]),
        ("5CC", "2 T 2 6 3 4 T 5", "hit hit hit", [("win", 10)]),
        ("2:1", "A 9 K 7", "", [("natural", 20)]),
    ],
)
def test_rules_from_abroad_settle_each_hand(table, cards, moves, results):
    hands = dealt(cards, table, moves=moves).table.hands
    assert [(hand.outcome, hand.net) for hand in hands] == results


@pytest.mark.parametrize(
    ("table", "cards", "moves", "net"),
    [
        ("OBO", "T T 6 K A", "hit", -10),
        ("OBO", "T 9 2 K A", "double", -20),
        ("ENHC", "T T 2 K A", "double", -20),
        ("OBBO", "T T 2 K A", "double", -20),
    ],
)
def test_a_bust_that_no_natural_would_return_needs_no_second_card(table, cards, moves, net):
    table = dealt(cards, table, moves=moves).table
    assert (len(table.dealer.cards), table.net) == (1, net)


@pytest.mark.parametrize(
    ("table", "cards", "moves"),
    [("OBO", "T T 2 K 5", "double"), ("5CC", "2 T 2 6 3 4 T 5", "hit hit hit")],
)
def test_the_dealer_draws_no_third_card_for_a_late_bust_or_a_charlie_of_21(table, cards, moves):
    assert len(dealt(cards, table, moves=moves).table.dealer.cards) == 2
