"""Which cell of the chart to ask next: the one whose being forgotten costs most.

Flash-card schedulers such as FSRS count whole days, and treat every card as equally worth knowing.
A drill needs gaps of a few hands, and a weight for each cell, so this keeps a half-life of its own.
"""

import math
from collections import Counter, deque
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from blackjack.storage.answers import Item as Item

HANDS_IN_A_DAY = 50  # a day away is taken to blur as much as this many hands do
_HALF_LIFE_IF_KNOWN, _HALF_LIFE_IF_MISSED, _GROWTH = 5000.0, 40.0, 3.0
_OBVIOUS_PRICE = 0.3  # an error much costlier than this is one that few players make
_GAP = 3  # hands before an item may come again


class _Memory(NamedTuple):
    seen: float
    half_life: float
    was_right: bool


class Schedule:
    def __init__(self) -> None:
        self._now = 0.0
        self._memories: dict[Item, _Memory] = {}
        self._lapsed: set[Item] = set()
        self._first_tries: Counter[tuple[str, str]] = Counter()
        self._first_misses: Counter[tuple[str, str]] = Counter()
        self._latest: deque[Item] = deque(maxlen=_GAP)

    def wait(self, days: float) -> None:
        self._now += HANDS_IN_A_DAY * max(days, 0)

    def lapse(self, item: Item) -> None:
        """The player has got this wrong at a table since it was last drilled."""
        self._lapsed.add(item)

    def has_lapsed(self, item: Item) -> bool:
        return item in self._lapsed

    def knows(self, item: Item) -> bool:
        memory = self._memories.get(item)
        return bool(memory and memory.was_right and item not in self._lapsed)

    @property
    def latest(self) -> list[Item]:
        """The last few items reviewed, the earliest first."""
        return list(self._latest)

    def review(self, item: Item, right: bool) -> None:
        self._now += 1
        if memory := self._memories.get(item):
            held = max(memory.half_life, self._now - memory.seen)
            half_life = held * _GROWTH if right else max(memory.half_life / 2, _HALF_LIFE_IF_MISSED)
        else:
            self._first_tries[_family(item)] += 1
            self._first_misses[_family(item)] += not right
            half_life = _HALF_LIFE_IF_KNOWN if right else _HALF_LIFE_IF_MISSED
        self._memories[item] = _Memory(self._now, half_life, right)
        self._lapsed.discard(item)
        self._latest.append(item)

    def choose(self, stakes: Mapping[Item, tuple[float, float]], random: Random) -> Item:
        """`stakes` gives each item's frequency and price. A lapse goes before all the rest."""
        resting = [item for item in reversed(self._latest) if item in stakes][: len(stakes) - 1]

        def urgency(item: Item) -> tuple[bool, float]:
            frequency, price = stakes[item]
            cost = frequency * price * self._chance_of_error(item, price)
            jitter = random.uniform(0.6, 1)  # so that no two drills match
            return item in self._lapsed, cost * jitter

        return max((item for item in stakes if item not in resting), key=urgency)

    def _chance_of_error(self, item: Item, price: float) -> float:
        if item in self._lapsed:
            return 1.0
        if memory := self._memories.get(item):
            return 1 - math.pow(0.5, (self._now - memory.seen) / memory.half_life)
        # For an item never asked, go by how the player did on first meeting others like it.
        guess = usual_chance_of_error(price)
        return (self._first_misses[_family(item)] + guess) / (self._first_tries[_family(item)] + 1)


def usual_chance_of_error(price: float) -> float:
    return math.exp(-price / _OBVIOUS_PRICE) / 2


def _family(item: Item) -> tuple[str, str]:
    return item[0][0], item[2]
