"""Tables and events as data that `json.dumps` takes."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from decimal import Decimal
from typing import Any

from blackjack.engine.cards import Card
from blackjack.engine.hands import Hand
from blackjack.engine.money import EXACT
from blackjack.engine.rules import Rules

_OF_A_HAND = ("total", "is_soft", "label")


def fields_as_data(value: Any) -> dict[str, Any]:
    names = [each.name for each in fields(value)]
    if isinstance(value, Hand):
        names += _OF_A_HAND
    return {name: _as_data(getattr(value, name)) for name in names}


def _as_data(value: object) -> object:
    if isinstance(value, Card):
        return value.code
    if isinstance(value, Decimal):  # as text, which no reader will round
        return f"{EXACT.plus(value):.2f}"
    if isinstance(value, Rules | str):
        return str(value)
    if is_dataclass(value):
        return fields_as_data(value)
    if isinstance(value, Mapping):
        return {key: _as_data(each) for key, each in value.items()}
    return [_as_data(each) for each in value] if isinstance(value, tuple) else value
