"""The computer players, who are bots. The house's own play the chart, and bet modestly."""

from collections.abc import Sequence
from decimal import Decimal

from blackjack.coach.spot import Spot
from blackjack.engine.bets import ONE_UNIT
from blackjack.engine.errors import BlackjackError, whole_number
from blackjack.engine.money import STEP
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.engine.table import Table
from blackjack.screens.names import LONGEST_NAME, name_key
from blackjack.strategy.bots import Bot
from blackjack.strategy.counters_game import stake_for

MOST_OTHERS = BOXES_ON_A_TABLE - 1

# Each one's usual bet, in table minimums. One is spare, in case a person has the same name.
_HABITS = {"Mabel": 1, "Otto": 2, "Priya": 1, "Hugo": 3, "Wen": 2, "Rosa": 1, "Felix": 1}


def names(*, avoiding: Sequence[str]) -> list[str]:
    taken = {name_key(name) for name in avoiding}
    return [name for name in _HABITS if name_key(name) not in taken]


def seat_order(
    people: Sequence[str], others: int, *, avoiding: Sequence[str] = (), bots: Sequence[str] = ()
) -> list[str]:
    """The people sit together, in the middle."""
    whole_number(others, "The number of computer players", 0, MOST_OTHERS)
    if len(people) + others + len(bots) > BOXES_ON_A_TABLE:
        raise BlackjackError(f"A table seats {BOXES_ON_A_TABLE}, computer players included.")
    computers = names(avoiding=[*people, *avoiding, *bots])[:others]
    middle = (others + 1) // 2
    return [*computers[:middle], *people, *bots, *computers[middle:]]


def read_others(text: str) -> int:
    number = {"none": "0", "no": "0"}.get(text.strip().lower(), text.strip())
    typed = int(number) if number.isdecimal() and len(number) < 9 else text
    return whole_number(typed, "The number of computer players", 0, MOST_OTHERS)


def by_seat(bots: Sequence[Bot], *, avoiding: Sequence[str]) -> dict[str, Bot]:
    """Each bot sits under its function's or class's name, numbered if that is taken."""
    seats: dict[str, Bot] = {}
    for bot in bots:
        own = bot.name.replace(":", ".").rpartition(".")[2][:LONGEST_NAME]
        taken = {name_key(name) for name in (*avoiding, *seats)}
        choices = (own, *(f"{own} {number}" for number in range(2, len(taken) + 2)))
        seats[next(name for name in choices if name_key(name) not in taken)] = bot
    return seats


def house_bot(name: str) -> Bot:
    """It plays any seat that has no bot of its own, such as a saved game's whose bot is away."""
    return Bot(name, lambda table: Spot.at(table).chart_move, lambda table: _HABITS.get(name, 1))


def bets_of(bot: Bot, table: Table) -> tuple[Decimal, ...]:
    """A unit is the table's minimum, and a bet is held to the limits and the bot's own chips."""
    if not (units := bot.bet(table)):
        return ()
    if table.rules.bet_limits is None:
        return ONE_UNIT
    least, most = table.rules.bet_limits
    chips = max(table.bankroll // STEP * STEP, least)
    return (stake_for(units, least, (least, min(most, chips))),)
