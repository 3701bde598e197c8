"""Turning a running count into a true count."""

from random import Random
from typing import TYPE_CHECKING

from blackjack.counting.answers import read_count
from blackjack.engine.cards import PACK
from blackjack.practice.ideas import Idea, counting_idea
from blackjack.practice.kind import DrillKind, Topic
from blackjack.practice.question import Feedback, Question, about
from blackjack.practice.recaps import last_count
from blackjack.practice.schedule import Item
from blackjack.strategy.counting import signed, true_count

if TYPE_CHECKING:
    from blackjack.practice.plan import DrillPlan


class TrueCountDrill:
    def __init__(self, plan: "DrillPlan", random: Random) -> None:
        self._packs, self._random = plan.rules.packs, random

    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        return about(idea, self._any_question)

    def _any_question(self) -> Question:
        decks = self._random.randint(1, 2 * self._packs) / 2
        running = round(self._random.uniform(-4, 7) * decks)
        kind = "below" if running < 0 else "whole" if decks.is_integer() else "half"
        return Question(
            f"The running count is {signed(running)}, with {decks:g} "
            f"deck{'s' * (decks != 1)} unseen. What is the true count, rounded down?",
            item=("", "", kind),
            figures=(running, decks),
        )

    def judge(self, question: Question, answer: str) -> Feedback:
        running, decks = question.figures
        wanted = true_count(running, round(len(PACK) * decks))
        right, exact = read_count(answer) == wanted, round(running / decks, 2)
        working = f"{signed(running)} divided by {decks:g} is {signed(exact)}"
        rounding = f", which rounds down to {signed(wanted)}" if exact != wanted else ""
        text = f"{'Right' if right else 'No'}: {working}{rounding}."
        return Feedback(right, text, last_count(signed(wanted), right=right), question.item)


_IDEAS = (
    counting_idea("divide by whole decks", "true-count", "whole"),
    counting_idea("divide by half decks", "true-count", "half"),
    counting_idea("round a count below zero down", "true-count", "below"),
)
KIND = DrillKind(
    "true-count",
    [Topic("True count", "Allow for the decks that are left.", _IDEAS, "practise the true count")],
    lambda learner, random: TrueCountDrill(learner.plan, random),
    lambda plan: "Divide the running count by the decks unseen, and round down: -0.5 is -1.",
    lambda plan: 10,
    needs_a_true_count=True,
)
