"""An action: what to do next, as a value that a front end can keep and send back."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlencode

from blackjack.engine.errors import BlackjackError, quote

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

SHOWING: set[Callable[..., Any]] = set()
CHANGING: set[Callable[..., Any]] = set()
_signature = lru_cache(inspect.signature)  # it takes longer than many an action


@dataclass(frozen=True)
class ScreenAction:
    name: str
    """A feature and one of its functions, such as "practice.start"."""
    fields: dict[str, str] = field(default_factory=dict)

    def given(self, **fields: object) -> "ScreenAction":
        """With more fields. None leaves one out."""
        more = {name: str(value) for name, value in fields.items() if value is not None}
        return ScreenAction(self.name, self.fields | more)

    @property
    def address(self) -> str:
        return f"{self.name}?{urlencode(self.fields)}" if self.fields else self.name

    @classmethod
    def at(cls, address: str) -> "ScreenAction":
        name, _, query = address.partition("?")
        return cls(name, dict(parse_qsl(query)))


def action(name: str, /, **fields: object) -> ScreenAction:
    """Empty fields are left out."""
    kept = {key: str(value) for key, value in fields.items() if value not in (None, "")}
    return ScreenAction(name, kept)


MENU, LEAVE = ScreenAction("menu.show"), ScreenAction("menu.leave")


def place_called(name: str) -> ScreenAction:
    return action("menu.place", name=name)


PLAY, LEARN, COUNT, YOUR_PLACE = map(place_called, ("Play", "Learn", "Count", "You"))


def shows(function: F) -> F:
    """Marks a function that an action may name, and that changes nothing: a link may lead to it."""
    SHOWING.add(function)
    return function


def changes(function: F) -> F:
    """Marks one that may change something, so that only the player's own choice may run it."""
    CHANGING.add(function)
    return function


def call_with(function: Callable[..., T], first: object, fields: Mapping[str, str]) -> T:
    try:
        _signature(function).bind(first, **fields)
    except TypeError as error:
        raise BlackjackError(f"That is not something to do here: {quote(error)}.") from error
    return function(first, **fields)
