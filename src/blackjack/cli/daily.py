from datetime import date

import click

from blackjack.app.local import Options
from blackjack.cli.params import NAME, Parsed, ascii_option, plain_option
from blackjack.lessons.daily import check_dealt, read_date
from blackjack.screens.actions import action
from blackjack.terminal.launch import launch


@click.command("daily")
@click.option("--name", type=NAME, help="Who is playing. It skips the name prompt.")
@click.option(
    "--date",
    "day",
    type=Parsed("date", read_date),
    metavar="YYYY-MM-DD",
    help="An earlier day's hands, for practice.",
)
@plain_option
@ascii_option
def command(name: str | None, day: date | None, plain: bool, ascii: bool) -> None:
    """Play today's ten hands, the same for everyone."""
    check_dealt(day or date.today(), date.today())
    launch(Options(name, action("lessons.daily", day=day)), plain=plain, ascii=ascii)
