"""A game as text: how things stood before the latest round, and all that was done since.

Loading plays that round again, so the rules themselves check it. The order of each shuffle is
stored, as unseeded play has no seed. docs/library.md describes the format.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar

from blackjack.engine.cards import PACK, Card, codes, count_by_value, parse_cards
from blackjack.engine.errors import BlackjackError, quote, whole_number
from blackjack.engine.money import CENT, LARGEST_AMOUNT, is_multiple
from blackjack.engine.rules import Rules
from blackjack.engine.seats import Seat, check_newcomer

T = TypeVar("T")

FORMAT = 1
LONGEST_SAVE = 200_000

# Every release writes at least thirteen words, the number of decks first.
_RULES_IN_FULL = re.compile(r"\d+D( [0-9A-Z][0-9A-Z:+=%./-]*){12,}")


class NewerSaveError(BlackjackError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"This game was saved by a newer Blackjack ({cause}). Upgrade to open it.")


@dataclass
class Opening:
    """How things stand before a deal."""

    seats: Mapping[Seat, Decimal]
    cards: Sequence[Card]
    discards: Sequence[Card]
    stacked: bool
    cards_left: int
    seen: Sequence[int]

    @cached_property
    def written(self) -> dict[str, object]:
        """It is most of a save, and the same for every move of a round."""
        return {
            "seats": _written(self.seats),
            "shoe": codes(self.cards),
            "discards": codes(self.discards),
            "stacked": self.stacked,
            "cards_left": self.cards_left,
            "seen": self.seen,
        }


class Save(NamedTuple):
    rules: Rules
    opening: Opening
    boxes: Sequence[tuple[Seat, Decimal]]
    moves: Sequence[str]
    shuffles: Sequence[Sequence[Card]]
    seats_after: Mapping[Seat, Decimal] | None
    """Once the round is over: players may have come or gone since."""
    random_state: str | None
    side: Mapping[Seat, Mapping[str, Decimal]] = {}


def write(save: Save) -> str:
    text = json.dumps(
        {
            "format": FORMAT,
            "rules": str(save.rules),
            **save.opening.written,
            "bets": [[seat, str(stake)] for seat, stake in save.boxes],
            "moves": save.moves,
            "shuffles": [codes(order) for order in save.shuffles],
            "seats_after": None if save.seats_after is None else _written(save.seats_after),
            "random_state": save.random_state,
            **(
                {"side": [[seat, _written(own)] for seat, own in save.side.items()]}
                if save.side
                else {}
            ),
        },
        separators=(",", ":"),
    )
    if len(text) > LONGEST_SAVE:
        raise BlackjackError(f"This stack is too long to save in {LONGEST_SAVE:,} characters.")
    return text


def read(text: str) -> Save:
    if not isinstance(text, str | bytes):
        raise BlackjackError(f"A saved game is the text that save() gave, not {quote(text)}.")
    if len(text) > LONGEST_SAVE:
        raise BlackjackError(f"A saved game has {LONGEST_SAVE:,} characters at most.")
    with damage_explained():
        data = json.loads(text)
        if (version := whole_number(data["format"], "Its format", 1, 10**9)) > FORMAT:
            raise NewerSaveError(f"format {version}; this one reads up to {FORMAT}")
        rules = saved_rules(data["rules"])
        return Save(
            rules,
            _opening(data, rules),
            [(seat, _amount(stake)) for seat, stake in _typed(data, "bets", list)],
            _typed(data, "moves", list),
            [parse_cards(order) for order in _typed(data, "shuffles", list)],
            None if data["seats_after"] is None else _seats(_typed(data, "seats_after", list)),
            data["random_state"],
            {
                seat: {word: _amount(stake) for word, stake in own}
                for seat, own in data.get("side", ())
            },
        )


def renamed(text: str, old: str, new: str) -> str:
    """The same game, with another name for one seat."""

    def by_seat(held: Mapping[Seat, T]) -> dict[Seat, T]:
        return {new if seat == old else seat: each for seat, each in held.items()}

    save = read(text)
    return write(
        save._replace(
            opening=replace(save.opening, seats=by_seat(save.opening.seats)),
            boxes=[(new if seat == old else seat, stake) for seat, stake in save.boxes],
            seats_after=save.seats_after and by_seat(save.seats_after),
            side=by_seat(save.side),
        )
    )


@lru_cache(maxsize=256)  # parsing is a large part of a load
def saved_rules(text: str) -> Rules:
    """Text that is well formed and yet refused has a word from a later release."""
    if not _RULES_IN_FULL.fullmatch(text):
        raise BlackjackError(f"Its rules are {quote(text)}.")
    try:
        return Rules.parse(text)
    except BlackjackError:
        raise NewerSaveError(f"its table is {text[:200]}") from None


@contextmanager
def damage_explained() -> Iterator[None]:
    try:
        yield
    except NewerSaveError:
        raise
    except BlackjackError as error:
        raise BlackjackError(f"This saved game is damaged. {error}") from None
    except KeyError as error:
        raise BlackjackError(f"This saved game is damaged. It has no {error}.") from None
    except (ArithmeticError, RecursionError, TypeError, ValueError):
        raise BlackjackError("This is not a saved game, or it is damaged.") from None


def _opening(data: dict[str, Any], rules: Rules) -> Opening:
    cards, discards = parse_cards(data["shoe"]), parse_cards(data["discards"])
    stacked = _typed(data, "stacked", bool)
    if not stacked and max(Counter(cards + discards).values(), default=0) > rules.packs:
        raise BlackjackError("Its shoe has too many of one card.")
    seen = [whole_number(count, "A count of cards", 0, LONGEST_SAVE) for count in data["seen"]]
    if len(seen) != len(count_by_value(PACK)):
        raise BlackjackError("It does not count each value of card.")
    cards_left = whole_number(data["cards_left"], "The cards left", -LONGEST_SAVE, LONGEST_SAVE)
    return Opening(_seats(_typed(data, "seats", list)), cards, discards, stacked, cards_left, seen)


def _typed(data: dict[str, Any], key: str, kind: type) -> Any:
    if not isinstance(data[key], kind):
        raise BlackjackError(f"Its {key!r} is {quote(data[key])}.")
    return data[key]


def _written(amounts: Mapping[Any, Decimal]) -> list[list[str | None]]:
    return [[name, str(amount)] for name, amount in amounts.items()]


def _seats(written: list[Any]) -> dict[Seat, Decimal]:
    seats: dict[Seat, Decimal] = {}
    for name, bankroll in written:
        if name is not None or seats:
            check_newcomer(name, seats)
        seats[name] = _amount(bankroll)
    return seats


def _amount(text: object) -> Decimal:
    # Winnings may have taken a bankroll past the most that a game can start with.
    if isinstance(text, str) and len(text) < 100:
        amount = Decimal(text)
        if 0 <= amount <= 1000 * LARGEST_AMOUNT and is_multiple(amount, CENT):
            return amount
    raise BlackjackError(f"{quote(text)} is not an amount.")
