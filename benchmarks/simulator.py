import os
import pty
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from statistics import median

from benchmarks.baseline import seconds_to_draw
from benchmarks.timing import BLACKJACK, medians, show, timed
from blackjack import Rules
from blackjack.simulation import plan, simulate

ROUNDS, CARDS_A_ROUND = 100_000_000, 5.5
COUNTING = {"count": "hi-lo", "indices": True, "ramp": "1:1,2:4,3:8,4:12"}
FULL_TABLE = {"rounds": ROUNDS // 20, "others": 6, **COUNTING}
PLANNED = {"others": 4, "indices": True, "count": "hi-lo"}
PLAN = "plan --table 15-1000 --others 4 --indices --bankroll 30000USD".split()
PEAK_MEMORY = """
import blackjack.simulation
blackjack.simulation.simulate(blackjack.Rules.parse("vegas"), rounds={})
print(next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1])
"""


def seconds(**options: object) -> float:
    return timed(partial(simulate, Rules.parse("vegas"), **{"rounds": ROUNDS} | options))


def seconds_to_first_answer() -> tuple[float, float]:
    """In a terminal; and to the end."""
    start, (reader, terminal), shown, first = time.perf_counter(), pty.openpty(), b"", 0.0
    with subprocess.Popen([*BLACKJACK, *PLAN], stdout=subprocess.DEVNULL, stderr=terminal):
        os.close(terminal)
        with suppress(OSError):  # which is how a terminal says that its program has ended
            while more := os.read(reader, 4096):
                shown += more
                if not first and b"So far" in shown:
                    first = time.perf_counter() - start
    return first, time.perf_counter() - start


def plan_a_table() -> None:
    rules = Rules.parse("15-1000")
    found = plan(rules, bankroll=30_000, **PLANNED)
    bets = found.bets
    with_luck = bets.game.rounds_per_hour * (bets.sd_per_hour / bets.standard_error) ** 2
    show("a plan's round, in rounds with their luck left in", f"{with_luck / found.rounds:.0f}")
    first, whole = map(median, zip(*(seconds_to_first_answer() for _ in range(7)), strict=True))
    show("a plan for a table of five: its first answer", f"{first:.1f} s", "2 s")
    show("and its last, on two cores", f"{whole:.1f} s")


def main() -> None:
    bare, flat, counting, full, both_cores = medians(
        partial(seconds_to_draw, CARDS_A_ROUND * ROUNDS),
        partial(seconds, workers=1),
        partial(seconds, workers=1, **COUNTING),
        partial(seconds, workers=1, **FULL_TABLE),
        partial(seconds, workers=2),
        turns=11,
    )
    show("the bare loop", f"{ROUNDS / bare / 1e6:.0f} million rounds a second")
    for what, ours, aim in (
        ("flat bets", flat, "0.67"),
        ("Hi-Lo, indices, a ramp", counting, "0.25"),
    ):
        show(
            f"{what}, one core", f"{bare / ours:.2f} of it ({ROUNDS / ours / 1e6:.0f} million)", aim
        )
    hands = 7 * FULL_TABLE["rounds"] / full
    show(
        "seven players, one counting, one core",
        f"{hands * bare / ROUNDS:.2f} of it, in hands ({hands / 1e6:.0f} million)",
    )
    plan_a_table()
    show("two cores, to one", f"{flat / both_cores:.2f} times", "1.8")
    few, many = (
        int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY.format(rounds)]))
        for rounds in (2e7, 2e9)
    )
    show(
        "peak memory for 100 times the rounds",
        f"{many / few:.2f} times ({many / 1024:.0f} MB)",
        "1",
    )
