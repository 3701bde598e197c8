"""A player's personal bests. They go by decisions alone, so no bet and no luck can improve one."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple

from blackjack.storage import history_runs, results
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.text import record as words

LONGEST_PAUSE = timedelta(minutes=30)
FEWEST_DECISIONS = 20


class Best(NamedTuple):
    kind: Literal["day", "session", "run"]
    text: str


def bests_of(store: Store, profile: Profile) -> list[Best]:
    """Only those that the player has set."""
    bests = (_day(store, profile), _session(store, profile), _run(store, profile))
    return [best for best in bests if best]


def _day(store: Store, profile: Profile) -> Best | None:
    scores = {}
    for name, score in results.scores(store, profile.id, results.DAILY).items():
        with suppress(ValueError, TypeError):  # a damaged date
            scores[date.fromisoformat(name)] = score
    if not scores:
        return None
    day = max(scores, key=scores.__getitem__)  # the earliest, of equals
    return Best("day", words.best_day(scores[day], results.HANDS_IN_A_DAY, day))


def _session(store: Store, profile: Profile) -> Best | None:
    sessions = history_runs.sessions(store, profile.id, profile.rounds, LONGEST_PAUSE)
    scores = [score for score in sessions if score.made >= FEWEST_DECISIONS]
    if not scores:
        return None
    right, made = max(scores, key=lambda score: (score.right / score.made, score.made))
    return Best("session", words.best_session(right, made))


def _run(store: Store, profile: Profile) -> Best | None:
    run = history_runs.longest_without_a_mistake(store, profile.id, profile.rounds)
    return Best("run", words.best_run(run)) if run > 1 else None
