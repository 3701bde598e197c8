import click

from blackjack.cli.params import NAME, ascii_option, note, plain_option, seed_option, table_option
from blackjack.coach.drill_plan import DRILL_LENGTHS, PARTS, WAYS, DrillPlan
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.play.options import Options
from blackjack.play.sitting import Trial
from blackjack.strategy.counting import SYSTEMS
from blackjack.terminal.launch import launch


@click.command("practice")
@click.option("--name", type=NAME, help="Who is practising. It skips the name prompt.")
@table_option()
@click.option(
    "--drill",
    type=click.Choice(list(DRILL_LENGTHS), case_sensitive=False),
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
@click.option("--way", help=f"A countdown turns {', '.join(WAYS)}.  [default: {WAYS[0]}]")
@click.option(
    "--ramp",
    help="The bets to learn, as count:units. In 1:1,2:4,3:2x6 the last is two hands of 6.  "
    "[default: 1 to 8 units, fitted to the count]",
)
@seed_option("Ask from this seed. Such a drill is a trial, and saves nothing.")
@plain_option
@ascii_option
def command(
    name: str | None, rules: Rules, seed: int | None, plain: bool, ascii: bool, **typed: str | None
) -> None:
    """Drill strategy, counting, bets or index plays. The bankroll is never touched."""
    plan = DrillPlan(rules=rules, seed=seed).given(**typed)
    for each in notes_on(typed["against"] or ""):
        note(each)
    trial = None if seed is None else Trial(seed)
    launch(Options(name, trial=trial, ascii=ascii, drill=plan), plain=plain)
