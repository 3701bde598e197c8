"""Stored rounds and decisions, added up by the database. A row with a damaged figure is left out.

Every function reads all the rounds that it covers. `cached_sums` spares most of that.
"""

from decimal import Decimal
from operator import add
from typing import NamedTuple

from blackjack.storage.history.checked_rows import SOUND_DECISION, SOUND_ROUND
from blackjack.storage.integrity import is_cell
from blackjack.storage.sql import from_cents, reading
from blackjack.storage.store import Store
from blackjack.strategy.chart import Cell

_ROUNDS = f"rounds WHERE profile = ? AND number BETWEEN ? AND ? AND for_money = ? AND {SOUND_ROUND}"
_DECISIONS = "decisions WHERE profile = ? AND round BETWEEN ? AND ?"


class RoundSums(NamedTuple):
    last: int = 0
    bankroll_cents: int = 0
    """After the last round."""
    rounds: int = 0
    wins: int = 0
    losses: int = 0
    naturals: int = 0
    matches_won: int = 0
    matches_lost: int = 0
    sweeps: int = 0
    net_cents: int = 0
    expected: float = 0.0
    mistakes: float = 0.0
    luck_squared: float = 0.0
    side_bet_cents: int = 0
    """Side bets are in these three figures, and the bankroll, and no others."""
    side_net_cents: int = 0
    side_expected: float = 0.0

    @property
    def net(self) -> Decimal:
        return from_cents(int(self.net_cents))

    @property
    def side_net(self) -> Decimal:
        return from_cents(int(self.side_net_cents))

    @property
    def pushes(self) -> int:
        return self.rounds - self.wins - self.losses

    def then(self, later: "RoundSums") -> "RoundSums":
        return RoundSums(later.last, later.bankroll_cents, *map(add, self[2:], later[2:]))


class DecisionSums(NamedTuple):
    last: int
    """The round of the last."""
    made: int
    missed: int
    doubtful: int
    """The mistakes, and the damaged decisions that may have been one."""
    worst: tuple[bool, float]
    """Whether the costliest mistake was only for points, and its cost. The worse sorts first."""

    def then(self, later: "DecisionSums") -> "DecisionSums":
        return DecisionSums(
            later.last,
            self.made + later.made,
            self.missed + later.missed,
            self.doubtful + later.doubtful,
            min(self.worst, later.worst),
        )


class CellSums(NamedTuple):
    cell: Cell
    for_money: bool
    tries: int
    missed: int
    cost: float
    """Of the mistakes, and so negative."""
    last_missed: int
    """The round of the latest mistake, or 0."""

    def then(self, later: "CellSums") -> "CellSums":
        return self._replace(
            tries=self.tries + later.tries,
            missed=self.missed + later.missed,
            cost=self.cost + later.cost,
            last_missed=later.last_missed or self.last_missed,
        )


def of_rounds(
    store: Store, profile_id: int, first: int, last: int, length: int, *, for_money: bool
) -> list[RoundSums]:
    """The rounds of one kind, in stretches that end at each multiple of `length`."""
    luck = "(net / 100.0 - expected - mistakes)"
    with reading(store) as db:
        rows = db.execute(
            "SELECT (SELECT bankroll FROM rounds WHERE profile = ? AND number = stretch.last),"
            " stretch.* FROM (SELECT max(number) AS last, count(*),"
            " count(*) FILTER (WHERE net > 0), count(*) FILTER (WHERE net < 0), sum(naturals),"
            " count(*) FILTER (WHERE match_result IN ('won', 'sweep')),"
            " count(*) FILTER (WHERE match_result = 'lost'),"
            " count(*) FILTER (WHERE match_result = 'sweep'),"
            f" sum(net), sum(expected), sum(mistakes), sum({luck} * {luck}),"
            f" sum(side_bet), sum(side_net), sum(side_expected) FROM {_ROUNDS}"
            " GROUP BY (number - 1) / CAST(? AS BIGINT)) AS stretch ORDER BY stretch.last",
            [profile_id, profile_id, first, last, int(for_money), length],
        )
        return [RoundSums(end, bankroll, *sums) for bankroll, end, *sums in rows]


def of_decisions(
    store: Store, profile_id: int, first: int, last: int, length: int
) -> list[DecisionSums]:
    """In stretches that end at each multiple of `length` rounds."""
    is_mistake = f"mistake = 1 AND {SOUND_DECISION}"
    with reading(store) as db:
        rows = db.execute(
            f"SELECT max(round), count(*) FILTER (WHERE {SOUND_DECISION}),"
            f" count(*) FILTER (WHERE {is_mistake}), count(*) FILTER (WHERE mistake <> 0),"
            f" min(cost) FILTER (WHERE {is_mistake} AND for_money <> 0),"
            f" min(cost) FILTER (WHERE {is_mistake}) FROM {_DECISIONS}"
            " GROUP BY (round - 1) / CAST(? AS BIGINT) ORDER BY 1",
            [profile_id, first, last, length],
        )
        return [
            DecisionSums(end, made, missed, doubtful, _worst(money, of_any))
            for end, made, missed, doubtful, money, of_any in rows
        ]


def _worst(for_money: float | None, of_any: float | None) -> tuple[bool, float]:
    return (True, of_any or 0.0) if for_money is None else (False, for_money)


def by_cell(store: Store, profile_id: int, first: int, last: int) -> list[CellSums]:
    """The decisions in these rounds, by the chart's cell, with money and points apart."""
    with reading(store) as db:
        rows = db.execute(
            'SELECT "row", upcard, for_money, count(*), sum(mistake), sum(cost * mistake),'
            f" max(round * mistake) FROM {_DECISIONS} AND {SOUND_DECISION}"
            ' GROUP BY "row", upcard, for_money',
            [profile_id, first, last],
        )
        return [
            CellSums((row, upcard), bool(for_money), tries, int(missed), cost, int(last_missed))
            for row, upcard, for_money, tries, missed, cost, last_missed in rows
            if is_cell(row, upcard)
        ]
