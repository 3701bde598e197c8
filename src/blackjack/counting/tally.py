"""The figures of some counted rounds, and what they say of the player. They can be added up."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from blackjack.counting.grading import Grade, Skill
from blackjack.strategy.risk import Outlook

FEWEST_ROUNDS, FEWEST_SHOES = 100, 3  # to say whether a player has an edge
_TABLES_OF_SUMS = ("tries", "misses", "costs", "risk")

Finding = Literal["edge", "no edge", "set-up loses", "set-up is even", "too close", "too soon"]


@dataclass
class Tally:
    """Amounts are money."""

    rounds: int = 0
    walked: int = 0
    """The rounds of time spent finding a fresh shoe. The long run's figures count them too."""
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
    risk: dict[str, float] = field(default_factory=dict)
    """Sums of `LongRun`'s win, variance and doubt, and `Grade`'s win_lost and variance_added."""

    @classmethod
    def read(cls, data: dict[str, Any]) -> "Tally":
        """Raises one of the usual errors if `data` is damaged."""
        return total([cls(**data)])

    def note(self, grade: Grade) -> None:
        _add(self.tries, grade.skill, 1)
        _add(self.misses, grade.skill, not grade.is_right)
        # What was right by eye, and not exactly, comes of judging the decks.
        _add(self.costs, "decks" if grade.is_right else grade.skill, grade.cost)
        _add(self.risk, "win_lost", grade.win_lost)
        _add(self.risk, "variance_added", grade.variance_added)

    def blame_the_count(self, skill: Skill, cost: float) -> None:
        _add(self.costs, skill, -cost)
        _add(self.costs, "running", cost)

    def score(self, skills: Iterable[Skill]) -> tuple[int, int]:
        """How many were right, and of how many."""
        pairs = [(self.tries.get(skill, 0), self.misses.get(skill, 0)) for skill in skills]
        tries, misses = (round(sum(each)) for each in zip(*pairs, strict=True))
        return tries - misses, tries

    def cost_of(self, skill: str) -> float:
        """Errors that happened to pay were still errors."""
        return max(self.costs.get(skill, 0), 0)

    @property
    def cost(self) -> float:
        return sum(map(self.cost_of, self.costs))

    def risks_of_ruin(self, bankroll: float) -> tuple[float, float] | None:
        """With perfect play, and as played. None before any round."""
        if not (variance := self.risk.get("variance", 0)):
            return None
        win = self.risk.get("win", 0)
        played = win - self.risk.get("win_lost", 0), variance + self.risk.get("variance_added", 0)
        planned, as_played = (
            Outlook(mean, math.sqrt(max(square, 0))).risk_of_ruin(bankroll)
            for mean, square in [(win, variance), played]
        )
        return planned, max(as_played, planned)

    @property
    def pace(self) -> float:
        return self.an_hour(self.rounds + self.walked)

    def an_hour(self, amount: float) -> float:
        return amount / self.hours if self.hours else 0.0


def total(tallies: Iterable[Tally]) -> Tally:
    sums = Tally()
    for tally in tallies:
        for name, value in vars(tally).items():
            if name in _TABLES_OF_SUMS:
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
    a_round = sum(sums.costs.values()) / sums.rounds
    squares = sum((sum(shoe.costs.values()) - a_round * shoe.rounds) ** 2 for shoe in played)
    return math.sqrt(squares * len(played) / (len(played) - 1))


def finding(shoes: Sequence[Tally]) -> Finding:
    """Whether the player wins in the long run, errors and all."""
    sums = total(shoes)
    if abs(sums.usual_win) < sums.risk.get("doubt", 0):
        return "set-up is even"
    if sums.rounds and sums.usual_win <= 0:
        return "set-up loses"
    if sums.rounds < FEWEST_ROUNDS or len(shoes) < FEWEST_SHOES or not sums.offered:
        return "too soon"
    margin = 2 * cost_error(shoes)
    if sums.usual_win - sums.cost + margin < 0:
        return "no edge"
    # Poor shoes give few chances to go wrong, so an edge must outlast the usual number.
    scale = max(sums.usually_offered / sums.offered, 1)
    return "edge" if sums.usual_win > scale * (sums.cost + margin) else "too close"


def _add(sums: dict[str, Any], name: str, amount: float) -> None:
    if not math.isfinite(amount):
        raise ValueError(name)
    sums[name] = sums.get(name, 0) + amount
