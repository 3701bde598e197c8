"""Short offers that have no keys: they stand side by side, and are chosen by their labels."""

import re
from collections.abc import Sequence

from blackjack.engine.errors import BlackjackError, either
from blackjack.screens.parts import Choices, Offer
from blackjack.screens.screen import Screen
from blackjack.terminal.offers import parts_of

MARGIN = 2  # before each label


def keypads_of(screen: Screen) -> list[list[Offer]]:
    return [each.offers for each in parts_of(screen.parts, Choices) if each.is_keypad]


def in_rows(offers: Sequence[Offer], width: int) -> list[list[tuple[Offer, str]]]:
    """Each with its cell. The cells are all as wide, and the rows are about as long."""
    room = max(len(offer.label) for offer in offers) + MARGIN
    cells = [(offer, f"{' ' * MARGIN}{offer.label}".ljust(room)) for offer in offers]
    rows = -(-len(cells) // max(width // room, 1))
    across = -(-len(cells) // rows)
    return [cells[start : start + across] for start in range(0, len(cells), across)]


def begins_a_label(screen: Screen, typed: str) -> bool:
    labels = (offer.label.lower() for keypad in keypads_of(screen) for offer in keypad)
    return any(label.startswith(typed.lower()) for label in labels)


def labelled(screen: Screen, typed: str) -> Offer | None:
    """Commas and spaces do not matter, and a word may be cut short: "8 8", "s18"."""

    def fits(offer: Offer) -> bool:
        words, label = _words(typed), _words(offer.label)
        return len(words) == len(label) and all(
            whole.startswith(word) if word.isalpha() else word == whole
            for word, whole in zip(words, label, strict=True)
        )

    return next((offer for keypad in keypads_of(screen) for offer in keypad if fits(offer)), None)


def how_to_type(screen: Screen) -> str:
    examples = [f'"{keypad[len(keypad) // 2].label}"' for keypad in keypads_of(screen)]
    return f"Type one, such as {either(examples)}."


def no_such_label(screen: Screen) -> BlackjackError:
    return BlackjackError(f"That is not one of these. {how_to_type(screen)}")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+|\d+", text.lower())
