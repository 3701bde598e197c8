"""Options that several commands share."""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeVar

import click

from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import LARGEST_BET, money, parse_amount
from blackjack.engine.rules import Rules
from blackjack.text.names import checked_label, checked_name

F = TypeVar("F", bound=Callable[..., Any])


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


def _positive_amount(text: str) -> Decimal:
    if not 0 < (amount := parse_amount(text)) <= LARGEST_BET:
        raise BlackjackError(f"Give an amount above 0, and {money(LARGEST_BET)} at most.")
    return amount


RULES = Parsed("rules", Rules.parse)
CARDS = Parsed("cards", parse_cards)
CARD = Parsed("card", Card.parse)
AMOUNT = Parsed("amount", _positive_amount)
NAME = Parsed("name", checked_name)
GUEST = Parsed("name", checked_label)
SEED = click.IntRange(min=0)
TABLE_HELP = 'A preset and any rule words, such as "vegas S17 LS".'

ascii_option = click.option("--ascii", is_flag=True, help="Draw with ASCII characters only.")
pace_option = click.option(
    "--rounds-per-hour", type=click.IntRange(1, 10_000), default=100, show_default=True
)
plain_option = click.option(
    "--plain", is_flag=True, help="Scrolling lines, with cards in words too."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write the result as JSON.")


def table_option(default: str | None = "vegas") -> Callable[[F], F]:
    return click.option(
        "--table", "rules", type=RULES, default=default, show_default=True, help=TABLE_HELP
    )


def seed_option(help: str) -> Callable[[F], F]:
    return click.option("--seed", type=SEED, metavar="NUMBER", help=help)


def _decimal_text(amount: Decimal) -> str:
    return f"{amount:.2f}"


def write_json(result: object) -> None:
    click.echo(json.dumps(result, indent=2, allow_nan=False, default=_decimal_text))
