from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import click

from blackjack.cli.params import database_option
from blackjack.storage.backups import put_in_place, restoring
from blackjack.storage.files import database_path
from blackjack.storage.store import Store


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--public", is_flag=True, help="Restore a public server's visitors.")
@database_option
@click.option("--yes", is_flag=True, help="Restore without asking.")
def command(file: Path, public: bool, url: str | None, yes: bool) -> None:
    """Put the saved games in FILE in place of today's, which are kept."""
    database = database_path(public=public)
    with restoring(file, database) as (copy, contents), ExitStack() as stack:
        if url:
            store = stack.enter_context(closing(Store(url)))
            from blackjack.storage import postgres_backups

            name, replace = store.name, partial(postgres_backups.put_in_place, copy, store, file)
        elif contents.visitors and not public:
            raise click.UsageError(f"{file} holds a public server's visitors. Add --public.")
        elif contents.players > contents.visitors and public:
            raise click.UsageError(f"{file} holds local players. Leave out --public.")
        else:
            name, replace = str(database), partial(put_in_place, copy, database)
        if not yes and not click.confirm(
            f"{file} holds {contents}. Put them in place of {name}?", err=True
        ):
            click.echo("Nothing was changed.")
            return
        kept = replace()
    click.echo(f"Restored {contents}.")
    if kept:
        click.echo(f"What was there before is now {kept}.")
