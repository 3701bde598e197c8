"""What a player has scored at each stop of the tour, on each day's hands, and in drills."""

from blackjack.storage.sql import reading, writing
from blackjack.storage.store import Store

TOUR, DAILY = "tour", "daily"
DAILY_MISSES = "daily misses"  # its score has a bit for each hand, set if that was played wrong
COUNTDOWN = "countdown"  # named by its decks and way, and scored in tenths of a second
INDEX_SETS = "index sets"  # named by the count and the table, and scored in right answers
HANDS_IN_A_DAY = 10
LAST_STOP = "six-to-five"


def scores(store: Store, profile: int, kind: str) -> dict[str, int]:
    """By name, such as a stop's or a day's, in that order. A damaged one is left out."""
    with reading(store) as db:
        rows = db.execute(
            "SELECT name, score FROM results WHERE profile = ? AND kind = ? ORDER BY name",
            [profile, kind],
        )
        return {name: score for name, score in rows if isinstance(score, int)}


def rivals(store: Store, profile: int, kind: str, name: str) -> tuple[int, int, int]:
    """How many other players scored less, how many the same, and how many scored at all."""
    if (own := scores(store, profile, kind).get(name)) is None:
        return 0, 0, 0
    with reading(store) as db:
        below, level, everyone = db.execute(
            "SELECT count(CASE WHEN score < ? THEN 1 END), count(CASE WHEN score = ? THEN 1 END),"
            " count(*) FROM results WHERE kind = ? AND name = ?",
            [own, own, kind, name],
        ).fetchone()
    return below, level - 1, everyone - 1


def keep_best(store: Store, profile: int, kind: str, name: str, score: int) -> None:
    with writing(store):
        _put(store, profile, kind, name, max(score, scores(store, profile, kind).get(name, 0)))


def keep_least(store: Store, profile: int, kind: str, name: str, score: int) -> None:
    with writing(store):
        _put(store, profile, kind, name, min(score, scores(store, profile, kind).get(name, score)))


def add_one(store: Store, profile: int, kind: str, name: str) -> None:
    with writing(store):
        _put(store, profile, kind, name, scores(store, profile, kind).get(name, 0) + 1)


def _put(store: Store, profile: int, kind: str, name: str, score: int) -> None:
    with writing(store) as db:
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?)"
            " ON CONFLICT (profile, kind, name) DO UPDATE SET score = excluded.score",
            [profile, kind, name, score],
        )


def has_toured(store: Store, profile: int) -> bool:
    return LAST_STOP in scores(store, profile, TOUR)
