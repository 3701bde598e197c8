"""The quick part of planning bets: from a survey and some terms to each way of playing."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from blackjack.simulation.bet_search import Bounds, best_bets
from blackjack.simulation.bets import Bets, judged
from blackjack.simulation.notebook import plan_html
from blackjack.simulation.plan_terms import Terms
from blackjack.simulation.sums import CountResult, Runs
from blackjack.simulation.survey import Survey
from blackjack.simulation.trips import STRETCH, TripOutlook, Trips
from blackjack.strategy.counters_game import CountersGame, checked_walk
from blackjack.strategy.ramp import LARGEST_COUNT

_WIDER_SPREADS = (2, 4, 6, 8, 12, 16, 20, 30, 50, 100)
_HOURS_AHEAD, _MOMENTS = 500, 25


class BetPlan:
    """Each way to play is worked out when it is first asked for."""

    def __init__(self, survey: Survey, terms: Terms) -> None:
        self.job = survey.job._replace(game=replace(survey.job.game, bankroll=terms.bankroll))
        self.chip, self._bounds = terms.checked_bounds(self.job.game.rules)
        self.terms, self.walk = terms, checked_walk(terms.walk)
        self._survey, self._runs = survey, survey.one_box.runs()
        self.rounds = self._runs.judging.rounds

    @cached_property
    def bets(self) -> Bets:
        """On one box, in every round."""
        return self._best(self._runs, self._bounds)

    @cached_property
    def sitting_out(self) -> Bets | None:
        """None if it would sit out nothing."""
        bets = self._best(self._runs, self._bounds._replace(sits_out=True))
        return bets if any(not units for _, units in bets.game.ramp.steps) else None

    @cached_property
    def leaving(self) -> Bets | None:
        """Below the count that does best on the fitting rounds. None if no shoe gets bad."""
        samples, game = self._survey.one_box, self.job.game
        ways = [
            (samples.runs(dip, self.walk), game.leaving(below, self.walk))
            for dip in samples.dips_passed
            if abs(below := game.fresh_count - dip) <= LARGEST_COUNT
        ]

        def merit(way: tuple[Runs, CountersGame]) -> tuple[bool, float]:
            (fitting, _), leaving = way
            bets = self._best(Runs(fitting, fitting), self._bounds, leaving)
            return bets.meets_risk, bets.win_per_hour / (1 if bets.meets_risk else bets.sd_per_hour)

        if not ways:
            return None
        runs, leaving = max(ways, key=merit)
        return self._best(runs, self._bounds, leaving)

    @cached_property
    def second_box(self) -> Bets | None:
        samples = self._survey.two_boxes
        return self._best(samples.runs(), self._bounds) if samples else None

    @cached_property
    def wider_spread(self) -> Bets | None:
        """If `bets` fall short: the narrowest that meets the risk, or that wins if they do not."""
        wider = [
            self._best(self._runs, self._bounds._replace(spread=each))
            for each in _WIDER_SPREADS
            if each > self.terms.spread and not self.bets.meets_risk
        ]
        helpful = [each for each in wider if each.meets_risk] or [
            each for each in wider if each.wins and not self.bets.wins
        ]
        return helpful[0] if helpful else None

    @cached_property
    def by_count(self) -> list[CountResult]:
        return self._runs.judging.by_count(self.job._replace(game=self.bets.game).units)

    @property
    def trip(self) -> TripOutlook | None:
        hours, bankroll = self.terms.hours, float(self.terms.bankroll)
        return self._trips.outlook(hours, bankroll) if hours else None

    @property
    def over_time(self) -> list[TripOutlook]:
        """Likely nets, from the start to the end of the trip, or to 500 hours."""
        moments = np.linspace(0, self.terms.hours or _HOURS_AHEAD, _MOMENTS + 1).tolist()
        return [self._trips.outlook(moment, float(self.terms.bankroll)) for moment in moments]

    @cached_property
    def _trips(self) -> Trips:
        places, nets = map(np.concatenate, zip(*self._survey.in_order, strict=True))
        game = self.bets.game
        won = float(game.unit) * self.job._replace(game=game).units[places] * nets
        pace = game.rounds_per_hour
        return Trips(np.resize(won, max(len(won), STRETCH)), self.bets.win_per_hour / pace, pace)

    def _best(self, runs: Runs, bounds: Bounds, game: CountersGame | None = None) -> Bets:
        chips = best_bets(runs, bounds)
        return judged(
            chips, runs.judging, bounds, self.chip, game or self.job.game, self.terms.goal
        )

    def as_dict(self) -> dict[str, Any]:
        job, terms = self.job, self.terms
        others = ("sitting_out", "leaving", "second_box", "wider_spread")
        return {
            "rules": str(job.plan.rules),
            "strategy": job.strategy_name,
            "count": job.game.count.name,
            "indices": bool(job.plan.indices),
            "others": job.plan.others,
            "deck_estimate": job.plan.deck_estimate,
            "rounds_per_hour": job.game.rounds_per_hour,
            "seed": job.seed,
            "rounds": self.rounds,
            "bankroll": f"{terms.bankroll:.2f}",
            "risk": terms.risk,
            "chip": f"{self.chip:.2f}",
            "goal": terms.goal and f"{terms.goal:.2f}",
            "walk": self.walk,
            **self.bets.as_dict(),
            **{name: (way := getattr(self, name)) and way.as_dict() for name in others},
            "trip": trip._asdict() if (trip := self.trip) else None,
            "by_count": [row._asdict() for row in self.by_count],
        }

    def _repr_html_(self) -> str:
        return plan_html(self.as_dict())

    def __repr__(self) -> str:
        bets = self.bets
        return f"<BetPlan: {bets.ramp} in units of {bets.bet}, {bets.win_per_hour:+.2f} an hour>"
