"""Players' names."""

import unicodedata
from contextlib import suppress

from blackjack.engine.errors import BlackjackError

LONGEST_NAME = 40
GUEST = "Guest"  # the page's name for someone who has given none
NAME_RULE = (
    f"A name has at least three letters, and {LONGEST_NAME} characters at most. "
    "Spaces, hyphens, dots and apostrophes are fine; digits are not."
)
LABEL_RULE = (
    f"A name has at least one letter, and {LONGEST_NAME} characters at most. "
    "Digits, spaces, hyphens, dots and apostrophes are fine."
)

# The last two are joiners, which Persian and the scripts of India need inside words.
_PUNCTUATION = " -.'’·・\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"


def checked_name(text: str) -> str:
    """The name of a profile."""
    with suppress(BlackjackError):
        name = checked_label(text)
        rest = [char for char in name if char not in _PUNCTUATION]
        if (
            all(unicodedata.category(char)[0] != "N" for char in rest)
            and sum(map(_letters, rest)) >= 3
        ):
            return name
    raise BlackjackError(NAME_RULE)


def checked_label(text: str) -> str:
    """A guest's or a visitor's name, which opens no profile."""
    name = unicodedata.normalize("NFC", " ".join(text[: 10 * LONGEST_NAME].split()))
    rest = [char for char in name if char not in _PUNCTUATION]
    if (
        len(name) > LONGEST_NAME
        or any(
            unicodedata.category(char)[0] not in "LMN" or char in _BLANK_LETTERS for char in rest
        )
        or not any(char.isalpha() for char in rest)
    ):
        raise BlackjackError(LABEL_RULE)
    return name


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return unicodedata.normalize("NFKC", folded)


def _letters(char: str) -> int:
    if not char.isalpha():  # a vowel sign is a letter, and an accent is not
        return 0 if unicodedata.name(char, "").startswith(("COMBINING", "VARIATION")) else 1
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1
