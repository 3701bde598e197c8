"""The instant part of planning bets: from a survey and a bankroll to bets in money."""

import math
from decimal import Decimal
from typing import Literal, NamedTuple

import numpy as np

from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import STEP, is_multiple, money
from blackjack.simulation.bet_search import SURE, Bounds, best_bets
from blackjack.simulation.job import Job
from blackjack.simulation.machine import COUNTS
from blackjack.simulation.sums import CountResult
from blackjack.simulation.survey import Runs, Survey, bet_limits
from blackjack.simulation.trips import TripOutlook, Trips
from blackjack.strategy.counters_game import USUAL_SPREAD, CountersGame
from blackjack.strategy.ramp import LARGEST_COUNT, MOST_UNITS, Ramp
from blackjack.strategy.risk import Outlook

Verdict = Literal["meets risk", "too risky", "unclear", "loses"]

USUAL_RISK = 0.05
_WIDER_SPREADS = (2, 4, 6, 8, 12, 16, 20, 30, 50, 100)
_CHIPS = (Decimal(25), Decimal(5), Decimal(1), STEP)
_HOURS_AHEAD, _MOMENTS = 500, 25
_FEWEST_TO_JUDGE = 1000  # with fewer rounds, the standard error is itself a guess


class Bets(NamedTuple):
    """A ramp, and how it did on the judging rounds. Amounts are money."""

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

    @property
    def meets_risk(self) -> bool:
        return self.verdict == "meets risk"

    @property
    def wins(self) -> bool:
        return self.verdict in ("meets risk", "too risky")


class BetPlan(NamedTuple):
    job: Job
    rounds: int
    risk: float
    chip: Decimal
    bets: Bets
    """On one box, in every round."""
    sitting_out: Bets | None
    """None if it would sit out nothing."""
    second_box: Bets | None
    wider_spread: Bets | None
    """Where `bets` fall short: the narrowest that meets the risk, or that wins if they do not."""
    by_count: list[CountResult]
    trip: TripOutlook | None
    over_time: list[TripOutlook]
    """Likely nets, from the start to the end of the trip, or to 500 hours."""


def plan_bets(
    survey: Survey,
    risk: float,
    spread: float = USUAL_SPREAD,
    chip: Decimal | None = None,
    least_bet: Decimal | None = None,
) -> BetPlan:
    job, judging = survey.job, survey.one_box.judging
    chip, bounds = checked_bounds(job, risk, spread, chip, least_bet)

    def best(runs: Runs, within: Bounds) -> Bets:
        return _best(runs, within, chip, job.game)

    bets, sitting_out = (best(survey.one_box, bounds._replace(sits_out=s)) for s in (False, True))
    wider = [
        best(survey.one_box, bounds._replace(spread=each))
        for each in _WIDER_SPREADS
        if each > spread and not bets.meets_risk
    ]
    helpful = [each for each in wider if each.meets_risk] or [
        each for each in wider if each.wins and not bets.wins
    ]
    played, (places, nets) = job.betting(bets.game.ramp, bets.game.unit), survey.in_order
    pace, amounts = job.game.rounds_per_hour, played.units * float(bets.game.unit)
    trips = Trips(amounts[places] * nets, bets.win_per_hour / pace, pace)
    moments = np.linspace(0, job.hours or _HOURS_AHEAD, _MOMENTS + 1).tolist()
    over_time = [trips.outlook(moment, float(job.game.bankroll)) for moment in moments]
    return BetPlan(
        job,
        judging.rounds,
        risk,
        chip,
        bets,
        sitting_out if any(not units for _, units in sitting_out.game.ramp.steps) else None,
        best(survey.two_boxes, bounds) if survey.two_boxes else None,
        helpful[0] if helpful else None,
        judging.by_count(played.units),
        over_time[-1] if job.hours else None,
        over_time,
    )


def checked_bounds(
    job: Job,
    risk: float,
    spread: float,
    chip: Decimal | None,
    least_bet: Decimal | None,
) -> tuple[Decimal, Bounds]:
    """The chip, and the bounds in such chips. It needs no survey, so it can refuse before one."""
    (least, most), bankroll = bet_limits(job), job.game.bankroll
    if not 0 < risk < 1:
        raise BlackjackError(f"A risk must be between 0 and 1, not {quote(risk)}.")
    if not 1 <= spread <= MOST_UNITS:
        raise BlackjackError(f"A spread is from 1 to {MOST_UNITS:,}, not {quote(spread)}.")
    chip = chip or least_bet or next(each for each in _CHIPS if is_multiple(least, each))
    if chip < 0 or not is_multiple(chip, STEP):
        raise BlackjackError(f"Bets go in steps of 0.50, and {money(chip)} is between steps.")
    limits = f"the table's limits, {money(least)} to {money(most)}"
    if least_bet and not (least <= least_bet <= most and is_multiple(least_bet, chip)):
        raise BlackjackError(f"The smallest bet must be whole chips, within {limits}.")
    low, high = math.ceil((least_bet or least) / chip), math.floor(most / chip)
    if low > high:
        raise BlackjackError(f"Chips of {money(chip)} make no bet within {limits}.")
    if low * spread > MOST_UNITS < high:
        raise BlackjackError(f"A bet may be {MOST_UNITS:,} chips at most. Use a larger chip.")
    if bankroll < low * chip:
        raise BlackjackError(
            f"A bankroll of {money(bankroll)} is less than the smallest bet, {money(low * chip)}."
        )
    funds, high = float(bankroll / chip), min(high, MOST_UNITS)
    return chip, Bounds(funds, risk, low, high, spread, fixes_least=bool(least_bet))


def _best(runs: Runs, bounds: Bounds, chip: Decimal, game: CountersGame) -> Bets:
    chips, sums = best_bets(runs, bounds), runs.judging
    unit = math.gcd(*chips.astype(int).tolist())  # so that every bet is a whole number of units
    steps = zip(COUNTS, (chips / unit).tolist(), sums.boxes.tolist(), strict=True)
    ramp = Ramp.shortest(step for step in steps if abs(step[0]) <= LARGEST_COUNT)
    amounts, bankroll = chips * float(chip), bounds.bankroll * float(chip)
    mean, sd = each_round = sums.outlook(amounts)
    error, risk = sd / math.sqrt(sums.rounds), each_round.risk_of_ruin(bankroll)
    verdict: Verdict = "meets risk" if risk <= bounds.risk else "too risky"
    if abs(mean) <= SURE * error or sums.rounds < _FEWEST_TO_JUDGE:
        verdict = "unclear"
    elif mean < 0:
        verdict = "loses"
    wins = verdict in ("meets risk", "too risky")
    best, worst = (Outlook(mean + off * error, sd).risk_of_ruin(bankroll) for off in (SURE, -SURE))
    return Bets(
        verdict,
        game.betting(Ramp.of([(0, 1, ramp.boxes(0))]) if ramp.is_flat else ramp, unit * chip),
        bounds.spread,
        mean * game.rounds_per_hour,
        error * game.rounds_per_hour,
        sd * math.sqrt(game.rounds_per_hour),
        (sd / mean) ** 2 if wins else None,
        each_round.bankroll_for(bounds.risk) if wins else None,
        risk,
        (best, worst),
        sums.average_bet(amounts),
        float(sums.shares[chips > 0].sum()),
    )
