"""The rules of a table, and the words that players write them in."""

import re
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.money import (
    LARGEST_BET,
    STEP,
    as_amount,
    has_currency,
    is_multiple,
    money,
    plain,
)
from blackjack.engine.spellings import standard_words

PRESETS = {
    "classic": "1D S17 1:1 ND SPL0 NINS CSM NOBET",
    "vegas": "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500",
    "atlantic-city": "8D S17 LS",
    "single-deck": "1D H17 NDAS 60%",
    "european": "6D S17 D9 SPL1 ENHC",
}

WORDS: dict[str, dict[str, Any]] = {
    "packs": {f"{n}D": n for n in range(1, 9)},
    "dealer_hits_soft_17": {"S17": False, "H17": True},
    "natural_pays": {"3:2": Decimal("1.5"), "6:5": Decimal("1.2"), "1:1": Decimal(1)},
    "double_on": {"DA2": "any", "D9": "9-11", "D10": "10-11", "ND": "none"},
    "double_after_split": {"DAS": True, "NDAS": False},
    "max_splits": {f"SPL{n}": n for n in range(4)},
    "resplit_aces": {"RSA": True, "NRSA": False},
    "hit_split_aces": {"HSA": True, "NHSA": False},
    "surrender": {"LS": True, "NS": False},
    "peek": {"PEEK": True, "ENHC": False},
    "insurance": {"INS": True, "NINS": False},
    "penetration": {"CSM": None},
    "bet_limits": {"NOBET": None},
}
_SETTINGS = {word: (name, value) for name in WORDS for word, value in WORDS[name].items()}
_NUMBER = r"(\d{1,12}(?:\.\d{1,12})?|\.\d{1,12})"
_GROUPED_LIMITS = re.compile(r"(?<![\w:.])\d{1,3}(,\d{3})*(\.\d+)?-\$?\d{1,3}(,\d{3}\b)*")
_LONGEST_TEXT = 400
_FAMILIES = {
    r"\d+D": "packs",
    r"[SH]\d+": "dealer_hits_soft_17",
    r"D\d[-\d]*|DOUBL(E|ES|ING)": "double_on",
    r"SPL?\d+|(RE)?SPLITS?": "max_splits",
}
# Only these are suggested for a slip. A short word that is one letter out is another rule.
_LONG_WORDS = (*PRESETS, "surrender", "no surrender", "insurance", "no insurance")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A table's rules. `Rules()` is the classic game; `Rules.parse` reads any other."""

    packs: int = 1
    dealer_hits_soft_17: bool = False
    natural_pays: Decimal = Decimal(1)
    double_on: Literal["any", "9-11", "10-11", "none"] = "none"
    double_after_split: bool = True
    max_splits: int = 0
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool = False
    peek: bool = True
    insurance: bool = False
    penetration: Decimal | None = None
    """The percentage of the shoe dealt before a shuffle. None shuffles every round."""
    bet_limits: tuple[Decimal, Decimal] | None = None
    """The least and the most bet on a box. None plays a match with no bets."""

    def __post_init__(self) -> None:
        for name in WORDS:
            object.__setattr__(self, name, _checked(name, getattr(self, name)))

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read an optional preset and any overrides: "vegas S17 LS", or "6 decks, no DAS"."""
        if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
            raise BlackjackError(
                f'Rules are text of up to {_LONGEST_TEXT} characters, such as "vegas S17".'
            )
        # Standard words come first: they are quick, and no spelling can then change their meaning.
        with suppress(BlackjackError):
            ungrouped = _GROUPED_LIMITS.sub(lambda limits: limits[0].replace(",", ""), text)
            return cls._from_words(re.findall(r"[^\s,/]+", ungrouped))
        return cls._from_words(standard_words(text, lambda words: cls._from_words(words).packs))

    @classmethod
    def _from_words(cls, words: list[str]) -> "Rules":
        presets = sorted({word.lower() for word in words} & PRESETS.keys())
        if len(presets) > 1:
            raise BlackjackError(f"Choose one preset: {either(presets)}.")
        settings = _read(PRESETS["vegas"].split())
        for preset in presets:
            settings |= _read(PRESETS[preset].split())
        return cls(**settings | _read([word for word in words if word.lower() not in PRESETS]))

    @property
    def has_bets(self) -> bool:
        """False in a match, where each round is for a point."""
        return self.bet_limits is not None

    @property
    def has_hole_card(self) -> bool:
        return self.peek

    def __str__(self) -> str:
        return _in_words(self)

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


@lru_cache(maxsize=256)  # every save writes the rules
def _in_words(rules: Rules) -> str:
    return " ".join(word_for(each.name, getattr(rules, each.name)) for each in fields(rules))


def _read(words: list[str]) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for word in words:
        name, value = _meaning(word)
        if settings.setdefault(name, value) != value:
            raise BlackjackError(
                f"{word_for(name, settings[name])} and {word.upper()} set the same rule. Keep one."
            )
    return settings


def _meaning(word: str) -> tuple[str, Any]:
    if word.upper() in _SETTINGS:
        return _SETTINGS[word.upper()]
    if share := re.fullmatch(rf"{_NUMBER}%", word, re.ASCII):
        return "penetration", Decimal(share[1])
    if limits := re.fullmatch(rf"\$?{_NUMBER}-\$?{_NUMBER}", word, re.ASCII):
        return "bet_limits", (Decimal(limits[1]), Decimal(limits[2]))
    if re.fullmatch(r"\d+:\d+", word, re.ASCII):
        payouts = either(WORDS["natural_pays"])
        raise BlackjackError(f"A blackjack that pays {word} is not supported. Choose {payouts}.")
    raise BlackjackError(f"{quote(word)} is not a rule word. {_suggestion(word)}")


def _suggestion(word: str) -> str:
    from difflib import get_close_matches

    for pattern, name in _FAMILIES.items():
        if re.fullmatch(pattern, word.upper()):
            return f"Choose {either(WORDS[name])}."
    if has_currency(word) and re.search(r"\d", word):
        return "Give both bet limits, such as 25-1000."
    if close := get_close_matches(word.lower(), _LONG_WORDS, n=1, cutoff=0.8):
        return f"Did you mean {close[0]}?"
    return f"Try a preset ({either(PRESETS)}), or words such as 6D S17 DAS LS 75% 5-500."


def word_for(name: str, value: Any) -> str:
    for word, meaning in WORDS[name].items():
        if meaning == value:
            return word
    return f"{plain(value)}%" if name == "penetration" else "-".join(map(plain, value))


def _checked(name: str, value: Any) -> Any:
    for meaning in WORDS[name].values():
        with suppress(ArithmeticError):  # a signalling NaN cannot even be compared
            if meaning == value:
                return meaning
    if name == "penetration":
        return _checked_penetration(value)
    if name == "bet_limits":
        return _checked_limits(value)
    allowed = either(map(str, WORDS[name].values()))
    raise BlackjackError(f"{name} must be {allowed}, not {quote(value)}.")


def _checked_penetration(value: object) -> Decimal:
    share = as_amount(value, "The share of the shoe dealt")
    if not 10 <= share <= 95 or not is_multiple(share, Decimal("1e-12")):
        raise BlackjackError(f"The share of the shoe dealt must be 10% to 95%, not {quote(share)}.")
    return share


def _checked_limits(value: object) -> tuple[Decimal, Decimal]:
    if isinstance(value, tuple | list) and len(value) == 2:
        least, most = (as_amount(limit, "A bet limit") for limit in value)
        if (
            0 < least <= most <= LARGEST_BET
            and is_multiple(least, STEP)
            and is_multiple(most, STEP)
        ):
            return least, most
    raise BlackjackError(
        f"Bet limits are two multiples of 0.50, from 0.50 to {money(LARGEST_BET)}, "
        "the smaller first, such as 5-1000."
    )


@lru_cache(maxsize=256)
@lru_cache(maxsize=256)  # every move asks for its table's analysis
def rules_of_play(rules: Rules) -> Rules:
    """The rules less those that no value depends on, so that tables can share an analysis."""
    return replace(rules, penetration=None, bet_limits=None, insurance=False)


def as_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise BlackjackError(f"{quote(rules)} is not a Rules. Make one with Rules.parse().")
    return rules
