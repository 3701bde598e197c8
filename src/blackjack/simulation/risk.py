"""What becomes of a bankroll over time, taken as Brownian motion that stops at ruin."""

import math
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError, quote, whole_number

LIKELY = (0.05, 0.5, 0.95)
MOST_ROUNDS_AN_HOUR = 10_000
_MOST_HOURS = 1_000_000
# The dealer's own among them. It gives Jim Kilby's 209, 139, 105, 84, 70, 60 and 52 rounds an
# hour, for one to seven players, to within one.
_HANDS_DEALT_AN_HOUR = 420


class Pace(NamedTuple):
    rounds_per_hour: int = 100
    hours: float | None = None
    """The length of a trip."""

    @classmethod
    def of(cls, others: int | None, rounds_per_hour: int | None, hours: float | None) -> "Pace":
        if hours is not None and (
            isinstance(hours, bool)
            or not isinstance(hours, int | float)
            or not 0 < hours <= _MOST_HOURS
        ):
            raise BlackjackError(
                f"A trip's hours must be above 0, and {_MOST_HOURS:,} at most, not {quote(hours)}."
            )
        if rounds_per_hour is not None:
            whole_number(rounds_per_hour, "The rounds per hour", 1, MOST_ROUNDS_AN_HOUR)
            return cls(rounds_per_hour, hours)
        if others is None:
            return cls(hours=hours)
        return cls(_HANDS_DEALT_AN_HOUR // (others + 2), hours)


class TripOutlook(NamedTuple):
    """Nine trips in ten end with a net from `low` to `high`. One that is ruined ends there."""

    hours: float
    risk_of_ruin: float | None
    """None without a bankroll."""
    ahead: float
    low: float
    median: float
    high: float


class Outlook(NamedTuple):
    """The net of one stretch of play: a round, an hour or a trip."""

    mean: float
    sd: float

    def risk_of_ruin(self, bankroll: float) -> float:
        """Over endless such stretches."""
        if self.mean <= 0:
            return 1.0
        return math.exp(-2 * self.mean * bankroll / self.sd**2) if self.sd else 0.0

    def bankroll_for(self, risk: float) -> float | None:
        return -(self.sd**2) * math.log(risk) / (2 * self.mean) if self.mean > 0 else None

    def trip(self, hours: float, bankroll: float | None) -> TripOutlook:
        """Where this is the outlook for an hour."""
        whole, funds = Outlook(self.mean * hours, self.sd * math.sqrt(hours)), bankroll or math.inf
        ruin = 1 - whole._chance_above(-funds, funds) if bankroll else None
        low, median, high = (whole._quantile(share, funds) for share in LIKELY)
        return TripOutlook(hours, ruin, whole._chance_above(0, funds), low, median, high)

    def _chance_above(self, net: float, bankroll: float) -> float:
        """Of ending above `net`, never having lost `bankroll` on the way."""
        mean, sd = self
        if not (sd**2):
            return float(mean > net)
        above = _normal((mean - net) / sd)
        if bankroll > 1e9 * (sd + abs(mean)):
            return above
        # The paths that touch ruin and end above are the mirror images of these.
        weight, mirrored = -2 * mean * bankroll / sd**2, (mean - 2 * bankroll - net) / sd
        if mirrored > -30:
            return max(above - math.exp(weight) * _normal(mirrored), 0)
        # Further out, the one factor overflows and the other vanishes, so they are taken together.
        tail = math.exp(min(weight - mirrored**2 / 2, 0)) / (-mirrored * math.sqrt(math.tau))
        return max(above - tail, 0)

    def _quantile(self, share: float, bankroll: float) -> float:
        if 1 - self._chance_above(-bankroll, bankroll) >= share:
            return -bankroll
        low, high = (max(self.mean + sds * self.sd, -bankroll) for sds in (-8, 8))
        for _ in range(50):
            middle = (low + high) / 2
            if 1 - self._chance_above(middle, bankroll) < share:
                low = middle
            else:
                high = middle
        return low


def _normal(z: float) -> float:
    return math.erfc(-z / math.sqrt(2)) / 2
