"""Judging the decks left, from the discard tray."""

import re
from random import Random

from blackjack.coach.count_drills import about
from blackjack.coach.drill_plan import DrillPlan, Feedback, Question
from blackjack.coach.ideas import Idea
from blackjack.coach.schedule import Item
from blackjack.coach.tray import Tray, tolerance
from blackjack.engine.errors import BlackjackError, quote

_THIRDS = ("early", "middle", "late")
_FRACTIONS = str.maketrans({"⅛": " 1/8", "⁄": "/", "¼": " 1/4", "½": " 1/2", "¾": " 3/4", ",": "."})


class TrayDrill:
    def __init__(self, plan: DrillPlan, random: Random) -> None:
        self._decks, self._random = plan.shoe, random

    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        return about(idea, self._any_question)

    def _any_question(self) -> Question:
        decks, parts = self._decks, 8 if self._decks == 1 else 4
        discarded = self._random.randrange(1, decks * parts) / parts
        return Question(
            f"The shoe began with {_decks(decks)}. How many are left?",
            item=("", "", _THIRDS[int(3 * discarded / decks)]),
            tray=Tray(discarded, decks),
        )

    def judge(self, question: Question, answer: str) -> Feedback:
        assert question.tray
        discarded, decks = question.tray
        left, (allowed, in_words) = decks - discarded, tolerance(decks)
        said = read_decks(answer, decks)
        right = abs(said - left) <= allowed
        truth = f"the tray holds {_decks(discarded)}, which leaves {left:g}."
        text = f"Right: {truth}" if right else f"No: {truth} You were over {in_words} out."
        recap = (
            f"Your last answer was {'right' if right else 'wrong'}: "
            f"you said {said:g}, and that tray left {_decks(left)}."
        )
        return Feedback(right, text, recap, question.item)


def _decks(number: float) -> str:
    if number < 1:
        return f"{number:g} of a deck"
    return "1 deck" if number == 1 else f"{number:g} decks"


def read_decks(answer: str, most: int) -> float:
    text = re.sub(r" ?decks?$", "", answer.translate(_FRACTIONS).strip())
    if mixed := re.fullmatch(r"(?:(\d)[ +-]+)?(\d) ?/ ?([1-9])", text, re.ASCII):
        decks = int(mixed[1] or 0) + int(mixed[2]) / int(mixed[3])
    elif re.fullmatch(r"\d{1,4}(\.\d{1,4})?|\.\d{1,4}", text, re.ASCII):
        decks = float(text)
    else:
        raise BlackjackError(
            f"{quote(answer)} is not a number of decks. Write it like 1, 0.5 or 3/4."
        )
    if decks > most:
        raise BlackjackError(f"The shoe began with only {_decks(most)}, so {decks:g} is too many.")
    return decks
