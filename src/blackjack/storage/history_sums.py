"""Stored rounds and decisions, added up by the database. A row with a damaged figure is left out.

Every function takes the rounds that it covers, since another program may be playing on.
"""

from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from blackjack.storage.history import SOUND_DECISION, SOUND_ROUND
from blackjack.storage.soundness import is_cell
from blackjack.storage.sql import from_cents, reading
from blackjack.storage.store import Store
from blackjack.strategy.chart import Cell

_ROUNDS = f"rounds WHERE profile = ? AND number BETWEEN ? AND ? AND for_money = ? AND {SOUND_ROUND}"
_DECISIONS = f"decisions WHERE profile = ? AND round BETWEEN ? AND ? AND {SOUND_DECISION}"


class RoundSums(NamedTuple):
    rounds: int
    naturals: int
    matches_won: int
    matches_lost: int
    sweeps: int
    net: Decimal
    expected: float
    mistakes: float


class StretchSums(NamedTuple):
    last: int
    rounds: int
    bankroll: float
    """After the last round."""
    net: float
    expected: float
    luck_squared: float


class DecisionCounts(NamedTuple):
    last_round: int
    made: int
    missed: int


class CellSums(NamedTuple):
    cell: Cell
    for_money: bool
    tries: int
    missed: int
    cost: float
    """Of the mistakes, and so negative."""
    last_missed: int
    """The round of the latest mistake, or 0."""


def of_rounds(
    store: Store, profile_id: int, first: int, last: int, *, for_money: bool
) -> RoundSums:
    with reading(store) as db:
        row = db.execute(
            "SELECT count(*), sum(naturals),"
            " count(*) FILTER (WHERE match_result = 'won'),"
            " count(*) FILTER (WHERE match_result = 'lost'),"
            " count(*) FILTER (WHERE match_result = 'sweep'),"
            f" sum(net), sum(expected), sum(mistakes) FROM {_ROUNDS}",
            [profile_id, first, last, int(for_money)],
        ).fetchone()
    rounds, naturals, won, lost, sweeps, net, expected, mistakes = (each or 0 for each in row)
    return RoundSums(
        rounds, int(naturals), won + sweeps, lost, sweeps, from_cents(int(net)), expected, mistakes
    )


def results(store: Store, profile_id: int, first: int, last: int) -> tuple[int, int, int]:
    """How many of these rounds were won, lost and tied."""
    with reading(store) as db:
        won, lost, tied = db.execute(
            "SELECT count(*) FILTER (WHERE net > 0), count(*) FILTER (WHERE net < 0),"
            " count(*) FILTER (WHERE net = 0) FROM rounds"
            f" WHERE profile = ? AND number BETWEEN ? AND ? AND {SOUND_ROUND}",
            [profile_id, first, last],
        ).fetchone()
    return won, lost, tied


def streaks(store: Store, profile_id: int, rounds: int) -> list[int]:
    """The length of each run in turn: of wins if positive, else of losses. Pushes break none."""
    with reading(store) as db:
        signs = db.execute(
            "SELECT CASE WHEN net > 0 THEN 1 ELSE -1 END FROM rounds"
            f" WHERE profile = ? AND number <= ? AND net <> 0 AND {SOUND_ROUND} ORDER BY number",
            [profile_id, rounds],
        )
        return [sum(run) for _, run in groupby(map(itemgetter(0), signs))]


def by_stretch(
    store: Store, profile_id: int, rounds: int, *, length: int, for_money: bool
) -> list[StretchSums]:
    """The rounds of one kind, in stretches of `length` round numbers."""
    luck = "(net / 100.0 - expected - mistakes)"
    with reading(store) as db:
        rows = db.execute(
            "SELECT stretch.last, stretch.played, bankroll, stretch.net, stretch.expected, squares"
            " FROM (SELECT max(number) AS last, count(*) AS played, sum(net) AS net,"
            f" sum(expected) AS expected, sum({luck} * {luck}) AS squares FROM {_ROUNDS}"
            " GROUP BY (number - 1) / CAST(? AS INTEGER)) AS stretch"
            # A cross join keeps SQLite from going through all the rounds a second time.
            " CROSS JOIN rounds WHERE profile = ? AND number = stretch.last ORDER BY stretch.last",
            [profile_id, 1, rounds, int(for_money), length, profile_id],
        )
        return [
            StretchSums(last, played, bankroll / 100, float(net) / 100, expected, squares)
            for last, played, bankroll, net, expected, squares in rows
        ]


def of_decisions(store: Store, profile_id: int, first: int, last: int) -> DecisionCounts:
    with reading(store) as db:
        row = db.execute(
            f"SELECT max(round), count(*), sum(mistake) FROM {_DECISIONS}",
            [profile_id, first, last],
        ).fetchone()
    return DecisionCounts(*(int(each or 0) for each in row))


def by_cell(store: Store, profile_id: int, first: int, last: int) -> list[CellSums]:
    """The decisions in these rounds, by the chart's cell, with money and points apart."""
    with reading(store) as db:
        rows = db.execute(
            'SELECT "row", upcard, for_money, count(*), sum(mistake), sum(cost * mistake),'
            f' max(round * mistake) FROM {_DECISIONS} GROUP BY "row", upcard, for_money',
            [profile_id, first, last],
        )
        return [
            CellSums((row, upcard), bool(for_money), tries, int(missed), cost, int(last_missed))
            for row, upcard, for_money, tries, missed, cost, last_missed in rows
            if is_cell(row, upcard)
        ]
