"""What a player has scored at each stop of the tour, and on each day's hands."""

from blackjack.storage.sql import reading, writing
from blackjack.storage.store import Store

TOUR, DAILY = "tour", "daily"
DAILY_MISSES = "daily misses"  # its score has a bit for each hand, set if that was played wrong
TOUR_STOPS, HANDS_IN_A_DAY = 8, 10


def scores(store: Store, profile: int, kind: str) -> dict[str, int]:
    """By the stop's name or the day's date, in that order. A damaged one is left out."""
    with reading(store) as db:
        rows = db.execute(
            "SELECT name, score FROM results WHERE profile = ? AND kind = ? ORDER BY name",
            [profile, kind],
        )
        return {name: score for name, score in rows if isinstance(score, int)}


def keep_best(store: Store, profile: int, kind: str, name: str, score: int) -> None:
    with writing(store) as db:
        best = max(score, scores(store, profile, kind).get(name, 0))
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?)"
            " ON CONFLICT (profile, kind, name) DO UPDATE SET score = excluded.score",
            [profile, kind, name, best],
        )
