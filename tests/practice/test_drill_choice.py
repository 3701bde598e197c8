"""A drill is for the game that its player plays."""

import json
from random import Random

from blackjack import Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.coach.analyses import plays_of
from blackjack.counting import saved
from blackjack.practice.choice import plan_for
from blackjack.practice.drill_run import Practice
from blackjack.practice.drills.bets import BetDrill
from blackjack.practice.state import DrillState
from tests.helpers import answered, open_store
from tests.program import run

EUROPEAN = Rules.parse("european")


def eve():
    session = UsualTable.enter(open_store(), "Eve")
    session.sit(EUROPEAN)
    return session


def test_the_command_drills_the_players_own_table():
    eve()
    assert "Table: European" in run("practice", "--name", "Eve", typed="q\n").stdout


def test_next_keeps_the_table_and_the_length():
    host = eve()
    plan = plan_for(host, {"rules": "single-deck", "length": "1", "only": "pairs"})
    answered(practice := Practice.start(host.store, host.profile, plan))
    following = practice.sequels()["next step"]
    assert (following.rules, following.length) == (Rules.parse("single-deck"), 1)


def test_a_drill_of_surrender_does_not_lend_that_rule_to_the_next():
    host = eve()
    plan = plan_for(host, {"only": "surrender"})
    assert Practice.start(host.store, host.profile, plan).sequels()["next step"].rules == EUROPEAN


def test_the_index_drill_asks_the_players_own_plays_and_keeps_them():
    host = eve()
    saved.start(host, {"indices": "file", "index_file": "12 v 2: stand at 7"})
    Practice.start(host.store, host.profile, plan_for(host, {"drill": "indices"}))
    practice = Practice.find(host.store, host.profile)
    assert [index.turns_at for index in plays_of(practice.plan.game)] == [7]
    assert practice.question.item[:2] == ("H12", "2")
    assert plan_for(host, {"drill": "indices", "count": "zen"}).indices is None


def test_the_bet_drill_asks_a_sessions_bets_in_money():
    host = eve()
    saved.start(host, {"rules": "15-1000", "ramp": "1:3,2:14,3:23", "bet": "5", "name": "Plan"})
    saved.start(host, {"count": "ko"})
    drill = BetDrill(plan_for(host, {"drill": "bets", "session": "plan"}), Random(1))
    assert drill.ramp_in_words.endswith("15 below +2; 70 from +2; 115 from +3.")
    question = drill.ask(None, None)._replace(figures=(2,))
    assert [drill.judge(question, bet).right for bet in ("70", "$70", "14")] == [True, True, False]


def test_a_bet_drill_that_an_earlier_release_began_keeps_its_ramp():
    host = eve()
    state = Practice.start(host.store, host.profile, plan_for(host, {"drill": "bets"})).state
    earlier = json.loads(state.written())
    del earlier["index_file"], earlier["plan"]["bet"]
    assert str(DrillState.read(json.dumps(earlier)).plan.game.ramp) == "1:1,2:2,3:4,4:6,5:8"
    assert str(DrillState.read(state.written()).plan.game.ramp) == "1:1,2:4,3:8,4:12"
