"""What a plan of bets is asked to keep to. All of it can change without a new run."""

import math
from decimal import Decimal
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import STEP, is_multiple, money
from blackjack.engine.rules import Rules
from blackjack.simulation.bet_search import Bounds
from blackjack.simulation.job import checked_hours
from blackjack.simulation.survey import bet_limits
from blackjack.strategy.counters_game import USUAL_SPREAD, checked_walk
from blackjack.strategy.ramp import MOST_UNITS
from blackjack.strategy.risk import check_goal

USUAL_RISK = 0.05
_CHIPS = (Decimal(25), Decimal(5), Decimal(1), STEP)


class Terms(NamedTuple):
    """Amounts are money."""

    bankroll: Decimal
    risk: float = USUAL_RISK
    spread: float = USUAL_SPREAD
    chip: Decimal | None = None
    least_bet: Decimal | None = None
    hours: float | None = None
    goal: Decimal | None = None
    walk: int | None = None

    def checked_bounds(self, rules: Rules) -> tuple[Decimal, Bounds]:
        """The chip, and the bounds in such chips. It needs no survey, so it can refuse first."""
        (least, most), (bankroll, risk, spread, chip, least_bet, *_) = bet_limits(rules), self
        checked_hours(self.hours)
        checked_walk(self.walk)
        if self.goal is not None:
            check_goal(float(bankroll), float(self.goal))
        if not (isinstance(risk, int | float) and 0 < risk < 1):
            raise BlackjackError(f"A risk must be between 0 and 1, not {quote(risk)}.")
        if not (isinstance(spread, int | float) and 1 <= spread <= MOST_UNITS):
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
                f"A bankroll of {money(bankroll)} is less than the smallest bet, "
                f"{money(low * chip)}."
            )
        funds, high = float(bankroll / chip), min(high, MOST_UNITS)
        return chip, Bounds(funds, risk, low, high, spread, fixes_least=bool(least_bet))
