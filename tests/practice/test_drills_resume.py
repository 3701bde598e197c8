import pytest

from blackjack.practice.drill_run import Practice
from blackjack.practice.plan import DrillPlan
from blackjack.storage.errors import StaleError
from tests.helpers import WIN, execute, right_answer, seated
from tests.program import run

PLANS = [
    {"only": "surrender"},
    {"against": "european"},
    {"only": "INS"},
    {"drill": "indices", "rules": "atlantic-city"},
    {"drill": "running-count", "count": "zen", "pace": "0.5"},
    {"drill": "running-count", "count": "-1 0.5 1 1 1.5 1 0.5 0 -0.5 -1"},
    {"drill": "true-count"},
    {"drill": "decks-left", "decks": "2"},
    {"drill": "bets", "count": "ko", "ramp": "-9:0,-4:1.5,4:2x6"},
]


@pytest.mark.parametrize("typed", PLANS, ids=str)
@pytest.mark.usefixtures("either_database")
def test_a_drill_reopened_before_every_answer_asks_and_judges_the_same_question(typed):
    session = seated(WIN, "vegas")
    plan = DrillPlan().given(length="12", **typed)
    practice = Practice.start(session.store, session.profile, plan)
    while practice.question:
        reopened = Practice.find(session.store, session.profile, practice.id)
        assert reopened.state == practice.state
        assert reopened.answer(right_answer(practice)).right
        with pytest.raises(StaleError):
            practice.answer(right_answer(practice))
        practice = reopened
    assert practice.summary()[0].text == "12 of 12 right (100%)."


def test_the_menu_goes_on_with_a_drill_unless_it_is_damaged():
    run("practice", "--name", "Joe", "--only", "H16", typed="s\ns\n")
    out = run("--name", "Joe", typed="l\nd\ng\n").stdout
    assert out.index("Go on with your drill (question 3 of 20)") < out.index("You have 16")
    execute("UPDATE drills SET state = 'x'")
    assert "Go on with" not in run("--name", "Joe", typed="l\nd\n").stdout
