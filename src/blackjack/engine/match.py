"""The score of a match: first to ten."""

from decimal import Decimal
from typing import NamedTuple

WINS_NEEDED = 10


class Match(NamedTuple):
    wins: int = 0
    losses: int = 0

    def after(self, net: Decimal) -> "Match":
        return Match(self.wins + (net > 0), self.losses + (net < 0))

    @property
    def result(self) -> str | None:
        """One of "sweep", "won" and "lost", once the match is over."""
        if self.wins >= WINS_NEEDED:
            return "won" if self.losses else "sweep"
        return "lost" if self.losses >= WINS_NEEDED else None
