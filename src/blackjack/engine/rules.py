"""The rules of a table."""

from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from operator import attrgetter
from typing import Any, Literal

from blackjack.engine.cards import PACK, PACK_WITHOUT_TENS, Card
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.money import LARGEST_BET, STEP, as_amount, is_multiple, money, plain
from blackjack.engine.rule_words import VARIANT_WORDS, WORDS, settings_of
from blackjack.engine.side_bets import KINDS, SideBet
from blackjack.engine.spellings import standard_words

_LONGEST_TEXT = 400
_VARIANT_RULES = attrgetter(*VARIANT_WORDS)
CLASHES = {
    ("bonuses", "charlie"): "a Charlie would stop the hand before most bonuses",
    ("rescue", "free_doubles"): "a free double has nothing to take back",
    ("rescue", "free_splits"): "a free hand has no first bet to give up",
}
_VALUES = {
    name: list(dict.fromkeys(settings[name] for settings in words.values()))
    for words in WORDS.values()
    for name in next(iter(words.values()))
}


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
    natural_takes: Literal["all", "opening bet", "opening and bust bets"] = "all"
    """What a dealer's natural takes of doubles and splits, where there is no hole card."""
    early_surrender: Literal["never", "always", "not against an ace"] = "never"
    charlie: int | None = None
    """The number of cards with which a hand that is not bust wins."""
    side_bets: tuple[SideBet, ...] = ()
    no_tens: bool = False
    twenty_one_wins: bool = False
    bonuses: bool = False
    double_any_cards: bool = False
    double_split_aces: bool = False
    rescue: bool = False
    push_22: bool = False
    free_doubles: bool = False
    free_splits: bool = False

    def __post_init__(self) -> None:
        for name in _VALUES:
            object.__setattr__(self, name, _checked(name, getattr(self, name)))
        object.__setattr__(self, "side_bets", _checked_side_bets(self.side_bets))
        object.__setattr__(self, "hit_split_aces", self.hit_split_aces or self.double_split_aces)
        _check_together(self)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read an optional preset and any overrides: "vegas S17 LS", or "6 decks, no DAS"."""
        if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
            raise BlackjackError(
                f'Rules are text of up to {_LONGEST_TEXT} characters, such as "vegas S17".'
            )
        return cls(**settings_of(standard_words(text)))

    @property
    def has_bets(self) -> bool:
        """False in a match, where each round is for a point."""
        return self.bet_limits is not None

    @property
    def has_hole_card(self) -> bool:
        return self.peek

    @property
    def pack(self) -> tuple[Card, ...]:
        """The cards of one deck."""
        return PACK_WITHOUT_TENS if self.no_tens else PACK

    @property
    def is_variant(self) -> bool:
        return any(_VARIANT_RULES(self))

    def __str__(self) -> str:
        return _in_words(self)

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


@lru_cache(maxsize=256)  # every save writes the rules
def _in_words(rules: Rules) -> str:
    words = [word_for(rule, rules) for rule in WORDS] + [str(bet) for bet in rules.side_bets]
    return " ".join(filter(None, words))


def word_for(rule: str, rules: Rules) -> str:
    for word, settings in WORDS[rule].items():
        if all(getattr(rules, name) == value for name, value in settings.items()):
            return word
    value = getattr(rules, rule)
    return f"{plain(value)}%" if rule == "penetration" else "-".join(map(plain, value))


def _checked(name: str, value: Any) -> Any:
    for meaning in _VALUES[name]:
        with suppress(ArithmeticError):  # a signalling NaN cannot even be compared
            if meaning == value:
                return meaning
    if name == "penetration":
        return _checked_penetration(value)
    if name == "bet_limits":
        return _checked_limits(value)
    raise BlackjackError(f"{name} must be {either(map(str, _VALUES[name]))}, not {quote(value)}.")


def _check_together(rules: Rules) -> None:
    if rules.peek and rules.natural_takes != "all":
        raise BlackjackError("natural_takes is for a deal with no hole card. Give peek=False too.")
    if rules.early_surrender != "never":
        if not rules.surrender:
            raise BlackjackError("early_surrender needs surrender=True too.")
        if rules.peek:
            raise BlackjackError(
                "Early surrender needs a deal with no hole card. Add OBO, which has the odds of "
                "a dealer who peeks."
            )
    for rule, word in VARIANT_WORDS.items():
        if getattr(rules, rule) and not (rules.peek and rules.has_bets):
            raise BlackjackError(f"{word} needs a dealer who peeks (PEEK), and a table with bets.")
    for pair, reason in CLASHES.items():
        if all(getattr(rules, rule) for rule in pair):
            one, other = (word_for(rule, rules) for rule in pair)
            raise BlackjackError(f"{one} does not go with {other}: {reason}.")
    if rules.side_bets and not rules.has_bets:
        raise BlackjackError("Side bets need a table with bets. Add its limits, such as 5-500.")


def _checked_side_bets(value: object) -> tuple[SideBet, ...]:
    if not isinstance(value, tuple | list):
        raise BlackjackError(f'side_bets must be a list such as ["PP"], not {quote(value)}.')
    bets = {bet.word: bet for bet in map(SideBet.parse, value)}
    if len(bets) < len(value):
        raise BlackjackError("A table offers each side bet once.")
    return tuple(bets[word] for word in KINDS if word in bets)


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


@lru_cache(maxsize=256)  # every move asks for its table's analysis
def rules_of_play(rules: Rules) -> Rules:
    """The rules less those that no value depends on, so that tables can share an analysis."""
    limits = (STEP, LARGEST_BET) if rules.is_variant else None  # a variant must have bets
    return replace(rules, penetration=None, bet_limits=limits, insurance=False, side_bets=())


def check_ordinary(rules: Rules, what: str) -> None:
    if words := [word for rule, word in VARIANT_WORDS.items() if getattr(rules, rule)]:
        raise BlackjackError(
            f"{what} for ordinary blackjack, and not for a table with {either(words)}."
        )


def as_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise BlackjackError(f"{quote(rules)} is not a Rules. Make one with Rules.parse().")
    return rules
