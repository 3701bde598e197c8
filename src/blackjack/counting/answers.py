"""Reading a counter's answers."""

import re

from blackjack.engine.errors import BlackjackError, quote
from blackjack.screens.typed_numbers import DASHES

_FRACTIONS = str.maketrans({"⅛": " 1/8", "⁄": "/", "¼": " 1/4", "½": " 1/2", "¾": " 3/4", ",": "."})


def read_count(answer: str) -> float:
    text = re.sub(DASHES, "-", answer.strip()).replace(",", ".")
    text = re.sub(r"^([-+])\s+", r"\1", text)
    if not re.fullmatch(r"[-+]?(\d{1,4}(\.\d{1,4})?|\.\d{1,4})", text, re.ASCII):
        raise BlackjackError(f"{quote(answer)} is not a count. Write it like 3, -2 or 0.")
    return float(text)


def decks_in_words(number: float) -> str:
    if number < 1:
        return f"{number:g} of a deck"
    return "1 deck" if number == 1 else f"{number:g} decks"


def read_decks(answer: str, most: int) -> float:
    text = re.sub(r" ?decks?$", "", answer.translate(_FRACTIONS).strip())
    if mixed := re.fullmatch(r"(?:(\d)[ +-]+)?(\d) ?/ ?([1-9])", text, re.ASCII):
        decks = int(mixed[1] or 0) + int(mixed[2]) / int(mixed[3])
    elif re.fullmatch(r"\d{1,4}(\.\d{1,4})?|\.\d{1,4}", text, re.ASCII):
        decks = float(text)
    else:
        raise BlackjackError(
            f"{quote(answer)} is not a number of decks. Write it like 1, 0.5 or 3/4."
        )
    if decks > most:
        raise BlackjackError(
            f"The shoe began with only {decks_in_words(most)}, so {decks:g} is too many."
        )
    return decks
