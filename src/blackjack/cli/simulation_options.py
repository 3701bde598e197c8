"""The options that `simulate` and `plan` share."""

from pathlib import Path

import click

from blackjack.cli.params import GOAL, F, Parsed, seed_option, walk_option
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.screens.typed_numbers import parse_hours, parse_risk, parse_rounds
from blackjack.simulation.extras import require
from blackjack.simulation.job import MOST_WORKERS
from blackjack.simulation.play_plan import DECK_ESTIMATES
from blackjack.strategy.counters_game import MOST_ROUNDS_AN_HOUR, pace_with
from blackjack.strategy.counting import SYSTEMS

ROUNDS = Parsed("number", parse_rounds)
RISK = Parsed("share", parse_risk)
COUNT_HELP = f"{', '.join(SYSTEMS)}; or ten tags, ace to ten."
PROGRAMMERS_FLAGS = "--seed --workers --scheduler --json"

_SHARED = (
    click.option(
        "--strategy",
        default="basic",
        show_default=True,
        help="basic, random, mimic-dealer, never-bust, or a chart file. "
        "simulate also takes a bot, as module:name.",
    ),
    click.option("--indices", is_flag=True, help="Change plays with the count."),
    click.option(
        "--index-file", metavar="FILE", help="Play these indices: see `blackjack indices`."
    ),
    click.option(
        "--others",
        type=click.IntRange(0, BOXES_ON_A_TABLE - 1),
        metavar="NUMBER",
        help="Other players at the table, who play basic strategy.",
    ),
    click.option(
        "--deck-estimate",
        type=click.Choice(list(DECK_ESTIMATES), case_sensitive=False),
        default="exact",
        show_default=True,
        help="Judge the decks left to the nearest quarter, half or whole.",
    ),
    click.option(
        "--rounds-per-hour",
        type=click.IntRange(1, MOST_ROUNDS_AN_HOUR),
        metavar="NUMBER",
        help=f"[default: from {pace_with(0)} alone, to {pace_with(6)} at a full table]",
    ),
    walk_option,
    click.option(
        "--goal",
        type=GOAL,
        help="A bankroll to reach: say how likely that is, and how long it takes.",
    ),
    click.option(
        "--hours", type=Parsed("number", parse_hours), help="Say how a trip this long may go."
    ),
    click.option(
        "--plot",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Draw a picture to this file.",
    ),
    seed_option("The same seed gives the same result, with any workers."),
    click.option(
        "--workers",
        type=click.IntRange(1, MOST_WORKERS),
        metavar="NUMBER",
        help="[default: every core]",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster."),
)


def simulation_options(command: F) -> F:
    for option in reversed(_SHARED):
        command = option(command)
    return command


def check_extras(plot: Path | None) -> None:
    require("numba", "sim")
    if plot:
        require("matplotlib", "sim")
        from blackjack.simulation.plots import check_path

        check_path(plot)
