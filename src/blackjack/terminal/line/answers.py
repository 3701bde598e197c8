"""Asking what a screen asks in one line, and reading the line that answers it."""

from collections.abc import Sequence

from blackjack.screens.actions import ScreenAction
from blackjack.screens.parts import Offer
from blackjack.screens.screen import Screen
from blackjack.table import side_bets
from blackjack.terminal import keypad
from blackjack.terminal.offers import (
    no_such_choice,
    offers_of,
    short_label,
    usual_offer,
    with_key,
)

BACK = ("q", "quit", "m", "menu")
_KEYS = {"": "enter", "quit": "q", "yes": "y", "no": "n", "hint": "?", "count": "k"}


def question(screen: Screen) -> str:
    prompt, usual = screen.prompt, _usual_answer(screen)
    text = prompt.text if prompt else ""
    if screen.title.endswith("?"):
        text = screen.title
    if usual:
        text = f"{text or 'Your choice'} [{usual}]"
    if prompt and prompt.takes == "bet":
        return f"{text}:"
    if screen.layout == "front":
        keys = ", ".join(f"{offer.key} {short_label(offer)}" for offer in screen.offers)
        return text or f"Your choice ({keys}):"
    if not screen.felt and screen.layout == "page":
        enter_is_taken = usual or with_key(screen.offers, "enter") or keypad.keypads_of(screen)
        way_back = "q" if enter_is_taken else "Enter"
        if "?" in text and text.endswith(("?", "]")) and not screen.offers:
            return text
        return " ".join(filter(None, [text, legend(screen.offers), f"{way_back} goes back:"]))
    answers = [offer for offer in screen.offers if offer.style != "quiet"]
    if not with_key(answers, "enter"):
        return f"{text} ({'/'.join(offer.key for offer in answers)})" if answers else text
    if prompt and prompt.action:
        return f"{text} (y/n)"
    tools = [offer for offer in screen.offers if offer.style == "quiet" and offer.key == "q"]
    return f"{text} {legend([*answers, *tools])}".strip()


def legend(offers: Sequence[Offer]) -> str:
    def entry(offer: Offer) -> str:
        key = offer.key.replace("enter", "Enter")
        return f"{key}: {offer.label}." if key else f"Or type {short_label(offer)}."

    return " ".join(map(entry, offers))


def read_answer(screen: Screen, typed: str, by_word: Sequence[Offer] = ()) -> ScreenAction:
    """`by_word` are offers from another screen, whose keys may mean something else here."""
    offers, prompt, words = offers_of(screen), screen.prompt, typed.lower()
    is_free = bool(prompt and prompt.takes != "key")
    if offer := keypad.labelled(screen, words) or find_offer(
        offers, words, by_word, is_free=is_free
    ):
        return offer.action
    if setting := _setting(offers, words):
        return setting
    if screen.back and words in BACK:
        return screen.back
    if not typed and screen.layout != "front" and (usual := usual_offer(screen)):
        return usual.action
    if keypad.keypads_of(screen):
        raise keypad.no_such_label(screen)
    is_a_list = screen.layout == "page" and not screen.felt and not screen.title.endswith("?")
    if screen.back and not typed and is_a_list and not (prompt and prompt.takes == "text"):
        return screen.back
    if prompt and prompt.action:
        return prompt.action.given(answer=typed or _usual_answer(screen))
    raise no_such_choice(screen)


def find_offer(
    offers: Sequence[Offer], words: str, by_word: Sequence[Offer] = (), *, is_free: bool = False
) -> Offer | None:
    """By its key, its label, or a first word that no other has. `is_free` says that any text may
    be an answer, so that only a tool is known by its first word."""
    if offer := with_key(offers, _KEYS.get(words, words)):
        return offer
    named = [*offers, *by_word]
    found = [each for each in named if words in (each.label.lower(), short_label(each))] or [
        each
        for each in named
        if [words] == short_label(each).split()[:1] and (each.style == "quiet" or not is_free)
    ]
    return found[0] if len(found) == 1 else None


def _setting(offers: Sequence[Offer], words: str) -> ScreenAction | None:
    """A tool whose label shows how it stands can be told how to stand: "coach off"."""
    name, _, wish = words.partition(" ")
    tools = [each for each in offers if each.key and each.style == "quiet" and ":" in each.label]
    tool = find_offer(tools, name)
    return tool.action.given(answer=wish.strip()) if tool else None


def _usual_answer(screen: Screen) -> str:
    if screen.layout != "front" and (offer := usual_offer(screen)):
        return offer.label
    usual = screen.prompt.usual if screen.prompt else ""
    return side_bets.with_bet(usual, screen.felt.side_bets) if screen.felt and usual else usual
