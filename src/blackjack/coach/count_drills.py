"""Drills for counting cards: keeping the running count, and turning it into a true count."""

import re
from collections.abc import Callable
from itertools import accumulate, groupby
from random import Random

from blackjack.coach.drill_plan import DrillPlan, Feedback, Question
from blackjack.coach.ideas import Idea
from blackjack.coach.recaps import last_count
from blackjack.coach.schedule import Item
from blackjack.engine.cards import PACK
from blackjack.engine.errors import BlackjackError, quote
from blackjack.strategy.counting import CountSystem, true_count

CARDS_FLASHED = 12
_MOST_TRIES = 50  # a player's own count may never go below zero
_DASHES = r"[\u2010-\u2015\u2212]"  # as phones and word processors write a minus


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


class TrueCountDrill:
    def __init__(self, plan: DrillPlan, random: Random) -> None:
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
        wanted = true_count(running, round(52 * decks))
        right, exact = read_count(answer) == wanted, round(running / decks, 2)
        working = f"{signed(running)} divided by {decks:g} is {signed(exact)}"
        rounding = f", which rounds down to {signed(wanted)}" if exact != wanted else ""
        text = f"{'Right' if right else 'No'}: {working}{rounding}."
        return Feedback(right, text, last_count(signed(wanted), right=right), question.item)


def about(idea: Idea | None, any_question: Callable[[], Question]) -> Question:
    """A question that the idea covers, if one can be found."""
    questions = (any_question() for _ in range(_MOST_TRIES))
    suited = (each for each in questions if idea is None or idea.covers(each.item))
    return next(suited, None) or any_question()


def read_count(answer: str) -> float:
    text = re.sub(_DASHES, "-", answer.strip()).replace(",", ".")
    text = re.sub(r"^([-+])\s+", r"\1", text)
    if not re.fullmatch(r"[-+]?(\d{1,4}(\.\d{1,4})?|\.\d{1,4})", text, re.ASCII):
        raise BlackjackError(f"{quote(answer)} is not a count. Write it like 3, -2 or 0.")
    return float(text)
