import math
from decimal import Decimal
from statistics import fmean, quantiles

import pytest

from blackjack import Game, Rules
from blackjack.analysis import basic_strategy
from blackjack.analysis.evening import evening
from blackjack.engine.long_run import DrawnAtRandom
from tests.program import report, run


def played_evening(rules, chart, seed, rounds, bets):
    game = Game(rules, deck=DrawnAtRandom(rules.packs, seed), bankroll=10 * bets)
    for _ in range(rounds):
        if game.table.bankroll < 10:
            break
        game.deal(bet=10)
        while (table := game.table).actions:
            game.play(
                chart.move(table.hands[table.active].cards, table.dealer.cards[0], table.actions)
            )
    return float(game.table.bankroll / 10 - bets)


@pytest.mark.thorough
def test_the_outlook_is_what_evenings_in_the_engine_give():
    rules, rounds, bets = Rules.parse("six-to-five"), 60, 10
    chart, end = basic_strategy(rules), evening(rules, rounds, bets)[-1]
    nets = [played_evening(rules, chart, seed, rounds, bets) for seed in range(5000)]
    low, *_, high = quantiles(nets, n=20)
    assert end.risk_of_ruin == pytest.approx(fmean(net < 1 - bets for net in nets), abs=0.02)
    assert end.ahead == pytest.approx(fmean(net > 0 for net in nets), abs=0.02)
    assert (end.low, end.high) == pytest.approx((low, high), abs=0.8)
    assert end.expected == pytest.approx(fmean(nets), abs=0.4)


def test_with_money_to_spare_the_mean_is_the_exact_cost():
    table = report("edge", "--bet", 15, "--hours", 6, "--rounds-per-hour", 70)
    trip = table["trip"]
    assert (trip["rounds"], trip["risk_of_ruin"]) == (420, None)
    assert trip["expected"] == pytest.approx(-6 * table["cost_per_hour"], rel=1e-4)
    assert trip["high"] - trip["low"] == pytest.approx(3.29 * 1.15 * 15 * math.sqrt(420), rel=0.03)


def test_nobody_loses_more_than_they_brought():
    for pocket in ("300USD", "20units", "300"):
        trip = report("edge", "--bet", 15, "--hours", 6, "--bankroll", pocket)["trip"]
        assert -300 <= trip["low"] < -285
        assert 0.45 < trip["risk_of_ruin"] < 0.6
    assert evening(Rules.parse("vegas"), 10_000, 1)[-1].expected >= -1


@pytest.mark.parametrize(
    ("options", "why"),
    [(["--hours", 101], "up to 100 hours"), (["--hours", 0], "1 to"), (["--bankroll", 5], "cover")],
)
def test_an_evening_that_cannot_be_is_refused(options, why):
    assert why in run("edge", *options, status=2).stderr


def test_the_tables_that_a_visitor_should_beware_of():
    costs = [report("edge", "--table", t, "--bet", 15)["cost_per_hour"] for t in ("6:5", "vegas")]
    more = Decimal(costs[0] - costs[1]).quantize(Decimal("0.01"))
    assert f"{more} an hour more" in run("edge", "--table", "six-to-five", "--bet", 15).stdout
    assert "is rare" in run("edge", "--table", "single-deck").stdout
    assert Rules.parse("european double-deck six-to-five") == Rules.parse("european 2D 6:5")
