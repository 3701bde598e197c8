"""A player's personal bests. They go by skill alone, so no bet and no luck can improve one."""

from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from blackjack.practice.drills.countdown import best_countdown, best_times
from blackjack.record import words
from blackjack.storage import results
from blackjack.storage.history import runs
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store


class Best(NamedTuple):
    kind: Literal["day", "session", "run", "countdown"]
    text: str


def bests_of(store: Store, profile: Profile) -> list[Best]:
    """Only those that the player has set."""
    bests = (_day(store, profile), _session(store, profile), _run(store, profile))
    times = [best_countdown(*run, seconds) for run, seconds in best_times(store, profile).items()]
    return [best for best in bests if best] + [Best("countdown", text) for text in times]


def bests_after_a_day(store: Store, profile: Profile) -> list[str]:
    return [best.text for best in (_day(store, profile), _run(store, profile)) if best]


def _day(store: Store, profile: Profile) -> Best | None:
    scores = {}
    for name, score in results.scores(store, profile.id, results.DAILY).items():
        with suppress(ValueError, TypeError):  # a damaged date
            scores[date.fromisoformat(name)] = score
    if not any(scores.values()):
        return None
    day = max(scores, key=scores.__getitem__)  # the earliest, of equals
    return Best("day", words.best_day(scores[day], results.HANDS_IN_A_DAY, day))


def _session(store: Store, profile: Profile) -> Best | None:
    score = runs.best_session(store, profile.id, profile.rounds)
    return Best("session", words.best_session(*score)) if score else None


def _run(store: Store, profile: Profile) -> Best | None:
    run = runs.longest_without_a_mistake(store, profile.id, profile.rounds)
    return Best("run", words.best_run(run)) if run > 1 else None
