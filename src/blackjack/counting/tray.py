"""The discard tray: what an eye can tell of the cards that have gone."""

from typing import NamedTuple

from blackjack.engine.cards import PACK

PARTS_OF_A_DECK = 8
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


class Tray(NamedTuple):
    discarded: float
    """In decks, to the nearest eighth, so that it does not give the number of cards away."""
    decks: int
    """In the whole shoe."""

    @property
    def in_words(self) -> str:
        """For a player who cannot see it, such as "about two and a half decks"."""
        if self.decks == 1 and (quarters := int(4 * self.discarded + 0.5)) % 2:
            return f"about {'a quarter' if quarters == 1 else 'three quarters'} of a deck"
        whole, half = divmod(int(2 * self.discarded + 0.5), 2)
        if not whole:
            return "about half a deck" if half else "almost empty" if self.discarded else "empty"
        if half:
            return f"about {_NUMBERS[whole]} and a half decks"
        return "about one deck" if whole == 1 else f"about {_NUMBERS[whole]} decks"


def tolerance(decks: int) -> tuple[float, str]:
    """How far out an eye may be, in decks and in words. A small shoe needs a finer one."""
    if decks == 1:
        return 1 / 8, "an eighth of a deck"
    return (1 / 4, "a quarter of a deck") if decks < 4 else (1 / 2, "half a deck")


def tray_of(cards_discarded: int, decks: int) -> Tray:
    return Tray(round(cards_discarded / len(PACK) * PARTS_OF_A_DECK) / PARTS_OF_A_DECK, decks)
