import sys
from contextlib import closing

import click

from blackjack.cli.params import NAME, ascii_option, json_option, write_json
from blackjack.counting.summary import summaries_of
from blackjack.engine.errors import either
from blackjack.record.csv_export import write_rounds
from blackjack.record.overview import record_of
from blackjack.record.past_rounds import past_rounds
from blackjack.record.round_pages import RoundsPage, page_of
from blackjack.record.round_words import no_such_round, page_title
from blackjack.record.screens import record_parts, round_parts, round_title, rounds_listed, title_of
from blackjack.record.totals import totals_of
from blackjack.record.words import left_out
from blackjack.screens.names import name_key
from blackjack.storage import profiles
from blackjack.storage.errors import DiskError
from blackjack.storage.files import data_path
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.terminal.console import Lines


@click.command("stats")
@click.option("--name", type=NAME, help="Whose record. The latest player's, if not given.")
@click.option("--round", "number", type=click.IntRange(min=1), help="Open one round, move by move.")
@click.option(
    "--before", type=click.IntRange(min=1), metavar="N", help="List the ten rounds before round N."
)
@click.option("--mistakes", is_flag=True, help="List only rounds with a mistake.")
@ascii_option
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Write every round as CSV.")
@click.option("--reset", is_flag=True, help="Erase this player's record and bankroll.")
@click.option("--yes", is_flag=True, help="Reset without asking.")
def command(
    name: str | None,
    number: int | None,
    before: int | None,
    mistakes: bool,
    ascii: bool,
    as_json: bool,
    as_csv: bool,
    reset: bool,
    yes: bool,
) -> None:
    """Show a player's record."""
    if as_json + as_csv + reset + bool(number) > 1:
        raise click.UsageError("Choose one of --round, --json, --csv and --reset.")
    if (before or mistakes) and (as_json or as_csv or reset or number):
        raise click.UsageError("--before and --mistakes list rounds, and go with no other report.")
    if reset and not name:
        raise click.UsageError("Say whose profile to reset, with --name.")
    with closing(_open(writing=reset)) as store:
        name = name or next(iter(profiles.names(store, 1)), "")
        profile = profiles.find(store, name_key(name)) or Profile(0, name)
        if name and not profile.id and not reset:
            click.echo(_no_such_player(store, name), err=True)
        if reset:
            _reset(store, profile, ask=not yes)
        elif as_csv:
            _export(store, profile)
        elif as_json:
            _write_totals(store, profile)
        elif before or mistakes:
            page = page_of(store, profile, before, only_mistakes=mistakes)
            _list(page, Lines(ascii=ascii, with_commands=True))
        else:
            _draw(store, profile, number, Lines(ascii=ascii, with_commands=True))


def _write_totals(store: Store, profile: Profile) -> None:
    totals = totals_of(store, profile)
    sessions = [summary.as_data() for summary in summaries_of(store, profile.id)]
    write_json(totals._asdict() | {"counting": sessions})
    if totals.damaged_rounds:
        click.echo(f"{left_out(totals.damaged_rounds)}.", err=True)


def _export(store: Store, profile: Profile) -> None:
    if damaged := write_rounds(store, profile, sys.stdout):
        more = f" So are {len(damaged) - 1:,} more." if len(damaged) > 1 else ""
        raise click.ClickException(f"Round {damaged[0]} is damaged, and its row is blank.{more}")


def _draw(store: Store, profile: Profile, number: int | None, lines: Lines) -> None:
    if number is None:
        record = record_of(store, profile)
        lines.say(title_of(record), "bold")
        lines.show(record_parts(record))
        if record.recent:
            lines.say("\nFor more of the rounds, see --round N, --before N and --mistakes.")
    elif found := past_rounds(store, profile, number, number):
        lines.say(round_title(found[0]), "bold")
        lines.show(round_parts(found[0], with_codes=True))
    else:
        raise click.UsageError(no_such_round(profile.rounds))


def _list(page: RoundsPage, lines: Lines) -> None:
    lines.say(page_title(only_mistakes=page.only_mistakes, is_empty=not page.rounds), "bold")
    lines.show([rounds_listed(page.rounds)])
    if page.older:
        lines.say(
            f"For older ones: --before {page.older}{' --mistakes' if page.only_mistakes else ''}"
        )


def _open(*, writing: bool) -> Store:
    path = data_path()
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return Store.unsaved()
    except OSError:
        pass  # opening it says why
    try:
        return Store(path)
    except DiskError:
        if writing:
            raise
        return Store.unsaved(path)


def _no_such_player(store: Store, name: str) -> str:
    names = profiles.names(store)
    known = f"The latest players: {either(names, 'and')}." if names else "Nobody has played yet."
    return f"There is no player called {name}. {known}"


def _reset(store: Store, profile: Profile, *, ask: bool) -> None:
    if not profile.id:
        raise click.UsageError(_no_such_player(store, profile.name))
    question = f"Erase {profile.name}'s bankroll and {profile.rounds:,} rounds, for good?"
    if ask and not click.confirm(question, err=True):
        click.echo("Nothing was erased.")
        return
    profiles.reset(store, profile)
    click.echo(f"{profile.name} starts afresh.")
