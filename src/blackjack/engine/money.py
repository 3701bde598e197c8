"""Amounts of play money: checking them, reading them and writing them."""

import re
from decimal import Context, Decimal
from numbers import Integral

from blackjack.engine.errors import BlackjackError, quote

ZERO = Decimal(0)
STEP = Decimal("0.50")
CENT = Decimal("0.01")
LARGEST_BET = Decimal(10**9)
LARGEST_AMOUNT = 10**15

# Our own context, so that a program that lowers its decimal precision cannot round a payout.
EXACT = Context(prec=40)

# Codes serve where a shell would take a $ for a variable.
CURRENCY = "[$€£¥₹]|USD|EUR|GBP|CAD|AUD|NZD|CHF|JPY|INR"

_CURRENCY_AT_AN_END = re.compile(rf"^(?:{CURRENCY})+ ?| ?(?:{CURRENCY})+$", re.IGNORECASE)
_LONGEST_AMOUNT = 25
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d{1,2})?", re.ASCII)
_THOUSANDS = re.compile(r"(\d{1,9}(?:\.\d{1,3})?) ?[kK]", re.ASCII)
_PLAIN = re.compile(r"-?(\d+|\d*[.,]\d{1,2})", re.ASCII)


def as_amount(value: object, what: str) -> Decimal:
    """Check that `value` is an exact, finite number of a sane size."""
    if not isinstance(value, int | Decimal) and isinstance(value, Integral):
        value = int(value)  # such as NumPy's
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise BlackjackError(f"{what} must be an int or a Decimal, not {quote(value)}.")
    if isinstance(value, Decimal) and not value.is_finite():
        raise BlackjackError(f"{what} must be a number, not {quote(value)}.")
    if not -LARGEST_AMOUNT <= value <= LARGEST_AMOUNT:
        raise BlackjackError(f"{what} must be between 0 and {money(LARGEST_AMOUNT)}.")
    return Decimal(value)


def is_multiple(amount: Decimal, step: Decimal) -> bool:
    return EXACT.multiply(EXACT.divide_int(amount, step), step) == amount


def parse_amount(text: str) -> Decimal:
    """Read "10", "$10", "10USD", "1,000", "10k", "7.50" or "7,50"."""
    if len(text.strip()) <= _LONGEST_AMOUNT:
        digits = _CURRENCY_AT_AN_END.sub("", text.strip())
        if thousands := _THOUSANDS.fullmatch(digits):
            return Decimal(plain(EXACT.multiply(Decimal(thousands[1]), 1000)))
        if _GROUPED.fullmatch(digits):
            return Decimal(digits.replace(",", ""))
        if _PLAIN.fullmatch(digits):
            return Decimal(digits.replace(",", "."))
    raise BlackjackError(f"{quote(text)} is not an amount. Write it like 10, 7.50 or 1,000.")


def has_currency(text: str) -> bool:
    return bool(_CURRENCY_AT_AN_END.search(text.strip()))


def money(amount: Decimal | float, *, signed: bool = False) -> str:
    """An amount for people: "1,000", "7.50", "+15"."""
    rounded = EXACT.quantize(Decimal(amount), CENT)
    digits = f"{rounded.copy_abs():,}".removesuffix(".00")
    return ("-" if rounded < 0 else "+" if signed and rounded else "") + digits


def plain(number: Decimal) -> str:
    """A number with no exponent, grouping or trailing zeros."""
    return f"{number.normalize(EXACT):f}"
