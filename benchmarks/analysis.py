import os
import statistics
import subprocess
import sys

from benchmarks.baseline import seconds_to_draw
from benchmarks.timing import medians, show, show_ratio, timed
from blackjack import Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.coach import analyses, spot
from blackjack.storage.store import Store
from blackjack.table.session import Trial

# A new process, so that nothing is cached: not even the numbering of the hands.
UNCACHED = """
import time, numpy, blackjack
start = time.perf_counter()
from blackjack.analysis import expected_return
expected_return(blackjack.Rules.parse("vegas"))
seconds = time.perf_counter() - start
peak = [line for line in open("/proc/self/status") if line.startswith("VmHWM")]
print(seconds, int(peak[0].split()[1]) / 1024)
"""


def whole_analysis() -> list[float]:
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    output = subprocess.check_output([sys.executable, "-c", UNCACHED], env=one_thread)
    return [float(figure) for figure in output.split()]


def hint_times(rounds: int) -> list[float]:
    session = UsualTable.enter(Store.unsaved(), "Joe", Trial(seed=1))
    session.sit(Rules.parse("RSA HSA LS 0.5-5"))
    analyses.study_of(session.rules)
    times = []
    for _ in range(rounds):
        session.deal("0.50")
        while actions := session.table.actions:
            spot._values.cache_clear()
            times.append(timed(session.hint))
            session.play("split" if "split" in actions else session.hint().move)
    return times


def main() -> None:
    times = medians(lambda: whole_analysis()[0], lambda: seconds_to_draw(190e6), turns=9)
    show_ratio("a whole six-deck analysis, to drawing 190 million cards", *times, "1, then 0.33")
    show("its peak memory", f"{whole_analysis()[1]:.0f} MB", "300 at most")
    times = hint_times(2000)
    figures = f"median {1000 * statistics.median(times):.1f} ms, worst {1000 * max(times):.0f} ms"
    show(f"{len(times):,} uncached hints", figures, "10 and 150")
