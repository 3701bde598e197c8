"""Unbroken stretches of a player's history: streaks, runs without a mistake, and sessions."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from blackjack.storage.errors import UNREADABLE
from blackjack.storage.history.cache import Cached
from blackjack.storage.history.checked_rows import SOUND_ROUND
from blackjack.storage.sql import Connection, from_cents, reading
from blackjack.storage.store import Store

LONGEST_PAUSE = timedelta(minutes=30)
FEWEST_DECISIONS = 20

_IN_ROUNDS = "FROM decisions WHERE profile = ? AND round > ? AND round <= ?"


class Streaks(NamedTuple):
    longest_good: int = 0
    longest_bad: int = 0
    latest: int = 0
    """Positive if it is a good one, and else negative."""

    def then(self, signs: str) -> "Streaks":
        """`signs` has a + for each good result, and a - for each bad one."""
        if not signs:
            return self
        good, bad = [*map(len, signs.split("-"))], [*map(len, signs.split("+"))]
        (good if self.latest > 0 else bad)[0] += abs(self.latest)
        latest = good[-1] if signs.endswith("+") else -bad[-1]
        return Streaks(max(self.longest_good, *good), max(self.longest_bad, *bad), latest)


class Score(NamedTuple):
    right: int = 0
    made: int = 0


class _Sessions(NamedTuple):
    best_ended: Score = Score()
    latest: Score = Score()


class _Winnings(NamedTuple):
    """In cents."""

    best_ended: int = 0
    latest: int = 0


def streaks(store: Store, profile_id: int, rounds: int) -> Streaks:
    """Of wins and losses. Pushes break none."""
    return _STREAKS.up_to(store, profile_id, rounds)


def longest_without_a_mistake(store: Store, profile_id: int, rounds: int) -> int:
    """In decisions."""
    return _RIGHT_DECISIONS.up_to(store, profile_id, rounds).longest_good


def best_session(store: Store, profile_id: int, rounds: int) -> Score | None:
    best = _best(*_SESSIONS.up_to(store, profile_id, rounds))
    return best if best.made else None


def most_won_in_a_session(store: Store, profile_id: int, rounds: int) -> Decimal:
    return from_cents(max(_WINNINGS.up_to(store, profile_id, rounds)))


def _runs(name: str, is_good: str, rows_in_order: str) -> Cached[Streaks]:
    def extend(store: Store, profile_id: int, so_far: Streaks, first: int, last: int) -> Streaks:
        # One string, and not a row for each result, leaves the work to the database.
        join = "string_agg" if store.is_shared else "group_concat"
        with reading(store) as db:
            (signs,) = db.execute(
                f"SELECT {join}(sign, '') FROM (SELECT CASE WHEN {is_good} THEN '+' ELSE '-' END"
                f" AS sign {rows_in_order}) AS signs",
                [profile_id, first - 1, last],
            ).fetchone()
        return so_far.then(signs or "")

    return Cached(name, Streaks(), extend, Streaks._make)


def _best(*scores: Score) -> Score:
    judged = [score for score in scores if score.made >= FEWEST_DECISIONS]
    return max(judged, key=lambda score: (score.right / score.made, score.made), default=Score())


def _more_sessions(
    store: Store, profile_id: int, so_far: _Sessions, first: int, last: int
) -> _Sessions:
    best, (right, made) = so_far
    going_on, *later = _sessions(store, profile_id, first - 1, last)
    *ended, latest = Score(right + going_on.right, made + going_on.made), *later
    return _Sessions(_best(best, *ended), latest)


def _sessions(store: Store, profile_id: int, after: int, rounds: int) -> list[Score]:
    scores = []
    with reading(store) as db:
        for before, last in _stretches(db, profile_id, after, rounds):
            made, missed = db.execute(
                f"SELECT (SELECT count(*) {_IN_ROUNDS}),"
                f" (SELECT count(*) {_IN_ROUNDS} AND mistake = 1)",
                [profile_id, before, last] * 2,
            ).fetchone()
            scores.append(Score(made - missed, made))
    return scores


def _more_winnings(
    store: Store, profile_id: int, so_far: _Winnings, first: int, last: int
) -> _Winnings:
    query = (
        "SELECT coalesce(sum(net + side_net), 0) FROM rounds WHERE profile = ?"
        f" AND number > ? AND number <= ? AND for_money = 1 AND {SOUND_ROUND}"
    )
    with reading(store) as db:
        going_on, *later = (
            int(db.execute(query, [profile_id, *each]).fetchone()[0])
            for each in _stretches(db, profile_id, first - 1, last)
        )
    *ended, latest = so_far.latest + going_on, *later
    return _Winnings(max([so_far.best_ended, *ended]), latest)


def _stretches(db: Connection, profile_id: int, after: int, rounds: int) -> list[tuple[int, int]]:
    """Of play: the round before each, and its last. The first is the rest of round `after`'s."""

    @cache
    def time_of(number: int) -> datetime | None:
        query = "SELECT at FROM rounds WHERE profile = ? AND number = ?"
        row = db.execute(query, [profile_id, number]).fetchone()
        try:
            return datetime.fromisoformat(row[0]).replace(tzinfo=UTC) if row else None
        except UNREADABLE:
            return None

    return [*pairwise([after, *_before_pauses(time_of, max(after, 1), rounds), rounds])]


def _before_pauses(
    time_of: Callable[[int], datetime | None], first: int, last: int
) -> Iterator[int]:
    """The rounds that a long pause follows. Halving skips each stretch too brief to hold one."""
    if first >= last:
        return
    start, end = time_of(first), time_of(last)
    if start and end and abs(end - start) <= LONGEST_PAUSE:
        return
    if last == first + 1:
        yield first
    else:
        middle = (first + last) // 2
        yield from _before_pauses(time_of, first, middle)
        yield from _before_pauses(time_of, middle, last)


_STREAKS = _runs(
    "streaks",
    "net > 0",
    "FROM rounds WHERE profile = ? AND number > ? AND number <= ?"
    f" AND net <> 0 AND {SOUND_ROUND} ORDER BY number",
)
_RIGHT_DECISIONS = _runs("right decisions", "mistake <> 1", f"{_IN_ROUNDS} ORDER BY round, number")
_SESSIONS = Cached(
    "sessions", _Sessions(), _more_sessions, lambda kept: _Sessions(*map(Score._make, kept))
)
_WINNINGS = Cached("winnings", _Winnings(), _more_winnings, _Winnings._make)
