"""Ruin, and reaching a goal, over endless play. The net is taken as Brownian motion."""

import math
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money

_TOO_WEAK = 1e-4  # a pull that floats cannot tell from none


class Goal(NamedTuple):
    chance: float
    """Of reaching it before ruin."""
    rounds: float
    """On average, for those who do."""


class Outlook(NamedTuple):
    """The net of one stretch of play, such as a round."""

    mean: float
    sd: float

    def risk_of_ruin(self, bankroll: float) -> float:
        if self.mean <= 0:
            return 1.0
        return math.exp(-2 * self.mean * bankroll / self.sd**2) if self.sd else 0.0

    def bankroll_for(self, risk: float) -> float | None:
        return -(self.sd**2) * math.log(risk) / (2 * self.mean) if self.mean > 0 else None

    def of_goal(self, bankroll: float, goal: float, overshoot: float) -> Goal:
        """Real bets jump past either end, by about `overshoot`, so that both are further off."""
        if not self.sd:
            return Goal(0, 0)
        start, top = bankroll + overshoot, goal + 2 * overshoot
        pull = 2 * abs(self.mean) / self.sd**2
        if pull * top < _TOO_WEAK:
            return Goal(start / top, (top**2 - start**2) / (3 * self.sd**2))
        chance = math.expm1(-pull * start) / math.expm1(-pull * top)
        if self.mean < 0:
            chance *= math.exp(-pull * (top - start))
        way = top / math.tanh(pull * top / 2) - start / math.tanh(pull * start / 2)
        return Goal(chance, way / abs(self.mean))


def check_goal(bankroll: float, goal: float) -> None:
    if goal <= bankroll:
        raise BlackjackError(
            f"A goal is the bankroll to reach, so it must be more than you have: {money(goal)} "
            f"is not more than {money(bankroll)}."
        )
