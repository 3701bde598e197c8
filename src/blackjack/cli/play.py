import click

from blackjack.app.local import Options
from blackjack.casino.party import checked_guests
from blackjack.cli.grouped_help import GroupedHelp
from blackjack.cli.params import (
    AMOUNT,
    BANKROLL,
    CARDS,
    GUEST,
    NAME,
    ascii_option,
    leave_option,
    plain_option,
    seed_option,
    table_option,
    walk_option,
)
from blackjack.engine.cards import Card
from blackjack.engine.rules import Rules
from blackjack.screens.actions import action
from blackjack.storage.profiles import COACH_MODES
from blackjack.strategy.bots import Bot
from blackjack.strategy.counters_game import UNITS_IN_A_BANKROLL
from blackjack.table.computers import MOST_OTHERS, seat_order
from blackjack.table.session import Trial
from blackjack.terminal.launch import launch

_GROUPS = {
    "For card counters": "--count --ramp --bet --bankroll --rounds-per-hour --indices --index-file "
    "--leave-below --walk --ask-every --corrections --pace --totals --session",
    "For programmers": "--bot --rounds --seed --cards",
}


@click.command("play", cls=GroupedHelp, groups=_GROUPS)
@click.option("--name", type=NAME, help="Who is playing. It skips the name prompt.")
@table_option(None)
@click.option(
    "--others",
    type=click.IntRange(0, MOST_OTHERS),
    metavar="NUMBER",
    help="Computer players at the table.",
)
@click.option(
    "--with",
    "guests",
    type=GUEST,
    multiple=True,
    metavar="NAME",
    help="Take turns with this person, on the game's own chips. Repeat it for more.",
)
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="MODULE:NAME",
    help="Give your own bot a seat. Repeat it for more.",
)
@plain_option
@ascii_option
@click.option(
    "--rounds", type=click.IntRange(min=1), metavar="NUMBER", help="Leave after this many rounds."
)
@seed_option("Shuffle from this seed. Such a game is a trial, and saves nothing.")
@click.option("--cards", type=CARDS, help='Deal these cards first, such as "A 9 K 7". A trial too.')
@click.option(
    "--coach",
    type=click.Choice(COACH_MODES, case_sensitive=False),
    help="hint answers ?, and review also speaks after a mistake. It is remembered.",
)
@click.option(
    "--animations/--no-animations", default=None, help="Pace the cards. It is remembered."
)
@click.option("--count", help="Start a counting session, with this system: hi-lo, ko, zen...")
@click.option("--ramp", help='Its units by count, such as "1:1,2:4,3:8".  [default: 1 to 12]')
@click.option("--bet", type=AMOUNT, help="Its unit.  [default: the table's minimum]")
@click.option(
    "--bankroll",
    type=BANKROLL,
    help=f"Its own: money, or such as 500units.  [default: {UNITS_IN_A_BANKROLL}units]",
)
@click.option("--rounds-per-hour", metavar="NUMBER", help="For its hourly figures.")
@click.option(
    "--indices", flag_value="yes", default=None, help="Grade its plays by the table's index plays."
)
@click.option("--index-file", metavar="FILE", help="Or by these: see `blackjack indices`.")
@leave_option
@walk_option
@click.option(
    "--ask-every", metavar="ROUNDS", help="Be asked the count. 0 is never.  [default: 10]"
)
@click.option("--corrections", metavar="WHEN", help="at-once, the default; or at-shuffle.")
@click.option("--pace", metavar="SECONDS", help="How long each of its cards takes.")
@click.option("--totals/--no-totals", default=None, help="Show its hands' totals.")
@click.option("--session", metavar="NAME", help="Keep it under this name, or go on with that one.")
def command(
    name: str | None,
    rules: Rules | None,
    others: int | None,
    guests: tuple[str, ...],
    bots: tuple[str, ...],
    plain: bool,
    ascii: bool,
    rounds: int | None,
    seed: int | None,
    cards: list[Card] | None,
    coach: str | None,
    animations: bool | None,
    **counting: object,
) -> None:
    """Play, in the terminal."""
    trial = None if seed is None and cards is None else Trial(seed, cards or ())
    first = action("casino.sit", rules=rules) if rules else None
    if given := {flag: value for flag, value in counting.items() if value not in (None, "")}:
        if guests or bots:
            raise click.UsageError(
                "A counting session is for one person. For company, use --others."
            )
        first = action("counting.start", **_counting_fields(given, rules, others))
    if guests:
        seat_order([name or "", *checked_guests(name or "", guests)], others or 0)
        first = action("casino.with_guests", guests="\n".join(guests), rules=rules)
    if bots:
        if guests:
            raise click.UsageError("A bot sits at your own table, so --bot cannot go with --with.")
        seat_order([name or ""], others or 0, bots=bots)
    seated = tuple(map(Bot.load, bots))
    options = Options(
        name, first, trial, others, seated, rounds, coach=coach, animations=animations
    )
    launch(options, plain=plain, ascii=ascii)


def _counting_fields(
    given: dict[str, object], rules: Rules | None, others: int | None
) -> dict[str, str]:
    """The flags as a set-up's fields. All that can be refused before the game opens, is."""
    from blackjack.counting.setup import Setup, with_index_file

    if not given.keys() & {"count", "session"}:
        flag = next(iter(given)).replace("_", "-")
        raise click.UsageError(f"--{flag} is for a counting session. Add --count, such as hi-lo.")
    given |= {"name": given.pop("session", None), "rules": rules, "others": others}
    if "totals" in given:
        given["totals"] = "yes" if given["totals"] else "no"
    fields = {field: str(value) for field, value in given.items() if value is not None}
    if "index_file" in fields:
        fields = with_index_file(fields, fields["index_file"])
    if "name" not in fields:  # or else a saved session may have the rest
        Setup.read(fields)
    return fields
