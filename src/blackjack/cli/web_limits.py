"""The options of `blackjack web` that set its limits. Each is named for a field of Settings."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from blackjack.engine.errors import BlackjackError
from blackjack.web.settings import Rate, Settings

F = TypeVar("F", bound=Callable[..., Any])


def _rate(value: str) -> Rate | None:
    try:
        return None if value == "off" else Rate.parse(value)
    except BlackjackError as error:
        raise ValueError(str(error)) from None  # Click then names the option and its variable


def _seconds(value: str) -> float:
    try:
        if 0 < float(value) <= 86_400:
            return float(value)
    except ValueError:
        pass
    raise ValueError("Give a number of seconds above 0, and up to 86400.")


_RATE, _SECONDS = (_rate, "RATE"), (_seconds, "SECONDS")
_NUMBER = (click.IntRange(1, 1_000_000), "N")
_LIMITS = {
    "requests": (_RATE, "From an address: so many at once, and then so many a second."),
    "new_profiles": (_RATE, "From an address."),
    "new_rooms": (_RATE, "From an address."),
    "wrong_codes": (_RATE, "Of rooms, from an address."),
    "analyses": (_RATE, "Rules not yet analysed, from an address."),
    "analyses_waiting": (_NUMBER, "In a process."),
    "connections": (_NUMBER, "To a process."),
    "streams": (_NUMBER, "Of rooms' events, from a process."),
    "streams_each": (_NUMBER, "To one visitor in one room."),
    "watchers": (_NUMBER, "Of one room."),
    "body_bytes": (_NUMBER, "In a request."),
    "seconds_for_headers": (_SECONDS, "To arrive."),
    "seconds_for_a_body": (_SECONDS, "To arrive."),
    "seconds_idle": (_SECONDS, "For a connection, between requests."),
    "seconds_idle_when_full": (_SECONDS, "The same, when another needs its place."),
    "days_idle": (_NUMBER, "Then a visitor is erased.  [default: never]"),
}


def limit_options(command: F) -> F:
    for field, ((kind, metavar), about) in reversed(_LIMITS.items()):
        default = Settings._field_defaults[field]
        command = click.option(
            f"--limit-{field.replace('_', '-')}",
            field,
            type=kind,
            metavar=metavar,
            default=default and str(default),
            show_default=True,
            envvar=f"BLACKJACK_LIMIT_{field.upper()}",
            show_envvar=True,
            help=about,
        )(command)
    return command
