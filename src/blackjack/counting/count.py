"""What a counter can know of the shoe."""

import math
from typing import NamedTuple

from blackjack.counting.tray import tolerance
from blackjack.engine.cards import PACK
from blackjack.engine.shoe import shoe_size
from blackjack.engine.table import Table
from blackjack.strategy.counting import CountSystem, true_count

_FEWEST_JUDGED = len(PACK) // 4  # or else, late in a shoe, any high bet would pass


class Count(NamedTuple):
    """How the count stands."""

    system: CountSystem
    running: float
    unseen: int
    packs: int

    @classmethod
    def at(cls, table: Table, system: CountSystem) -> "Count":
        unseen = max(shoe_size(table.rules) - sum(table.seen), 1)
        return cls(system, system.running(table.seen, table.rules.packs), unseen, table.rules.packs)

    @property
    def decks(self) -> float:
        return self.unseen / len(PACK)

    @property
    def exact(self) -> int:
        """What bets and plays go by."""
        return self._with(self.unseen)

    @property
    def leeway(self) -> float:
        """How many cards out an eye may be."""
        return len(PACK) * tolerance(self.packs)[0]

    @property
    def by_eye(self) -> range:
        """Every count that some fair estimate of the decks gives."""
        fewest = max(self.unseen - self.leeway, min(self.unseen, _FEWEST_JUDGED))
        low, high = sorted([self._with(fewest), self._with(self.unseen + self.leeway)])
        return range(low, high + 1)

    def _with(self, unseen: float) -> int:
        if self.system.imbalance:
            return math.floor(self.running)
        return true_count(self.running, unseen)
