import sys
import time
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from blackjack.cli import INTERRUPTED
from blackjack.cli.grouped_help import GroupedHelp
from blackjack.cli.params import (
    AMOUNT,
    BANKROLL,
    Parsed,
    json_option,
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
from blackjack.cli.simulation_reports import aligned, title
from blackjack.cli.simulation_runs import progress_bar
from blackjack.counting import plan_words as words
from blackjack.counting.fields import fields_of
from blackjack.engine.rules import Rules
from blackjack.screens.typed_numbers import parse_goal, parse_spread
from blackjack.simulation.bet_plan import BetPlan
from blackjack.simulation.bets import Bets
from blackjack.simulation.job import Job
from blackjack.simulation.plan_terms import Terms
from blackjack.simulation.survey import Survey, surveys
from blackjack.strategy.counters_game import UNITS_IN_A_BANKROLL, USUAL_SPREAD
from blackjack.strategy.counting import HI_LO
from blackjack.table import commands

_WIDTH = 79
_SECONDS_A_GLANCE = 0.5

_GROUPS = {
    "For how you play": "--strategy --indices --index-file --deck-estimate --walk "
    "--rounds-per-hour",
    "For programmers": f"--rounds {PROGRAMMERS_FLAGS}",
}


@click.command("plan", cls=GroupedHelp, groups=_GROUPS)
@table_option()
@click.option("--count", default=HI_LO.name, show_default=True, help=COUNT_HELP)
@click.option(
    "--bankroll",
    type=BANKROLL,
    help=f"Money, or such as 500units.  [default: {UNITS_IN_A_BANKROLL}units]",
)
@click.option("--risk", type=RISK, default="5%", show_default=True, help="Of losing all of it.")
@click.option(
    "--spread",
    type=Parsed("spread", parse_spread),
    default=f"1-{USUAL_SPREAD}",
    show_default=True,
    help="The most that the largest bet may be, to the smallest.",
)
@click.option("--chip", type=AMOUNT, help="Bets go in steps of this.  [default: to suit the table]")
@click.option("--bet", type=AMOUNT, help="The smallest bet.  [default: whichever wins most]")
@click.option("--rounds", type=ROUNDS, help="To judge the bets on.  [default: to suit the table]")
@simulation_options
@json_option
def command(
    rules: Rules,
    risk: float,
    spread: float,
    chip: Decimal | None,
    hours: float | None,
    goal: str | None,
    walk: int | None,
    rounds: int | None,
    plot: Path | None,
    as_json: bool,
    **asked: Any,
) -> None:
    """Find what to bet at each count, for your bankroll and risk."""
    check_extras(plot)
    with noting_warnings():
        job = Job.of(rules, **asked)
    wanted = parse_goal(goal, asked["bankroll"], job.game.unit) if goal else None
    terms = Terms(job.game.bankroll, risk, spread, chip, asked["bet"], hours, wanted, walk)
    terms.checked_bounds(rules)
    survey = _last_of(surveys(job, rounds), terms)
    plan = BetPlan(survey, terms)
    if as_json:
        write_json(plan.as_dict())
    else:
        click.echo(_text(plan, asked["index_file"]))
    if survey.done < 1:
        click.echo("Interrupted: that is the plan so far.", err=True)
        sys.exit(INTERRUPTED)
    if plot:
        from blackjack.simulation import plots

        game, (players, length) = plan.bets.game, plots.PLAYERS
        playing = job.betting(game.ramp, game.unit)
        places, nets = playing.rounds_in_order(players * length)
        played = (playing.units[places] * nets).reshape(players, length)
        plots.draw(
            plot, title(plan.as_dict()), played, float(game.bankroll / game.unit), plan.by_count
        )


def _last_of(running: Iterator[Survey], terms: Terms) -> Survey:
    """A terminal shows the answer so far. Ctrl-C gives that."""
    survey, due = None, 0.0
    try:
        with progress_bar() as show:
            for survey in running:
                if sys.stderr.isatty() and time.monotonic() > due:
                    show(survey.done, _so_far(BetPlan(survey, terms)))
                    due = time.monotonic() + _SECONDS_A_GLANCE
    except KeyboardInterrupt:
        if not survey:
            raise
    assert survey
    return survey


def _so_far(plan: BetPlan) -> str:
    return f"{words.so_far(plan)}\n\n{_bets(plan)}\n"


def _bets(plan: BetPlan) -> str:
    return aligned(dict([(words.count_name(plan), "Bet"), *words.bet_rows(plan.bets)]))


def _side_by_side(plan: BetPlan) -> str:
    return "\n".join(
        f"  {label:<16}{''.join(f'{cell:>12}' for cell in cells)}"
        for label, *cells in words.side_by_side(plan)
    )


def _text(plan: BetPlan, index_file: str | None) -> str:
    def command(bets: Bets) -> str:
        own_file = {"indices": "no", "index_file": index_file} if index_file else {}
        return commands.written("play", fields_of(bets.game) | own_file)

    parts = [
        fill(words.verdict(plan), _WIDTH),
        _listed("What would do", words.remedies(plan)),
        fill(words.setting(plan), _WIDTH),
        _bets(plan),
        aligned(words.figures(plan)),
        _listed("To compare tables", words.yardsticks(plan)),
        _side_by_side(plan),
        *(_listed(change, lines) for change, lines in words.alternatives(plan).items()),
        _listed("This assumes", words.assumptions(plan)),
        *(f"{label}:\n  {command(bets)}" for label, bets in words.to_practise(plan).items()),
    ]
    return "\n\n".join(filter(None, parts))


def _listed(heading: str, sentences: Iterable[str]) -> str:
    items = [
        fill(each, _WIDTH, initial_indent="  ", subsequent_indent="    ") for each in sentences
    ]
    return "\n".join([f"{heading}:", *items]) if items else ""
