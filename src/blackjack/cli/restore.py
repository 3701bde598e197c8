from pathlib import Path

import click

from blackjack.storage.backups import put_in_place, restoring
from blackjack.storage.files import database_path


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--public", is_flag=True, help="Restore a public server's visitors.")
@click.option("--yes", is_flag=True, help="Restore without asking.")
def command(file: Path, public: bool, yes: bool) -> None:
    """Put the saved games in FILE in place of today's, which are kept."""
    database = database_path(public=public)
    with restoring(file, database) as (copy, contents):
        if contents.visitors and not public:
            raise click.UsageError(f"{file} holds a public server's visitors. Add --public.")
        if contents.players > contents.visitors and public:
            raise click.UsageError(f"{file} holds local players. Leave out --public.")
        question = f"{file} holds {contents}. Put them in place of {database}?"
        if not yes and not click.confirm(question, err=True):
            click.echo("Nothing was changed.")
            return
        kept = put_in_place(copy, database)
    click.echo(f"Restored {contents}.")
    if kept:
        click.echo(f"What was there before is now {kept}.")
