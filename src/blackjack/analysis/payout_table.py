"""What the engine pays, in the floats and arrays that the analysis works with."""

import numpy as np

from blackjack.analysis.catalogue import Array
from blackjack.analysis.dealer import FINAL_TOTALS, STANDING_TOTALS
from blackjack.engine.payouts import net_per_unit, showdown
from blackjack.engine.rules import Rules

_BUST = 22


class PayoutTable:
    """Per unit staked. A *return* is a net less that of a bust, so that a bust returns nothing."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.bust = self.net(_BUST)
        self.standing: Array = np.array([self._returns(total) for total in STANDING_TOTALS])
        """Returns by the player's total and the dealer's end: 17 to 21, bust, then a natural."""

    def net(
        self,
        total: int,
        dealer_total: int = 21,
        *,
        natural: bool = False,
        surrendered: bool = False,
        dealer_natural: bool = False,
    ) -> float:
        outcome = showdown(
            total,
            dealer_total,
            natural=natural,
            surrendered=surrendered,
            dealer_natural=dealer_natural,
        )
        return float(net_per_unit(outcome, self._rules))

    def _returns(self, total: int) -> list[float]:
        returns = [self.net(total, dealers) - self.bust for dealers in (*FINAL_TOTALS, _BUST)]
        # After a peek no hand that is played meets a natural, so those deals count for nothing.
        against_natural = self.net(total, dealer_natural=True) - self.bust
        return [*returns, 0.0 if self._rules.peek else against_natural]
