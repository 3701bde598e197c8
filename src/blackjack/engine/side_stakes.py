"""Which side bets a table takes, and from whom."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal, localcontext

from blackjack.engine.errors import BlackjackError, either, quote, short_text
from blackjack.engine.money import EXACT, STEP, as_amount, is_multiple, money, parse_amount
from blackjack.engine.rules import Rules
from blackjack.engine.seats import Seat, check_seated
from blackjack.engine.side_bets import KINDS, side_bet_limits

Side = Mapping[str, int | Decimal]
SideWagers = Side | Mapping[str, Side] | None
SideStakes = dict[str, Decimal]
# A group for each of KINDS, in its order.
_GROUPS = "|".join(f"({kind.spelling}|{kind.nickname or kind.spelling})" for kind in KINDS.values())
_NAME = re.compile(rf"(?<![\w.])(?:{_GROUPS})(?![a-z])", re.IGNORECASE)


def part_bet(text: str) -> tuple[str, SideStakes]:
    """A typed bet such as "10 25, Perfect Pairs 5", as the main bet's text and the side bets."""
    named = list(_NAME.finditer(short_text(text, "A bet")))
    starts = [*(found.start() for found in named), len(text)]
    stakes: SideStakes = {}
    for found, end in zip(named, starts[1:], strict=True):
        word = [*KINDS][(found.lastindex or 1) - 1]
        amount = text[found.end() : end].strip(" ,;=:")
        if not amount or word in stakes:
            name = KINDS[word].name
            raise BlackjackError(f"Give {name} one amount, after its name: 10, {name} 5.")
        stakes[word] = parse_amount(amount)
    return text[: starts[0]].rstrip(" ,;") if named else text, stakes


def checked_stakes(side: object, rules: Rules) -> SideStakes:
    """By word, in the table's order. A stake of 0 is no bet."""
    if not isinstance(side, Mapping):
        raise BlackjackError(f'Side bets are given like {{"PP": 5}}, not {quote(side)}.')
    offered = {bet.word: bet for bet in rules.side_bets}
    stakes: SideStakes = {}
    for word, amount in side.items():
        bet = offered.get(str(word).upper())
        if bet is None or rules.bet_limits is None:
            names = [f"{each.name} ({each.word})" for each in offered.values()]
            others = f"It has {either(names, 'and') if names else 'none'}."
            name = KINDS[word].name if word in KINDS else quote(word)
            raise BlackjackError(f"{name} is not a side bet at this table. {others}")
        if bet.word in stakes:
            raise BlackjackError(f"{bet.name} is given twice.")
        stake = stakes[bet.word] = as_amount(amount, "A side bet")
        least, most = side_bet_limits(rules.bet_limits)
        if stake and not (least <= stake <= most and is_multiple(stake, STEP)):
            raise BlackjackError(
                f"{bet.name} takes {money(least)} to {money(most)}, in steps of 0.50, "
                f"not {quote(stake)}."
            )
    return {word: stakes[word] for word in offered if stakes.get(word)}


def check_affordable(bets: Sequence[Decimal], side: SideStakes, bankroll: Decimal) -> None:
    with localcontext(EXACT):
        total = sum(bets) + len(bets) * sum(side.values(), Decimal(0))
    if side and total > bankroll:
        raise BlackjackError(
            f"With the side bets that is {money(total)}, and your bankroll is {money(bankroll)}."
        )


def checked_side(
    side: SideWagers,
    rules: Rules,
    boxes: Sequence[tuple[Seat, Decimal]],
    seats: Mapping[Seat, Decimal],
) -> dict[Seat, SideStakes]:
    """Each player's side bets, which go on each of their boxes."""
    playing = list(dict.fromkeys(seat for seat, _ in boxes))
    by_seat: Mapping[Seat, object] = {playing[0]: side}
    if isinstance(side, Mapping) and all(isinstance(each, Mapping) for each in side.values()):
        for name in side:
            check_seated(name, seats)
        by_seat = {name: side[name] for name in side}
    elif playing[1:]:
        raise BlackjackError(f"Say whose they are, such as side={{{playing[0]!r}: {{'PP': 5}}}}.")
    checked: dict[Seat, SideStakes] = {}
    for seat, own in by_seat.items():
        try:
            if stakes := checked_stakes(own, rules):
                if seat not in playing:
                    raise BlackjackError("A side bet needs a main bet beside it.")
                check_affordable([bet for name, bet in boxes if name == seat], stakes, seats[seat])
                checked[seat] = stakes
        except BlackjackError as error:
            raise BlackjackError(f"{seat}: {error}" if len(seats) > 1 else str(error)) from None
    return checked
