"""Amounts, risks and spreads, as they are typed in a command or on the page."""

import re
from contextlib import suppress
from decimal import Decimal

from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import LARGEST_BET, money, parse_amount


def parse_positive_amount(text: str) -> Decimal:
    if not 0 < (amount := parse_amount(text)) <= LARGEST_BET:
        raise BlackjackError(f"Give an amount above 0, and {money(LARGEST_BET)} at most.")
    return amount


def parse_risk(text: str) -> float:
    with suppress(ValueError):
        risk = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        if 0 < risk < 1:
            return risk
    raise BlackjackError(f"{quote(text)} is not a risk. Write it like 5% or 0.05.")


def parse_spread(text: str) -> float:
    if found := re.fullmatch(
        r"(?:1 ?(?:-|:|to) ?)?(\d{1,5}(?:\.\d{1,4})?)", text.strip(), re.ASCII
    ):
        return float(found[1])
    raise BlackjackError(f"{quote(text)} is not a spread. Write it like 12 or 1-12.")
