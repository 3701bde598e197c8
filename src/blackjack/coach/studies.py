"""Each table's chart and index plays, worked out once, in the background."""

import threading
from collections.abc import Callable, Hashable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from blackjack.engine.rules import Rules, rules_of_play
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.indices import Index
from blackjack.strategy.published_indices import are_published, published_indices

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from blackjack.analysis.charting import Study

T = TypeVar("T")

MOST_KEPT = 64  # about a megabyte each

_lock = threading.Lock()
_studies: dict[Hashable, "Future[Any]"] = {}


@cache
def _worker() -> "Executor":
    """However many tables are asked for, analysis takes one core and one table's memory."""
    from concurrent.futures import ThreadPoolExecutor  # it would slow every start

    return ThreadPoolExecutor(1, "analysis")


def begin(rules: Rules) -> "Future[Study]":
    rules = rules_of_play(rules)
    return begin_work(rules, lambda: _work_out(rules))


def begin_indices(rules: Rules, count: CountSystem) -> "Future[tuple[Index, ...]]":
    if are_published(rules, count):  # these need no place in the queue
        from concurrent.futures import Future

        at_once: Future[tuple[Index, ...]] = Future()
        at_once.set_result(published_indices(rules))
        return at_once
    return begin_work((rules, count), lambda: _work_out_indices(rules, count))


def begin_work(subject: Hashable, work: Callable[[], T]) -> "Future[T]":
    with _lock:
        future = _studies.pop(subject, None) or _worker().submit(work)
        _studies[subject] = future  # last is latest
        if len(_studies) > MOST_KEPT:
            del _studies[next(iter(_studies))]
    return future


def is_work_begun(subject: Hashable) -> bool:
    return subject in _studies


def is_begun(rules: Rules) -> bool:
    return is_work_begun(rules_of_play(rules))


def are_indices_begun(rules: Rules, count: CountSystem) -> bool:
    return are_published(rules, count) or is_work_begun((rules, count))


def waiting() -> int:
    with _lock:
        return sum(not future.done() for future in _studies.values())


def study_of(rules: Rules) -> "Study":
    return begin(rules).result()


def _work_out(rules: Rules) -> "Study":
    from blackjack.analysis.charting import study

    return study(rules)


def _work_out_indices(rules: Rules, count: CountSystem) -> tuple[Index, ...]:
    from blackjack.analysis.index_plays import indices_for

    return indices_for(rules, count)
