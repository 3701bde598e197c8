"""The time for a full set of indices, and what the best 22 earn beside the published 22."""

import statistics
import time
from collections import deque
from dataclasses import replace

from benchmarks.timing import show
from blackjack import Rules
from blackjack.analysis.index_search import generated_indices
from blackjack.simulation.api import results_of
from blackjack.simulation.job import Job
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.strategy.indices import Index
from blackjack.strategy.published_indices import published_indices

# With surrender, so that all 22 published plays arise. A gap is larger at one deck.
ROUNDS_A_SEED = {"S17 LS": 50_000_000, "single-deck LS": 10_000_000}
SEEDS = range(1, 21)
RAMP = "1:1,2:2,3:4,4:6,5:8"


def wins(rules: Rules, indices: tuple[Index, ...], rounds: int) -> list[float]:
    """In units per 100 rounds, for each seed."""
    job = Job.of(rules, count="hi-lo", ramp=RAMP, workers=1)
    job = job._replace(plan=replace(job.plan, indices=indices))
    runs = (results_of(job._replace(seed=seed), rounds) for seed in SEEDS)
    return [100 * deque(run, maxlen=1)[0].mean for run in runs]


def with_error(figures: list[float]) -> str:
    error = statistics.stdev(figures) / len(figures) ** 0.5
    return f"{statistics.mean(figures):+.3f} +/- {error:.3f}"


def main() -> None:
    for table, count in [("S17 LS", "hi-lo"), ("single-deck", "halves"), ("8D RSA HSA", "ko")]:
        start = time.process_time()
        found = generated_indices(Rules.parse(table), CountSystem.parse(count))
        seconds = time.process_time() - start
        show(f"{len(found)} indices for {count} at {table}", f"{seconds:.1f} s of CPU", "30 s")
    for table, rounds in ROUNDS_A_SEED.items():
        rules = Rules.parse(table)
        published = wins(rules, published_indices(rules), rounds)
        generated = wins(rules, tuple(generated_indices(rules, HI_LO))[:22], rounds)
        gaps = [ours - theirs for ours, theirs in zip(generated, published, strict=True)]
        show(f"{table}, published", f"{with_error(published)} units per 100 rounds")
        show(f"{table}, generated", with_error(generated))
        show(f"{table}, the gap", with_error(gaps), "0 or more")
