"""The bet for a count."""

import re
from itertools import pairwise
from random import Random
from statistics import linear_regression

from blackjack.coach.count_drills import about, signed
from blackjack.coach.drill_plan import DrillPlan, Feedback, Question
from blackjack.coach.ideas import Idea
from blackjack.coach.schedule import Item
from blackjack.engine.cards import PACK
from blackjack.engine.errors import BlackjackError, quote
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.strategy.ramp import LARGEST_COUNT, UNITS, Ramp

_HI_LO_UNITS = {2: 2.0, 3: 4.0, 4: 6.0, 5: 8.0}  # by true count, and 1 below them
_USUALLY_LEFT = 0.55  # of a shoe, when a bet is made
_BEYOND = 3  # how many counts are asked past each end of the ramp


def usual_ramp(count: CountSystem, decks: int) -> Ramp:
    """From 1 to 8 units, rising where this count says what Hi-Lo says at +2, +3, +4 and +5."""
    scale = linear_regression([*map(HI_LO.tag, PACK)], [*map(count.tag, PACK)]).slope
    steps = {}
    for true, units in _HI_LO_UNITS.items():
        at = true * abs(scale)
        if pivot := count.imbalance:  # only there does a running count equal the true count
            at = pivot + (at - pivot) * _USUALLY_LEFT * decks
        steps[max(1 - LARGEST_COUNT, min(round(at), LARGEST_COUNT))] = units
    return Ramp(((min(steps) - 1, 1.0), *steps.items()))


class BetDrill:
    def __init__(self, plan: DrillPlan, random: Random) -> None:
        self._ramp = plan.ramp or usual_ramp(plan.count, plan.rules.packs)
        self._kind = "running count" if plan.count.imbalance else "true count"
        self._rises_at = [count for count, _ in self._ramp.steps[1:]]
        self._random = random

    @property
    def ramp_in_words(self) -> str:
        first = self._rises_at[0]
        later = (f"{self._bet_at(count)} from {signed(count)}" for count in self._rises_at)
        steps = "; ".join([f"{self._bet_at(first - 1)} below {signed(first)}", *later])
        return f"Your bets, by {self._kind}: {steps}."

    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        return about(idea, self._any_question)

    def _any_question(self) -> Question:
        first, last = self._rises_at[0], self._rises_at[-1]
        steps = list(pairwise([first - _BEYOND, *self._rises_at, last + _BEYOND + 1]))
        count = self._random.randrange(*self._random.choice(steps))
        forms = {
            "2x4 is two hands of 4": self._ramp.boxes_at_steps,
            "0 sits out": any(not units for _, units in self._ramp.steps),
        }
        how = "; ".join(form for form, is_needed in forms.items() if is_needed)
        text = f"The {self._kind} is {signed(count)}. How many units do you bet?"
        kind = "least" if count < first else "most" if count > last else "rising"
        return Question(f"{text} ({how})" if how else text, item=("", "", kind), figures=(count,))

    def judge(self, question: Question, answer: str) -> Feedback:
        count = int(question.figures[0])
        units, boxes = self._ramp.units(count), self._ramp.boxes(count)
        said_units, said_boxes = _read_bet(answer)
        right = said_units == units and (said_boxes == boxes or not units)
        truth = f"at {signed(count)}, {'bet ' if units else ''}{self._bet_at(count)}."
        text = f"Right: {truth}" if right else f"No: {truth} {self.ramp_in_words}"
        recap = f"Your last answer was {'right' if right else 'wrong'}: {truth}"
        return Feedback(right, text, recap, question.item)

    def _bet_at(self, count: int) -> str:
        units, boxes = self._ramp.units(count), self._ramp.boxes(count)
        if not units:
            return "sit out"
        each = "1 unit" if units == 1 else f"{units:g} units"
        return f"{boxes} hands of {each}" if boxes > 1 else each


def _read_bet(answer: str) -> tuple[float, int]:
    """The units on each box, and the boxes. "4 4", as at a table, is the same as "2x4"."""
    text = " ".join(answer.replace(",", ".").split())
    if bet := re.fullmatch(rf"(?:(\d) ?[xX×*] ?)?{UNITS}", text, re.ASCII):
        return float(bet[2]), int(bet[1] or 1)
    if bet := re.fullmatch(rf"{UNITS}( \1)+", text, re.ASCII):
        return float(bet[1]), len(text.split())
    raise BlackjackError(
        f"{quote(answer)} is not a bet in units. Write it like 4, or 2x4 for two hands of 4."
    )
