"""The risk of ruin over endless play, taken as Brownian motion."""

import math
from typing import NamedTuple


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
