from contextlib import closing
from pathlib import Path

import click

from blackjack.cli.params import database_option
from blackjack.storage.backups import (
    CheckedCopy,
    Contents,
    check_not_in_use,
    put_in_place,
    restoring,
)
from blackjack.storage.files import FILE_NAME, VISITORS_FILE, data_path
from blackjack.storage.store import Store


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--public", is_flag=True, help="Restore only a public server's visitors.")
@database_option
@click.option("--yes", is_flag=True, help="Restore without asking.")
def command(file: Path, public: bool, url: str | None, yes: bool) -> None:
    """Put the saved games in FILE in place of today's, which are kept."""
    with restoring(file, public=public) as parts:
        if public and VISITORS_FILE in parts:
            parts = {VISITORS_FILE: parts[VISITORS_FILE]}
        if url:
            _to_postgres(file, parts, url, yes)
        else:
            _to_data_folder(file, parts, public, yes)


def _to_data_folder(file: Path, parts: dict[str, CheckedCopy], public: bool, yes: bool) -> None:
    if (local := parts.get(FILE_NAME)) and local.contents.visitors:
        raise click.UsageError(
            f"{file} mixes local players with visitors, as only PostgreSQL can. Add --database."
        )
    if local and public:
        raise click.UsageError(f"{file} holds local players. Leave out --public.")
    if yes or _agrees(file, {str(data_path(name)): part.contents for name, part in parts.items()}):
        for name in parts:  # all of them, before any is replaced
            check_not_in_use(data_path(name))
        for name, (copy, contents) in parts.items():
            _report(name, contents, put_in_place(copy, data_path(name)))


def _to_postgres(file: Path, parts: dict[str, CheckedCopy], url: str, yes: bool) -> None:
    (copy, contents), *left_out = parts.values()  # any local players are first
    with closing(Store(url)) as store:
        from blackjack.storage import postgres_backups

        if left_out:
            click.echo(
                f"PostgreSQL takes one database, so {VISITORS_FILE} is left out, with its "
                f"{left_out[0].contents}. To restore that one instead, add --public.",
                err=True,
            )
        if yes or _agrees(file, {store.name: contents}):
            _report(store.name, contents, postgres_backups.put_in_place(copy, store, file))


def _agrees(file: Path, places: dict[str, Contents]) -> bool:
    for place, contents in places.items():
        click.echo(f"{file} holds {contents}, to put in place of {place}.", err=True)
    if not (agrees := click.confirm("Restore them?", err=True)):
        click.echo("Nothing was changed.")
    return agrees


def _report(name: str, contents: Contents, kept: Path | None) -> None:
    click.echo(f"Restored {contents} to {name}.")
    if kept:
        click.echo(f"What was there before is now {kept}.")
