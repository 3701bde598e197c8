import sys
from decimal import Decimal
from pathlib import Path
from typing import Any

import click

from blackjack.cli import INTERRUPTED
from blackjack.cli.params import (
    AMOUNT,
    BANKROLL,
    Bankroll,
    json_option,
    table_option,
    write_json,
)
from blackjack.cli.simulation_options import (
    COUNT_HELP,
    RISK,
    ROUNDS,
    check_extras,
    noting_warnings,
    simulation_options,
)
from blackjack.cli.simulation_runs import Request, long_run, many_trips
from blackjack.engine.rules import Rules
from blackjack.simulation.api import Job
from blackjack.simulation.progressions import PROGRESSIONS


@click.command("simulate")
@table_option()
@click.option(
    "--rounds", type=ROUNDS, help="Such as 1e9 or 10M.  [default: 100M; a bot 1M; 100 to a trip]"
)
@click.option("--count", help=COUNT_HELP)
@click.option(
    "--ramp",
    help="Units by count, such as 1:1,2:4,3:2x6. 0 sits out, and 2x6 is two hands of 6. "
    "Or a spread, such as 1-12, for its best ramp.",
)
@click.option(
    "--bankroll",
    type=BANKROLL,
    help="For the risk of ruin, or for each trip: units, or money such as 10000USD.",
)
@click.option(
    "--risk",
    type=RISK,
    default="5%",
    show_default=True,
    help="Size a bankroll for this risk of ruin.",
)
@click.option("--bet", type=AMOUNT, help="A unit, in money.  [default: the table's minimum]")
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
@simulation_options
@json_option
def command(
    rules: Rules,
    strategy: str,
    count: str | None,
    ramp: str | None,
    indices: bool,
    index_file: str | None,
    others: int | None,
    deck_estimate: str,
    rounds_per_hour: int | None,
    hours: float | None,
    seed: int | None,
    bet: Decimal | None,
    bankroll: Bankroll | None,
    progression: str | None,
    plot: Path | None,
    as_json: bool,
    **asked: Any,
) -> None:
    """Play millions of rounds, to see what a strategy earns and risks."""
    check_extras(plot)
    with noting_warnings():
        job = Job.of(rules, strategy, count, ramp, indices, seed, index_file)
    job = job.seated(others, deck_estimate, rounds_per_hour, hours)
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
