"""The basic strategy drill, and dealing a hand for any drill."""

import time
from random import Random
from typing import TYPE_CHECKING

from blackjack.coach.advice import Verdict, grade
from blackjack.coach.analyses import study_of
from blackjack.engine.rules import Rules
from blackjack.practice.hand_choice import HandChoice
from blackjack.practice.hands import deal, move_at, question_on, spot_of
from blackjack.practice.ideas import Idea
from blackjack.practice.kind import DrillKind, Topic
from blackjack.practice.question import Feedback, Question
from blackjack.practice.recaps import last_hand, last_hand_off_the_chart
from blackjack.practice.schedule import Item, Schedule
from blackjack.practice.strategy_ideas import HARD, PAIRS, SOFT, SURRENDERS
from blackjack.practice.words import at_table
from blackjack.storage import answers
from blackjack.storage.history import direct_sums
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.indices import hand_name

if TYPE_CHECKING:
    from blackjack.practice.plan import DrillPlan

_A_DAY = 24 * 3600
_MOST_ANSWERS, _LATEST_ROUNDS = 10_000, 500


class StrategyDrill:
    def __init__(self, plan: "DrillPlan", schedule: Schedule, random: Random) -> None:
        self._rules, self._schedule, self._random = plan.rules, schedule, random
        self._choice = HandChoice(plan, schedule, random)

    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        item = self._choice.next(idea, last)
        return question_on(deal(self._rules, item[:2], self._random), "", item)

    def judge(self, question: Question, answer: str) -> Feedback:
        spot, hand = spot_of(question, self._rules), hand_name(question.item[:2])
        verdict = grade(spot, move_at(answer, spot))
        right = not verdict.is_mistake
        self._schedule.review(question.item, right)
        text = f"{hand.capitalize()}. {verdict.text}"
        return Feedback(right, text, _recap(hand, verdict), question.item, verdict.values)


def _recap(hand: str, verdict: Verdict) -> str:
    move, chart_move = verdict.move, verdict.chart_move
    if move is chart_move or verdict.is_mistake:
        return last_hand(hand, move, chart_move if verdict.is_mistake else None)
    return last_hand_off_the_chart(hand, move, chart_move, is_close=verdict.is_close)


def schedule_of(store: Store, profile: Profile, rules: Rules) -> Schedule:
    """Rebuilt from the stored answers, so that a better schedule needs no migration."""
    given = answers.latest_in_strategy(store, profile.id, _MOST_ANSWERS)
    schedule, drilled_after = Schedule(), {}
    for answer, then in zip(given, [*(each.at for each in given[1:]), time.time()], strict=False):
        schedule.review(answer.item, answer.correct)
        schedule.wait((then - answer.at) / _A_DAY)
        drilled_after[answer.item[:2]] = answer.after_round
    chart = study_of(rules).chart
    unfinished = profile.rounds + 1  # its mistakes count too
    for sums in direct_sums.by_cell(store, profile.id, unfinished - _LATEST_ROUNDS, unfinished):
        if sums.cell in chart and sums.last_missed > drilled_after.get(sums.cell, 0):
            schedule.lapse((*sums.cell, chart[sums.cell]))
    return schedule


KIND = DrillKind(
    "strategy",
    [
        Topic("Basic strategy", "Hands of every kind, mixed."),
        Topic(
            "Hard hands", "Totals with no ace counted as 11.", HARD, "practise hard hands", "hard"
        ),
        Topic(
            "Soft hands", "Totals with an ace counted as 11.", SOFT, "practise soft hands", "soft"
        ),
        Topic("Pairs", "When to split, and when not to.", PAIRS, "practise pairs", "pairs"),
        Topic("Surrender", "When to give up half your bet.", SURRENDERS, only="surrender"),
        Topic(
            "Where another table differs",
            "The hands that you would play another way there.",
            asks=("against",),
        ),
    ],
    lambda learner, random: StrategyDrill(
        learner.plan, schedule_of(learner.store, learner.profile, learner.plan.rules), random
    ),
    lambda plan: at_table(plan.rules, plan.against),
    lambda plan: 10 if plan.hand else 20,
    takes=("only", "against"),
    is_for_counters=False,
)
