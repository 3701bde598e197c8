"""The figures of some counted rounds, and what they say of the player. They can be added up."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from blackjack.coach.count_grading import Grade, Skill

FEWEST_ROUNDS, FEWEST_SHOES = 100, 3  # to say whether a player has an edge
_BY_SKILL = ("tries", "misses", "costs")

Finding = Literal["edge", "no edge", "set-up loses", "too close", "too soon"]


@dataclass
class Tally:
    """Amounts are money."""

    rounds: int = 0
    hours: float = 0
    """How long they would take in a casino."""
    net: float = 0
    expected: float = 0
    """For the bets and plays that were made, at the counts that were met."""
    offered: float = 0
    """What the ramp stood to win in the rounds that had an edge."""
    usually_offered: float = 0
    usual_win: float = 0
    """What perfect play wins in as many rounds, in the long run."""
    peeks: int = 0
    tries: dict[str, float] = field(default_factory=dict)
    misses: dict[str, float] = field(default_factory=dict)
    costs: dict[str, float] = field(default_factory=dict)

    @classmethod
    def read(cls, data: dict[str, Any]) -> "Tally":
        """Raises one of the usual errors if `data` is damaged."""
        return total([cls(**data)])

    def note(self, grade: Grade) -> None:
        _add(self.tries, grade.skill, 1)
        _add(self.misses, grade.skill, not grade.is_right)
        # What was right by eye, and not exactly, comes of judging the decks.
        _add(self.costs, "decks" if grade.is_right else grade.skill, grade.cost)

    def blame_the_count(self, skill: Skill, cost: float) -> None:
        _add(self.costs, skill, -cost)
        _add(self.costs, "running", cost)

    def score(self, skills: Iterable[Skill]) -> tuple[int, int]:
        """How many were right, and of how many."""
        pairs = [(self.tries.get(skill, 0), self.misses.get(skill, 0)) for skill in skills]
        tries, misses = (round(sum(each)) for each in zip(*pairs, strict=True))
        return tries - misses, tries

    @property
    def cost(self) -> float:
        return sum(self.costs.values())

    def an_hour(self, amount: float) -> float:
        return amount / self.hours if self.hours else 0.0


def total(tallies: Iterable[Tally]) -> Tally:
    sums = Tally()
    for tally in tallies:
        for name, value in vars(tally).items():
            if name in _BY_SKILL:
                for skill, amount in value.items():
                    _add(getattr(sums, name), skill, amount)
            else:
                _add(vars(sums), name, value)
    return sums


def cost_error(shoes: Sequence[Tally]) -> float:
    """The standard error of their total cost. Errors come in runs, so a shoe is one trial."""
    sums, played = total(shoes), [shoe for shoe in shoes if shoe.rounds]
    if len(played) < 2:
        return math.inf
    squares = sum((shoe.cost - sums.cost * shoe.rounds / sums.rounds) ** 2 for shoe in played)
    return math.sqrt(squares * len(played) / (len(played) - 1))


def finding(shoes: Sequence[Tally]) -> Finding:
    """Whether the player wins in the long run, errors and all."""
    sums = total(shoes)
    if sums.rounds and sums.usual_win <= 0 and sums.usual_win <= sums.cost:
        return "set-up loses"
    if sums.rounds < FEWEST_ROUNDS or len(shoes) < FEWEST_SHOES or not sums.offered:
        return "too soon"
    margin = 2 * cost_error(shoes)
    if sums.usual_win - sums.cost + margin < 0:
        return "no edge"
    # Poor shoes give few chances to go wrong, so an edge must outlast the usual number.
    scale = max(sums.usually_offered / sums.offered, 1)
    return "edge" if sums.usual_win > scale * (max(sums.cost, 0) + margin) else "too close"


def _add(sums: dict[str, Any], name: str, amount: float) -> None:
    if not math.isfinite(amount):
        raise ValueError(name)
    sums[name] = sums.get(name, 0) + amount
