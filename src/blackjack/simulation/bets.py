"""One way to play a table, and how it did on the judging rounds."""

import math
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from blackjack.simulation.bet_search import SURE, Bounds
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.sums import Sums
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.ramp import LARGEST_COUNT, Ramp
from blackjack.strategy.risk import Outlook

Verdict = Literal["meets risk", "too risky", "unclear", "loses"]

_FEWEST_TO_JUDGE = 1000  # with fewer rounds, the standard error is itself a guess
_IN_JSON = (
    "meets_risk spread leave_below win_per_hour standard_error sd_per_hour share_played n0 score "
    "risk_of_ruin bankroll_for_risk chance_of_goal hours_to_goal"
)


@dataclass(frozen=True)
class Bets:
    """Amounts are money."""

    verdict: Verdict
    game: CountersGame
    spread: float
    """The most that was allowed."""
    win_per_hour: float
    standard_error: float
    """Of the win per hour."""
    sd_per_hour: float
    n0: float | None
    """In rounds. None unless the bets surely win, as is the bankroll for the risk."""
    bankroll_for_risk: float | None
    risk_of_ruin: float
    risk_range: tuple[float, float]
    """With the win two standard errors higher, and lower."""
    average_bet: float
    share_played: float
    chance_of_goal: float | None
    hours_to_goal: float | None

    @property
    def meets_risk(self) -> bool:
        return self.verdict == "meets risk"

    @property
    def wins(self) -> bool:
        return self.verdict in ("meets risk", "too risky")

    @property
    def score(self) -> float | None:
        return 1e6 / self.n0 if self.n0 else None

    @property
    def ramp(self) -> str:
        return str(self.game.ramp)

    @property
    def bet(self) -> Decimal:
        return self.game.unit

    @property
    def leave_below(self) -> int | None:
        return self.game.leave_below

    def as_dict(self) -> dict[str, Any]:
        return {
            "ramp": self.ramp,
            "bet": f"{self.bet:.2f}",
            **{name: getattr(self, name) for name in _IN_JSON.split()},
            "risk_range": [*self.risk_range],
        }


def judged(
    chips: Array,
    sums: Sums,
    bounds: Bounds,
    chip: Decimal,
    game: CountersGame,
    goal: Decimal | None,
) -> Bets:
    """`chips` are the bets, by count."""
    unit = math.gcd(*chips.astype(int).tolist())  # so that every bet is a whole number of units
    steps = zip(COUNTS, (chips / unit).tolist(), sums.boxes.tolist(), strict=True)
    ramp = Ramp.shortest(step for step in steps if abs(step[0]) <= LARGEST_COUNT)
    amounts, bankroll, pace = chips * float(chip), float(game.bankroll), game.rounds_per_hour
    mean, sd = each_round = sums.outlook(amounts)
    error, risk = float(sums.standard_error(amounts)), each_round.risk_of_ruin(bankroll)
    verdict: Verdict = "meets risk" if risk <= bounds.risk else "too risky"
    if abs(mean) <= SURE * error or sums.rounds < _FEWEST_TO_JUDGE:
        verdict = "unclear"
    elif mean < 0:
        verdict = "loses"
    wins = verdict in ("meets risk", "too risky")
    best, worst = (Outlook(mean + off * error, sd).risk_of_ruin(bankroll) for off in (SURE, -SURE))
    to_goal = each_round.of_goal(bankroll, float(goal), sums.overshoot(amounts)) if goal else None
    return Bets(
        verdict,
        game.betting(Ramp.of([(0, 1, ramp.boxes(0))]) if ramp.is_flat else ramp, unit * chip),
        bounds.spread,
        mean * pace,
        error * pace,
        sd * math.sqrt(pace),
        (sd / mean) ** 2 if wins else None,
        each_round.bankroll_for(bounds.risk) if wins else None,
        risk,
        (best, worst),
        sums.average_bet(amounts),
        float(sums.shares[chips > 0].sum()),
        to_goal.chance if to_goal else None,
        to_goal.rounds / pace if to_goal else None,
    )
