"""A simulated learner, drilled by the schedule or by uniformly random flash cards.

The learner recalls a cell with chance 2 ** -(hands since seen / half-life). A first lesson sets the
half-life. A recall multiplies it by 1.5 to 4, the more the harder it was; a correction restores the
memory without lengthening it. A cell not recalled gets the next best move. It is only a model.
"""

import statistics
from random import Random

from benchmarks.timing import show
from blackjack import Rules
from blackjack.analysis.charting import study
from blackjack.practice.schedule import Item, Schedule

GOAL, MOST_HANDS = 0.001, 100_000


class Learner:
    def __init__(self, first_half_life: float, known: set[Item], random: Random) -> None:
        self.first_half_life, self.known, self.random = first_half_life, known, random
        self.memory: dict[Item, tuple[int, float]] = {}

    def recall(self, item: Item, now: int) -> float:
        if item not in self.memory:
            return float(item in self.known)
        seen, half_life = self.memory[item]
        return 0.5 ** ((now - seen) / half_life)

    def answer(self, item: Item, now: int) -> bool:
        chance = self.recall(item, now)
        right = self.random.random() < chance
        if item not in self.known:
            half_life = self.memory.get(item, (0, self.first_half_life))[1]
            growth = 1.5 + 2.5 * (1 - chance) if right else 1
            self.memory[item] = now, half_life * growth
        return right


def mimics_the_dealer(item: Item) -> bool:
    row, _, code = item
    total = 2 * {"A": 6, "T": 10}.get(row[1], 0) if row[0] == "P" else int(row[1:])
    total = total or 2 * int(row[1])
    return code == ("S" if total >= 17 else "H")


def hands_needed(half_life: float, *, scheduled: bool, blank: bool, seed: int) -> int:
    """Until the remaining cost of mistakes, per unit bet, is under GOAL."""
    vegas = study(Rules.parse("vegas"))
    stakes = {(*cell, vegas.chart[cell]): each for cell, each in vegas.stakes.items()}
    random, schedule, items = Random(seed), Schedule(), list(stakes)
    learner = Learner(half_life, set() if blank else set(filter(mimics_the_dealer, items)), random)
    for now in range(1, MOST_HANDS):
        item = schedule.choose(stakes, random) if scheduled else random.choice(items)
        schedule.review(item, learner.answer(item, now))
        if now % 20 == 0:
            cost = sum(f * p * (1 - learner.recall(each, now)) for each, (f, p) in stakes.items())
            if cost < GOAL:
                return now
    return MOST_HANDS


def main() -> None:
    for blank, start in ((False, "mimics the dealer"), (True, "knows nothing")):
        for half_life in (100, 300, 1000):
            ours, uniform = (
                statistics.median(
                    hands_needed(half_life, scheduled=scheduled, blank=blank, seed=seed)
                    for seed in range(5)
                )
                for scheduled in (True, False)
            )
            figures = f"{ours / uniform:.2f} ({ours:,} hands to {uniform:,})"
            show(f"{start}, first half-life {half_life}", figures, "0.5 at most")
