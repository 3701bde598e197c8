import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pexpect

BLACKJACK = [sys.executable, "-m", "blackjack"]


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def medians(*measures: Callable[[], float], turns: int = 15) -> list[float]:
    """The measures take turns, so that a busy spell falls on them all."""
    rows = [[measure() for measure in measures] for _ in range(turns)]
    return [statistics.median(column) for column in zip(*rows, strict=True)]


def until_shown(command: list[str], text: str, **env: str) -> float:
    """Seconds from starting a program on a terminal to its showing `text`."""
    environment = os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | env
    start = time.perf_counter()
    child = pexpect.spawn(command[0], command[1:], env=environment, encoding="utf-8")
    child.expect_exact(text)
    seconds = time.perf_counter() - start
    child.close(force=True)
    return seconds


@contextmanager
def scratch_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BLACKJACK_HOME"] = folder
        os.environ.pop("BLACKJACK_DATABASE_URL", None)  # it may name a real site
        yield Path(folder)


def show(what: str, figure: str, aim: str = "") -> None:
    print(f"  {what}: {figure}" + (f"  (aim: {aim})" if aim else ""), flush=True)


def show_ratio(what: str, ours: float, baseline: float, aim: str) -> None:
    show(what, f"{ours / baseline:.2f} times ({1000 * ours:.2f} ms to {1000 * baseline:.2f})", aim)


def show_waits(what: str, seconds: list[float], aim: str) -> None:
    centiles = [1000 * each for each in statistics.quantiles(seconds, n=100, method="inclusive")]
    show(what, f"median {centiles[49]:.0f} ms, 99% within {centiles[98]:.0f} ms", aim)
