"""The bet for a count."""

import re
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING

from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import CURRENCY, money
from blackjack.practice.ideas import Idea, counting_idea
from blackjack.practice.kind import DrillKind, Topic
from blackjack.practice.question import Feedback, Question, about
from blackjack.practice.schedule import Item
from blackjack.strategy.counting import signed
from blackjack.strategy.ramp import UNITS

if TYPE_CHECKING:
    from blackjack.practice.plan import DrillPlan

_BEYOND = 3  # how many counts are asked past each end of the ramp


class BetDrill:
    def __init__(self, plan: "DrillPlan", random: Random) -> None:
        self._game, self._in_money = plan.game, plan.bet is not None
        self._ramp = self._game.ramp
        if self._ramp.is_flat:
            raise BlackjackError("Here every count has the same bet, so there is nothing to drill.")
        self._kind = "running count" if plan.count.imbalance else "true count"
        self._rises_at = self._game.changes_at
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
            "0 leaves the shoe": self._game.leave_below is not None,
        }
        how = "; ".join(form for form, is_needed in forms.items() if is_needed)
        how_much = "How much" if self._in_money else "How many units"
        text = f"The {self._kind} is {signed(count)}. {how_much} do you bet?"
        kind = "least" if count < first else "most" if count > last else "rising"
        return Question(f"{text} ({how})" if how else text, item=("", "", kind), figures=(count,))

    def judge(self, question: Question, answer: str) -> Feedback:
        count = int(question.figures[0])
        amount, boxes = self._amount_at(count), self._ramp.boxes(count)
        said, said_boxes = _read_bet(answer)
        right = round(said, 2) == round(amount, 2) and (said_boxes == boxes or not amount)
        truth = f"at {signed(count)}, {'bet ' if amount else ''}{self._bet_at(count)}."
        text = f"Right: {truth}" if right else f"No: {truth} {self.ramp_in_words}"
        recap = f"Your last answer was {'right' if right else 'wrong'}: {truth}"
        return Feedback(right, text, recap, question.item)

    def _amount_at(self, count: int) -> float:
        if self._game.leaves_at(count):
            return 0
        if self._in_money:
            return float(max(self._game.bets(count), default=0))
        return self._ramp.units(count)

    def _bet_at(self, count: int) -> str:
        amount, boxes = self._amount_at(count), self._ramp.boxes(count)
        if not amount:
            return "leave" if self._game.leaves_at(count) else "sit out"
        each = "1 unit" if amount == 1 else f"{round(amount, 2):g} units"
        each = money(amount) if self._in_money else each
        return f"{boxes} hands of {each}" if boxes > 1 else each


def _read_bet(answer: str) -> tuple[float, int]:
    """The amount on each box, and the boxes. "4 4", as at a table, is the same as "2x4"."""
    text = " ".join(re.sub(rf"(?i){CURRENCY}|,(?=\d{{3}}\b)", "", answer).replace(",", ".").split())
    if bet := re.fullmatch(rf"(?:(\d) ?[xX×*] ?)?{UNITS}", text, re.ASCII):
        return float(bet[2]), int(bet[1] or 1)
    if bet := re.fullmatch(rf"{UNITS}( \1)+", text, re.ASCII):
        return float(bet[1]), len(text.split())
    raise BlackjackError(
        f"{quote(answer)} is not a bet. Write it like 4, or 2x4 for two hands of 4."
    )


_IDEAS = (
    counting_idea("bet least when the count is low", "bets", "least"),
    counting_idea("raise the bet step by step as the count rises", "bets", "rising", 4),
    counting_idea("bet no more than your top bet", "bets", "most"),
)
KIND = DrillKind(
    "bets",
    [
        Topic(
            "Bets",
            "How much to bet at each count.",
            _IDEAS,
            "learn the bet for each count",
            asks=("count", "ramp"),
        )
    ],
    lambda learner, random: BetDrill(learner.plan, random),
    lambda plan: f"{BetDrill(plan, Random()).ramp_in_words} Learn them now.",
    lambda plan: 12,
    takes=("ramp", "bet"),
)
