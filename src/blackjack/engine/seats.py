"""Who may sit at a table, and whose each box is."""

from collections.abc import Mapping
from decimal import Decimal
from types import NoneType

from blackjack.engine.bets import Bet, checked_bets
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.money import CENT, as_amount, is_multiple
from blackjack.engine.rules import Rules

BOXES_ON_A_TABLE = 7
LONGEST_SEAT_NAME = 100

Seat = str | None  # the one seat of a game without `players` has no name
Wagers = Bet | Mapping[str, Bet | None] | None
_ONE_BET = (int, NoneType)  # quicker to rule out than to ask the abstract Mapping


def checked_bankroll(bankroll: object) -> Decimal:
    funds = as_amount(bankroll, "The bankroll")
    if funds < 0 or not is_multiple(funds, CENT):
        raise BlackjackError(f"The bankroll must be 0 or more in whole cents: {quote(funds)}.")
    return funds


def check_newcomer(name: object, seats: Mapping[Seat, Decimal]) -> None:
    if None in seats:
        raise BlackjackError("This game has one player. For several, make it with players=.")
    if not isinstance(name, str) or not name.strip() or len(name) > LONGEST_SEAT_NAME:
        raise BlackjackError(
            f"A player's name is text of 1 to {LONGEST_SEAT_NAME} characters, not {quote(name)}."
        )
    if name in seats:
        raise BlackjackError(f"{quote(name)} is already at the table.")
    if len(seats) >= BOXES_ON_A_TABLE:
        raise BlackjackError(f"The table is full: it seats {BOXES_ON_A_TABLE}.")


def check_seated(name: object, seats: Mapping[Seat, Decimal]) -> None:
    if not isinstance(name, str) or name not in seats:
        names = [seat for seat in seats if seat]
        seated = f" Seated: {either(names, 'and')}." if names else ""
        raise BlackjackError(f"{quote(name)} is not at the table.{seated}")


def checked_boxes(
    bet: Wagers, rules: Rules, seats: Mapping[Seat, Decimal]
) -> list[tuple[Seat, Decimal]]:
    """Each box's player and stake, in seat order."""
    boxes: list[tuple[Seat, Decimal]] = []
    for seat, own_bet in _by_seat(bet, rules, seats).items():
        try:
            for stake in checked_bets(own_bet, rules, seats[seat]):
                boxes.append((seat, stake))
        except BlackjackError as error:
            raise BlackjackError(f"{seat}: {error}" if len(seats) > 1 else str(error)) from None
    if not boxes:
        raise BlackjackError("Nobody is playing this round. It takes one player at least.")
    if len(boxes) > BOXES_ON_A_TABLE:
        raise BlackjackError(f"The table has {BOXES_ON_A_TABLE} boxes, not {len(boxes)}.")
    return boxes


def _by_seat(bet: Wagers, rules: Rules, seats: Mapping[Seat, Decimal]) -> dict[Seat, Bet | None]:
    if not isinstance(bet, _ONE_BET) and isinstance(bet, Mapping):
        for name in bet:
            check_seated(name, seats)
        return {seat: bet[seat] for seat in seats if seat is not None and seat in bet}
    if len(seats) > 1 and rules.has_bets:
        raise BlackjackError(f"Say who bets what, such as bet={{{next(iter(seats))!r}: 10}}.")
    return dict.fromkeys(seats, bet)
