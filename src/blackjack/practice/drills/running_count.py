"""Drills for counting cards: keeping the running count, and turning it into a true count."""

from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING

from blackjack.counting.answers import read_count
from blackjack.counting.words import tags_in_words
from blackjack.engine.cards import PACK
from blackjack.practice.ideas import Idea, counting_idea
from blackjack.practice.kind import DrillKind, Topic
from blackjack.practice.question import Feedback, Question, about
from blackjack.practice.recaps import last_count
from blackjack.practice.schedule import Item
from blackjack.strategy.counting import signed

if TYPE_CHECKING:
    from blackjack.practice.plan import DrillPlan

CARDS_FLASHED = 12


class RunningCountDrill:
    def __init__(self, plan: "DrillPlan", random: Random) -> None:
        self._plan, self._random = plan, random

    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        return about(idea, self._any_question)

    def _any_question(self) -> Question:
        cards = tuple(self._random.sample(PACK * self._plan.rules.packs, CARDS_FLASHED))
        count = sum(map(self._plan.count.tag, cards))
        kind = "above" if count > 0 else "below" if count < 0 else "zero"
        text = "Starting from 0, what is the running count?"
        return Question(text, flashed=cards, item=("", "", kind))

    def judge(self, question: Question, answer: str) -> Feedback:
        counts = list(accumulate(map(self._plan.count.tag, question.flashed)))
        right, count = read_count(answer) == counts[-1], signed(counts[-1])
        recap = last_count(count, right=right)
        if right:
            return Feedback(True, f"Right: {count}.", recap, question.item)
        replay = tuple(zip(question.flashed, map(signed, counts), strict=True))
        text = f"It is {count}. Here are the cards, with the count after each."
        return Feedback(False, text, recap, question.item, replay=replay)


_IDEAS = (
    counting_idea("keep a count that ends above zero", "running-count", "above", 2),
    counting_idea("keep a count that ends below zero", "running-count", "below", 2),
)
KIND = DrillKind(
    "running-count",
    [
        Topic(
            "Running count",
            "Add up the cards as they pass.",
            _IDEAS,
            "learn to keep the running count",
            asks=("count", "pace"),
        )
    ],
    lambda learner, random: RunningCountDrill(learner.plan, random),
    lambda plan: (
        f"Count the cards as they pass. In {plan.count.name}, {tags_in_words(plan.count)}."
    ),
    lambda plan: 5,
)
