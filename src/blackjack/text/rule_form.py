"""Each rule as a question with a few answers, in words."""

from typing import NamedTuple

from blackjack.engine.money import money, plain
from blackjack.engine.rules import WORDS, Rules, word_for

_YES, _NO = "yes", "no"
_QUESTIONS: dict[str, tuple[str, dict[str, str]]] = {
    "packs": ("Decks", {word: str(packs) for word, packs in WORDS["packs"].items()}),
    "natural_pays": (
        "A blackjack pays",
        {word: word.replace(":", " to ") for word in WORDS["natural_pays"]},
    ),
    "dealer_hits_soft_17": ("On soft 17 the dealer", {"S17": "stands", "H17": "hits"}),
    "peek": (
        "The dealer's second card",
        {"PEEK": "is dealt face down", "ENHC": "comes after you play"},
    ),
    "double_on": (
        "You may double on",
        {"DA2": "any two cards", "D9": "9, 10 or 11", "D10": "10 or 11", "ND": "nothing"},
    ),
    "max_splits": (
        "You may split",
        {"SPL3": "into four hands", "SPL2": "into three hands", "SPL1": "once", "SPL0": "never"},
    ),
    "double_after_split": ("Double after a split", {"DAS": _YES, "NDAS": _NO}),
    "resplit_aces": ("Split aces again", {"RSA": _YES, "NRSA": _NO}),
    "hit_split_aces": ("Hit split aces", {"HSA": _YES, "NHSA": _NO}),
    "surrender": ("Surrender", {"LS": _YES, "NS": _NO}),
    "insurance": ("Insurance", {"INS": _YES, "NINS": _NO}),
}
_SHARES = ("CSM", "50%", "60%", "75%", "85%")
_LIMITS = ("1-100", "5-500", "10-1000", "25-2500", "100-10000", "NOBET")


class Question(NamedTuple):
    label: str
    answers: dict[str, Rules]
    """Each answer's words, and the table that choosing it gives."""
    chosen: str


def questions(rules: Rules) -> list[Question]:
    asked = [
        _question(rules, name, label, answers) for name, (label, answers) in _QUESTIONS.items()
    ]
    for name, label, usual, say in (
        ("penetration", "The dealer shuffles", _SHARES, _when_shuffled),
        ("bet_limits", "Bets", _LIMITS, _bets),
    ):
        words = dict.fromkeys([*usual, word_for(name, getattr(rules, name))])
        asked.append(
            _question(rules, name, label, {word: say(Rules.parse(word)) for word in words})
        )
    return asked


def edge_in_words(expected_return: float) -> str:
    share = abs(100 * expected_return)
    if expected_return > 0:
        return f"With perfect play you win about {share:.2f} of every 100 that you bet."
    return (
        f"House edge {share:.2f}%: with perfect play you lose about {share:.2f} of every 100 bet."
    )


def _question(rules: Rules, name: str, label: str, answers: dict[str, str]) -> Question:
    own = word_for(name, getattr(rules, name))
    others = [word for word in str(rules).split() if word != own]
    tables = {said: Rules.parse(" ".join([*others, word])) for word, said in answers.items()}
    return Question(label, tables, answers[own])


def _when_shuffled(rules: Rules) -> str:
    return f"after {plain(rules.penetration)}% is dealt" if rules.penetration else "every round"


def _bets(rules: Rules) -> str:
    return " to ".join(map(money, rules.bet_limits)) if rules.bet_limits else "none: first to ten"
