import sys
import warnings
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import click

from blackjack.cli import INTERRUPTED, simulation_reports
from blackjack.cli.params import (
    AMOUNT,
    Parsed,
    json_option,
    pace_option,
    seed_option,
    table_option,
    write_json,
)
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import CENT, money
from blackjack.engine.rules import Rules
from blackjack.simulation.api import MOST_WORKERS, Job, parse_rounds, require
from blackjack.simulation.progressions import MOST_TRIP_ROUNDS, PROGRESSIONS, summarise, trips
from blackjack.strategy.counting import SYSTEMS

T = TypeVar("T")
ROUNDS = Parsed("number", parse_rounds)


def _risk(text: str) -> float:
    with suppress(ValueError):
        risk = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        if 0 < risk < 1:
            return risk
    raise BlackjackError(f"{quote(text)} is not a risk. Write it like 5% or 0.05.")


@click.command("simulate")
@table_option()
@click.option("--rounds", type=ROUNDS, help="Such as 1e9 or 10M.  [default: 100M; 100 to a trip]")
@click.option(
    "--strategy",
    default="basic",
    show_default=True,
    help="basic, random, mimic-dealer, never-bust, or a chart file.",
)
@click.option("--count", help=f"{', '.join(SYSTEMS)}; or ten tags, ace to ten.")
@click.option("--ramp", help="Units to bet by count, such as 1:1,2:4,3:8. 0 sits out.")
@click.option("--indices", is_flag=True, help="Play the Illustrious 18 and Fab 4. Needs hi-lo.")
@click.option("--bankroll", type=AMOUNT, help="In units: for the risk of ruin, or for each trip.")
@click.option(
    "--risk",
    type=Parsed("share", _risk),
    default="5%",
    show_default=True,
    help="Size a bankroll for this risk of ruin.",
)
@click.option("--bet", type=AMOUNT, help="A unit, in money.  [default: the table's minimum]")
@pace_option
@click.option(
    "--progression",
    type=click.Choice(list(PROGRESSIONS), case_sensitive=False),
    help="Bet by the last results, over many trips.",
)
@click.option(
    "--trips",
    "trip_count",
    type=ROUNDS,
    help="For a progression.  [default: 1000]",
)
@click.option(
    "--plot", type=click.Path(dir_okay=False, path_type=Path), help="Draw a picture to this file."
)
@seed_option("The same seed gives the same result, with any workers.")
@click.option("--workers", type=click.IntRange(1, MOST_WORKERS), help="[default: every core]")
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@json_option
def command(
    rules: Rules,
    strategy: str,
    count: str | None,
    ramp: str | None,
    indices: bool,
    seed: int | None,
    bet: Decimal | None,
    as_json: bool,
    **asked: Any,
) -> None:
    """Play millions of rounds, to see what a strategy earns and risks."""
    require("numba", "sim")
    if plot := asked["plot"]:
        require("matplotlib", "sim")
        from blackjack.simulation.plots import check_path

        check_path(plot)
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        job = Job.of(rules, strategy, count, ramp, indices, seed)
    for note in notes:
        click.echo(f"Note: {note.message}", err=True)
    unit = bet or (rules.bet_limits[0] if rules.bet_limits else Decimal(1))
    report, describe, draw = (_progression if asked["progression"] else _long_run)(
        job, unit, **asked
    )
    write_json(report) if as_json else click.echo(describe(report))
    if report["interrupted"]:
        click.echo("Interrupted: that is the result so far.", err=True)
        sys.exit(INTERRUPTED)
    if plot:
        draw(plot)


Outcome = tuple[dict[str, Any], Callable[[dict[str, Any]], str], Callable[[Path], None]]


def _long_run(
    job: Job,
    unit: Decimal,
    *,
    rounds: int | None,
    bankroll: Decimal | None,
    risk: float,
    trip_count: int | None,
    rounds_per_hour: int,
    workers: int | None,
    scheduler: str | None,
    **_: Any,
) -> Outcome:
    rounds = rounds or 100_000_000
    if trip_count:
        raise BlackjackError("--trips goes with --progression.")
    bets = [float(unit) * units for _, units in job.ramp.steps if units]
    if (limits := job.plan.rules.bet_limits) and not limits[0] <= min(bets) <= max(bets) <= limits[
        1
    ]:
        span = f"{money(min(bets))} to {money(max(bets))}"
        click.echo(
            f"Note: bets of {span} go outside the table's limits, which this run ignores.", err=True
        )
    from blackjack.simulation.kernel import announcing

    with announcing(lambda: click.echo("Compiling the simulator. This happens once.", err=True)):
        results = job.results(rounds, workers, scheduler)
        (result,) = _gather(results, rounds, lambda so_far: so_far.rounds, keep=1)
    units = float(bankroll) if bankroll else None
    best = result.best_ramp()
    report = result.as_dict() | {
        "bet": unit,
        "rounds_per_hour": rounds_per_hour,
        "per_hour": result.mean * rounds_per_hour,
        "bankroll": units,
        "risk_of_ruin": result.risk_of_ruin(units) if units else None,
        "risk": risk,
        "bankroll_for_risk": result.bankroll_for(risk),
        "best_ramp_score": result.with_ramp(best).score if best else None,
        "interrupted": result.rounds < rounds,
    }

    def draw(path: Path) -> None:
        from blackjack.simulation import plots

        plots.draw(
            path, simulation_reports.title(report), plots.sample_nets(job), units, result.by_count
        )

    return report, simulation_reports.long_run, draw


def _progression(
    job: Job,
    unit: Decimal,
    *,
    progression: str,
    rounds: int | None,
    trip_count: int | None,
    bankroll: Decimal | None,
    scheduler: str | None,
    **_: Any,
) -> Outcome:
    rounds, trip_count, units = rounds or 100, trip_count or 1000, bankroll or Decimal(200)
    if job.plan.count or scheduler:
        raise BlackjackError(
            "A progression bets by results, on this machine: no count or scheduler."
        )
    if rounds * trip_count > MOST_TRIP_ROUNDS:
        raise BlackjackError(f"--trips times --rounds may be {MOST_TRIP_ROUNDS:,} at most.")
    funds = (units * unit).quantize(CENT)
    endless = trips(job.plan, progression, unit=unit, bankroll=funds, rounds=rounds, seed=job.seed)
    numbered = enumerate(islice(endless, trip_count), 1)
    made = [trip for _, trip in _gather(numbered, trip_count, lambda pair: pair[0], keep=None)]
    report = {
        "rules": str(job.plan.rules),
        "strategy": job.strategy_name,
        "progression": progression,
        "seed": job.seed,
        "bet": unit,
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

    return report, simulation_reports.progression, draw


def _gather(items: Iterable[T], total: int, done: Callable[[T], int], keep: int | None) -> list[T]:
    """The last `keep` items, with a progress bar. Ctrl-C gives those that have come so far."""
    from rich.console import Console
    from rich.progress import Progress

    gathered: deque[T] = deque(maxlen=keep)
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    try:
        with bar:
            task = bar.add_task("Playing", total=total)
            for item in items:
                gathered.append(item)
                bar.update(task, completed=done(item))
    except KeyboardInterrupt:
        if not gathered:
            raise
    return list(gathered)
