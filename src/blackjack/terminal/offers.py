"""Finding what a screen offers, wherever it stands."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from blackjack.engine.errors import BlackjackError, either
from blackjack.screens.parts import Choices, Form, Offer, Part, Section
from blackjack.screens.screen import Screen

T = TypeVar("T")


def parts_of(parts: Iterable[Part], kind: type[T]) -> Iterator[T]:
    for part in parts:
        if isinstance(part, kind):
            yield part
        if isinstance(part, Section):
            yield from parts_of(part.parts, kind)


def offers_of(screen: Screen) -> list[Offer]:
    listed = [offer for each in parts_of(screen.parts, Choices) for offer in each.offers]
    submit = [offer for form in parts_of(screen.parts, Form) for offer in form.submit]
    return [*listed, *submit, *screen.offers]


def usual_offer(screen: Screen) -> Offer | None:
    lists = parts_of(screen.parts, Choices)
    return next((each.offers[each.usual] for each in lists if each.usual is not None), None)


def with_key(offers: Iterable[Offer], key: str) -> Offer | None:
    return next((offer for offer in offers if offer.key == key), None)


def short_label(offer: Offer) -> str:
    """Without how it now stands: "coach", for "Coach: review"."""
    return offer.label.partition(":")[0].lower()


def no_such_choice(screen: Screen) -> BlackjackError:
    keys = [offer.key.replace("enter", "Enter") for offer in offers_of(screen) if offer.key]
    keys += ["q to go back"] if screen.back and "q" not in keys else []
    return BlackjackError(f"Please choose {either(keys)}.")
