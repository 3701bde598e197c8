"""Unbroken stretches of a player's history. Rows are counted and not read, which is far faster."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from blackjack.storage.errors import UNREADABLE
from blackjack.storage.sql import reading
from blackjack.storage.store import Store

_IN_ROUNDS = "FROM decisions WHERE profile = ? AND round > ? AND round <= ?"


class Score(NamedTuple):
    right: int
    made: int


def sessions(store: Store, profile_id: int, rounds: int, longest_pause: timedelta) -> list[Score]:
    """The decisions of each stretch of play. A round whose time is damaged stands alone."""
    with reading(store) as db:

        @cache
        def time_of(number: int) -> datetime | None:
            query = "SELECT at FROM rounds WHERE profile = ? AND number = ?"
            row = db.execute(query, [profile_id, number]).fetchone()
            try:
                return datetime.fromisoformat(row[0]).replace(tzinfo=UTC) if row else None
            except UNREADABLE:
                return None

        def score(before: int, last: int) -> Score:
            made, missed = db.execute(
                f"SELECT (SELECT count(*) {_IN_ROUNDS}),"
                f" (SELECT count(*) {_IN_ROUNDS} AND mistake = 1)",
                [profile_id, before, last] * 2,
            ).fetchone()
            return Score(made - missed, made)

        ends = [0, *_before_pauses(time_of, 1, rounds, longest_pause), rounds]
        return [score(before, last) for before, last in pairwise(ends)]


def _before_pauses(
    time_of: Callable[[int], datetime | None], first: int, last: int, longest: timedelta
) -> Iterator[int]:
    """The rounds that a long pause follows. Halving skips each stretch too brief to hold one."""
    if first >= last:
        return
    start, end = time_of(first), time_of(last)
    if start and end and abs(end - start) <= longest:
        return
    if last == first + 1:
        yield first
    else:
        middle = (first + last) // 2
        yield from _before_pauses(time_of, first, middle, longest)
        yield from _before_pauses(time_of, middle, last, longest)


def longest_without_a_mistake(store: Store, profile_id: int, rounds: int) -> int:
    """In decisions. Counting back from each mistake, and from the end, to the mistake before."""
    with reading(store) as db:
        (longest,) = db.execute(
            "SELECT max((SELECT count(*) FROM decisions WHERE profile = ?"
            " AND (round, number) < (ends.round, ends.number)"
            " AND (round, number) > (ends.round_before, ends.number_before)))"
            " FROM (SELECT round, number, lag(round, 1, 0) OVER in_order AS round_before,"
            " lag(number, 1, 0) OVER in_order AS number_before"
            f" FROM (SELECT round, number {_IN_ROUNDS} AND mistake = 1"
            " UNION ALL SELECT ?, -1) AS stops"
            " WINDOW in_order AS (ORDER BY round, number)) AS ends",
            [profile_id, profile_id, 0, rounds, rounds + 1],
        ).fetchone()
    return int(longest)
