"""How many units to bet at each count."""

import re
from dataclasses import dataclass

from blackjack.engine.errors import BlackjackError, quote

LARGEST_COUNT = 60
_MOST_UNITS = 10_000
_STEP = re.compile(r"([-+]?\d{1,3}):(\d{1,5}(?:\.\d{1,4})?|\.\d{1,4})", re.ASCII)


@dataclass(frozen=True)
class Ramp:
    steps: tuple[tuple[int, float], ...] = ((0, 1.0),)
    """Rising counts, each with its units. The first also covers every lower count."""

    @classmethod
    def parse(cls, text: str) -> "Ramp":
        """Read count:units entries, such as "1:1,2:4,3:8"."""
        entries = re.sub(r" ?: ?", ":", " ".join(str(text).split())).replace(",", " ").split()
        steps: list[tuple[int, float]] = []
        for entry in entries or [""]:
            if not (step := _STEP.fullmatch(entry)):
                raise BlackjackError(
                    f"{quote(entry)} is not count:units. Write a ramp like 1:1,2:4,3:8,4:12."
                )
            count, units = int(step[1]), float(step[2])
            if abs(count) > LARGEST_COUNT or units > _MOST_UNITS:
                raise BlackjackError(
                    f"A ramp has counts from -{LARGEST_COUNT} to {LARGEST_COUNT}, and up to "
                    f"{_MOST_UNITS:,} units, not {entry}."
                )
            if steps and count <= steps[-1][0]:
                raise BlackjackError(f"A ramp's counts must rise, and {entry} does not.")
            steps.append((count, units))
        if not any(units for _, units in steps):
            raise BlackjackError("That ramp never bets. Give some count more than 0 units.")
        return cls(tuple(steps))

    def units(self, count: int) -> float:
        return next((units for at, units in reversed(self.steps) if at <= count), self.steps[0][1])

    def __str__(self) -> str:
        return ",".join(f"{count}:{units:g}" for count, units in self.steps)
