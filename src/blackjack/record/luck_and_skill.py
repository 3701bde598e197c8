"""Luck parted from skill: net = expected + mistakes + luck."""

from decimal import Decimal
from typing import NamedTuple

from blackjack.engine.money import CENT, ZERO
from blackjack.storage.history.direct_sums import RoundSums


class NetBreakdown(NamedTuple):
    rounds: int
    net: Decimal
    expected: Decimal
    mistakes: Decimal

    @property
    def luck(self) -> Decimal:
        return self.net - self.expected - self.mistakes


def breakdown_of(*sums: RoundSums) -> NetBreakdown:
    return NetBreakdown(
        rounds=sum(each.rounds for each in sums),
        net=sum((each.net for each in sums), ZERO),
        expected=round(100 * sum(each.expected for each in sums)) * CENT,
        mistakes=round(100 * sum(each.mistakes for each in sums)) * CENT,
    )
