"""Drills for counting cards: keeping the running count, and turning it into a true count."""

import re
from itertools import accumulate, groupby
from random import Random

from blackjack.coach.drill_plan import DrillPlan, Feedback, Question
from blackjack.engine.cards import PACK
from blackjack.engine.errors import BlackjackError, quote
from blackjack.strategy.counting import CountSystem, true_count

CARDS_FLASHED = 12


def signed(count: float) -> str:
    return f"{count:+g}" if count else "0"


def tags_in_words(system: CountSystem) -> str:
    """Such as "2 to 6 are +1, 7 to 9 are 0, 10 to ace are -1"."""
    names = [*"23456789", "10", "ace"]
    tagged = zip(names, [*system.tags[1:], system.tags[0]], strict=True)
    runs = [([name for name, _ in run], tag) for tag, run in groupby(tagged, lambda pair: pair[1])]
    return ", ".join(
        f"{run[0]} to {run[-1]} are {signed(tag)}" if run[1:] else f"{run[0]} is {signed(tag)}"
        for run, tag in runs
    )


class RunningCountDrill:
    def __init__(self, plan: DrillPlan, random: Random) -> None:
        self._plan, self._random = plan, random

    def ask(self) -> Question:
        cards = tuple(self._random.sample(PACK * self._plan.rules.packs, CARDS_FLASHED))
        return Question("Starting from 0, what is the running count?", flashed=cards)

    def judge(self, question: Question, answer: str) -> Feedback:
        counts = list(accumulate(map(self._plan.count.tag, question.flashed)))
        if _number(answer) == counts[-1]:
            return Feedback(True, f"Right: {signed(counts[-1])}.")
        replay = tuple(zip(question.flashed, map(signed, counts), strict=True))
        text = f"It is {signed(counts[-1])}. Here are the cards, with the count after each."
        return Feedback(False, text, replay=replay)


class TrueCountDrill:
    def __init__(self, plan: DrillPlan, random: Random) -> None:
        self._packs, self._random = plan.rules.packs, random

    def ask(self) -> Question:
        decks = self._random.randint(1, 2 * self._packs) / 2
        running = round(self._random.uniform(-4, 7) * decks)
        return Question(
            f"The running count is {signed(running)}, with {decks:g} "
            f"deck{'s' * (decks != 1)} unseen. What is the true count, rounded down?",
            figures=(running, decks),
        )

    def judge(self, question: Question, answer: str) -> Feedback:
        running, decks = question.figures
        wanted = true_count(running, round(52 * decks))
        right, exact = _number(answer) == wanted, round(running / decks, 2)
        working = f"{signed(running)} divided by {decks:g} is {signed(exact)}"
        rounding = f", which rounds down to {signed(wanted)}" * (exact != wanted)
        return Feedback(right, f"{'Right' if right else 'No'}: {working}{rounding}.")


def _number(answer: str) -> float:
    text = answer.strip().replace("−", "-").replace(",", ".")
    if not re.fullmatch(r"[-+]?(\d{1,4}(\.\d{1,4})?|\.\d{1,4})", text, re.ASCII):
        raise BlackjackError(f"{quote(answer)} is not a count. Write it like 3, -2 or 0.")
    return float(text)
