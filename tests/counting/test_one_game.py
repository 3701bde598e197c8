"""One game, described once, is the same game in every tool."""

import math
import re
import shlex
from decimal import Decimal

import pytest

from blackjack import Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.coach.analyses import plays_of
from blackjack.counting import saved
from blackjack.counting.long_run import long_run
from blackjack.practice.choice import plan_for
from blackjack.practice.drill_run import Practice
from blackjack.simulation import simulate
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.counting import SYSTEMS, CountSystem
from blackjack.strategy.ramp import Ramp
from tests.helpers import open_store
from tests.program import report, run

GAMES = {
    "a count alone": "--count hi-lo",
    "published plays, held bets": '--count hi-lo --table "6D H17 25-150" --indices --others 2',
    "computed plays": '--count zen --table "2D S17 65% 10-500" --indices --ramp 1:1,3:3,5:6,8:8'
    " --bet 20 --bankroll 800units --rounds-per-hour 90",
}


def session_from(flags):
    """One round, so that it has a record."""
    run("play", "--name", "Joe", *flags, typed="0\nq\n")
    host = UsualTable.enter(open_store(), "Joe")
    return host, saved.saved_setups(host)[0].game


def asked_in(host, drill, questions=150):
    practice = Practice.start(host.store, host.profile, plan_for(host, {"drill": drill}))
    return practice, [practice._asker().ask(None, None) for _ in range(questions)]


@pytest.mark.thorough
@pytest.mark.parametrize("flags", GAMES.values(), ids=GAMES)
def test_every_tool_has_the_same_ramp_plays_pace_and_win(flags):
    flags = shlex.split(flags)
    simulated = report("simulate", *flags, "--rounds", "40M", "--seed", 1)
    host, game = session_from(flags)
    (session,) = report("stats", "--name", "Joe")["counting"]

    assert (str(game.ramp), game.unit) == (simulated["ramp"], Decimal(simulated["bet"]))
    assert game.bankroll / game.unit == simulated["bankroll"]
    assert session["rounds_per_hour"] == simulated["rounds_per_hour"]
    in_money = float(game.unit) * game.rounds_per_hour
    assert float(session["perfect_win_per_hour"]) == pytest.approx(
        simulated["mean"] * in_money, abs=2.5 * simulated["standard_error"] * in_money
    )
    assert math.sqrt(long_run(game).variance) / float(game.unit) == pytest.approx(
        simulated["sd"], rel=0.03
    )

    table = ["--table", simulated["rules"], "--count", simulated["count"]]
    listed = report("indices", *table)["indices"]
    assert simulated["index_plays"] == (listed if "--indices" in flags else [])
    graded = [index.as_dict() for index in plays_of(game)]
    assert {(*each.values(),) for each in graded} == {
        (*each.values(),)[:-1] for each in simulated["index_plays"]
    }
    drill, _ = asked_in(host, "indices", 0)
    assert {(*each.as_dict().values(),) for each in drill._asker()._indices} == {
        (*each.values(),)[:-1] for each in listed
    }

    drill, questions = asked_in(host, "bets")
    for question in questions:
        (bet,) = game.bets(int(question.figures[0]))
        assert drill._asker().judge(question, str(bet)).right


@pytest.mark.thorough
def test_a_plans_command_plays_the_plans_game():
    flags = ["--table", "2D S17 15-1000", "--others", 1, "--indices", "--bankroll", "4000USD"]
    options = [*flags, "--rounds", "700k", "--seed", 1]
    plan, text = report("plan", *options), run("plan", *options).stdout
    assert not plan["meets_risk"]
    assert plan["sitting_out"]["meets_risk"]
    label, command = re.search(r"(Practise .*)\n  blackjack play (.*)", text).groups()
    assert label.startswith("Practise sitting out")
    _, game = session_from(shlex.split(command))
    wanted = plan["sitting_out"]
    assert (str(game.ramp), game.unit) == (wanted["ramp"], Decimal(wanted["bet"]))
    assert game.rounds_per_hour == plan["rounds_per_hour"] == 140
    assert long_run(game).win * 140 == pytest.approx(
        wanted["win_per_hour"], abs=2.5 * wanted["standard_error"]
    )
    assert "DAS" not in text.partition("Practise")[0]


@pytest.mark.thorough
@pytest.mark.parametrize("name", SYSTEMS)
def test_a_count_alone_is_a_winning_game(name):
    game = CountersGame.of(count=CountSystem.parse(name))
    assert long_run(game).win / float(game.unit) > 0.004


def test_the_usual_game_wins_at_a_small_risk():
    result = simulate(Rules.parse("vegas"), count="hi-lo", rounds=4e7, seed=1)
    game = CountersGame.of()
    assert result.as_dict()["ramp"] == str(game.ramp) == "1:1,2:4,3:8,4:12"
    assert result.mean > 0.004 + 2 * result.standard_error
    run = long_run(game)
    assert math.exp(-2 * run.win * float(game.bankroll) / run.variance) < 0.05


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("table", "ramp", "others"),
    [("1D H17 65%", "1:1,2:4,3:8,4:12", 0), ("1D H17 50%", "1:1,2:2,3:3", 2)],
)
def test_the_long_run_without_the_simulator_is_within_a_twentieth_of_it(table, ramp, others):
    rules = Rules.parse(table)
    result = simulate(rules, count="hi-lo", ramp=ramp, others=others, rounds=6e7, seed=1)
    game = CountersGame.of(rules, ramp=Ramp.parse(ramp), others=others)
    assert long_run(game).win / float(game.unit) == pytest.approx(result.mean, rel=0.05)


def test_no_bet_goes_past_the_limits():
    rules, ramp = Rules.parse("6D H17 25-100"), "1:1,2:4,3:8,4:12"
    held = simulate(rules, count="hi-lo", ramp=ramp, rounds=2e7, seed=1)
    assert held.as_dict()["ramp"] == "1:1,2:4"
    assert held.mean < -2 * held.standard_error
    assert held.with_ramp(ramp).mean == held.mean
    assert max(row.units for row in held.with_ramp("1-12").by_count) == 4
    assert held.with_ramp("0:0,1:0.5,2:2").as_dict()["ramp"] == "0:0,1:1,2:2"
    assert simulate(rules, rounds=1000, bet=200).average_bet == pytest.approx(0.5)


def test_nor_does_a_bots():
    class HighRoller:
        def bet(self, table):
            return 1000

        def move(self, table):
            assert table.hands[0].stake == 100
            return table.actions[-1] if "decline" in table.actions else "stand"

    result = simulate(Rules.parse("6D H17 25-100"), strategy=HighRoller, rounds=200, seed=1)
    assert result.average_bet == pytest.approx(4)


def test_a_bankroll_is_money_or_units_and_simulate_does_not_guess():
    said = run("simulate", "--bankroll", 10000, status=2).stderr
    assert "10000USD or 10000units" in said
    for typed in ("500units", "2500USD", "2.5k$"):
        assert report("simulate", "--rounds", 10, "--bankroll", typed)["bankroll"] == 500
