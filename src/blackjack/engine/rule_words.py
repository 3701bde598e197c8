"""The standard words for a table's rules, and the fields of `Rules` that each one sets."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.money import has_currency
from blackjack.engine.side_bets import KINDS, SideBet

Settings = dict[str, Any]

PRESETS = {
    "classic": "1D S17 1:1 ND SPL0 NINS CSM NOBET",
    "vegas": "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500",
    "atlantic-city": "8D S17 LS",
    "single-deck": "1D H17 NDAS 60%",
    "european": "6D S17 D9 SPL1 ENHC",
    "british": "6D S17 ENHC",
    "side-bets": "8D S17 SPL1 PP 21+3 LL",
    "six-to-five": "6:5",
    "double-deck": "2D",
    "spanish": "6D H17 NO10 21W BONUS DAN DSA DDR LS RSA HSA",
    "free-bet": "6D H17 P22 FD FS RSA",
}


def _rule(fields: str, words: dict[str, Any]) -> dict[str, dict[str, Settings]]:
    """A rule goes by the name of its first field. With two fields, each value is a pair."""
    names = fields.split()
    settings = {
        word: dict(zip(names, value if names[1:] else [value], strict=True))
        for word, value in words.items()
    }
    return {names[0]: settings}


# The rules that make Spanish 21 and Free Bet. Each is on or off.
VARIANT_WORDS = {
    "no_tens": "NO10",
    "twenty_one_wins": "21W",
    "bonuses": "BONUS",
    "double_any_cards": "DAN",
    "double_split_aces": "DSA",
    "rescue": "DDR",
    "push_22": "P22",
    "free_doubles": "FD",
    "free_splits": "FS",
}
_PAYOUTS = {"3:2": "1.5", "6:5": "1.2", "1:1": "1", "7:5": "1.4", "2:1": "2"}
# An empty word stands for a default that is not written, so that older tables keep their text.
WORDS: dict[str, dict[str, Settings]] = {
    **_rule("packs", {f"{n}D": n for n in range(1, 9)}),
    **_rule("dealer_hits_soft_17", {"S17": False, "H17": True}),
    **_rule("natural_pays", {word: Decimal(pays) for word, pays in _PAYOUTS.items()}),
    **_rule("double_on", {"DA2": "any", "D9": "9-11", "D10": "10-11", "ND": "none"}),
    **_rule("double_after_split", {"DAS": True, "NDAS": False}),
    **_rule("max_splits", {f"SPL{n}": n for n in range(4)}),
    **_rule("resplit_aces", {"RSA": True, "NRSA": False}),
    **_rule("hit_split_aces", {"HSA": True, "NHSA": False}),
    **_rule(
        "surrender early_surrender",
        {
            "LS": (True, "never"),
            "NS": (False, "never"),
            "ES": (True, "always"),
            "ES10": (True, "not against an ace"),
        },
    ),
    **_rule(
        "peek natural_takes",
        {
            "PEEK": (True, "all"),
            "ENHC": (False, "all"),
            "OBO": (False, "opening bet"),
            "OBBO": (False, "opening and bust bets"),
        },
    ),
    **_rule("insurance", {"INS": True, "NINS": False}),
    **_rule("penetration", {"CSM": None}),
    **_rule("bet_limits", {"NOBET": None}),
    **_rule("charlie", {"": None, "5CC": 5, "6CC": 6, "7CC": 7}),
    **{rule: {"": {rule: False}, word: {rule: True}} for rule, word in VARIANT_WORDS.items()},
}
# What `vegas` gives each rule that is left out, in words that can be typed back.
_ASSUMED = {
    "packs": "six decks",
    "dealer_hits_soft_17": "dealer hits soft 17",
    "natural_pays": "blackjack pays 3 to 2",
    "double_on": "double on any two cards",
    "double_after_split": "double after a split",
    "max_splits": "split to four hands",
    "resplit_aces": "split aces once",
    "hit_split_aces": "one card to split aces",
    "surrender": "no surrender",
    "peek": "dealer peeks",
    "insurance": "insurance",
    "penetration": "75% dealt",
    "bet_limits": "bets 5 to 500",
}
# These are bet limits only beside another word for doubling, as they always are in saved rules.
DOUBLING_RANGES = {"9-11": "D9", "10-11": "D10"}
_MEANINGS = {word: (rule, each) for rule in WORDS for word, each in WORDS[rule].items() if word}
_NUMBER = r"(\d{1,12}(?:\.\d{1,12})?|\.\d{1,12})"
_FAMILIES = {
    r"\d+D": "packs",
    r"[SH]\d+": "dealer_hits_soft_17",
    r"D\d[-\d]*|DOUBL(E|ES|ING)": "double_on",
    r"SPL?\d+|(RE)?SPLITS?": "max_splits",
    r"\d+CC|CHARLIES?": "charlie",
}
# Only these are suggested for a slip. A short word that is one letter out is another rule.
_LONG_WORDS = (*PRESETS, "surrender", "no surrender", "insurance", "no insurance")


def settings_of(words: list[str]) -> Settings:
    """The fields of `Rules`, for an optional preset and the words that override it."""
    presets = [name for name in PRESETS if name in map(str.lower, words)]
    # One that stands for a single rule goes with any other.
    if len(whole := sorted(name for name in presets if " " in PRESETS[name])) > 1:
        raise BlackjackError(f"Choose one preset: {either(whole)}.")
    rules: dict[str, Settings] = {}
    for preset in ("vegas", *whole, *(name for name in presets if name not in whole)):
        rules |= _read(PRESETS[preset].split())
    rules |= _read([word for word in words if word.lower() not in PRESETS])
    if "double_split_aces" in rules and "NHSA" in map(str.upper, words):
        raise BlackjackError("NHSA does not go with DSA: split aces that may double may also hit.")
    settings = {name: value for each in rules.values() for name, value in each.items()}
    side_bets = tuple(settings.pop(word) for word in KINDS if word in settings)
    return settings | {"side_bets": side_bets}


def rule_of(word: str) -> str:
    """The key in `WORDS` of the rule that a word sets, or else its side bet's word."""
    return _meaning(word)[0]


