"""What a run found. Rounds are tallied by count, so any ramp can be priced afterwards."""

import math
import os
from decimal import Decimal
from functools import cached_property
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.simulation.best_ramp import best_ramp
from blackjack.simulation.extras import require
from blackjack.simulation.job import Job
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.seating import nets_of
from blackjack.simulation.sums import CountResult, Sums
from blackjack.simulation.trips import STRETCH, TRIPS, TripOutlook, Trips
from blackjack.strategy.ramp import Ramp, RampLike
from blackjack.strategy.risk import Goal, Outlook, check_goal

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_BOTS_ROUNDS = 100_000  # that its trips are cut from


class Result:
    """Amounts are in betting units, and per round: one sat out or walked counts as 0."""

    _own_bets = False
    """Whether a bot chose the bets, rather than the ramp."""

    def __init__(self, job: Job, tally: Array) -> None:
        self.rules, self.seed, self.rounds = job.plan.rules, job.seed, int(tally.sum())
        self._job, self._plan, self._tally = job, job.plan, tally

    @cached_property
    def _nets(self) -> Array:
        return nets_of(self._plan)

    @cached_property
    def _units(self) -> Array:
        return self._job.units

    @property
    def _typical_units(self) -> Array:
        return self._units

    @cached_property
    def _sums(self) -> Sums:
        return Sums.of(self._plan, self._tally)

    def _rate(self, sign: int) -> float:
        played = self._tally[self._units > 0]
        return float(played[:, np.sign(self._nets) == sign].sum() / max(played.sum(), 1))

    @property
    def mean(self) -> float:
        return self._sums.outlook(self._units).mean

    @property
    def sd(self) -> float:
        return self._sums.outlook(self._units).sd

    @property
    def standard_error(self) -> float:
        return self.sd / math.sqrt(self.rounds)

    @property
    def win_rate(self) -> float:
        """Of the rounds played, as are the loss and push rates."""
        return self._rate(1)

    @property
    def loss_rate(self) -> float:
        return self._rate(-1)

    @property
    def push_rate(self) -> float:
        return self._rate(0)

    @property
    def average_bet(self) -> float:
        """On all the player's boxes together."""
        return self._sums.average_bet(self._units)

    @property
    def return_per_unit_bet(self) -> float:
        """Per unit of opening bet."""
        return self.mean / self.average_bet if self.average_bet else 0.0

    @property
    def n0(self) -> float | None:
        """The rounds until the expected win equals one standard deviation. None if losing."""
        return (self.sd / self.mean) ** 2 if self.mean > 0 and self.sd else None

    @property
    def score(self) -> float | None:
        """The win per 100 rounds for a Kelly bettor with 10,000. None if losing."""
        return 1e6 / self.n0 if self.n0 else None

    @property
    def rounds_per_hour(self) -> int:
        return self._job.game.rounds_per_hour

    @property
    def per_hour(self) -> float:
        return self.mean * self.rounds_per_hour

    @property
    def sd_per_hour(self) -> float:
        return self.sd * math.sqrt(self.rounds_per_hour)

    @property
    def by_count(self) -> list[CountResult]:
        """Empty if there was no count."""
        return self._sums.by_count(self._typical_units) if self._plan.count else []

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing `bankroll` units, playing for ever with the same bets."""
        return Outlook(self.mean, self.sd).risk_of_ruin(_units(bankroll))

    def bankroll_for(self, risk: float) -> float | None:
        """The units needed to hold the risk of ruin to `risk`. None if losing."""
        risk = _number(risk, 1, "A risk must be between 0 and 1")
        return Outlook(self.mean, self.sd).bankroll_for(risk)

    def chance_of_goal(self, bankroll: float, goal: float) -> float:
        """Of turning `bankroll` units into `goal` units, before ruin."""
        return self._of_goal(bankroll, goal).chance

    def hours_to_goal(self, bankroll: float, goal: float) -> float:
        """On average, for those who reach it."""
        return self._of_goal(bankroll, goal).rounds / self.rounds_per_hour

    def _of_goal(self, bankroll: float, goal: float) -> Goal:
        bankroll, goal = _units(bankroll), _units(goal, "A goal")
        check_goal(bankroll, goal)
        overshoot = self._sums.overshoot(self._typical_units)
        return Outlook(self.mean, self.sd).of_goal(bankroll, goal, overshoot)

    def trip(self, bankroll: float | None = None) -> TripOutlook | None:
        """How a trip of the run's `hours` may go, with `bankroll` units. None without hours."""
        bankroll = None if bankroll is None else _units(bankroll)
        return self._trips.outlook(self._job.hours, bankroll) if self._job.hours else None

    @cached_property
    def _trips(self) -> Trips:
        nets = self._nets_in_order(_BOTS_ROUNDS if self._plan.bot else TRIPS * STRETCH)
        return Trips(nets, self.mean, self.rounds_per_hour)

    def _nets_in_order(self, rounds: int) -> Array:
        places, nets = self._job.rounds_in_order(rounds, own_bets=self._own_bets)
        played: Array = self._units[places] * nets
        return played

    def with_ramp(self, ramp: RampLike) -> "Result":
        """The same rounds, with other bets. A spread, such as "1-12", takes its best ramp."""
        if not self._plan.count:
            raise BlackjackError("A ramp bets by the count, and this run kept none.")
        spread = Ramp.spanning(ramp)
        bets = self._best_like(spread) if spread else Ramp.parse(ramp)
        played = [row.at for row in self.by_count if bets.units(row.at)]
        if any(bets.boxes(count) != self._sums.boxes[COUNTS.index(count)] for count in played):
            raise BlackjackError("Other hands take other cards, so that ramp needs a new run.")
        return Result(self._job._replace(game=self._job.game.betting(bets)), self._tally)

    def best_ramp(self) -> str | None:
        """The ramp with the best SCORE within this one's spread. It is fitted on other rounds."""
        return str(self._best_like(self._job.game.ramp)) if self._plan.count else None

    def _best_like(self, ramp: Ramp) -> Ramp:
        return best_ramp(self._job.sums_to_fit_on(self.rounds), self._job.game, ramp)

    def _index_plays(self) -> list[dict[str, Any]]:
        if not (self._plan.count and self._plan.indices):
            return []
        from blackjack.analysis.index_search import with_worths

        worths = with_worths(self.rules, self._plan.count, self._plan.indices)
        return [index.as_dict() | {"worth": worth} for index, worth in worths.items()]

    def as_dict(self) -> dict[str, Any]:
        ramp = self._job.game.ramp
        has_ramp = (self._plan.count or ramp != Ramp()) and not self._own_bets
        figures = (
            "seed rounds mean sd standard_error win_rate loss_rate push_rate average_bet "
            "return_per_unit_bet n0 score"
        )
        return {
            "rules": str(self.rules),
            "strategy": self._job.strategy_name,
            "count": self._plan.count.name if self._plan.count else None,
            "ramp": str(ramp) if has_ramp else None,
            "indices": bool(self._plan.indices),
            **{name: getattr(self, name) for name in figures.split()},
            "by_count": [row._asdict() for row in self.by_count],
            "best_ramp": self.best_ramp(),
            "index_plays": self._index_plays(),
            "others": self._plan.others,
            "deck_estimate": self._plan.deck_estimate,
            "leave_below": self._plan.leave_below,
            "walk": None if self._plan.leave_below is None else self._plan.walk,
            "rounds_per_hour": self.rounds_per_hour,
            "per_hour": self.per_hour,
            "sd_per_hour": self.sd_per_hour,
            "trip": trip._asdict() if (trip := self.trip()) else None,
        }

    def plot(
        self, path: str | os.PathLike[str] | None = None, *, bankroll: float | None = None
    ) -> "Figure":
        """The picture of `simulate --plot`, saved if there is a `path`. `bankroll` is in units."""
        bankroll = None if bankroll is None else _units(bankroll)
        require("matplotlib", "sim")
        from blackjack.simulation import plots

        file = None if path is None else plots.check_path(path)
        count, job = self._plan.count, self._job
        counting = f", count {count.name}, ramp {job.game.ramp}" if count else ""
        title = (
            f"Table: {self.rules}\nPlay: {job.strategy_name}{'' if self._own_bets else counting}"
        )
        players, rounds = plots.BOTS if self._plan.bot else plots.PLAYERS
        played = self._nets_in_order(players * rounds).reshape(players, rounds)
        return plots.draw(file, title, played, bankroll, self.by_count)

    def _repr_html_(self) -> str:
        from blackjack.simulation.notebook import result_html

        return result_html(self.as_dict())

    def __repr__(self) -> str:
        return f"<Result of {self.rounds:,} rounds: {self.mean:+.5f} +/- {self.standard_error:.5f}>"


def note_on_extreme_counts(result: Result) -> str | None:
    """The tally's first and last rows take every count beyond them too."""
    ends = [row for row in result.by_count if row.at in (COUNTS[0], COUNTS[-1])]
    if not ends:
        return None
    rounds = round(sum(row.frequency for row in ends) * result.rounds)
    counts = either(f"{row.at:+}" for row in ends)
    return (
        f"Counts beyond {counts} are tallied as {counts}, where {rounds:,} of the "
        f"{result.rounds:,} rounds began. Only the figures by count and the best ramp are affected."
    )


def _units(value: Any, what: str = "A bankroll") -> float:
    return _number(value, math.inf, f"{what} must be a number above 0")


def _number(value: Any, below: float, message: str) -> float:
    is_number = isinstance(value, Real) or (isinstance(value, Decimal) and value.is_finite())
    if not (is_number and 0 < value < min(below, 1e300)):
        raise BlackjackError(f"{message}, not {quote(value)}.")
    return float(value)
