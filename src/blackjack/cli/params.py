"""Options that several commands share."""

import json
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any, TypeVar

import click

from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import has_currency, plain
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.screens.names import checked_label, checked_name
from blackjack.screens.typed_numbers import parse_bankroll, parse_count, parse_positive_amount
from blackjack.strategy.counters_game import (
    BUSY_TABLE_PACE,
    LONGEST_WALK,
    USUAL_TABLE,
    USUAL_WALK,
    Bankroll,
)

F = TypeVar("F", bound=Callable[..., Any])

# What sh leaves of "$10,000", "$500" or "$5", having taken $1 or $5 for a variable.
_LOST_DOLLAR = re.compile(r"(?<![\w.,$])(0\d|0?,\d{3})|^0?$")


class Parsed(click.ParamType):  # type: ignore[type-arg]
    """Text that one of the library's own parsers reads."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not isinstance(value, str):
            return value
        try:  # bytes that the locale could not decode are most likely UTF-8
            return self._parse(value.encode(errors="surrogateescape").decode(errors="replace"))
        except BlackjackError as error:
            self.fail(str(error), param, ctx)


def note(text: object) -> None:
    click.echo(f"Note: {text}", err=True)


@contextmanager
def _explaining_lost_dollars(text: str, advice: str) -> Iterator[None]:
    try:
        yield
    except BlackjackError as error:
        if not _LOST_DOLLAR.search(text):
            raise
        raise BlackjackError(
            f"{error} If you typed a $, the shell took it and the digit after it: {advice}."
        ) from error


def _positive_amount(text: str) -> Decimal:
    with _explaining_lost_dollars(text, "write money like 10000USD"):
        return parse_positive_amount(text)


def _bankroll(text: str) -> Bankroll:
    with _explaining_lost_dollars(text, "write money like 10000USD"):
        return parse_bankroll(text)


def _named_bankroll(text: str) -> Bankroll:
    """Where results are in units, a bare number could mean either."""
    if (bankroll := _bankroll(text)).is_in_units or has_currency(text):
        return bankroll
    amount = plain(bankroll.amount)
    raise BlackjackError(f"Is that money or units? Write {amount}USD or {amount}units.")


def _goal(text: str) -> str:
    """What it means depends on the bankroll."""
    _bankroll(text)
    return text


def _rules(text: str) -> Rules:
    with _explaining_lost_dollars(text, "write the limits with no $"):
        rules = Rules.parse(text)
    for each in notes_on(text):
        note(each)
    return rules


RULES = Parsed("rules", _rules)
CARDS = Parsed("cards", parse_cards)
CARD = Parsed("card", Card.parse)
AMOUNT = Parsed("amount", _positive_amount)
BANKROLL = Parsed("amount", _bankroll)
NAMED_BANKROLL = Parsed("amount", _named_bankroll)
GOAL = Parsed("amount", _goal)
NAME = Parsed("name", checked_name)
GUEST = Parsed("name", checked_label)
SEED = click.IntRange(min=0)
TABLE_HELP = 'A preset and any rules, such as "vegas S17 LS" or "2 decks, no DAS".'

ascii_option = click.option("--ascii", is_flag=True, help="Draw with ASCII characters only.")
pace_option = click.option(
    "--rounds-per-hour", type=click.IntRange(1, 10_000), default=BUSY_TABLE_PACE, show_default=True
)
plain_option = click.option(
    "--plain", is_flag=True, help="Scrolling lines, with cards in words too."
)
leave_option = click.option(
    "--leave-below",
    type=Parsed("count", parse_count),
    help="Leave a shoe when the count falls below this, for a fresh one.",
)
walk_option = click.option(
    "--walk",
    type=click.IntRange(0, LONGEST_WALK),
    metavar="ROUNDS",
    help=f"The time that it takes to find a fresh shoe.  [default: {USUAL_WALK}]",
)
database_option = click.option(
    "--database",
    "url",
    metavar="URL",
    envvar="BLACKJACK_DATABASE_URL",
    show_envvar=True,
    help="The saved games are in this PostgreSQL database, not in a file.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write the result as JSON.")


def table_option(default: str | None = USUAL_TABLE) -> Callable[[F], F]:
    return click.option(
        "--table", "rules", type=RULES, default=default, show_default=True, help=TABLE_HELP
    )


def seed_option(help: str) -> Callable[[F], F]:
    return click.option("--seed", type=SEED, metavar="NUMBER", help=help)


@contextmanager
def noting_warnings() -> Iterator[None]:
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        yield
    for each in notes:
        note(each.message)


def _decimal_text(amount: Decimal) -> str:
    return f"{amount:.2f}"


def write_json(result: object) -> None:
    click.echo(json.dumps(result, indent=2, allow_nan=False, default=_decimal_text))
