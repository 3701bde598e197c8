"""A sentence, with the tone to show it in."""

from decimal import Decimal
from typing import Literal, NamedTuple

Tone = Literal["plain", "good", "bad", "coach"]


class Line(NamedTuple):
    text: str
    tone: Tone = "plain"


def tone_of(net: Decimal | None) -> Tone:
    return "plain" if not net else "bad" if net < 0 else "good"
