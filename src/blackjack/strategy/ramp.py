"""How many units to bet at each count, and on how many boxes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from numbers import Integral

from blackjack.engine.bets import MOST_BOXES
from blackjack.engine.errors import BlackjackError, quote, short_text

LARGEST_COUNT = 60
MOST_UNITS = 10_000
_LONGEST_TEXT = 4000
UNITS = r"(\d{1,5}(?:\.\d{1,4})?|\.\d{1,4})"
_STEP = re.compile(rf"([-+]?\d{{1,3}}):(?:(\d{{1,3}})[xX×])?{UNITS}", re.ASCII)
_SPREAD = re.compile(rf" *{UNITS} *- *{UNITS} *", re.ASCII)

RampLike = str | Mapping[int, float | str]


@dataclass(frozen=True)
class Ramp:
    steps: tuple[tuple[int, float], ...] = ((0, 1.0),)
    """Rising counts, each with its units. The first also covers every lower count."""
    boxes_at_steps: tuple[int, ...] = ()
    """The units are on each box. Empty for one box throughout."""

    @classmethod
    def parse(cls, text: RampLike) -> "Ramp":
        """Read count:units entries, such as "1:1,2:4,3:2x6", which ends with two boxes of 6."""
        if isinstance(text, Mapping):
            text = _written(text)
        text = short_text(text, "A ramp", _LONGEST_TEXT)
        entries = re.sub(r" ?: ?", ":", " ".join(text.split())).replace(",", " ").split()
        steps: list[tuple[int, float, int]] = []
        for entry in entries or [""]:
            if not (step := _STEP.fullmatch(entry)):
                raise BlackjackError(
                    f"{quote(entry)} is not count:units. Write a ramp like 1:1,2:4,3:8,4:12."
                )
            count, boxes, units = int(step[1]), int(step[2] or 1), float(step[3])
            if not 1 <= boxes <= MOST_BOXES:
                raise BlackjackError(
                    f"A player has 1 to {MOST_BOXES} hands, not {entry}. 2x5 is two hands of 5."
                )
            if abs(count) > LARGEST_COUNT or units > MOST_UNITS:
                raise BlackjackError(
                    f"A ramp has counts from -{LARGEST_COUNT} to {LARGEST_COUNT}, and up to "
                    f"{MOST_UNITS:,} units, not {entry}."
                )
            if steps and count <= steps[-1][0]:
                raise BlackjackError(f"A ramp's counts must rise, and {entry} does not.")
            steps.append((count, units, boxes if units else 1))
        if not any(units for _, units, _ in steps):
            raise BlackjackError("That ramp never bets. Give some count more than 0 units.")
        return cls.of(steps)

    @classmethod
    def of(cls, bets: Iterable[tuple[int, float, int]]) -> "Ramp":
        """From rising counts, each with its units and boxes."""
        counts, units, boxes = zip(*bets, strict=True)
        return cls(tuple(zip(counts, units, strict=True)), boxes if max(boxes) > 1 else ())

    @classmethod
    def shortest(cls, bets: Iterable[tuple[int, float, int]]) -> "Ramp":
        """The same as `of`, with a step only where the bet changes."""
        first, *later = (list(run) for _, run in groupby(bets, key=lambda bet: bet[1:]))
        return cls.of([first[-1], *(run[0] for run in later)])

    @classmethod
    def spanning(cls, text: RampLike) -> "Ramp | None":
        """For a spread, such as "1-12", a ramp of its two ends. None for any other text."""
        if not (spread := _SPREAD.fullmatch(str(text))):
            return None
        least, most = float(spread[1]), float(spread[2])
        if not 0 < least < most <= MOST_UNITS:
            raise BlackjackError(
                f"A spread rises from above 0 to {MOST_UNITS:,} units at most, such as 1-12."
            )
        return cls(((0, least), (1, most)))

    @property
    def is_flat(self) -> bool:
        return len({self.bet_at(count) for count, _ in self.steps}) == 1

    def units(self, count: int) -> float:
        return self.steps[self._step_at(count)][1]

    def boxes(self, count: int) -> int:
        return self.boxes_at_steps[self._step_at(count)] if self.boxes_at_steps else 1

    def _step_at(self, count: int) -> int:
        return sum(at <= count for at, _ in self.steps[1:])

    def __str__(self) -> str:
        return ",".join(f"{count}:{self.bet_at(count)}" for count, _ in self.steps)

    def bet_at(self, count: int) -> str:
        """As it is written: "4", or "2x4"."""
        units, boxes = f"{round(self.units(count), 4):.10g}", self.boxes(count)
        return f"{boxes}x{units}" if boxes > 1 else units


def _written(ramp: Mapping[int, float | str]) -> str:
    if not ramp or not all(isinstance(count, Integral) for count in ramp):
        raise BlackjackError(
            f"A ramp maps whole counts to units, such as {{1: 1, 2: 4}}, not {quote(ramp)}."
        )
    return ",".join(
        f"{count}:{round(units, 4) if isinstance(units, float) else units}"
        for count, units in sorted(ramp.items())
    )
