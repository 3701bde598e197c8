"""The score of a match: first to ten."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

WINS_NEEDED = 10


class Match(NamedTuple):
    wins: Mapping[str, int]
    """Each player's, in seat order."""
    dealer: int = 0
    """The dealer scores only against a player who is alone."""

    @property
    def is_against_dealer(self) -> bool:
        return len(self.wins) == 1

    @property
    def is_begun(self) -> bool:
        return bool(self.dealer or any(self.wins.values()))

    @property
    def winners(self) -> list[str]:
        """Those who reach ten in the same round share the match."""
        return [name for name, wins in self.wins.items() if wins >= WINS_NEEDED]

    @property
    def is_over(self) -> bool:
        return bool(self.winners) or self.dealer >= WINS_NEEDED

    def after(self, nets: Mapping[str, Decimal]) -> "Match":
        wins = {name: wins + (nets[name] > 0) for name, wins in self.wins.items()}
        lost = self.is_against_dealer and sum(nets.values()) < 0
        return Match(wins, self.dealer + lost)

    def result_for(self, player: str) -> str | None:
        """One of "sweep", "won" and "lost", once the match is over."""
        if player in self.winners:
            return "sweep" if self.is_against_dealer and not self.dealer else "won"
        return "lost" if self.is_over else None
