"""A pile of cards to draw from, and the shuffle."""

import os
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from struct import pack, unpack

from blackjack.engine.cards import PACK, Card, as_cards
from blackjack.engine.errors import BlackjackError, quote, whole_number

MOST_PACKS = 8


class Shuffler:
    """A uniform shuffle, from a seed or else from the operating system's randomness."""

    def __init__(self, seed: int | None = None) -> None:
        if seed is not None and not isinstance(seed, int):
            raise BlackjackError(f"A seed is a whole number, not {quote(seed)}.")
        self._random = None if seed is None else Random(seed)

    @property
    def state(self) -> str | None:
        """Where a seeded sequence has got to."""
        if self._random is None:
            return None
        words = self._random.getstate()[1]
        return b64encode(pack(f"<{len(words)}I", *words)).decode()

    @classmethod
    def resumed(cls, state: str | None) -> "Shuffler":
        if state is None:
            return cls()
        data, shuffler = b64decode(state, validate=True), cls()
        if len(data) % 4 or not any(data[4:-4]):  # zeros would give zeros, and ties, for ever
            raise BlackjackError("That is not the state of a shuffle.")
        shuffler._random = Random()
        shuffler._random.setstate((3, unpack(f"<{len(data) // 4}I", data), None))
        return shuffler

    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        # Sorting by random keys asks the system once, where Fisher-Yates would ask for each card.
        random_bytes = self._random.randbytes if self._random else os.urandom
        while True:
            keys = unpack(f"<{len(cards)}I", random_bytes(4 * len(cards)))
            if len(set(keys)) == len(keys):  # a tie would favour the old order
                # Each card takes the next key. Floats hold these exactly, and sort faster.
                return sorted(cards, key=partial(next, map(float, keys)))


class Deck:
    """Cards to draw. Make one with `Deck.shuffled` or `Deck.stacked`."""

    def __init__(
        self,
        cards: Sequence[Card] = PACK,
        *,
        _packs: int | None = None,
        _shuffle: Shuffler | None = None,
        _discards: Iterable[Card] = (),
    ) -> None:
        self._cards = as_cards(cards)[::-1]  # the top card is last
        self._packs = _packs  # None while the deck is stacked
        self._shuffle = _shuffle or Shuffler()
        self._discards = list(_discards)

    @classmethod
    def shuffled(cls, *, packs: int = 1, seed: int | None = None) -> "Deck":
        whole_number(packs, "The number of packs", 1, MOST_PACKS)
        return cls._shuffled_by(Shuffler(seed), packs)

    @classmethod
    def _shuffled_by(cls, shuffle: Shuffler, packs: int) -> "Deck":
        return cls(shuffle(PACK * packs), _packs=packs, _shuffle=shuffle)

    @classmethod
    def stacked(cls, cards: str | Iterable[Card], *, seed: int | None = None) -> "Deck":
        """Deal exactly `cards` first, then go on from a fresh shoe, which `seed` shuffles."""
        return cls(
            [Card(each.rank, each.suit) for each in as_cards(cards)], _shuffle=Shuffler(seed)
        )

    def draw(self) -> Card:
        if not self._cards:
            if self._packs is not None:
                raise BlackjackError("The deck is empty. Take a new one with Deck.shuffled().")
            self._packs = 1
            self._load(self._shuffle(PACK))
        return self._cards.pop()

    def _load(self, order: list[Card]) -> None:
        self._cards = order[::-1]
        self._discards = []

    def __len__(self) -> int:
        return len(self._cards)

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} cards>"
