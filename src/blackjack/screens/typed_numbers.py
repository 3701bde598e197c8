"""Amounts, risks and spreads, as they are typed in a command or on the page."""

import re
from contextlib import suppress
from decimal import Decimal

from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import LARGEST_BET, has_currency, money, parse_amount
from blackjack.strategy.counters_game import Bankroll

DASHES = r"[\u2010-\u2015\u2212]"  # as phones and word processors write a minus
_FASTEST, _SLOWEST = 0.1, 10

_MOST_ROUNDS = 10**13
_MULTIPLES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}
_UNITS_AT_THE_END = re.compile(r" ?(units?|u)$", re.IGNORECASE)


def parse_positive_amount(text: str) -> Decimal:
    if not 0 < (amount := parse_amount(text)) <= LARGEST_BET:
        raise BlackjackError(f"Give an amount above 0, and {money(LARGEST_BET)} at most.")
    return amount


def parse_whole(text: str) -> int:
    digits = {"none": "0", "no": "0", "never": "0"}.get(text.strip().lower(), text.strip())
    if not re.fullmatch(r"\d{1,40}|\d{1,3}(,\d{3}){1,12}", digits):
        raise BlackjackError(f"{quote(text)} is not a whole number from 0 up.")
    return int(digits.replace(",", ""))


def parse_bankroll(text: str) -> Bankroll:
    """Read "500units", or else money."""
    amount, in_units = _UNITS_AT_THE_END.subn("", text.strip())
    if in_units and has_currency(amount):
        raise BlackjackError(f"{quote(text)} is both money and units. Give one of them.")
    return Bankroll(parse_positive_amount(amount), bool(in_units))


def parse_goal(text: str, bankroll: Bankroll | None, unit: Decimal) -> Decimal:
    """In money. A bare number is in units if the bankroll is."""
    goal = parse_bankroll(text)
    if bankroll and bankroll.is_in_units and not has_currency(text):
        goal = goal._replace(is_in_units=True)
    return goal.in_money(unit)


def parse_count(text: str) -> int:
    digits = re.sub(DASHES, "-", text).replace(" ", "")
    if not re.fullmatch(r"[-+]?\d{1,4}", digits, re.ASCII):
        raise BlackjackError(f"{quote(text)} is not a whole count. Write it like -1 or 0.")
    return int(digits)


def parse_rounds(text: str) -> int:
    """Read "1e9", "10M" or "1,000,000"."""
    number = r"(\d{1,3}(?:[,_ ]\d{3}){1,5}|\d{1,15}(?:\.\d{1,15})?(?:e\+?\d{1,2})?) ?([kmbg]?)"
    if found := re.fullmatch(number, text.strip().lower(), re.ASCII):
        rounds = Decimal(re.sub("[,_ ]", "", found[1])) * _MULTIPLES[found[2]]
        if (
            1 <= rounds <= _MOST_ROUNDS
            and rounds == int(rounds)
            and not re.fullmatch(r"\d+\.000", text)
        ):
            return int(rounds)
    raise BlackjackError(
        f"{quote(text)} is not a whole number from 1 to 1e13. Write it like 1e9, 10M or 1,000,000."
    )


def parse_risk(text: str) -> float:
    """Read "5%", "5" or "0.05". Nobody wants a certain ruin, so from 1 up it is a percentage."""
    with suppress(ValueError):
        number = float(text.strip().removesuffix("%").replace(",", "."))
        risk = number / 100 if text.strip().endswith("%") or number >= 1 else number
        if 0 < risk < 1:
            return risk
    raise BlackjackError(f"{quote(text)} is not a risk. Write it like 5% or 0.05.")


def parse_hours(text: str) -> float:
    with suppress(BlackjackError):
        return float(parse_amount(re.sub(r" ?h(ours?|rs?)?$", "", text.strip().lower())))
    with suppress(ValueError):
        return float(text)
    raise BlackjackError(f"{quote(text)} is not a number of hours. Write it like 4, 2.5 or 1,000.")


def parse_spread(text: str) -> float:
    if found := re.fullmatch(
        r"(?:1 ?(?:-|:|to) ?)?(\d{1,5}(?:\.\d{1,4})?)", text.strip(), re.ASCII
    ):
        return float(found[1])
    raise BlackjackError(f"{quote(text)} is not a spread. Write it like 12 or 1-12.")


def read_pace(text: str) -> float:
    with suppress(ValueError):
        if _FASTEST <= (pace := float(text.replace(",", "."))) <= _SLOWEST:
            return pace
    raise BlackjackError(f"The pace is {_FASTEST} to {_SLOWEST} seconds a card, not {quote(text)}.")
