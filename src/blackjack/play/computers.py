"""The computer players. They see only the table, play the chart, and bet modestly."""

from collections.abc import Sequence
from decimal import Decimal

from blackjack.coach.spot import Spot
from blackjack.engine.errors import BlackjackError, whole_number
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.engine.table import Table
from blackjack.text.names import name_key

MOST_OTHERS = BOXES_ON_A_TABLE - 1

# Each one's usual bet, in table minimums. One is spare, in case a person has the same name.
_HABITS = {"Mabel": 1, "Otto": 2, "Priya": 1, "Hugo": 3, "Wen": 2, "Rosa": 1, "Felix": 1}


def names(*, avoiding: Sequence[str]) -> list[str]:
    taken = {name_key(name) for name in avoiding}
    return [name for name in _HABITS if name_key(name) not in taken]


def seat_order(people: Sequence[str], others: int, *, avoiding: Sequence[str] = ()) -> list[str]:
    """The people sit together, in the middle."""
    whole_number(others, "The number of computer players", 0, MOST_OTHERS)
    if len(people) + others > BOXES_ON_A_TABLE:
        raise BlackjackError(f"A table seats {BOXES_ON_A_TABLE}, computer players included.")
    computers = names(avoiding=[*people, *avoiding])[:others]
    middle = (others + 1) // 2
    return [*computers[:middle], *people, *computers[middle:]]


def read_others(text: str) -> int:
    number = {"none": "0", "no": "0"}.get(text.strip().lower(), text.strip())
    typed = int(number) if number.isdecimal() and len(number) < 9 else text
    return whole_number(typed, "The number of computer players", 0, MOST_OTHERS)


def bet_of(name: str, rules: Rules) -> Decimal:
    least, most = rules.bet_limits or (Decimal(1), Decimal(1))
    return min(least * _HABITS.get(name, 1), most)


def move_at(table: Table) -> Action:
    return Spot.at(table).chart_move
