"""Each rule as a question with a few answers, in words."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from blackjack.coach.analyses import Work, study_of, table_work
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money, plain
from blackjack.engine.rule_words import VARIANT_WORDS, WORDS, rule_of
from blackjack.engine.rules import CLASHES, Rules, word_for
from blackjack.engine.side_bets import KINDS, SideBet
from blackjack.engine.spellings import notes_on
from blackjack.screens.parts import FormField, Paragraph, paragraphs
from blackjack.strategy.counters_game import USUAL_TABLE
from blackjack.table.rulebook import short_form
from blackjack.table.variant_words import QUESTIONS

_YES, _NO = "yes", "no"
_QUESTIONS: dict[str, tuple[str, dict[str, str]]] = {
    "packs": ("Decks", {word: word.removesuffix("D") for word in WORDS["packs"]}),
    "natural_pays": (
        "A blackjack pays",
        {word: word.replace(":", " to ") for word in WORDS["natural_pays"]},
    ),
    "dealer_hits_soft_17": ("On soft 17 the dealer", {"S17": "stands", "H17": "hits"}),
    "peek": (
        "The dealer's second card",
        {
            "PEEK": "is dealt face down",
            "ENHC": "comes last: all bets at risk",
            "OBO": "comes last: first bet at risk",
            "OBBO": "comes last: doubles are safe",
        },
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
    "surrender": (
        "Surrender",
        {
            "LS": _YES,
            "NS": _NO,
            "ES": "early",
            "ES10": "early, not against an ace",
        },
    ),
    "insurance": ("Insurance", {"INS": _YES, "NINS": _NO}),
    "charlie": (
        "Many cards win (Charlie)",
        {"": _NO, "5CC": "five cards", "6CC": "six cards", "7CC": "seven cards"},
    ),
    **{rule: (label, {"": _NO, VARIANT_WORDS[rule]: _YES}) for rule, label in QUESTIONS.items()},
}
_SHARES = ("CSM", "50%", "60%", "75%", "85%")
_LIMITS = ("1-100", "5-500", "10-1000", "15-1000", "25-2500", "100-10000", "NOBET")


class RuleQuestion(NamedTuple):
    label: str
    answers: dict[str, Rules]
    """Each answer's words, and the table that choosing it gives."""
    chosen: str


def questions(rules: Rules, *, side_bets: bool = True) -> list[RuleQuestion]:
    asked = [
        _question(rules, name, label, answers)
        for name, (label, answers) in _QUESTIONS.items()
        if side_bets or name not in VARIANT_WORDS
    ]
    for name, label, usual, say in (
        ("penetration", "The dealer shuffles", _SHARES, _when_shuffled),
        ("bet_limits", "Bets", _LIMITS, _bets),
    ):
        words = dict.fromkeys([*usual, word_for(name, rules)])
        answers = {word: say(_with(rules, name, word)) for word in words}
        asked.append(_question(rules, name, label, answers))
    asked += [_side_bet(rules, word) for word in KINDS if side_bets and rules.has_bets]
    return sorted(asked, key=lambda each: each.label in QUESTIONS.values())


def rule_fields(rules: Rules, *, side_bets: bool = True, group: str = "") -> list[FormField]:
    """They go with a field `rules`, which has the same table as text. See `table_in`."""
    return [
        FormField(
            f"rule {label}",
            label,
            short_form(answers[chosen]),
            [(short_form(table), said) for said, table in answers.items()],
            group=group or ("Spanish 21 and Free Bet" if label in QUESTIONS.values() else ""),
        )
        for label, answers, chosen in questions(rules, side_bets=side_bets)
    ]


def table_in(typed: Mapping[str, str]) -> tuple[str, Rules]:
    """A form's table, as text and as rules. Until the text can be read, they are the usual ones."""
    changed = typed.get("changed", "")
    text = typed.get(changed if changed.startswith("rule ") else "rules", USUAL_TABLE)
    try:
        return text, Rules.parse(text or USUAL_TABLE)
    except BlackjackError:
        return text, Rules.parse(USUAL_TABLE)


def about_table(text: str, rules: Rules, wait_for: Callable[[Work[Any]], None]) -> list[Paragraph]:
    """Its house edge and what was assumed; or why it cannot be read."""
    try:
        Rules.parse(text := text or USUAL_TABLE)
    except BlackjackError as error:
        return [Paragraph(str(error), "bad")]
    wait_for(table_work(rules))
    return paragraphs([edge_in_words(study_of(rules).expected_return), *notes_on(text)])


def edge_in_words(expected_return: float) -> str:
    share = abs(100 * expected_return)
    if expected_return > 0:
        return f"With perfect play you win about {share:.2f} of every 100 that you bet."
    return (
        f"House edge {share:.2f}%: with perfect play you lose about {share:.2f} of every 100 bet."
    )


def _question(rules: Rules, name: str, label: str, answers: dict[str, str]) -> RuleQuestion:
    tables = {said: _with(rules, name, word) for word, said in answers.items()}
    return RuleQuestion(label, tables, answers[word_for(name, rules)])


def _side_bet(rules: Rules, word: str) -> RuleQuestion:
    usual = SideBet.parse(word)
    own = next((bet for bet in rules.side_bets if bet.word == word), None)
    said = {None: _NO} | {
        bet: f"pays {', '.join(map(str, bet.pays))}" for bet in (usual, own) if bet
    }
    tables = {text: _with(rules, word, str(bet or "")) for bet, text in said.items()}
    return RuleQuestion(f"Side bet: {usual.name}", tables, said[own])


def _with(rules: Rules, rule: str, word: str) -> Rules:
    """The newest answer wins: a rule that cannot go with it gives way, as the form then shows."""
    words = {rule_of(each): each for each in str(rules).split()} | {rule: word}
    if words["surrender"].startswith("ES") and words["peek"] == "PEEK":
        words |= {"surrender": "LS"} if rule == "peek" else {"peek": "OBO"}
    if word == "NOBET":
        words |= dict.fromkeys(KINDS, "")
    if rule in VARIANT_WORDS and word:
        words |= {"peek": "PEEK"} | ({"surrender": "LS"} if rules.surrender else {})
        words |= {"hit_split_aces": "HSA"} if word == "DSA" else {}
        words |= {} if rules.has_bets else {"bet_limits": _LIMITS[1]}
    elif word == "NOBET" or words["peek"] != "PEEK":
        words |= dict.fromkeys(VARIANT_WORDS, "")
    elif word == "NHSA":
        words["double_split_aces"] = ""
    for clash in CLASHES:
        words |= {other: "" for other in clash if word and rule in clash and other != rule}
    return Rules.parse(" ".join(words.values()))


def _when_shuffled(rules: Rules) -> str:
    return f"after {plain(rules.penetration)}% is dealt" if rules.penetration else "every round"


def _bets(rules: Rules) -> str:
    return " to ".join(map(money, rules.bet_limits)) if rules.bet_limits else "none: first to ten"
