"""What is said of a day's hands."""

from collections.abc import Collection
from datetime import date
from decimal import Decimal

from blackjack.engine.money import money

SCORED = "You have one scored try, with no hints."
PRACTICE = "This try is for practice, and is not scored."
AGAIN = "Practise them"


def title(day: date, *, is_today: bool) -> str:
    return "Today's hands" if is_today else f"The hands of {day.day} {day:%B %Y}"


def introduction(hands: int) -> str:
    return (
        f"{hands} hands, the same for everyone on this date. You score a point for each hand "
        "that you play right, whether it wins or loses."
    )


def score(right: int, hands: int) -> str:
    return f"You played {right} of {hands} right"


def luck(net: Decimal, by_luck: float) -> str:
    outcome = f"{'won' if net > 0 else 'lost'} {money(abs(net))}" if net else "broke even"
    if not (whole := round(by_luck)):
        return f"You {outcome}, and luck had no part in it."
    return f"You {outcome}. Luck {'gave' if whole > 0 else 'cost'} you about {abs(whole)}."


def to_share(day: date, hands: int, missed: Collection[int]) -> str:
    marks = "".join("✗" if number in missed else "✓" for number in range(1, hands + 1))
    return f"Blackjack {day}: {hands - len(missed)}/{hands} {marks}"


def scored_try(right: int, hands: int) -> str:
    return f"Your scored try was {right} of {hands}."
