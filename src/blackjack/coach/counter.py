"""A counter's own system, and what they can know of the shoe."""

import math
from concurrent.futures import Future
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from blackjack.coach import studies
from blackjack.engine.cards import PACK
from blackjack.engine.money import STEP
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import shoe_size
from blackjack.engine.table import Table
from blackjack.strategy.counting import CountSystem, true_count
from blackjack.strategy.indices import Index
from blackjack.strategy.ramp import Ramp

if TYPE_CHECKING:
    from blackjack.coach.count_edges import Edges

LEEWAY = len(PACK) // 2  # how many cards out an eye may be
_FEWEST_JUDGED = len(PACK) // 4  # or else, late in a shoe, any high bet would pass


class Count(NamedTuple):
    """How the count stands."""

    system: CountSystem
    running: float
    unseen: int

    @classmethod
    def at(cls, table: Table, system: CountSystem) -> "Count":
        unseen = max(shoe_size(table.rules) - sum(table.seen), 1)
        return cls(system, system.running(table.seen, table.rules.packs), unseen)

    @property
    def decks(self) -> float:
        return self.unseen / len(PACK)

    @property
    def exact(self) -> int:
        """What bets and plays go by."""
        return self._with(self.unseen)

    @property
    def by_eye(self) -> range:
        """Every count that some fair estimate of the decks gives."""
        fewest = max(self.unseen - LEEWAY, min(self.unseen, _FEWEST_JUDGED))
        low, high = sorted([self._with(fewest), self._with(self.unseen + LEEWAY)])
        return range(low, high + 1)

    def _with(self, unseen: int) -> int:
        if self.system.imbalance:
            return math.floor(self.running)
        return true_count(self.running, unseen)


@dataclass(frozen=True)
class Counter:
    """How one player means to bet and play, at one table."""

    rules: Rules
    count: CountSystem
    ramp: Ramp
    unit: Decimal
    indices: tuple[Index, ...] | None
    """None stands for those that `--indices` means, which may be yet to be worked out."""

    def bets(self, count: int) -> tuple[Decimal, ...]:
        """One for each box, and none to sit out. A bet stops at the table's maximum."""
        assert self.rules.bet_limits
        if not (units := self.ramp.units(count)):
            return ()
        amount = round(self.unit * Decimal(str(units)) / STEP) * STEP
        return (min(amount, self.rules.bet_limits[1]),) * self.ramp.boxes(count)

    @property
    def smallest_bet(self) -> Decimal:
        return min(bet for count, _ in self.ramp.steps for bet in self.bets(count))

    def begin_study(self) -> "Future[Edges]":
        return studies.begin_work(self._subject, self._work_out)

    @property
    def is_study_begun(self) -> bool:
        return studies.is_work_begun(self._subject)

    @cached_property
    def edges(self) -> "Edges":
        return self.begin_study().result()

    @cached_property
    def _subject(self) -> Any:
        return replace(self.rules, bet_limits=None), self.count, self.indices

    def _work_out(self) -> "Edges":
        from blackjack.analysis.index_plays import indices_for
        from blackjack.coach.count_edges import Edges

        indices = indices_for(self.rules, self.count) if self.indices is None else self.indices
        return Edges(self.rules, self.count, indices)


@lru_cache(maxsize=256)
def long_run(counter: Counter, others: int) -> tuple[float, float]:
    """What perfect play wins in a round; and the part that comes from rounds with an edge."""
    return counter.edges.long_run(lambda count: float(sum(counter.bets(count))), others)
