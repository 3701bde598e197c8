"""A player's personal bests. They go by decisions alone, so no bet and no luck can improve one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache, partial
from itertools import pairwise
from typing import Literal, NamedTuple

from blackjack.storage import history, history_sums, results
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
    time_of = cache(partial(history.time_of, store, profile.id))
    ends = [0, *_before_pauses(time_of, 1, profile.rounds), profile.rounds]
    sessions = [
        history_sums.of_decisions(store, profile.id, before + 1, last)
        for before, last in pairwise(ends)
    ]
    scores = [(made - missed, made) for _, made, missed in sessions if made >= FEWEST_DECISIONS]
    if not scores:
        return None
    right, made = max(scores, key=lambda score: (score[0] / score[1], score[1]))
    return Best("session", words.best_session(right, made))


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


def _run(store: Store, profile: Profile) -> Best | None:
    run = history_sums.longest_faultless_run(store, profile.id, profile.rounds)
    return Best("run", words.best_run(run)) if run > 1 else None
