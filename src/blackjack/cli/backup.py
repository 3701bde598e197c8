from contextlib import closing
from pathlib import Path

import click

from blackjack.cli.params import database_option
from blackjack.storage.backups import back_up
from blackjack.storage.files import is_live
from blackjack.storage.store import Store


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--public", is_flag=True, help="Copy only a public server's visitors.")
@database_option
@click.option("--yes", is_flag=True, help="Replace FILE without asking.")
def command(file: Path, public: bool, url: str | None, yes: bool) -> None:
    """Copy all saved games to FILE. It is safe while a game or a server runs."""
    if is_live(file):
        raise click.UsageError(f"{file} is the database itself. Name another file.")
    if not file.absolute().parent.is_dir():
        raise click.UsageError(f"There is no folder {file.parent}.")
    if file.exists() and not yes:
        click.confirm(f"{file} exists. Replace it?", abort=True, err=True)
    if url:
        with closing(Store(url)) as store:
            from blackjack.storage import postgres_backups

            saved = {store.name: postgres_backups.back_up(store, file)}
    else:
        saved = back_up(file, only_visitors=public)
    for name, contents in saved.items():
        click.echo(f"Saved {name} in {file}: {contents}.")
