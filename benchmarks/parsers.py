"""Each reader of a user's text, on awkward input of some size and of ten times that size."""

import resource
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context

from benchmarks.timing import show
from blackjack import BlackjackError, Game, Rules
from blackjack.engine.side_stakes import part_bet
from blackjack.strategy.chart_file import parse_chart
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.index_file import parse_indices
from blackjack.strategy.ramp import Ramp

MEMORY_CAP = 512 * 2**20
LETTERS = [" ", "9", "1,", "a ", "[", "\n", '"', "-", "|"]
# A reader, its usual size of input, and what to repeat to make that size.
READERS: dict[str, tuple[Callable[[str], object], int, list[str]]] = {
    "rules": (Rules.parse, 40, ["no ", "6 decks ", "1/", "$1,"]),
    "ramps": (Ramp.parse, 40, ["1:1,", "1:1x"]),
    "counts": (CountSystem.parse, 40, ["-1 ", "0.5,"]),
    "side bets": (part_bet, 40, ["pp ", "21+"]),
    "saved games": (Game.load, 10_000, ['{"format":', '{"a":1,']),
    "index files": (
        parse_indices,
        3000,
        ["16 v 10: stand at 0\n", "hand,upcard,index,move\nH16,T,0,stand\n", "16 v "],
    ),
    "charts": (
        lambda text: parse_chart(text.encode()),
        3000,
        ["16,H,H,H,H,H,H,H,H,H,H\n", "H = hit\n", "H = hit, ", "2 3 4 5 6 7 8 9 T A\n"],
    ),
}


def cost(read: Callable[[str], object], text: str) -> tuple[float, int]:
    """Seconds of CPU, and the peak of bytes allocated."""

    def attempt() -> float:
        start = time.process_time()
        with suppress(BlackjackError):
            read(text)
        return time.process_time() - start

    seconds = min(attempt() for _ in range(3))
    tracemalloc.start()
    attempt()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak


def worst_costs(name: str) -> list[tuple[float, int]]:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    read, usual, pieces = READERS[name]
    worst = []
    for size in (usual, 10 * usual, 10**6, 10**7):
        costs = [cost(read, piece * (size // len(piece))) for piece in (*LETTERS, *pieces)]
        worst.append((max(each[0] for each in costs), max(each[1] for each in costs)))
    return worst


def main() -> None:
    for name in READERS:
        with ProcessPoolExecutor(1, get_context("spawn")) as capped:
            usual, tenfold, *huge = capped.submit(worst_costs, name).result()
        growth = (
            f"{tenfold[0] / usual[0]:.1f} times the time, {tenfold[1] / usual[1]:.1f} the memory"
        )
        show(f"{name}, at ten times the size", growth, "10")
        seconds, peak = (max(each) for each in zip(tenfold, *huge, strict=True))
        show(f"{name}, the worst up to 10 MB", f"{seconds:.2f} s, {peak / 2**20:.0f} MB")
