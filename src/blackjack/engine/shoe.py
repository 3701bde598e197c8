"""A deck under a table's procedure: the burn, the cut and the discards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from blackjack.engine.cards import Card
from blackjack.engine.deck import Deck
from blackjack.engine.errors import BlackjackError
from blackjack.engine.events import Event, Shuffled, Source
from blackjack.engine.rules import Rules


def shoe_size(rules: Rules) -> int:
    return len(rules.pack) * rules.packs


def full_shoe(rules: Rules) -> tuple[int, ...]:
    """Ten counts, ace to ten."""
    return (4 * rules.packs,) * 9 + ((len(rules.pack) - 36) * rules.packs,)


def cut_position(rules: Rules) -> int:
    """How many cards, the burn included, are taken before a shuffle is due. Halves round up."""
    if rules.penetration is None:
        return 0
    top, bottom = rules.penetration.as_integer_ratio()
    return (2 * top * shoe_size(rules) + 100 * bottom) // (200 * bottom)


def contents(deck: Deck) -> tuple[list[Card], list[Card]]:
    """The cards to come, top first, and the discards: all there is to save between rounds."""
    return deck._cards[::-1], deck._discards.copy()


def is_stacked(deck: Deck) -> bool:
    return deck._packs is None


class Shoe:
    def __init__(self, deck: Deck, rules: Rules) -> None:
        if deck._packs not in (None, rules.packs):
            raise BlackjackError(
                f"These rules are {rules.packs}D, but the deck is {deck._packs}D. "
                f"Use Deck.shuffled(packs={rules.packs})."
            )
        self.deck = deck
        self.in_play: list[Card] = []
        self.orders: list[list[Card]] = []
        """What each shuffle gave, since the round began."""
        self._to_repeat: list[list[Card]] | None = None
        self._packs, self._pack = rules.packs, rules.pack
        if rules.no_tens and not is_stacked(deck) and len(deck) > shoe_size(rules):
            deck._cards[:] = [card for card in deck._cards if card in rules.pack]
        self._left_at_cut = shoe_size(rules) - cut_position(rules)
        self._ran_out = False
        if not is_stacked(deck) and len(deck) == shoe_size(rules):
            deck.draw()

    def draw(self, events: list[Event]) -> Card:
        cards = self.deck._cards
        if not cards:
            events.append(self._refill())
            cards = self.deck._cards
        card = cards.pop()
        self.in_play.append(card)
        return card

    def clear_table(self, events: list[Event]) -> None:
        """Discard the round's cards, and shuffle if that is due."""
        self.deck._discards += self.in_play
        self.in_play = []
        due_at = 0 if is_stacked(self.deck) else self._left_at_cut
        if self._ran_out or len(self.deck._cards) <= due_at:
            events.append(self._shuffle_all())

    @contextmanager
    def repeating(self, orders: Sequence[Sequence[Card]]) -> Iterator[None]:
        """Meanwhile the shuffles give these orders, all of them and no others."""
        self._to_repeat = [list(order) for order in orders]
        yield
        if self._to_repeat:
            raise BlackjackError("It has a shuffle too many.")
        self._to_repeat = None

    def _order(self, cards: Sequence[Card]) -> list[Card]:
        if self._to_repeat is None:
            return self.deck._shuffle(cards)
        if not self._to_repeat or Counter(self._to_repeat[0]) != Counter(cards):
            raise BlackjackError("A shuffle is missing, or has other cards.")
        return self._to_repeat.pop(0)

    def _refill(self) -> Shuffled:
        if is_stacked(self.deck):
            self.in_play = []  # stacked cards belong to no pack
            return self._shuffle_all()
        self._ran_out = True
        if len(self.deck._discards) > 1:
            return self._shuffle(self.deck._discards, "discards")
        return self._shuffle(self._pack, "spare pack")

    def _shuffle_all(self) -> Shuffled:
        self._ran_out = False
        self.deck._packs = self._packs
        return self._shuffle(self._pack * self._packs, "shoe")

    def _shuffle(self, cards: Sequence[Card], source: Source) -> Shuffled:
        self.orders.append(self._order(cards))
        self.deck._load(self.orders[-1])
        self.deck.draw()  # the burn
        return Shuffled(source, len(self.deck._cards))
