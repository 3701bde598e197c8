"""Reading a request for a plan, and refusing what `blackjack plan` would refuse."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple, TypeVar

from blackjack.counting.plan_runs import Setup
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.screens.typed_numbers import (
    parse_bankroll,
    parse_hours,
    parse_positive_amount,
    parse_risk,
    parse_rounds,
    parse_spread,
    parse_whole,
)
from blackjack.simulation.bet_plan import BetPlan, checked_bounds, plan_bets
from blackjack.simulation.job import Job
from blackjack.simulation.survey import Survey
from blackjack.web.plan_models import PlanRequest

T = TypeVar("T")


class Terms(NamedTuple):
    """What may change without a new run."""

    bankroll: Decimal
    risk: float
    spread: float
    chip: Decimal | None
    hours: float | None

    def plan_from(self, survey: Survey) -> BetPlan:
        game = replace(survey.job.game, bankroll=self.bankroll)
        job = survey.job._replace(game=game, hours=self.hours)
        return plan_bets(survey._replace(job=job), self.risk, self.spread, self.chip)


def read_request(asked: PlanRequest) -> tuple[Setup, Terms]:
    rules = Rules.parse(asked.rules)
    risk = _read("Risk", asked.risk, parse_risk)
    spread = _read("Spread", asked.spread, parse_spread)
    chip = _if_given("Chip", asked.chip, parse_positive_amount)
    rounds = _if_given("Rounds", asked.rounds, parse_rounds)
    seed = _if_given("Seed", asked.seed, parse_whole)
    job = Job.of(
        replace(rules, side_bets=()),
        strategy="never-bust",  # the chart takes time to work out, and these checks need none
        count=asked.count,
        bankroll=_if_given("Bankroll", asked.bankroll, parse_bankroll),
        others=asked.others,
        hours=_if_given("Hours", asked.hours, parse_hours),
        seed=seed,
    )
    checked_bounds(job, risk, spread, chip, None)
    setup = Setup(job.game.rules, asked.count, job.game.others, asked.indices, rounds, seed)
    return setup, Terms(job.game.bankroll, risk, spread, chip, job.hours)


def _read(label: str, text: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(text.strip())
    except BlackjackError as error:
        raise BlackjackError(f"{label}: {error}") from error


def _if_given(label: str, text: str, parse: Callable[[str], T]) -> T | None:
    return _read(label, text, parse) if text.strip() else None
