"""What is remembered of a game, beside the cards and chips."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from blackjack.engine.match import Match
from blackjack.engine.money import as_amount
from blackjack.engine.side_stakes import SideStakes

Bets = tuple[Decimal, ...]


@dataclass
class CourseProgress:
    """Through a set number of hands."""

    dealt: int = 0
    missed: list[int] = field(default_factory=list)
    """The numbers of the hands with a mistake."""
    par: float = 0.0
    """What the hands, as they were played, would net on average."""
    is_scored: bool = False


@dataclass
class Details:
    matches: dict[str, Match] = field(default_factory=dict)
    last_bets: dict[str, Bets] = field(default_factory=dict)
    placed: dict[str, Bets] = field(default_factory=dict)
    """For the coming round. A player who sits it out has no bets."""
    top_ups: dict[str, int] = field(default_factory=dict)
    progress: CourseProgress = field(default_factory=CourseProgress)
    room: dict[str, Any] = field(default_factory=dict)
    next_table: tuple[str, int] | None = None
    """The rules and computer players that were chosen during the latest hand."""
    side_bets: dict[str, SideStakes] = field(default_factory=dict)
    """Those that go with each player's latest bet."""
    counting: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def read(cls, text: str) -> "Details":
        data = json.loads(text)
        return cls(
            {
                seats: Match(_counts(match["wins"]), int(match["dealer"]))
                for seats, match in data.get("matches", {}).items()
            },
            _bets(data.get("last_bets", {})),
            _bets(data.get("placed", {})),
            _counts(data.get("top_ups", {})),
            _progress(**data.get("progress", {})),
            data.get("room", {}),
            (str(chosen[0]), int(chosen[1])) if (chosen := data.get("next_table")) else None,
            {
                name: {word: as_amount(Decimal(stake), "A bet") for word, stake in own.items()}
                for name, own in data.get("side_bets", {}).items()
            },
            counting=data.get("counting", {}),
        )

    def rename(self, old: str, new: str) -> None:
        wins = [match.wins for match in self.matches.values()]
        by_name: list[Any] = [*wins, self.last_bets, self.placed, self.top_ups, self.side_bets]
        for each in by_name:
            if old in each:
                each[new] = each.pop(old)

    def written(self) -> str:
        matches = {seats: match._asdict() for seats, match in self.matches.items()}
        return json.dumps(
            vars(self) | {"matches": matches, "progress": vars(self.progress)}, default=str
        )


def _progress(
    dealt: int = 0, missed: Sequence[int] = (), par: float = 0, is_scored: bool = False
) -> CourseProgress:
    return CourseProgress(
        int(dealt), [int(number) for number in missed], float(par), bool(is_scored)
    )


def _counts(data: dict[str, Any]) -> dict[str, int]:
    return {name: int(count) for name, count in data.items()}


def _bets(data: dict[str, Any]) -> dict[str, Bets]:
    return {
        name: tuple(as_amount(Decimal(bet), "A bet") for bet in bets) for name, bets in data.items()
    }
