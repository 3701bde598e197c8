from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from blackjack.cli.params import AMOUNT, Parsed, json_option, table_option, write_json
from blackjack.cli.simulation_options import (
    COUNT_HELP,
    RISK,
    ROUNDS,
    check_extras,
    noting_warnings,
    simulation_options,
)
from blackjack.cli.simulation_reports import aligned, title
from blackjack.cli.simulation_runs import progress_bar
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.play.counting.setup import for_plan
from blackjack.simulation.api import Job
from blackjack.simulation.bet_plan import USUAL_SPREAD, BetPlan, Bets, checked_bounds, plan_bets
from blackjack.simulation.survey import survey_table
from blackjack.text import bet_plan as words
from blackjack.text import commands
from blackjack.text.typed_numbers import parse_spread

_WIDTH = 79


@click.command("plan")
@table_option()
@click.option("--count", default="hi-lo", show_default=True, help=COUNT_HELP)
@click.option("--bankroll", type=AMOUNT, required=True, help="In money, such as 10000USD.")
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
    count: str,
    bankroll: Decimal,
    risk: float,
    spread: float,
    chip: Decimal | None,
    bet: Decimal | None,
    plot: Path | None,
    as_json: bool,
    **asked: Any,
) -> None:
    """Find what to bet at each count, for your bankroll and risk."""
    check_extras(plot)
    with noting_warnings():
        job = Job.of(
            rules,
            asked["strategy"],
            count,
            None,
            asked["indices"],
            asked["seed"],
            asked["index_file"],
        )
    job = job.seated(
        asked["others"], asked["deck_estimate"], asked["rounds_per_hour"], asked["hours"]
    )
    checked_bounds(job, bankroll, risk, spread, chip, bet)
    with progress_bar() as show:
        survey = survey_table(job, asked["rounds"], asked["workers"], asked["scheduler"], show)
    plan = plan_bets(survey, bankroll, risk, spread, chip, bet)
    report = _report(plan)
    if as_json:
        write_json(report)
    else:
        click.echo(_text(plan, title(report), asked["index_file"]))
    if plot:
        from blackjack.simulation import plots

        played = plots.sample_nets(job.betting(plan.bets.ramp))
        plots.draw(plot, title(report), played, float(bankroll / plan.bets.unit), plan.by_count)


def _report(plan: BetPlan) -> dict[str, Any]:
    job = plan.job
    return {
        "rules": str(job.plan.rules),
        "strategy": job.strategy_name,
        "count": job.plan.count and job.plan.count.name,
        "indices": bool(job.plan.indices),
        "others": job.plan.others,
        "deck_estimate": job.plan.deck_estimate,
        "rounds_per_hour": job.pace.rounds_per_hour,
        "seed": job.seed,
        "rounds": plan.rounds,
        "bankroll": plan.bankroll,
        "risk": plan.risk,
        "chip": plan.chip,
        **_figures(plan.bets),
        "sitting_out": plan.sitting_out and _figures(plan.sitting_out),
        "second_box": plan.second_box and _figures(plan.second_box),
        "wider_spread": plan.wider_spread and _figures(plan.wider_spread),
        "trip": plan.trip and plan.trip._asdict(),
        "by_count": [row._asdict() for row in plan.by_count],
    }


def _figures(bets: Bets) -> dict[str, Any]:
    named = "meets_risk spread win_per_hour standard_error sd_per_hour n0 risk_of_ruin risk_range"
    return {
        "ramp": str(bets.ramp),
        "bet": bets.unit,
        **{name: getattr(bets, name) for name in [*named.split(), "bankroll_for_risk"]},
    }


def _text(plan: BetPlan, heading: str, index_file: str | None) -> str:
    fields = for_plan(plan) | ({"indices": "no", "index_file": index_file} if index_file else {})
    rows = dict([(words.count_name(plan), "Bet"), *words.bet_rows(plan.bets)])
    parts = [
        fill(words.verdict(plan), _WIDTH),
        _listed("What would do", words.remedies(plan)),
        f"{heading}, at {money(plan.bets.unit)} a unit",
        aligned(rows),
        aligned(words.figures(plan)),
        *(_listed(change, lines) for change, lines in words.alternatives(plan).items()),
        _listed("This assumes", words.assumptions(plan)),
        f"To practise it:\n  {commands.written('play', fields)}",
    ]
    return "\n\n".join(filter(None, parts))


def _listed(heading: str, sentences: Iterable[str]) -> str:
    items = [
        fill(each, _WIDTH, initial_indent="  ", subsequent_indent="    ") for each in sentences
    ]
    return "\n".join([f"{heading}:", *items]) if items else ""
