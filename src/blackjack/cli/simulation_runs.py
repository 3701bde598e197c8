"""The two kinds of run that `blackjack simulate` makes: one long run, or many short trips."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from decimal import Decimal
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from blackjack.cli import simulation_reports
from blackjack.cli.params import note
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import CENT
from blackjack.simulation.api import results_of, usual_rounds
from blackjack.simulation.job import Job
from blackjack.simulation.progressions import MOST_TRIP_ROUNDS, summarise, trips
from blackjack.simulation.results import note_on_extreme_counts

T = TypeVar("T")


class Request(NamedTuple):
    rounds: int | None
    trip_count: int | None
    bankroll: Decimal | None
    risk: float
    goal: Decimal | None


class FinishedRun(NamedTuple):
    report: dict[str, Any]
    text: str
    draw: Callable[[Path], object]


def long_run(job: Job, request: Request) -> FinishedRun:
    rounds = request.rounds or usual_rounds(job)
    if request.trip_count:
        raise BlackjackError("--trips goes with --progression.")
    (result,) = _gather(results_of(job, rounds), rounds, lambda so_far: so_far.rounds, keep=1)
    if extremes := note_on_extreme_counts(result):
        note(extremes)
    units = float(request.bankroll / job.game.unit) if request.bankroll else None
    goal = float(request.goal / job.game.unit) if request.goal else None
    report = result.as_dict()
    best = report["best_ramp"]
    report |= {
        "bet": job.game.unit,
        "trip": trip._asdict() if (trip := result.trip(units)) else None,
        "bankroll": units,
        "risk_of_ruin": result.risk_of_ruin(units) if units else None,
        "risk": request.risk,
        "bankroll_for_risk": result.bankroll_for(request.risk),
        "goal": goal,
        "chance_of_goal": result.chance_of_goal(units, goal) if units and goal else None,
        "hours_to_goal": result.hours_to_goal(units, goal) if units and goal else None,
        "best_ramp_score": result.with_ramp(best).score if best else None,
        "interrupted": result.rounds < rounds,
    }

    draw = partial(result.plot, bankroll=units)
    return FinishedRun(report, simulation_reports.long_run(report), draw)


def many_trips(job: Job, request: Request, system: str) -> FinishedRun:
    rounds, trip_count = request.rounds or 100, request.trip_count or 1000
    unit = job.game.unit
    units = request.bankroll / unit if request.bankroll else Decimal(200)
    if job.plan.count or job.scheduler:
        raise BlackjackError(
            "A progression bets by results, on this machine: no count or scheduler."
        )
    if job.plan.others or job.hours or request.goal:
        raise BlackjackError(
            "A progression plays alone, for --rounds a trip: no others, hours or goal."
        )
    if rounds * trip_count > MOST_TRIP_ROUNDS:
        raise BlackjackError(f"--trips times --rounds may be {MOST_TRIP_ROUNDS:,} at most.")
    funds = (units * unit).quantize(CENT)
    endless = trips(job.plan, system, unit=unit, bankroll=funds, rounds=rounds, seed=job.seed)
    numbered = enumerate(islice(endless, trip_count), 1)
    made = [trip for _, trip in _gather(numbered, trip_count, lambda pair: pair[0], keep=None)]
    report = {
        "rules": str(job.plan.rules),
        "strategy": job.strategy_name,
        "progression": system,
        "seed": job.seed,
        "bet": job.game.unit,
        "bankroll": float(units),
        "trip_rounds": rounds,
        **summarise(made),
        "interrupted": len(made) < trip_count,
    }

    def draw(path: Path) -> None:
        from blackjack.simulation import plots

        plots.draw(
            path, simulation_reports.title(report), plots.trip_nets(made, rounds), float(units), []
        )

    return FinishedRun(report, simulation_reports.progression(report), draw)


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """Gives a function to tell the share done, and what to show above the bar."""
    from rich.console import Console, Group
    from rich.live import Live
    from rich.progress import Progress
    from rich.text import Text

    from blackjack.simulation.compiling import announcing

    bar = Progress(console=Console(stderr=True, force_terminal=sys.stderr.isatty()))
    task, live = bar.add_task("Playing", total=1), Live(bar, console=bar.console, transient=True)

    def show(share: float, so_far: str) -> None:
        bar.update(task, completed=share)
        if so_far:
            live.update(Group(Text(so_far), bar), refresh=True)

    compiling = cache(lambda: bar.console.print("Compiling the simulator. This happens once."))
    with announcing(compiling), live if sys.stderr.isatty() else nullcontext():
        yield show


def _gather(items: Iterable[T], total: int, done: Callable[[T], int], keep: int | None) -> list[T]:
    """The last `keep` items, with a progress bar. Ctrl-C gives those that have come so far."""
    gathered: deque[T] = deque(maxlen=keep)
    try:
        with progress_bar() as show:
            for item in items:
                gathered.append(item)
                show(done(item) / total, "")
    except KeyboardInterrupt:
        if not gathered:
            raise
    return list(gathered)
