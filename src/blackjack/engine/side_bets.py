"""The side bets: what wins each, what it pays, and how its name is typed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from blackjack.engine.cards import RANKS, Card
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.hands import score

LARGEST_PRIZE = 10_000

Cards = Sequence[Card]
_QUEEN_OF_HEARTS = Card("Q", "h")
_STRAIGHTS = [set(f"{RANKS}A"[low : low + 3]) for low in range(len(RANKS) - 1)]


class Prize(NamedTuple):
    name: str
    fits: Callable[[Cards], bool]
    needs_dealer_natural: bool = False


class Award(NamedTuple):
    prize: str | None = None
    net: int = -1
    """For each unit staked."""


class Kind(NamedTuple):
    name: str
    cards: int
    """The box's first two, and then the upcard if it is three."""
    prizes: tuple[Prize, ...]
    usual_pays: tuple[int, ...]
    spelling: str
    """A pattern for its name as people type it, in a table's rules or after a bet."""
    nickname: str = ""
    """A pattern that serves only after a bet: among rules, "pairs" may mean something else."""


def _one_rank(cards: Cards) -> bool:
    return len({card.rank for card in cards}) == 1


def _one_suit(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == 1


def _one_colour(cards: Cards) -> bool:
    return len({card.is_red for card in cards}) == 1


def _straight(cards: Cards) -> bool:
    return {card.rank for card in cards} in _STRAIGHTS


def _total(total: int) -> Callable[[Cards], bool]:
    return lambda cards: score(cards)[0] == total


def _queens_of_hearts(cards: Cards) -> bool:
    return {*cards} == {_QUEEN_OF_HEARTS}


def _matching(in_suit: int, out_of_suit: int) -> Callable[[Cards], bool]:
    def fits(cards: Cards) -> bool:
        *own, upcard = cards
        suited = [card.suit == upcard.suit for card in own if card.rank == upcard.rank]
        return (suited.count(True), suited.count(False)) == (in_suit, out_of_suit)

    return fits


def _ranks(ranks: str) -> Callable[[Cards], bool]:
    return lambda cards: sorted(card.rank for card in cards) == [*ranks]


def _all(*tests: Callable[[Cards], bool]) -> Callable[[Cards], bool]:
    return lambda cards: all(test(cards) for test in tests)


KINDS = {
    "PP": Kind(
        "Perfect Pairs",
        2,
        (
            Prize("a pair of one suit", _all(_one_rank, _one_suit)),
            Prize("a pair of one colour", _all(_one_rank, _one_colour)),
            Prize("any pair", _one_rank),
        ),
        (25, 12, 6),
        spelling="perfect pairs?|pp",
        nickname="pairs?",
    ),
    "21+3": Kind(
        "21+3",
        3,
        (
            Prize("three of a kind in one suit", _all(_one_rank, _one_suit)),
            Prize("a straight flush", _all(_one_suit, _straight)),
            Prize("three of a kind", _one_rank),
            Prize("a straight", _straight),
            Prize("a flush", _one_suit),
        ),
        (100, 40, 30, 10, 5),
        spelling=r"21\s?(?:\+|plus)\s?3(?!\d)",
    ),
    "LL": Kind(
        "Lucky Ladies",
        2,
        (
            Prize("two queens of hearts and a dealer's blackjack", _queens_of_hearts, True),
            Prize("two queens of hearts", _queens_of_hearts),
            Prize("20 of one rank and suit", _all(_one_rank, _one_suit, _total(20))),
            Prize("20 of one suit", _all(_one_suit, _total(20))),
            Prize("any 20", _total(20)),
        ),
        (1000, 125, 19, 9, 4),
        spelling="lucky lad(?:y|ies)|ll",
        nickname="lad(?:y|ies)",
    ),
    "MTD": Kind(
        "Match the Dealer",
        3,
        (
            Prize("two matches in suit", _matching(2, 0)),
            Prize("one match in suit and one out of it", _matching(1, 1)),
            Prize("one match in suit", _matching(1, 0)),
            Prize("two matches", _matching(0, 2)),
            Prize("one match", _matching(0, 1)),
        ),
        (18, 13, 9, 8, 4),
        spelling="match the dealer|mtd",
        nickname="match",
    ),
    "LUCKY": Kind(
        "Lucky Lucky",
        3,
        (
            Prize("7-7-7 in one suit", _all(_ranks("777"), _one_suit)),
            Prize("6-7-8 in one suit", _all(_ranks("678"), _one_suit)),
            Prize("7-7-7", _ranks("777")),
            Prize("6-7-8", _ranks("678")),
            Prize("21 in one suit", _all(_total(21), _one_suit)),
            Prize("21", _total(21)),
            Prize("20", _total(20)),
            Prize("19", _total(19)),
        ),
        (200, 100, 50, 30, 15, 3, 2, 2),
        spelling="lucky(?: lucky)?",
    ),
}


@dataclass(frozen=True, slots=True)
class SideBet:
    """A side bet on offer. `pays` is to one, for each of its prizes in turn."""

    word: str
    pays: tuple[int, ...]

    @classmethod
    def parse(cls, text: object) -> "SideBet":
        word, equals, table = str(text).upper().partition("=")
        if word not in KINDS:
            raise BlackjackError(f"{quote(text)} is not a side bet. Choose {either(KINDS)}.")
        usual = cls(word, KINDS[word].usual_pays)
        if not equals:
            return usual
        if re.fullmatch(r"\d{1,9}(-\d{1,9})*", table, re.ASCII):
            pays = tuple(map(int, table.split("-")))
            if len(pays) == len(usual.pays) and 1 <= min(pays) <= max(pays) <= LARGEST_PRIZE:
                return cls(word, pays)
        raise BlackjackError(
            f"{usual.name} has {len(usual.pays)} prizes, each a whole number from 1 to "
            f"{LARGEST_PRIZE:,}. Write it like {usual}."
        )

    @property
    def name(self) -> str:
        return KINDS[self.word].name

    @property
    def pay_table(self) -> dict[str, int]:
        return {
            prize.name: pays for prize, pays in zip(KINDS[self.word].prizes, self.pays, strict=True)
        }

    def __str__(self) -> str:
        return f"{self.word}={'-'.join(map(str, self.pays))}"


def best_prize(bet: SideBet, cards: Cards, *, dealer_natural: bool) -> Award:
    """`cards` are a box's first two and the upcard."""
    kind = KINDS[bet.word]
    best = Award()
    for prize, pays in zip(kind.prizes, bet.pays, strict=True):
        is_open = dealer_natural or not prize.needs_dealer_natural
        if pays > best.net and is_open and prize.fits(cards[: kind.cards]):
            best = Award(prize.name, pays)
    return best


def side_bet_limits(bet_limits: tuple[Decimal, Decimal]) -> tuple[Decimal, Decimal]:
    """From 1 to a tenth of the table's maximum, and always wide enough for its minimum."""
    least, most = bet_limits
    return min(least, Decimal(1)), max(least, Decimal(int(most) // 10))
