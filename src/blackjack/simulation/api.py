"""From what a person asks for to a result."""

import warnings
from collections import deque
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import as_amount
from blackjack.engine.rules import Rules
from blackjack.simulation.best_ramp import best_ramp
from blackjack.simulation.bet_plan import BetPlan
from blackjack.simulation.job import IndexFile, Job, Strategy
from blackjack.simulation.plan_terms import USUAL_RISK, Terms
from blackjack.simulation.results import Result, note_on_extreme_counts
from blackjack.simulation.survey import surveys
from blackjack.strategy.counters_game import USUAL_SPREAD
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.ramp import RampLike

Amount = int | Decimal


def simulate(
    rules: Rules,
    *,
    rounds: float | None = None,
    strategy: Strategy = "basic",
    count: str | None = None,
    ramp: RampLike | None = None,
    indices: bool = False,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    index_file: IndexFile = None,
    others: int | None = None,
    deck_estimate: str = "exact",
    rounds_per_hour: int | None = None,
    hours: float | None = None,
    bet: Amount | None = None,
    leave_below: int | None = None,
    walk: int | None = None,
) -> Result:
    """The arguments, and their defaults, are those of `blackjack simulate`."""
    job = Job.of(
        rules,
        strategy=strategy,
        count=count,
        ramp=ramp,
        indices=indices,
        index_file=index_file,
        bet=_amount(bet, "A unit"),
        leave_below=leave_below,
        walk=walk,
        others=others,
        deck_estimate=deck_estimate,
        rounds_per_hour=rounds_per_hour,
        hours=hours,
        seed=seed,
        workers=workers,
        scheduler=scheduler,
    )
    whole = _whole(rounds)
    result = deque(results_of(job, usual_rounds(job) if whole is None else whole), maxlen=1)[0]
    if note := note_on_extreme_counts(result):
        warnings.warn(note, stacklevel=2)
    return result


def plan(
    rules: Rules,
    *,
    bankroll: Amount | None = None,
    risk: float = USUAL_RISK,
    spread: float = USUAL_SPREAD,
    chip: Amount | None = None,
    bet: Amount | None = None,
    goal: Amount | None = None,
    walk: int | None = None,
    hours: float | None = None,
    rounds: float | None = None,
    count: str = HI_LO.name,
    strategy: Strategy = "basic",
    indices: bool = False,
    index_file: IndexFile = None,
    others: int | None = None,
    deck_estimate: str = "exact",
    rounds_per_hour: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> BetPlan:
    """The arguments, and their defaults, are those of `blackjack plan`. Amounts are money."""
    least_bet = _amount(bet, "A bet")
    job = Job.of(
        rules,
        strategy=strategy,
        count=count,
        indices=indices,
        index_file=index_file,
        bet=least_bet,
        others=others,
        deck_estimate=deck_estimate,
        rounds_per_hour=rounds_per_hour,
        seed=seed,
        workers=workers,
        scheduler=scheduler,
    )
    funds = _amount(bankroll, "A bankroll") or job.game.bankroll
    terms = Terms(
        funds,
        risk,
        spread,
        _amount(chip, "A chip"),
        least_bet,
        hours,
        _amount(goal, "A goal"),
        walk,
    )
    terms.checked_bounds(rules)
    return BetPlan(deque(surveys(job, _whole(rounds)), maxlen=1)[0], terms)


def _amount(amount: Amount | None, name: str) -> Decimal | None:
    if amount is None:
        return None
    if (exact := as_amount(amount, name)) <= 0:
        raise BlackjackError(f"{name} must be above 0, not {quote(amount)}.")
    return exact


def _whole(rounds: float | None) -> Any:
    return int(rounds) if isinstance(rounds, float) and rounds.is_integer() else rounds  # 1e9


def usual_rounds(job: Job) -> int:
    return 1_000_000 if job.plan.bot else 100_000_000


def results_of(job: Job, rounds: int) -> Iterator[Result]:
    """The result so far, after each chunk. Only the last is the same for any workers."""
    job.check_run("cloudpickle" if job.plan.bot else "numba", rounds)
    if job.spread:
        job = job.betting(best_ramp(job.sums_to_fit_on(rounds), job.game, job.spread))
    if job.plan.bot:
        from blackjack.simulation.bot_results import running_results

        yield from running_results(job, rounds)
    else:
        yield from (Result(job, tally) for tally in job.tallies(rounds))