def has_preset(words: Iterable[str]) -> bool:
    return any(word.lower() in PRESETS for word in words)


def has_doubling_word(words: Iterable[str]) -> bool:
    return any(word.upper() in WORDS["double_on"] for word in words)


def assumed_with(words: list[str]) -> list[str]:
    """Each rule that matters and was not given. Whoever names a preset has chosen all its rules."""
    if not words or has_preset(words):
        return []
    settled, table = set(_read(words)), settings_of(words)
    if not table["max_splits"]:
        settled |= {"double_after_split", "hit_split_aces"}
    if table.get("double_split_aces"):
        settled.add("hit_split_aces")
    if table["max_splits"] < 2:
        settled.add("resplit_aces")
    if table["double_on"] == "none":
        settled.add("double_after_split")
    return [said for rule, said in _ASSUMED.items() if rule not in settled]


def _read(words: Iterable[str]) -> dict[str, Settings]:
    words = [word.upper() if word.upper() in _MEANINGS else word for word in words]
    if not has_doubling_word(words):
        words = [DOUBLING_RANGES.get(word, word) for word in words]
    if {"OBO", "OBBO"} & {*words}:  # each is a kind of ENHC, and is often written beside it
        words = [word for word in words if word != "ENHC"]
    rules: dict[str, Settings] = {}
    set_by: dict[str, str] = {}
    for word in words:
        rule, settings = _meaning(word)
        first = set_by.setdefault(rule, word.upper())
        if rules.setdefault(rule, settings) != settings:
            raise BlackjackError(f"{first} and {word.upper()} set the same rule. Keep one.")
    return rules


def _meaning(word: str) -> tuple[str, Settings]:
    if word in _MEANINGS:
        return _MEANINGS[word]
    if share := re.fullmatch(rf"{_NUMBER}%", word, re.ASCII):
        return "penetration", {"penetration": Decimal(share[1])}
    if limits := re.fullmatch(rf"\$?{_NUMBER}-\$?{_NUMBER}", word, re.ASCII):
        least, most = map(Decimal, limits.groups())
        if least > most:
            raise BlackjackError(f"Bet limits have the smaller first, as in 5-500, not {word}.")
        return "bet_limits", {"bet_limits": (least, most)}
    if word.upper().partition("=")[0] in KINDS:
        bet = SideBet.parse(word)
        return bet.word, {bet.word: bet}
    if re.fullmatch(r"\d+:\d+", word, re.ASCII):
        payouts = either(WORDS["natural_pays"])
        raise BlackjackError(f"A blackjack that pays {word} is not supported. Choose {payouts}.")
    raise BlackjackError(f"{quote(word)} is not a rule word. {_suggestion(word)}")


def _suggestion(word: str) -> str:
    from difflib import get_close_matches

    for pattern, rule in _FAMILIES.items():
        if re.fullmatch(pattern, word.upper()):
            return f"Choose {either(filter(None, WORDS[rule]))}."
    if has_currency(word) and re.search(r"\d", word):
        return "Say which bet limit it is, as in 25 minimum, or give both, as in 25-1000."
    if close := get_close_matches(word.lower(), _LONG_WORDS, n=1, cutoff=0.8):
        return f"Did you mean {close[0]}?"
    return f"Try a preset ({either(PRESETS)}), or words such as 6D S17 DAS LS 75% 5-500."
