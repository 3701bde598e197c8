"""The rules of Spanish 21 and Free Bet, in words."""

from typing import NamedTuple

from blackjack.engine.rule_words import VARIANT_WORDS
from blackjack.engine.rules import Rules


class Telling(NamedTuple):
    name: str
    """For the felt, a list of tables, and the form."""
    text: str


_TELLINGS = {
    "no_tens": Telling("no tens", "The tens are out of each deck, and the picture cards stay."),
    "twenty_one_wins": Telling(
        "21 always wins", "Your 21 wins at once, and your blackjack beats the dealer's."
    ),
    "bonuses": Telling(
        "bonus 21s",
        "A winning 21 of five cards pays 3 to 2, of six 2 to 1, and of more 3 to 1. 6-7-8 or "
        "7-7-7 pays 3 to 2, in one suit 2 to 1, and in spades 3 to 1. A double gets no bonus.",
    ),
    "double_any_cards": Telling("double on any number of cards", "You may double after a hit too."),
    "double_split_aces": Telling("double on split aces", ""),
    "rescue": Telling(
        "rescue",
        "After a double, you may still give the hand up. You lose your first bet, and the "
        "double comes back.",
    ),
    "push_22": Telling(
        "a dealer's 22 ties", "If the dealer ends on exactly 22, every hand still in play is a tie."
    ),
    "free_doubles": Telling(
        "free doubles",
        "A double on a two-card hard 9, 10 or 11 is free. A free bet wins like a real one, and "
        "costs nothing if it loses.",
    ),
    "free_splits": Telling(
        "free splits",
        "A split is free, except of cards worth ten. Each new hand gets a free bet, which wins "
        "like a real one, and costs nothing if it loses.",
    ),
}
QUESTIONS = {rule: _TELLINGS[rule].name.capitalize() for rule in VARIANT_WORDS}


def tellings(rules: Rules) -> list[Telling]:
    return [telling for rule, telling in _TELLINGS.items() if getattr(rules, rule)]


def headlines(rules: Rules) -> list[str]:
    """Those that change what a hand is paid, or what it costs."""
    minor = {_TELLINGS[rule] for rule in ("double_any_cards", "double_split_aces", "rescue")}
    return [each.name for each in tellings(rules) if each not in minor] or [
        each.name for each in tellings(rules)
    ]
