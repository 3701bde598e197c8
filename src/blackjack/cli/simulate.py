import sys
import warnings
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

import click

from blackjack.cli import INTERRUPTED
from blackjack.cli.params import (
    AMOUNT,
    BANKROLL,
    Bankroll,
    Parsed,
    json_option,
    note,
    pace_option,
    seed_option,
    table_option,
    write_json,
)
from blackjack.cli.simulation_runs import Request, long_run, many_trips
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.rules import Rules
from blackjack.simulation.api import MOST_WORKERS, Job, parse_rounds, require
from blackjack.simulation.progressions import PROGRESSIONS
from blackjack.strategy.counting import SYSTEMS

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
@click.option("--indices", is_flag=True, help="Change plays with the count. Needs --count.")
@click.option("--index-file", metavar="FILE", help="Play these indices: see `blackjack indices`.")
@click.option(
    "--bankroll",
    type=BANKROLL,
    help="For the risk of ruin, or for each trip: units, or money such as 10000USD.",
)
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
    index_file: str | None,
    seed: int | None,
    bet: Decimal | None,
    bankroll: Bankroll | None,
    progression: str | None,
    plot: Path | None,
    as_json: bool,
    **asked: Any,
) -> None:
    """Play millions of rounds, to see what a strategy earns and risks."""
    require("numba", "sim")
    if plot:
        require("matplotlib", "sim")
        from blackjack.simulation.plots import check_path

        check_path(plot)
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        job = Job.of(rules, strategy, count, ramp, indices, seed, index_file)
    for each in notes:
        note(each.message)
    unit = bet or (rules.bet_limits[0] if rules.bet_limits else Decimal(1))
    request = Request(unit=unit, bankroll=bankroll.in_units(unit) if bankroll else None, **asked)
    report, text, draw = (
        many_trips(job, request, progression) if progression else long_run(job, request)
    )
    if as_json:
        write_json(report)
    else:
        click.echo(text)
    if report["interrupted"]:
        click.echo("Interrupted: that is the result so far.", err=True)
        sys.exit(INTERRUPTED)
    if plot:
        draw(plot)
