from random import Random

import pytest

from blackjack.analysis.index_search import usual_indices
from blackjack.practice.drill_run import Practice
from blackjack.practice.drills.indices import FIRST_PLAYS, IndexDrill, right_in_indices
from blackjack.practice.plan import DrillPlan
from tests.helpers import WIN, answer_to, answered, seated
from tests.web.client import Client, application

PLAN = DrillPlan().given(drill="indices", rules="single-deck")


def questions(drill, number):
    return [drill.ask(None, None) for _ in range(number)]


def test_the_most_valuable_plays_come_first_and_right_answers_bring_more():
    drill = IndexDrill(PLAN, 0, Random(1))
    best = {index[:3] for index in usual_indices(PLAN.rules, PLAN.count)[:FIRST_PLAYS]}
    first = questions(drill, 100)
    assert {question.item for question in first} == best
    for question in first:
        assert drill.judge(question, answer_to(PLAN, *question[:5])).right
    assert {question.item for question in questions(drill, 100)} - best


@pytest.mark.parametrize(("count", "right"), [(3, True), (2, True), (0, False)])
def test_doubling_nine_against_two_at_one_deck_is_right_off_the_top(count, right):
    drill = IndexDrill(PLAN, 1000, Random(1))
    asked = next(each for each in questions(drill, 600) if each.item == ("H9", "2", "double"))
    feedback = drill.judge(asked._replace(figures=(count,)), "double")
    assert feedback.right == right
    assert ("just after a shuffle they make it +" in feedback.text) != right


def test_an_unbalanced_count_is_asked_by_its_running_count():
    plan = DrillPlan().given(drill="indices", count="ko")
    drill = IndexDrill(plan, 1000, Random(1))
    for question in questions(drill, 50):
        assert "The running count is" in question.text
        assert drill.judge(question, answer_to(plan, *question[:5])).right


@pytest.mark.usefixtures("either_database")
def test_another_count_begins_again_with_its_most_valuable_plays():
    session = seated(WIN, "vegas")
    hi_lo, ko = (DrillPlan(drill="indices").given(count=name) for name in ("hi-lo", "ko"))
    for plan, answers, tallies in ((hi_lo, 7, [7, 0]), (ko, 3, [7, 3])):
        practice = Practice.start(session.store, session.profile, plan)
        for _ in range(answers):
            answered(practice)
        assert [right_in_indices(session.store, session.profile, p) for p in (hi_lo, ko)] == tallies


def test_one_play_can_be_drilled_alone_on_both_sides_of_its_index():
    plan = DrillPlan().given(drill="indices", only="hard 12 against 3")
    asked = questions(IndexDrill(plan, 0, Random(1)), 30)
    assert {question.item[:2] for question in asked} == {("H12", "3")}
    assert {answer_to(plan, *question[:5]) for question in asked} == {"hit", "stand"}


def test_a_busy_server_begins_no_new_set(monkeypatch):
    client = Client(application(), "Joe")

    def start(**more):
        body = {"name": "practice.start", "fields": {"drill": "indices", **more}}
        return client.post("/do", json=body).status_code

    assert start() == 200
    monkeypatch.setattr("blackjack.coach.analyses.COUNTS.waiting", lambda: 1000)
    assert (start(), start(count="-2 1 1 1 2 1 0 0 0 -1")) == (200, 429)
