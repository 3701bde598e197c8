"""Each table's chart, and each count's edges, worked out once, in the background."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from blackjack.engine.rules import Rules, rules_of_play
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.indices import Index
from blackjack.strategy.published_indices import are_published, published_indices

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from blackjack.analysis.charting import Study
    from blackjack.analysis.count_edges import Edges

T = TypeVar("T")

MOST_KEPT = 64  # about a megabyte each


class Queue:
    """However much is asked of it, it takes one core and one table's memory."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._futures: dict[Hashable, Future[Any]] = {}

    @cached_property
    def _worker(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor  # it would slow every start

        return ThreadPoolExecutor(1, "analysis")

    def begin(self, subject: Hashable, work: Callable[[], T]) -> "Future[T]":
        with self._lock:
            future = self._futures.pop(subject, None) or self._worker.submit(work)
            self._futures[subject] = future  # last is latest
            if len(self._futures) > MOST_KEPT:
                del self._futures[next(iter(self._futures))]
        return future

    def __contains__(self, subject: Hashable) -> bool:
        return subject in self._futures

    def waiting(self) -> int:
        with self._lock:
            return sum(not future.done() for future in self._futures.values())


# A count takes ten times as long as a table, so no table waits behind one.
TABLES, COUNTS = Queue(), Queue()


def begin(rules: Rules) -> "Future[Study]":
    rules = rules_of_play(rules)
    return TABLES.begin(rules, lambda: _work_out(rules))


def is_begun(rules: Rules) -> bool:
    return rules_of_play(rules) in TABLES


def begin_edges(game: CountersGame) -> "Future[Edges]":
    return COUNTS.begin(_subject(game), lambda: _work_out_edges(game))


def are_edges_begun(game: CountersGame) -> bool:
    return _subject(game) in COUNTS


def edges_of(game: CountersGame) -> "Edges":
    return begin_edges(game).result()


def needs_edges_for_plays(game: CountersGame) -> bool:
    return game.indices is None and not are_published(game.rules, game.count)


def plays_of(game: CountersGame) -> tuple[Index, ...]:
    if needs_edges_for_plays(game):
        return edges_of(game).indices
    return published_indices(game.rules) if game.indices is None else game.indices


def study_of(rules: Rules) -> "Study":
    return begin(rules).result()


def _work_out(rules: Rules) -> "Study":
    from blackjack.analysis.charting import study

    return study(rules)


def _subject(game: CountersGame) -> Hashable:
    """All that the edges depend on."""
    return replace(game.rules, bet_limits=None), game.count, game.indices, game.others


def _work_out_edges(game: CountersGame) -> "Edges":
    from blackjack.analysis.count_edges import Edges
    from blackjack.analysis.index_plays import usual_indices

    indices = usual_indices(game.rules, game.count) if game.indices is None else game.indices
    return Edges(game.rules, game.count, indices, game.others)
