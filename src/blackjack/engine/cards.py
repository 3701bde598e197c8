"""Playing cards and their notation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from blackjack.engine.errors import BlackjackError, quote

RANKS = "A23456789TJQK"
SUIT_SYMBOLS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
SUIT_NAMES = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}

# Phones add a variation selector to a suit, to draw it as an emoji.
_SUIT_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc", "\ufe0e\ufe0f")
_CARD = re.compile(r"(10|[2-9tjqka])([shdc]?)")
_RANK_WORDS = dict(
    zip(
        "ace two three four five six seven eight nine ten jack queen king".split(),
        RANKS,
        strict=True,
    )
) | {"deuce": "2"}
_RANK_WORD = "|".join(_RANK_WORDS)
_SUIT_WORD = "|".join(f"{name}?" for name in SUIT_NAMES.values())
# One card in words, or else anything up to a space, a comma, or a sign that joins two cards.
_WORD = re.compile(
    rf"(?:(?P<rank>{_RANK_WORD}|10|[2-9tjqka])[ -](?:of[ -])?(?P<suit>{_SUIT_WORD})"
    r"|(?P<word>[^ ]+?))(?: [-+/] | |[-+/](?=\w)|$)",
    re.IGNORECASE | re.ASCII,
)
_A_AS_ARTICLE = re.compile(rf"\ba (?i:{_RANK_WORD})\b")
_HOW_TO_WRITE = "Write a rank (A, 2 to 10, J, Q or K) and, if you like, a suit: A, 10h or K♠."


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from "A23456789TJQK" and a suit from "shdc". `value` counts an ace as 1."""

    rank: str
    suit: str
    value: int = field(init=False, compare=False)
    has_a_suit: bool = field(default=True, compare=False, kw_only=True)
    """False if it was written with none. It is dealt as a spade, and analysed as of any suit."""

    def __post_init__(self) -> None:
        if self.rank not in tuple(RANKS) or self.suit not in tuple(SUIT_NAMES):
            raise BlackjackError(
                f"A card has one rank of {RANKS} and one suit of shdc, "
                f"not {quote(self.rank)} and {quote(self.suit)}."
            )
        object.__setattr__(self, "value", min(RANKS.index(self.rank) + 1, 10))

    @staticmethod
    def parse(text: str) -> "Card":
        """Read "2h", "10♥", "A" or "ace of clubs", in any case. With no suit, it is a spade."""
        cards = parse_cards(text)
        if len(cards) != 1:
            raise BlackjackError(f"{quote(text)} is not one card. {_HOW_TO_WRITE}")
        return cards[0]

    @property
    def index(self) -> str:
        """The rank as a card's corner prints it."""
        return "10" if self.rank == "T" else self.rank

    @property
    def code(self) -> str:
        return self.rank + self.suit

    @property
    def name(self) -> str:
        return f"{_RANK_NAMES.get(self.rank, self.rank)} of {SUIT_NAMES[self.suit]}"

    @property
    def is_red(self) -> bool:
        return self.suit in "hd"

    def __str__(self) -> str:
        return self.index + SUIT_SYMBOLS[self.suit]

    def __repr__(self) -> str:
        return f"Card.parse({self.code!r})"

    def _repr_svg_(self) -> str:
        from blackjack.engine.pictures import card_face

        return card_face(self.name, self.index, SUIT_SYMBOLS[self.suit], is_red=self.is_red)


PACK = tuple(Card(rank, suit) for suit in SUIT_NAMES for rank in RANKS)
PACK_WITHOUT_TENS = tuple(card for card in PACK if card.rank != "T")
_BY_CODE = {card.code: card for card in PACK} | {
    rank: Card(rank, "s", has_a_suit=False) for rank in RANKS
}


def parse_cards(text: str) -> list[Card]:
    """Read any number of cards: "A 7", "a,7", "A7", "A-7", "K♠ 6♥" or "jack five"."""
    if not isinstance(text, str):
        raise BlackjackError(f"Cards are written as text, not {quote(text)}. {_HOW_TO_WRITE}")
    words = text.replace(",", " ").split()
    if all(word in _BY_CODE for word in words):
        return [_BY_CODE[word] for word in words]
    if unclear := _A_AS_ARTICLE.search(text):
        raise BlackjackError(f'In {quote(unclear[0])}, write "ace" for the "a", or leave it out.')
    return [card for found in _WORD.finditer(" ".join(words)) for card in _cards_in(found)]


def _cards_in(found: re.Match[str]) -> list[Card]:
    plain = (found["word"] or found["rank"]).translate(_SUIT_LETTERS).lower()
    is_plural = plain.endswith("s") and plain[:-1] in _RANK_WORDS  # "jacks" is not J, A♣ and K♠
    plain = (_RANK_WORDS.get(plain, plain) + (found["suit"] or "")[:1]).lower()
    if is_plural or _CARD.sub("", plain):
        raise BlackjackError(f"{quote(found['word'])} is not a card. {_HOW_TO_WRITE}")
    return [_BY_CODE[rank.replace("10", "t").upper() + suit] for rank, suit in _CARD.findall(plain)]


def as_card(card: str | Card) -> Card:
    return card if isinstance(card, Card) else Card.parse(card)


def as_cards(cards: str | Card | Iterable[Card]) -> list[Card]:
    """Cards given either as notation or as `Card`s."""
    if isinstance(cards, Card):
        return [cards]
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        return parse_cards(cards)
    return [as_card(card) for card in cards]


def codes(cards: Iterable[Card]) -> str:
    """The notation that `parse_cards` reads back."""
    return " ".join([card.rank + card.suit for card in cards])


def card_names(cards: Iterable[Card]) -> str:
    return ", ".join(card.name for card in cards)


def count_by_value(cards: Iterable[Card]) -> tuple[int, ...]:
    """Ten counts, ace to ten."""
    counts = [0] * 10
    for card in cards:
        counts[card.value - 1] += 1
    return tuple(counts)
