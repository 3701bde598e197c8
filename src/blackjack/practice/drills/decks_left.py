"""Judging the decks left, from the discard tray."""

from random import Random
from typing import TYPE_CHECKING

from blackjack.counting.answers import decks_in_words, read_decks
from blackjack.counting.tray import Tray, tolerance
from blackjack.practice.ideas import Idea, counting_idea
from blackjack.practice.kind import DrillKind, Topic
from blackjack.practice.question import Feedback, Question, about
from blackjack.practice.schedule import Item

if TYPE_CHECKING:
    from blackjack.practice.plan import DrillPlan

_THIRDS = ("early", "middle", "late")


class TrayDrill:
    def __init__(self, plan: "DrillPlan", random: Random) -> None:
        self.decks_in_words, self._random = plan.decks or plan.rules.packs, random

    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        return about(idea, self._any_question)

    def _any_question(self) -> Question:
        decks, parts = self.decks_in_words, 8 if self.decks_in_words == 1 else 4
        discarded = self._random.randrange(1, decks * parts) / parts
        return Question(
            f"The shoe began with {decks_in_words(decks)}. How many are left?",
            item=("", "", _THIRDS[int(3 * discarded / decks)]),
            tray=Tray(discarded, decks),
        )

    def judge(self, question: Question, answer: str) -> Feedback:
        assert question.tray
        discarded, decks = question.tray
        left, (allowed, in_words) = decks - discarded, tolerance(decks)
        said = read_decks(answer, decks)
        right = abs(said - left) <= allowed
        truth = f"the tray holds {decks_in_words(discarded)}, which leaves {left:g}."
        text = f"Right: {truth}" if right else f"No: {truth} You were over {in_words} out."
        recap = (
            f"Your last answer was {'right' if right else 'wrong'}: "
            f"you said {said:g}, and that tray left {decks_in_words(left)}."
        )
        return Feedback(right, text, recap, question.item)


def _introduction(plan: "DrillPlan") -> str:
    within = tolerance(plan.decks or plan.rules.packs)[1]
    return f"The tray holds the cards played, with a mark for each deck. Be within {within}."


_IDEAS = (
    counting_idea("judge the tray early in the shoe", "decks-left", "early"),
    counting_idea("judge the tray in the middle of the shoe", "decks-left", "middle"),
    counting_idea("judge the tray late in the shoe", "decks-left", "late"),
)
KIND = DrillKind(
    "decks-left",
    [
        Topic(
            "Decks left",
            "Judge them by eye, from the discard tray.",
            _IDEAS,
            "judge the decks left",
        )
    ],
    lambda learner, random: TrayDrill(learner.plan, random),
    _introduction,
    lambda plan: 10,
    takes=("decks",),
)
