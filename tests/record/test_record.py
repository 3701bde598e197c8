import math
import re
import shlex

import pytest

from blackjack import Rules
from blackjack.analysis import basic_strategy, expected_return
from blackjack.casino.usual_table import UsualTable
from blackjack.record.overview import record_of
from blackjack.storage.store import Store
from blackjack.strategy import Chart
from blackjack.table.session import Trial
from tests.helpers import BUST, LOSS, WIN, seated
from tests.program import run


@pytest.mark.thorough
def test_always_standing_costs_what_the_analysis_says_and_luck_averages_zero():
    rules, rounds = Rules.parse("1D CSM 0.5-1"), 12_000
    session = UsualTable.enter(Store.unsaved(), "Joe", Trial(seed=1))
    session.sit(rules)
    session.prefer(coach="off")
    for _ in range(rounds):
        session.deal("0.50")
        while session.in_round:
            session.play("stand" if "stand" in session.table.actions else "decline")
        if session.asking.kind == "chips":
            session.take_fresh_stake()
    standing = Chart(dict.fromkeys(basic_strategy(rules), "S"))
    gap = expected_return(rules, chart=standing) - expected_return(
        rules, chart=basic_strategy(rules)
    )
    figures, staked = record_of(session.store, session.profile).breakdown, rounds / 2
    # Three standard errors: a round's cost varies by 0.25 of a bet, and its luck by 1.
    assert float(figures.mistakes) / staked == pytest.approx(gap, abs=0.75 / math.sqrt(rounds))
    assert float(figures.luck) / staked == pytest.approx(0, abs=3 / math.sqrt(rounds))


@pytest.mark.usefixtures("either_database")
def test_the_figures_behind_the_pictures():
    rounds = ["100 hit", "10 hit", "10 stand", "10 insure stand"]
    session = seated(BUST * 2 + WIN + "T A 9 9", "S17", rounds=rounds)
    record = record_of(session.store, session.profile)
    assert [point.actual for point in record.bankroll] == [1000, 900, 890, 900, 885]
    assert record.bankroll[-1].expected == pytest.approx(
        1000 + float(record.breakdown.expected), abs=0.01
    )
    assert record.accuracy == []  # five decisions are too few
    assert (record.mastery["H16", "5"], record.mastery["PT", "9"]) == ((2, 0), (1, 1))
    assert [hand.text for hand in record.costly_hands] == [
        "Hard 16 against a 5: wrong 2 of 2, costing 31.43.",
        "Insurance: wrong 1 of 1, costing 0.39.",
    ]
    assert [past.result for past in record.recent] == ["lost 15", "won 10", "lost 10", "lost 100"]


@pytest.mark.usefixtures("either_database")
def test_a_fresh_stake_lifts_neither_line():
    session = seated(LOSS + WIN, "5-1000", rounds=["1000 stand"])
    session.take_fresh_stake()
    session.deal("10")
    session.play("stand")
    last = record_of(session.store, session.profile).bankroll[-1]
    assert (last.actual, round(last.expected)) == (10, 994)


@pytest.mark.usefixtures("either_database")
def test_a_long_streak_is_called_rare_luck():
    session = seated(WIN * 40, "classic", rounds=["stand"] * 40)
    record = record_of(session.store, session.profile)
    assert (record.for_money, record.bankroll[-1].actual) == (False, 40)
    assert "rare: 1 in 100 players at most would have been luckier" in record.luck_in_words


def test_stats_draws_the_record_and_each_costly_hand_leads_to_its_drill():
    seated(BUST + "T A 9 9", "S17", name="O'Neil", rounds=["100 hit", "10 insure stand"])
    out = run("stats", "--ascii").stdout
    assert out.isascii()
    for part in (
        "beside what was expected",
        "....",
        "Mistakes",
        "hard 16  .  .  .  X",
        "Recent rounds",
    ):
        assert part in out
    commands = [shlex.split(line)[1:] for line in out.splitlines() if "--table" in line]
    assert "You have 16 against a 5" in run(*commands[0]).stdout
    assert "Take insurance?" in run(*commands[1]).stdout


def test_a_round_opens_move_by_move():
    seated(BUST, "vegas", rounds=["10 hit"])
    out = run("stats", "--round", 1).stdout
    assert "10 6 (16): hit. A mistake that cost 2.89: better to stand." in out
    assert re.search(r"Stand +-16.1%.*\n +Hit +-45.0%", out)
    assert "no such round" in run("stats", "--round", 10**30, status=2).stderr


def test_a_newcomer_gets_help_not_zeros(home):
    out = run("stats").stdout
    assert ("No rounds yet" in out, "Next step" in out, "0" in out) == (True, True, False)
    assert not home.exists()


def test_net_is_where_the_graph_ends_side_bets_and_all():
    session = seated(WIN, "vegas PP=25-12-6", rounds=[])
    session.deal("10 pp 5")
    session.play("stand")
    record = record_of(session.store, session.profile)
    assert record.bars["Side bets"] != 0
    assert record.bars["Net"] == record.bankroll[-1].actual - 1000 == session.table.bankroll - 1000
    assert sum(record.bars.values()) == 2 * record.bars["Net"]
