from decimal import Decimal

import pytest

from blackjack import BlackjackError
from blackjack.engine.side_stakes import part_bet
from tests.helpers import seated
from tests.program import play, report, run

PERFECT_PAIR, NO_PAIR = "8h 9c 8h Tc ", "Th 9c Kd Tc "


@pytest.mark.parametrize(
    ("typed", "main", "side"),
    [
        ("10", "10", {}),
        ("10 25 PP=5", "10 25", {"PP": 5}),
        ("21 21+3 2", "21", {"21+3": 2}),
        ("max, Perfect Pairs $2.50, ladies: 1", "max", {"PP": Decimal("2.5"), "LL": 1}),
        ("all in ll1", "all in", {"LL": 1}),
    ],
)
def test_side_bets_are_read_after_the_bet(typed, main, side):
    assert part_bet(typed) == (main, side)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("10 pairs", "Give Perfect Pairs one amount"),
        ("10 pp 1 pairs 2", "Give Perfect Pairs one amount"),
        ("10 ladies 1", "Lucky Ladies is not a side bet at this table"),
        ("10 pairs 60", "takes 1 to 50"),
        ("500 450 pairs 30", "With the side bets that is 1,010"),
    ],
)
def test_a_bad_side_bet_deals_nothing(typed, reason):
    session = seated(NO_PAIR, "PP")
    with pytest.raises(BlackjackError, match=reason):
        session.deal(typed)
    assert (session.in_round, session.table.bankroll) == (False, 1000)


def test_the_record_keeps_side_bets_apart_and_the_bankroll_adds_up():
    session = seated(PERFECT_PAIR + NO_PAIR * 2, "8D S17 PP")
    for bet in ("10 pairs 5", "", "10"):
        session.deal(bet)
        session.play("stand")
    totals = report("stats", "--name", "Joe")
    assert (totals["wins"], totals["losses"], totals["net"]) == (2, 1, "10.00")
    amounts = ("side_bets", "side_net", "side_expected", "bankroll", "in_play")
    assert [float(totals[key]) for key in amounts] == [10, 120, -0.41, 1130, 0]
    assert "+120 on 10 bet; on average -0.41" in run("stats", "--name", "Joe").stdout
    assert "Perfect Pairs, with 5 on it: won 125." in run("stats", "--round", 1).stdout
    assert run("stats", "--csv").stdout.splitlines()[1].endswith(",10.00,15.00,115.00,1115.00")


def test_side_bets_beside_computer_players_are_the_persons_alone():
    session = seated("Th 8h 9c Ts 8h Tc", "PP", others=1)
    session.deal("10 pairs 5")
    assert [len(hand.side_bets) for hand in session.table.hands] == [0, 1]


def test_line_mode_shows_the_price_first_and_offers_the_same_bets_again():
    said = play(PERFECT_PAIR + NO_PAIR, "10 pairs 5", "s", "", "s", "q", table="8D PP")
    assert said.index("House edge 4.10%") < said.index("a pair of one suit! You win 125!")
    assert "[10, Perfect Pairs 5]" in said
    assert "Perfect Pairs: no prize. You lose 5." in said


@pytest.mark.thorough
def test_edge_prices_them_and_the_simulator_says_that_it_leaves_them_out():
    assert report("edge", "--table", "8D PP")["side_bets"] == {"PP": pytest.approx(-0.0409638554)}
    assert "no side bets" in run("simulate", "--table", "PP", "--rounds", 1000).stdout


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("table", "cards", "moves", "words"),
    [
        ("5CC", "2 T 2 T 3 4 5", "hhh", "Five-card Charlie! You win 10!"),
        ("OBO", "6 T 5 9 A", "d", "You lose 10. The double comes back."),
        ("OBO", "8 T 8 T T A", "pss", "takes only the first bet, so this one comes back"),
    ],
)
def test_a_result_under_an_unusual_rule_says_why(table, cards, moves, words):
    assert words in " ".join(play(cards, "10", *moves, "q", table=table).split())
