"""What the engine pays, in the floats and arrays that the analysis works with."""

from functools import cache, partial

import numpy as np

from blackjack.analysis.catalogue import HANDS, RANKS, Array
from blackjack.analysis.dealer import STANDING_TOTALS, finals_at
from blackjack.analysis.suits import expected_bonus
from blackjack.engine.bonuses import bonus_for
from blackjack.engine.payouts import lost_to_natural, net_per_unit, showdown
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import CARD_OF_VALUE

_BUST = 23


class PayoutTable:
    """Per unit staked. A *return* is a net less that of a bust, so that a bust returns nothing."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.bust = self.net(_BUST)
        rows = [self._returns(total) for total in STANDING_TOTALS]
        self.row_of_hand: Array = np.maximum(HANDS.total - STANDING_TOTALS[0], 0)
        """By catalogue number, a hand's place in `standing`."""
        if rules.charlie:
            self.row_of_hand[rules.charlie == HANDS.size] = len(rows)
            rows.append(self._returns(STANDING_TOTALS[0], charlie=True))
        self.first_row_of_wins = len(rows) if rules.is_variant else None
        """A variant's rows come again, as the chance of winning."""
        if rules.is_variant:
            rows += [[float(each + self.bust > 0) for each in row] for row in rows]
        self.prizes = _prizes(rules.packs) if rules.bonuses else np.ones(HANDS.bust)
        """By catalogue number, what a win pays, over all suits."""
        self.standing: Array = np.array(rows)
        """Returns by the player's hand and the dealer's end: each total, bust, and a natural."""
        # All of the above lets a natural take every stake. These say what it gives back.
        self.single_spared = self._spared(1)
        self.double_spared = self._spared(2)
        self.bust_double_spared = self._spared(2, bust=True)
        self.first_hand_bears = self.single_spared - self._spared(1, first=True)
        """What a box loses to a natural once, however many hands it has."""

    def net(
        self,
        total: int,
        dealer_total: int = 21,
        *,
        natural: bool = False,
        surrendered: bool = False,
        dealer_natural: bool = False,
        charlie: bool = False,
    ) -> float:
        outcome = showdown(
            self._rules,
            total,
            dealer_total,
            natural=natural,
            surrendered=surrendered,
            dealer_natural=dealer_natural,
            charlie=charlie,
        )
        return float(net_per_unit(outcome, self._rules))

    def _spared(self, stake: int, *, first: bool = False, bust: bool = False) -> int:
        lost = lost_to_natural(self._rules, stake, 1, first=first, bust=bust)
        return stake - lost

    def _returns(self, total: int, *, charlie: bool = False) -> list[float]:
        net = partial(self.net, total, charlie=charlie)
        returns = [net(dealers) - self.bust for dealers in (*finals_at(self._rules), _BUST)]
        # After a peek no hand that is played meets a natural, so those deals count for nothing.
        against_natural = net(dealer_natural=True) - self.bust
        return [*returns, 0.0 if self._rules.peek else against_natural]


@cache
def _prizes(packs: int) -> Array:
    prizes = np.ones(HANDS.bust)
    for hand in np.flatnonzero(HANDS.total == 21):
        cards = [CARD_OF_VALUE[int(rank) + 1] for rank in np.repeat(RANKS, HANDS.counts[hand])]
        if bonus := bonus_for(cards):
            prizes[hand] = expected_bonus(cards, None, packs) or float(bonus.pays)
    return prizes
