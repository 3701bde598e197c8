import sys
from pathlib import Path
from typing import Any

import click

from blackjack.cli import INTERRUPTED
from blackjack.cli.grouped_help import GroupedHelp
from blackjack.cli.params import (
    AMOUNT,
    NAMED_BANKROLL,
    json_option,
    leave_option,
    noting_warnings,
    table_option,
    write_json,
)
from blackjack.cli.simulation_options import (
    COUNT_HELP,
    PROGRAMMERS_FLAGS,
    RISK,
    ROUNDS,
    check_extras,
    simulation_options,
)
from blackjack.cli.simulation_runs import Request, long_run, many_trips
from blackjack.engine.rules import Rules
from blackjack.screens.typed_numbers import parse_goal
from blackjack.simulation.job import Job
from blackjack.simulation.progressions import PROGRESSIONS
from blackjack.strategy.risk import check_goal

_GROUPS = {
    "For card counters": "--count --ramp --indices --index-file --deck-estimate "
    "--leave-below --walk",
    "For betting systems": "--progression --trips",
    "For programmers": PROGRAMMERS_FLAGS,
}


@click.command("simulate", cls=GroupedHelp, groups=_GROUPS)
@table_option()
@click.option(
    "--rounds", type=ROUNDS, help="Such as 1e9 or 10M.  [default: 100M; a bot 1M; 100 to a trip]"
)
@click.option("--count", help=COUNT_HELP)
@click.option(
    "--ramp",
    help="Units by count, such as 1:1,2:4,3:2x6. 0 sits out, and 2x6 is two hands of 6. "
    "Or a spread, such as 1-12, for its best ramp.  [default: 1 to 12 units]",
)
@click.option(
    "--bankroll",
    type=NAMED_BANKROLL,
    help="For the risk of ruin, or for each trip: such as 500units or 10000USD.",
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
@leave_option
@simulation_options
@json_option
def command(
    rules: Rules,
    rounds: int | None,
    trip_count: int | None,
    risk: float,
    goal: str | None,
    progression: str | None,
    plot: Path | None,
    as_json: bool,
    **asked: Any,
) -> None:
    """Play millions of rounds, to see what a strategy earns and risks."""
    check_extras(plot)
    with noting_warnings():
        job = Job.of(rules, **asked)
    has_bankroll = asked["bankroll"] or job.plan.count
    wanted = parse_goal(goal, asked["bankroll"], job.game.unit) if goal else None
    if wanted and not has_bankroll:
        raise click.UsageError("--goal needs a --bankroll to start from.")
    if wanted:
        check_goal(float(job.game.bankroll), float(wanted))
    request = Request(rounds, trip_count, job.game.bankroll if has_bankroll else None, risk, wanted)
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
