"""Telling sound stored values from damaged ones, so that damage spoils only its own row."""

from blackjack.strategy.chart import ALL_ROWS, SPECIAL_ROWS, UPCARDS
from blackjack.strategy.indices import INSURANCE_ROW

_ROWS = frozenset((*ALL_ROWS, *SPECIAL_ROWS, INSURANCE_ROW))


def sound(*, flags: str, numbers: str) -> str:
    """SQL that is true where these columns hold what they should.

    SQLite lets any column hold text or bytes. They sort above every number, so a range finds them.
    """
    checks = [f"{column} BETWEEN 0 AND 1" for column in flags.split()]
    checks += [f"{column} BETWEEN -{10**15} AND {10**15}" for column in numbers.split()]
    return " AND ".join(checks)


def is_cell(row: object, upcard: object) -> bool:
    return row in _ROWS and upcard in UPCARDS
