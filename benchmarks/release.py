"""Today's code beside the last release's, each in its own process, in turn."""

import asyncio
import os
import statistics
import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.client import flat_out, seated
from benchmarks.server import Server, cpu_seconds, serving, until_quiet
from benchmarks.timing import BLACKJACK, scratch_home, show, until_shown

RELEASE = "d45b85a"
ROOT = Path(__file__).parent.parent
PLAYERS, MOVES = 50, 40

SAVED_MOVES = """
import time
from blackjack import Rules
try:
    from blackjack.app.options import Options
except ImportError:
    from blackjack.app.options import Options

session = Options().enter(Options().open_store(), "Joe")
session.sit(Rules.parse("vegas 0.5-5"))

def act():
    table = session.table
    if not table.actions:
        session.deal("0.50")
    elif "decline" in table.actions:
        session.play("decline")
    else:
        upcard, hand = table.dealer.cards[0].value, table.hands[0]
        stands_on = 18 if hand.is_soft else 13 if 2 <= upcard <= 6 else 17
        session.play("hit" if hand.total < stands_on else "stand")

for _ in range(100):
    act()
start = time.perf_counter()
for _ in range(500):
    act()
print((time.perf_counter() - start) / 500)
"""

# Each is in seconds of CPU, with one thread.
ANALYSIS = """
import time, numpy, blackjack
start = time.process_time()
from blackjack.analysis import basic_strategy, expected_return
vegas = blackjack.Rules.parse("vegas")
expected_return(vegas), basic_strategy(vegas)
print(time.process_time() - start)
"""
SIMULATION = """
import time, blackjack.simulation
def run(table, rounds):
    blackjack.simulation.simulate(blackjack.Rules.parse(table), rounds=rounds, seed=1, workers=1)
run("classic", 1000)  # loads the compiled loop
start = time.process_time()
run("vegas", 30_000_000)
print(time.process_time() - start)
"""


def seconds_printed_by(script: str, env: dict[str, str]) -> float:
    one_thread = os.environ | env | {"OPENBLAS_NUM_THREADS": "1"}
    return float(subprocess.check_output([sys.executable, "-c", script], env=one_thread))


def start_up(env: dict[str, str]) -> float:
    return until_shown(
        [*BLACKJACK, "--plain", "--name", "Joe", "--table", "vegas"], "Your bet", **env
    )


async def _flat_out(server: Server) -> float:
    players = await seated(PLAYERS, server.port)
    await flat_out(players, 5)
    until_quiet(server.process)
    before = cpu_seconds(server.process)
    await flat_out(players, MOVES)
    return (cpu_seconds(server.process) - before) / (PLAYERS * MOVES)


def web_move(env: dict[str, str]) -> float:
    """In seconds of the server's CPU, which is what limits its moves a second."""
    with serving(**env) as server:
        return asyncio.run(_flat_out(server))


def main() -> None:
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        show("skipped", f"this checkout lacks the commit {RELEASE}")
        return
    with scratch_home() as folder:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        subprocess.run([sys.executable, "-m", "compileall", "-q", folder / "src"], check=True)
        today, released = [
            {"PYTHONPATH": str(tree / "src"), "BLACKJACK_HOME": str(folder / name)}
            for name, tree in (("today", ROOT), ("released", folder))
        ]
        for what, measure, turns in (
            ("start-up, to the first bet", start_up, 41),
            ("a move, graded and saved", partial(seconds_printed_by, SAVED_MOVES), 21),
            ("a move on the web, in server CPU", web_move, 11),
            ("the vegas analysis and chart, in CPU", partial(seconds_printed_by, ANALYSIS), 15),
            ("30 million vegas rounds, in CPU", partial(seconds_printed_by, SIMULATION), 15),
        ):
            ratios = [measure(today) / measure(released) for _ in range(turns)]
            low, median, high = statistics.quantiles(ratios, n=4)
            spread = f"half of the {turns} turns gave {low:.2f} to {high:.2f}"
            show(f"{what}, to the release's", f"{median:.2f} times ({spread})", "1.1")
