"""Each table's chart, and each count's edges, worked out once."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from blackjack.engine.rules import Rules, rules_of_play
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.indices import Index
from blackjack.strategy.published_indices import are_published, published_indices

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from blackjack.analysis.charting import Study
    from blackjack.analysis.count_edges import Edges

T = TypeVar("T")

MOST_KEPT = 64  # about a megabyte each


class Queue:
    """However much is asked of it, it takes one core and one table's memory."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._futures: dict[Hashable, Future[Any]] = {}
        self.thread: Executor | None = None
        """Without one, work is done by whoever first needs its result."""

    def future(
        self, subject: Hashable, function: Callable[[], T], *, here: bool = False
    ) -> "Future[T]":
        thread = None if here else self.thread
        with self._lock:
            future = self._futures.pop(subject, None)
            is_mine = future is None and not thread
            if future is None:
                future = thread.submit(function) if thread else Future()
            self._futures[subject] = future  # last is latest
            if len(self._futures) > MOST_KEPT:
                del self._futures[next(iter(self._futures))]
        if is_mine:
            self._work_here(subject, function, future)
        return future

    def _work_here(self, subject: Hashable, function: Callable[[], T], future: "Future[T]") -> None:
        try:
            future.set_result(function())
        except BaseException as error:  # Ctrl-C too, so that nobody waits for ever
            self._futures.pop(subject, None)
            future.set_exception(error)

    def __contains__(self, subject: Hashable) -> bool:
        return subject in self._futures

    def waiting(self) -> int:
        with self._lock:
            return sum(not future.done() for future in self._futures.values())


@dataclass(frozen=True)
class Work(Generic[T]):
    queue: Queue
    subject: Hashable
    function: Callable[[], T]

    @property
    def is_begun(self) -> bool:
        return self.subject in self.queue

    def begin(self) -> "Future[T]":
        return self.queue.future(self.subject, self.function)

    def do_here(self) -> None:
        self.queue.future(self.subject, self.function, here=True)


# A count takes ten times as long as a table, so no table waits behind one.
TABLES, COUNTS = Queue(), Queue()


def use_threads() -> None:
    """For a host that has them."""
    from concurrent.futures import ThreadPoolExecutor

    for queue in (TABLES, COUNTS):
        queue.thread = queue.thread or ThreadPoolExecutor(1, "analysis")


def table_work(rules: Rules) -> "Work[Study]":
    rules = rules_of_play(rules)
    return Work(TABLES, rules, lambda: _work_out(rules))


def count_work(game: CountersGame) -> "Work[Edges]":
    return Work(COUNTS, _subject(game), lambda: _work_out_edges(game))


def edges_of(game: CountersGame) -> "Edges":
    return count_work(game).begin().result()


def needs_edges_for_plays(game: CountersGame) -> bool:
    return game.indices is None and not are_published(game.rules, game.count)


def plays_of(game: CountersGame) -> tuple[Index, ...]:
    if needs_edges_for_plays(game):
        return edges_of(game).indices
    return published_indices(game.rules) if game.indices is None else game.indices


def study_of(rules: Rules) -> "Study":
    return table_work(rules).begin().result()


def _work_out(rules: Rules) -> "Study":
    from blackjack.analysis.charting import study

    return study(rules)


def _subject(game: CountersGame) -> Hashable:
    """All that the edges depend on."""
    return replace(game.rules, bet_limits=None), game.count, game.indices, game.others


def _work_out_edges(game: CountersGame) -> "Edges":
    from blackjack.analysis.count_edges import Edges
    from blackjack.analysis.index_search import usual_indices

    indices = usual_indices(game.rules, game.count) if game.indices is None else game.indices
    return Edges(game.rules, game.count, indices, game.others)
