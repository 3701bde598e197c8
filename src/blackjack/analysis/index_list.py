"""A table's index plays, for a program."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from blackjack.engine.errors import whole_number
from blackjack.engine.rules import Rules, as_rules
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.strategy.html_table import html_table

_MOST_LISTED = 1_000_000
_HEADS = ("Hand", "Upcard", "Index", "At or above", "Below", "Units per 100 rounds")


@dataclass(frozen=True)
class IndexPlay:
    row: str
    upcard: str
    index: int
    at_or_above: str
    below: str
    worth: float
    """What it adds to basic strategy, in units a round."""

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class IndexPlays(Sequence[IndexPlay]):
    """The most valuable is first."""

    rules: Rules
    count_name: str
    plays: tuple[IndexPlay, ...]
    insurance_break_even: float | None

    def __len__(self) -> int:
        return len(self.plays)

    def __getitem__(self, place: Any) -> Any:
        return self.plays[place]

    def as_dict(self) -> dict[str, Any]:
        return {
            "rules": str(self.rules),
            "count": self.count_name,
            "indices": [play.as_dict() for play in self.plays],
            "insurance_break_even": self.insurance_break_even,
        }

    def _repr_html_(self) -> str:
        rows = [
            (p.row, p.upcard, f"{p.index:+}", p.at_or_above, p.below, f"{100 * p.worth:.4f}")
            for p in self.plays
        ]
        setting = [("Table", str(self.rules)), ("Count", self.count_name)]
        return html_table(setting) + html_table(rows, _HEADS)


def index_plays(rules: Rules, count: str = HI_LO.name, top: int | None = None) -> IndexPlays:
    """The arguments, and their defaults, are those of `blackjack indices`."""
    from blackjack.analysis.index_search import insurance_break_even, usual_indices, with_worths

    rules, system = as_rules(rules), CountSystem.parse(count)
    if top is not None:
        whole_number(top, "top", 1, _MOST_LISTED)
    worths = with_worths(rules, system, usual_indices(rules, system))
    plays = tuple(IndexPlay(**index.as_dict(), worth=worth) for index, worth in worths.items())
    return IndexPlays(rules, system.name, plays[:top], insurance_break_even(rules, system))
