"""Reading a request for a plan, and refusing what `blackjack plan` would refuse."""

from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from blackjack.counting.fields import Typed, field, fields_of, read_game
from blackjack.counting.plan_runs import RunSetup
from blackjack.screens.typed_numbers import (
    parse_hours,
    parse_positive_amount,
    parse_risk,
    parse_rounds,
    parse_spread,
    parse_whole,
)
from blackjack.simulation.bet_plan import USUAL_RISK, BetPlan, checked_bounds, plan_bets
from blackjack.simulation.job import Job
from blackjack.simulation.survey import Survey
from blackjack.strategy.counters_game import (
    UNITS_IN_A_BANKROLL,
    USUAL_SPREAD,
    Bankroll,
    CountersGame,
)

_OF_THE_GAME = ("rules", "count", "indices", "others")
USUAL_REQUEST = {name: fields_of(CountersGame.of())[name] for name in _OF_THE_GAME} | {
    "bankroll": f"{UNITS_IN_A_BANKROLL:,} units",
    "risk": f"{USUAL_RISK:.0%}",
    "spread": f"1-{USUAL_SPREAD}",
    **dict.fromkeys(["chip", "hours", "rounds", "seed"], ""),
}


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


def read_request(typed: Typed) -> tuple[RunSetup, Terms]:
    """An empty field takes its default."""
    game, seed = read_game(typed), field(typed, "seed", parse_whole)
    terms = Terms(
        game.bankroll,
        field(typed, "risk", parse_risk) or USUAL_RISK,
        USUAL_SPREAD if (spread := field(typed, "spread", parse_spread)) is None else spread,
        field(typed, "chip", parse_positive_amount),
        field(typed, "hours", parse_hours),
    )
    # The chart takes time to work out, and these checks need none.
    job = Job.of(
        game.rules,
        strategy="never-bust",
        count=game.count.name,
        bankroll=Bankroll(game.bankroll),
        hours=terms.hours,
        seed=seed,
    )
    checked_bounds(job, terms.risk, terms.spread, terms.chip, None)
    rounds = field(typed, "rounds", parse_rounds)
    setup = RunSetup(game.rules, game.count.name, game.others, game.indices != (), rounds, seed)
    return setup, terms
