import click

from blackjack.app.local import Options
from blackjack.cli.params import NAME, ascii_option, plain_option
from blackjack.screens.actions import action
from blackjack.terminal.launch import launch


@click.command("tour")
@click.option("--name", type=NAME, help="Who is playing. It skips the name prompt.")
@plain_option
@ascii_option
def command(name: str | None, plain: bool, ascii: bool) -> None:
    """Learn the game in a few short stops."""
    launch(Options(name, action("lessons.tour")), plain=plain, ascii=ascii)
