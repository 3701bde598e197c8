from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from textwrap import fill
from typing import Any

import click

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
from blackjack.screens.typed_numbers import parse_spread
from blackjack.simulation.bet_plan import BetPlan, Bets, checked_bounds, plan_bets
from blackjack.simulation.job import Job
from blackjack.simulation.survey import survey_table
from blackjack.strategy.counters_game import UNITS_IN_A_BANKROLL, USUAL_SPREAD
from blackjack.strategy.counting import HI_LO
from blackjack.table import commands

_WIDTH = 79

_GROUPS = {
    "For how you play": "--strategy --indices --index-file --deck-estimate --rounds-per-hour",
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
    rounds: int | None,
    plot: Path | None,
    as_json: bool,
    **asked: Any,
) -> None:
    """Find what to bet at each count, for your bankroll and risk."""
    check_extras(plot)
    with noting_warnings():
        job = Job.of(rules, **asked)
    checked_bounds(job, risk, spread, chip, asked["bet"])
    with progress_bar() as show:
        survey = survey_table(job, rounds, show)
    plan = plan_bets(survey, risk, spread, chip, asked["bet"])
    report = _report(plan)
    if as_json:
        write_json(report)
    else:
        click.echo(_text(plan, asked["index_file"]))
    if plot:
        from blackjack.simulation import plots

        game, (players, length) = plan.bets.game, plots.PLAYERS
        playing = job.betting(game.ramp, game.unit)
        places, nets = playing.rounds_in_order(players * length)
        played = (playing.units[places] * nets).reshape(players, length)
        plots.draw(plot, title(report), played, float(game.bankroll / game.unit), plan.by_count)


def _report(plan: BetPlan) -> dict[str, Any]:
    job = plan.job
    return {
        "rules": str(job.plan.rules),
        "strategy": job.strategy_name,
        "count": job.plan.count and job.plan.count.name,
        "indices": bool(job.plan.indices),
        "others": job.plan.others,
        "deck_estimate": job.plan.deck_estimate,
        "rounds_per_hour": job.game.rounds_per_hour,
        "seed": job.seed,
        "rounds": plan.rounds,
        "bankroll": job.game.bankroll,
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
        "ramp": str(bets.game.ramp),
        "bet": bets.game.unit,
        **{name: getattr(bets, name) for name in [*named.split(), "bankroll_for_risk"]},
    }


def _text(plan: BetPlan, index_file: str | None) -> str:
    def command(bets: Bets) -> str:
        own_file = {"indices": "no", "index_file": index_file} if index_file else {}
        return commands.written("play", fields_of(bets.game) | own_file)

    rows = dict([(words.count_name(plan), "Bet"), *words.bet_rows(plan.bets)])
    parts = [
        fill(words.verdict(plan), _WIDTH),
        _listed("What would do", words.remedies(plan)),
        fill(words.setting(plan), _WIDTH),
        aligned(rows),
        aligned(words.figures(plan)),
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
