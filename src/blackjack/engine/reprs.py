"""A repr that stays as it was when its class gains fields."""

from dataclasses import fields
from typing import Any


def repr_without_defaults(value: Any, *later_fields: str) -> str:
    """A dataclass's repr, less any of `later_fields` that is at its default."""
    shown = (
        f"{each.name}={getattr(value, each.name)!r}"
        for each in fields(value)
        if each.name not in later_fields or getattr(value, each.name) != each.default
    )
    return f"{type(value).__qualname__}({', '.join(shown)})"
