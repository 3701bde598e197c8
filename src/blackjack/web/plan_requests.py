"""Reading a request for a plan, and refusing what `blackjack plan` would refuse."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple, TypeVar

from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.rules import Rules
from blackjack.simulation.api import Job, parse_rounds
from blackjack.simulation.bet_plan import BetPlan, checked_bounds, plan_bets
from blackjack.simulation.risk import Pace
from blackjack.simulation.survey import Survey
from blackjack.text.typed_numbers import parse_positive_amount, parse_risk, parse_spread
from blackjack.web.plan_models import PlanRequest
from blackjack.web.plan_runs import Setup

T = TypeVar("T")


class Terms(NamedTuple):
    """What may change without a new run."""

    bankroll: Decimal
    risk: float
    spread: float
    chip: Decimal | None
    pace: Pace

    def plan_from(self, survey: Survey) -> BetPlan:
        paced = survey._replace(job=survey.job._replace(pace=self.pace))
        return plan_bets(paced, self.bankroll, self.risk, self.spread, self.chip)


def read_request(asked: PlanRequest) -> tuple[Setup, Terms]:
    rules = Rules.parse(asked.rules)
    bankroll = _read("Bankroll", asked.bankroll, parse_positive_amount)
    risk = _read("Risk", asked.risk, parse_risk)
    spread = _read("Spread", asked.spread, parse_spread)
    chip = _if_given("Chip", asked.chip, parse_positive_amount)
    hours = _if_given("Hours", asked.hours, float)
    rounds = _if_given("Rounds", asked.rounds, parse_rounds)
    seed = _if_given("Seed", asked.seed, int)
    # Basic strategy and indices take seconds to work out, and these checks need neither.
    job = Job.of(rules, "never-bust", asked.count, None, False, seed)
    job = job.seated(asked.others, hours=hours)
    checked_bounds(job, bankroll, risk, spread, chip, None)
    setup = Setup(rules, asked.count, job.plan.others, asked.indices, rounds, seed)
    return setup, Terms(bankroll, risk, spread, chip, job.pace)


def _read(label: str, text: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(text.strip())
    except BlackjackError as error:
        raise BlackjackError(f"{label}: {error}") from error
    except ValueError as error:
        raise BlackjackError(f"{label}: {quote(text)} is not a valid number.") from error


def _if_given(label: str, text: str, parse: Callable[[str], T]) -> T | None:
    return _read(label, text, parse) if text.strip() else None
