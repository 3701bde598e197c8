from contextlib import closing
from pathlib import Path

import click

from blackjack.cli.params import database_option
from blackjack.storage.backups import back_up
from blackjack.storage.files import database_path
from blackjack.storage.store import Store


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--public", is_flag=True, help="Copy a public server's visitors.")
@database_option
@click.option("--yes", is_flag=True, help="Replace FILE without asking.")
def command(file: Path, public: bool, url: str | None, yes: bool) -> None:
    """Copy all saved games to FILE. It is safe while a game or a server runs."""
    database = database_path(public=public)
    if str(file.resolve()) in [f"{database.resolve()}{end}" for end in ("", "-wal", "-shm")]:
        raise click.UsageError(f"{file} is the database itself. Name another file.")
    if not file.absolute().parent.is_dir():
        raise click.UsageError(f"There is no folder {file.parent}.")
    if file.exists() and not yes:
        click.confirm(f"{file} exists. Replace it?", abort=True, err=True)
    if not url:
        click.echo(f"{file} now holds {back_up(database, file)}.")
        return
    with closing(Store(url)) as store:
        from blackjack.storage import postgres_backups

        click.echo(f"{file} now holds {postgres_backups.back_up(store, file)}, from {store.name}.")
