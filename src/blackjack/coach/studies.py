"""Each table's chart, worked out once, in the background."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

from blackjack.engine.rules import Rules, rules_of_play

if TYPE_CHECKING:
    from blackjack.analysis.charting import Study

MOST_KEPT = 64  # about a megabyte each

# One worker: however many tables are asked for, analysis takes one core and one table's memory.
_worker = ThreadPoolExecutor(1, "analysis")
_lock = threading.Lock()
_studies: dict[Rules, "Future[Study]"] = {}


def begin(rules: Rules) -> "Future[Study]":
    rules = rules_of_play(rules)
    with _lock:
        future = _studies.pop(rules, None) or _worker.submit(_work_out, rules)
        _studies[rules] = future  # last is latest
        if len(_studies) > MOST_KEPT:
            del _studies[next(iter(_studies))]
    return future


def is_begun(rules: Rules) -> bool:
    return rules_of_play(rules) in _studies


def waiting() -> int:
    with _lock:
        return sum(not future.done() for future in _studies.values())


def study_of(rules: Rules) -> "Study":
    return begin(rules).result()


def _work_out(rules: Rules) -> "Study":
    from blackjack.analysis.charting import study

    return study(rules)
