"""Counting systems. The named ones' tags are as QFIT lists them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from blackjack.engine.cards import PACK, Card
from blackjack.engine.errors import BlackjackError, either, quote, short_text
from blackjack.engine.rules import Rules

SYSTEMS = {
    "hi-lo": "-1 1 1 1 1 1 0 0 0 -1",
    "ko": "-1 1 1 1 1 1 1 0 0 -1",
    "hi-opt-i": "0 0 1 1 1 1 0 0 0 -1",
    "hi-opt-ii": "0 1 1 2 2 1 1 0 0 -2",
    "omega-ii": "0 1 1 2 2 2 1 0 -1 -2",
    "zen": "-1 1 1 2 2 2 1 0 0 -2",
    "halves": "-1 .5 1 1 1.5 1 .5 0 -.5 -1",
}
_LARGEST_TAG = 15


@dataclass(frozen=True)
class CountSystem:
    name: str
    tags: tuple[float, ...]
    """Ace to ten."""
    pack_size: int = len(PACK)

    @classmethod
    def parse(cls, text: str) -> "CountSystem":
        """Read a system's name, or ten tags from ace to ten."""
        text = short_text(text, "A count")
        for name, tags in SYSTEMS.items():
            if _letters(name) == _letters(text):
                return cls(name, _tags(tags))
        if tags_given := _tags(text):
            return cls(" ".join(f"{tag:g}" for tag in tags_given), tags_given)
        raise BlackjackError(
            f"{quote(text)} is not a count. Choose {either(SYSTEMS)}; or give ten tags, "
            f"ace to ten, in halves from -{_LARGEST_TAG} to {_LARGEST_TAG}."
        )

    @property
    def imbalance(self) -> float:
        """The sum of a pack's tags. An unbalanced system goes by its running count."""
        return 4 * sum(self.tags) + (self.pack_size - 40) * self.tags[-1]

    def at(self, rules: Rules) -> "CountSystem":
        """Without tens, the usual systems drift upwards, and so bet most at the wrong times."""
        fitted = replace(self, pack_size=len(rules.pack))
        if rules.no_tens and fitted.imbalance:
            raise BlackjackError(
                f"The count {self.name} does not fit decks with no tens: its tags do not add up "
                'to 0. Give ten that do, such as "-2 1 1 1 1 1 0 0 0 -1", with an ace as two.'
            )
        return fitted

    @property
    def tells_nothing(self) -> bool:
        return len(set(self.tags)) == 1

    def tag(self, card: Card) -> float:
        return self.tags[card.value - 1]

    def start(self, packs: int) -> float:
        """The running count after a shuffle. An unbalanced one ends the shoe at its imbalance."""
        return 0.0 - self.imbalance * (packs - 1)

    def running(self, seen: Sequence[int], packs: int) -> float:
        return self.start(packs) + sum(n * tag for n, tag in zip(seen, self.tags, strict=True))

    def count(self, seen: Sequence[int], packs: int) -> int:
        """What bets and plays go by: the true count, or an unbalanced system's running count."""
        running = self.running(seen, packs)
        if self.imbalance:
            return math.floor(running)
        return true_count(running, max(self.pack_size * packs - sum(seen), 1), self.pack_size)


def true_count(running: float, unseen_cards: float, pack_size: int = len(PACK)) -> int:
    """The running count per unseen pack, floored: -0.5 is -1."""
    return math.floor(Fraction(running) * pack_size / Fraction(unseen_cards))


def _letters(name: str) -> str:
    plain = "".join(filter(str.isalnum, name.lower()))
    return plain.replace("opt1", "opti").replace("opt2", "optii").replace("omega2", "omegaii")


def _tags(text: str) -> tuple[float, ...]:
    try:
        tags = tuple(float(word) for word in text.replace(",", " ").split())
    except ValueError:
        return ()
    usable = all(abs(tag) <= _LARGEST_TAG and (2 * tag).is_integer() for tag in tags)
    return tags if usable and len(tags) == 10 else ()


HI_LO = CountSystem.parse("hi-lo")
NO_COUNT = CountSystem("none", (0,) * 10)


def signed(count: float) -> str:
    return f"{count:+g}" if count else "0"
