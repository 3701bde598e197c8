import click

from blackjack.cli.params import (
    CARDS,
    GUEST,
    NAME,
    ascii_option,
    plain_option,
    seed_option,
    table_option,
)
from blackjack.engine.cards import Card
from blackjack.engine.rules import Rules
from blackjack.play.computers import MOST_OTHERS, seat_order
from blackjack.play.options import Options
from blackjack.play.party import checked_guests
from blackjack.play.sitting import Trial
from blackjack.storage.profiles import COACH_MODES
from blackjack.strategy.bots import Bot
from blackjack.terminal.launch import launch


@click.command("play")
@click.option("--name", type=NAME, help="Who is playing. It skips the name prompt.")
@table_option(None)
@click.option(
    "--others", type=click.IntRange(0, MOST_OTHERS), help="Computer players at the table."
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
@click.option("--rounds", type=click.IntRange(min=1), help="Leave after this many rounds.")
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
) -> None:
    """Play, in the terminal."""
    trial = None if seed is None and cards is None else Trial(seed, cards or ())
    options = Options(name, rules, rounds, trial, coach, ascii, animations, None, others, guests)
    if guests:
        seat_order([name or "", *checked_guests(name or "", guests)], others or 0)
    if bots:
        if guests:
            raise click.UsageError("A bot sits at your own table, so --bot cannot go with --with.")
        seat_order([name or ""], others or 0, bots=bots)
        options = options._replace(bots=tuple(map(Bot.load, bots)))
    launch(options, plain=plain)
