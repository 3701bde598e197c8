from dataclasses import replace

import click

from blackjack.app.local import Options
from blackjack.cli.grouped_help import GroupedHelp
from blackjack.cli.params import (
    NAME,
    ascii_option,
    note,
    noting_warnings,
    plain_option,
    seed_option,
    table_option,
)
from blackjack.counting.index_formats import as_csv
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.practice.drills import DRILLS
from blackjack.practice.drills.countdown import WAYS
from blackjack.practice.plan import PARTS, DrillPlan
from blackjack.screens.actions import action
from blackjack.strategy.counting import SYSTEMS
from blackjack.strategy.index_file import read_indices
from blackjack.table.session import Trial
from blackjack.terminal.launch import launch

_GROUPS = {
    "For card counters": "--count --pace --decks --way --ramp --bet --index-file --session",
    "For programmers": "--seed",
}


@click.command("practice", cls=GroupedHelp, groups=_GROUPS)
@click.option("--name", type=NAME, help="Who is practising. It skips the name prompt.")
@table_option(None)
@click.option(
    "--drill",
    type=click.Choice(list(DRILLS), case_sensitive=False),
    metavar="NAME",
    help=f"{', '.join(DRILLS)}.",
    default="strategy",
    show_default=True,
)
@click.option(
    "--only",
    help=f"Narrow it to {', '.join(PARTS)}, insurance, a row such as H16, or a hand such as "
    '"hard 11 against 7". Index plays take the last three.',
)
@click.option("--against", metavar="RULES", help="Ask only where this other table's chart differs.")
@click.option("--length", metavar="NUMBER", help="How many questions.")
@click.option("--count", help=f"{', '.join(SYSTEMS)}; or ten tags.  [default: hi-lo]")
@click.option("--pace", metavar="SECONDS", help="How long a card is shown.  [default: 1]")
@click.option(
    "--decks",
    metavar="NUMBER",
    help="The shoe for countdown and decks-left.  [default: 1 to count down, else the table's]",
)
@click.option("--way", help=f"A countdown turns {', '.join(WAYS)}.  [default: {next(iter(WAYS))}]")
@click.option(
    "--ramp",
    help="The bets to learn, as count:units. In 1:1,2:4,3:2x6 the last is two hands of 6.  "
    "[default: your session's, or 1 to 12 units]",
)
@click.option("--bet", metavar="AMOUNT", help="The ramp's unit, to be asked the bets in money.")
@click.option("--index-file", metavar="FILE", help="Your own index plays.")
@click.option(
    "--session",
    metavar="NAME",
    help="Drill this counting session's game.  [default: the latest, for a counting drill]",
)
@seed_option("Ask from this seed. Such a drill is a trial, and saves nothing.")
@plain_option
@ascii_option
def command(
    name: str | None,
    rules: Rules | None,
    seed: int | None,
    plain: bool,
    ascii: bool,
    index_file: str | None,
    session: str | None,
    **typed: str | None,
) -> None:
    """Drill strategy, counting, bets or index plays. The bankroll is never touched."""
    fields = {field: text for field, text in typed.items() if text} | {"rules": str(rules or "")}
    plan = DrillPlan().given(**fields)  # all that can be refused before the game opens, is
    for each in notes_on(typed["against"] or ""):
        note(each)
    if index_file:
        with noting_warnings():
            plan = replace(plan, indices=read_indices(index_file, plan.count))
        fields["index_file"] = as_csv(plan.indices or (), "")
    trial = None if seed is None else Trial(seed)
    first = action("practice.start", **fields, session=session)
    launch(Options(name, first, trial, has_menu=False), plain=plain, ascii=ascii)
