"""Rules as people write them, put into the standard words of rule_words.py.

Text is read from left to right, taking the longest phrase that fits. A word that no phrase covers
is passed on, to be refused: were it skipped, "surrender early" would be read as "surrender".

In a pattern, case does not matter, and a space stands for a space, a hyphen or nothing.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache, partial
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import CENT, CURRENCY, EXACT, money, plain
from blackjack.engine.rule_words import (
    DOUBLING_RANGES,
    assumed_with,
    has_doubling_word,
    has_preset,
    settings_of,
)
from blackjack.engine.side_bets import KINDS

Found = re.Match[str]

_NUMBER = r"(\d{1,12}(?:\.\d{1,12})?|\.\d{1,12})"
_SIGN = f"(?:{CURRENCY})"
_AMOUNT = rf"(?:{_SIGN}\s?)?((?:\d{{1,3}}(?:,\d{{3}})+|\d+)(?:\.\d+)?|\.\d+)(?:\s?{_SIGN})?"
_TO = r"\s?(?:-to-|-|to)\s?"
_AND = r"\s?(?:[-,/&]|,?\s?(?:or|and))\s?"
_DECKS = "(?:deck|pack)s?"
_PERCENT = rf"{_NUMBER}\s?(?:%|per cent)"
_DEALT = "(?:dealt|(?:deck )?pen(?:etration)?)"
_DEALER = "(?:dealer )?(?:must )?"
_DOUBLE = "(?:doubles?|doubling)(?: down)?"
_DOUBLE_ON = f"(?:do?|{_DOUBLE}:?)(?: only)?(?: on)?(?: hard)?"
_SPLIT = "split(?:s|ting)?"
_PAYOUT = "pay (?:out|off)s?"
_PAYS = f"(?:(?:blackjacks?|bj|naturals?)(?: pays?| {_PAYOUT})?|pays|{_PAYOUT}):?"
_SURRENDER = "sur(?:r|render)?"
_SEVENTEEN = "17(?:'?s)?(?: or (?:more|higher|above))?"
_CUT = "cuts?(?: off)?:?"
_ALONE = rf"(?!(?:/|{_TO})\d)"  # the number before this does not begin a fraction or a range
_PAY_TABLE = r"(\d+(?:[-/]\d+){2,})"  # two numbers would be bet limits
_SIDE_BETS = {word: f"(?:{kind.spelling})" for word, kind in KINDS.items()}


def _switch(on: str, off: str, *names: str) -> list[tuple[str, str]]:
    """The ways to say that a table has, or has not, the rule with these names."""
    name = f"(?:{'|'.join([*names, on])})"
    allowed = "(?:allowed|offered|permitted|available)"
    return [
        (on, rf"(?:(?:can|may) )?{name}(?:\s?[:=]?(?: is)? (?:yes|{allowed}))?"),
        (off, f"(?:no|not|without|cannot|can't|may not) {name}(?: {allowed})?"),
        (off, rf"{name}(?:\s?[:=] no|:?(?: is)? not {allowed})"),
        # This "no" must end its clause: in "DAS no surrender" it belongs further on.
        (off, rf"{name} no(?=\s?(?:[,;]|$))"),
    ]


# A standard word, and a way to write it besides the word itself.
_SPELLINGS = [
    ("", "and|with|the|game|table|rules|shoe|blackjack|bj"),
    ("vegas", "las vegas"),
    ("classic", "classic"),
    ("atlantic-city", "atlantic(?: city)?|ac"),
    ("single-deck", "single deck|sd"),
    ("european", "euro(?:pe)?"),
    ("british", "britain|uk|london"),
    ("side-bets", "side bets"),
    ("2D", "double deck|dd"),
    # A felt often says these, which are so at every table.
    ("", f"{_DEALER}(?:hits?|draws?)(?: on| to)?(?: all)? 16(?:'?s)?(?: or (?:less|under|below))?"),
    ("", f"{_DEALER}(?:stands?|stays?)(?: on)?(?: a| all)? hard {_SEVENTEEN}"),
    ("H17", f"{_DEALER}(?:h|(?:hits?|draws?)(?: on| to)?(?: a| all)? (?:soft|s)) 17(?:'?s)?"),
    (
        "S17",
        f"{_DEALER}(?:s|(?:stands?|stays?)(?: on)?(?: a| all| any)?(?: soft| s)?) {_SEVENTEEN}",
    ),
    ("S17", f"{_DEALER}(?:does not|doesn't) hit(?: on)? soft 17"),
    ("1:1", f"{_PAYS} even money|(?:even money|1-1) {_PAYOUT}|1(?:/| to )1(?: {_PAYOUT})?"),
    ("DA2", f"doa2?|da|{_DOUBLE_ON} any(?:thing|(?: first)? 2(?: cards)?)?"),
    ("D9", f"{_DOUBLE_ON} 9(?:{_TO}11|{_AND}10{_AND}11)(?: only)?"),
    ("D10", f"{_DOUBLE_ON} 10(?:{_TO}|{_AND})11(?: only)?"),
    ("D9", f"9{_TO}11 only|9{_AND}10{_AND}11(?: only)?"),
    ("D10", f"10{_TO}11 only|10(?:/| or | and )11(?: only)?"),
    ("9-11", f"9{_TO}11"),
    ("10-11", f"10{_TO}11"),
    ("ND", f"no {_DOUBLE}"),
    *_switch("DAS", "NDAS", f"{_DOUBLE} after(?: a)? {_SPLIT}", "ds", "ddas"),
    ("NDAS", "nds|nddas"),
    ("SPL0", f"no {_SPLIT}"),
    ("SPL1", f"no re {_SPLIT}|nrs|{_SPLIT}(?: only)? once(?: only)?"),
    ("SPL2", f"{_SPLIT} twice"),
    *_switch("RSA", "NRSA", f"re {_SPLIT}(?: of)? aces"),
    ("NRSA", f"{_SPLIT} aces(?: only)? once"),
    *_switch("HSA", "NHSA", "(?:hit(?:ting)?|draw(?:ing)? to) split aces"),
    ("NHSA", "1 card (?:to|on) split aces|split aces (?:get|receive)(?: only)? 1 card(?: only)?"),
    *_switch("LS", "NS", f"(?:late )?{_SURRENDER}", "lsr"),
    ("NS", "nsr|nls"),
    *_switch("PEEK", "ENHC", f"{_DEALER}peeks?(?: for (?:blackjack|bj))?", "hole card"),
    ("ENHC", "nhc|european no hole card|dealer (?:does not|doesn't) peek"),
    *_switch("INS", "NINS", f"insurance(?:(?: pays)? 2(?:[:/]|{_TO})1)?"),
    ("INS", f"2(?:[:/]|{_TO})1 insurance"),
    ("CSM", "continuous shuffl(?:er?|ing)(?: machine)?|shuffled? (?:after )?every (?:hand|round)"),
    ("NOBET", "no bet(?:s|ting)?"),
    ("ES", f"esr|(?:full )?early {_SURRENDER}"),
    ("ES10", rf"(?:es|early {_SURRENDER}) (?:against|vs?\.?)(?: a)? (?:10|t)s?"),
    ("OBO", "(?:lose )?(?:original|opening|initial) bets? only"),
    ("OBBO", "original (?:and|&) bust(?:ed)? bets only"),
    ("spanish", "spanish(?: 21)?|sp21"),
    ("free-bet", "free bet"),
    ("NO10", "no 10'?s?|no tens|48 card decks?|spanish decks?"),
    ("21W", "(?:player(?:'s)? )?21 (?:always wins|wins)"),
    ("BONUS", "bonus(?:es| 21'?s?| hands| payouts)?"),
    ("DAN", f"{_DOUBLE_ON} any number of cards"),
    ("DDR", f"(?:{_DOUBLE} )?rescue|{_SURRENDER} after(?: a)? {_DOUBLE}"),
    ("P22", "push(?:es)?(?: on)? 22|(?:dealer(?:'s)? )?22 (?:push(?:es)?|ties)"),
    ("FD", f"free {_DOUBLE}"),
    ("FS", f"free {_SPLIT}"),
    ("DSA", f"{_DOUBLE}(?: after| on)? {_SPLIT} aces"),
    ("BB+1", r"busted bets? (?:\+|plus) 1|bb\s?\+\s?1"),
    *((word, f"{name}(?: side bet)?") for word, name in _SIDE_BETS.items()),
]

# When rule_words.py learns one of these, take it out of here, and its spellings are ready.
_NOT_SUPPORTED = {"BB+1": "Busted bets plus one"}
_OTHER_GAMES = {
    "pontoon": "Pontoon",
    "switch": "Blackjack Switch",
    "double exposure": "Double Exposure",
    "double attack": "Double Attack",
    "super fun(?: 21)?": "Super Fun 21",
    "zappit": "Zappit",
}


def _decks_dealt_of(found: Found) -> str:
    dealt, packs = Decimal(found[1]), Decimal(found[2])
    if not dealt < packs <= 8 or packs != int(packs):
        raise BlackjackError(
            f"{quote(found[0])} is not a payout, such as 3/2, or the decks dealt, such as 4.5/6. "
            "Bet limits are written like 5-500."
        )
    return f"{int(packs)}D {_share(dealt, packs)}"


def _payout(found: Found) -> str:
    return f"{found[1]}:{found[2]}"


def _pay_table(word: str, found: Found) -> str:
    return f"{word}={found[1].replace('/', '-')}"


def _limits(found: Found) -> str:
    return _as_limits(_amount(found[1]), _amount(found[2]))


def _as_limits(least: Decimal, most: Decimal) -> str:
    word = f"{plain(least)}-{plain(most)}"
    return f"${word}" if word in DOUBLING_RANGES else word


def _amount(text: str) -> Decimal:
    return Decimal(text.replace(",", ""))


def _decks_and_cut(found: Found) -> str:
    """If both numbers are called decks, the larger is the shoe, whichever comes first."""
    packs, cut = Decimal(found[1]), Decimal(found[2])
    if found[3] and cut > packs:
        packs, cut = cut, packs
    if cut >= packs:
        raise BlackjackError(f"{quote(found[0])} leaves no cards to deal.")
    return f"{plain(packs)}D {_share(EXACT.subtract(packs, cut), packs)}"


def _share(part: Decimal, whole: Decimal | int) -> str:
    """To two places, which is a fiftieth of a card in the largest shoe."""
    return f"{plain(EXACT.quantize(EXACT.divide(EXACT.multiply(part, 100), whole), CENT))}%"


# Spellings with numbers in them. Of two that fit equally, the earlier wins: 3/2 is a payout.
_FORMULAS: dict[str, Callable[[Found], str]] = {
    rf"(\d+) (?:d|{_DECKS})": lambda found: f"{found[1]}D",
    rf"{_DECKS}\s?[:=]\s?(\d+)": lambda found: f"{found[1]}D",
    rf"(?:{_PAYS} )?(\d+)\s?:\s?(\d+)(?: {_PAYOUT})?": _payout,
    rf"{_PAYS} (\d+)(?:/|{_TO})(\d+)": _payout,
    **{
        rf"({win})(?:/|{_TO})({bet})(?: {_PAYOUT})?": _payout
        for win, bet in [(3, 2), (6, 5), (7, 5), (2, 1)]
    },
    r"spl(\d+)": lambda found: f"SPL{found[1]}",
    "sp([1-4])": lambda found: f"SPL{int(found[1]) - 1}",
    f"(?:re )?{_SPLIT}(?: up)?(?: to)? ([1-9]) hands": lambda found: f"SPL{int(found[1]) - 1}",
    f"(?:re )?{_SPLIT}(?: up)? to 4": lambda _: "SPL3",  # a smaller number might count splits
    rf"{_SPLIT}(?: up to)? (\d) times": lambda found: f"SPL{found[1]}",
    "rsa([34])": lambda found: f"RSA SPL{int(found[1]) - 1}",
    f"re {_SPLIT} aces(?: up)? to ([34]) hands": lambda found: f"RSA SPL{int(found[1]) - 1}",
    r"(\d+) (?:cc|cards? (?:charl(?:ie|ey)|trick))(?: rule| wins)?": lambda found: f"{found[1]}CC",
    **{
        rf"{name}\s?(?:[=:]|\s?pays?|\s)\s?{_PAY_TABLE}": partial(_pay_table, word)
        for word, name in _SIDE_BETS.items()
    },
    f"{_PERCENT}(?: {_DEALT})?": lambda found: f"{found[1]}%",
    rf"{_DEALT}:?\s?{_PERCENT}": lambda found: f"{found[1]}%",
    f"{_PERCENT} cut off": lambda found: _share(EXACT.subtract(100, Decimal(found[1])), 100),
    rf"(?:{_DEALT}:? )?{_NUMBER}(?:/| (?:out )?of ){_NUMBER}(?: decks)?(?: {_DEALT})?": (
        _decks_dealt_of
    ),
    f"{_NUMBER} {_DECKS} {_CUT} {_NUMBER}{_ALONE}( {_DECKS})?": _decks_and_cut,
    rf"(?:(?:bets?|(?:bet )?limits?):?\s?)?{_AMOUNT}{_TO}{_AMOUNT}(?: bets| limits?)?": _limits,
}
# These give the decks dealt, from their number and the decks in the shoe.
_DEPTHS: dict[str, Callable[[Decimal, int], Decimal]] = {
    f"{_NUMBER} {_DECKS} dealt": lambda decks, packs: decks,
    f"{_NUMBER}(?: {_DECKS})? cut(?: off)?": lambda decks, packs: EXACT.subtract(packs, decks),
    f"{_CUT} {_NUMBER}{_ALONE}(?: {_DECKS})?": lambda decks, packs: EXACT.subtract(packs, decks),
}
# These give one of the two bet limits.
_ONE_LIMIT = {
    pattern: limit
    for limit, name in {"minimum": "min(?:imum)?", "maximum": "max(?:imum)?"}.items()
    for pattern in (rf"{name}\.?(?: bets?)?:? {_AMOUNT}", f"{_AMOUNT} {name}(?: bets?)?")
} | {f"(?={_SIGN}){_AMOUNT} (?:table|game)": "minimum"}

# What a phrase is read as, where the writer may well have meant something else.
_NOTES = {
    "1-1": "bet limits; a blackjack that pays even money is 1:1",
    r"single\s?deck|sd": "the preset single-deck, which sets more than the decks; one deck is 1D",
}

_NUMBERS = {
    word: str(number)
    for number, word in enumerate("one two three four five six seven eight nine ten".split(), 1)
} | {"eleven": "11", "seventeen": "17"}
_PUNCTUATION = str.maketrans("–—−’", "---'")
_GROUPED_LIMITS = re.compile(r"(?<![\w:.])\d{1,3}(,\d{3})*(\.\d+)?-\$?\d{1,3}(,\d{3}\b)*")
_BETWEEN = r"[\s,/;|()&]"
# A hyphen may follow a phrase or stand alone, but not begin one: "-LS" may mean no surrender.
_GAP = re.compile(rf"(?:(?<=.)[-.])?(?:{_BETWEEN}|-\s)*")
_END = rf"(?=$|{_BETWEEN}|-|\.(?!\d))"
_ANY_WORD = re.compile(rf".+?(?=$|{_BETWEEN})")
_WORDS = {pattern: word for word, pattern in _SPELLINGS} | {
    re.escape(word): word for word, _ in _SPELLINGS if word
}


class _Reading(NamedTuple):
    words: list[str]
    assumed_limit: str = ""
    """In words, if only the other one was given."""


def standard_words(text: str) -> list[str]:
    return _read(text).words


def notes_on(text: str) -> list[str]:
    """For rules that can be read: what may not mean what its writer meant, and what was assumed."""
    words, assumed_limit = _read(text)
    notes = _doubts(text)
    assumed = assumed_with(words)
    if has_doubling_word(words) and (assumed or has_preset(words)):
        notes += [
            f"{word} is read as bet limits, as another word says what may be doubled."
            for word in words
            if word in DOUBLING_RANGES
        ]
    if assumed_limit and not has_preset(words):
        assumed.append(assumed_limit)
    if assumed:
        notes.append(f"Assumed, as at the Vegas table: {', '.join(assumed)}.")
    return notes


def _doubts(text: str) -> list[str]:
    if not re.search("|".join(_NOTES), _tidied(text), re.IGNORECASE):
        return []  # reading the phrases would slow every start
    return [
        f"{found[0]} is read as {note}."
        for _, found in _phrases(text)
        for pattern, note in _NOTES.items()
        if re.fullmatch(pattern, found[0], re.IGNORECASE)
    ]


def _read(text: str) -> _Reading:
    # Standard words come first: they are quick, and no spelling can then change their meaning.
    ungrouped = _GROUPED_LIMITS.sub(lambda limits: limits[0].replace(",", ""), text)
    words = re.findall(r"[^\s,/]+", ungrouped)
    with suppress(BlackjackError):
        settings_of(words)
        return _Reading(words)
    return _read_phrases(text)


def _read_phrases(text: str) -> _Reading:
    words, depths = [], []
    limits: dict[str, Decimal] = {}
    for pattern, found in _phrases(text):
        if pattern in _OTHER_GAMES:
            raise BlackjackError(f"{_OTHER_GAMES[pattern]} is another game, and is not supported.")
        if pattern in _DEPTHS:
            depths.append((_DEPTHS[pattern], Decimal(found[1])))
        elif limit := _ONE_LIMIT.get(pattern):
            if limits.setdefault(limit, _amount(found[1])) != _amount(found[1]):
                raise BlackjackError(f"There are two {limit} bets. Keep one.")
        elif pattern in _FORMULAS:
            words += _FORMULAS[pattern](found).split()
        else:
            words += _WORDS.get(pattern, found[0]).split()
    for word in words:
        if word in _NOT_SUPPORTED:
            raise BlackjackError(f"{_NOT_SUPPORTED[word]} ({word}) is not supported.")
    table = settings_of(words)
    words += [_share(dealt(decks, table["packs"]), table["packs"]) for dealt, decks in depths]
    return _with_limits(words, limits, table["bet_limits"]) if limits else _Reading(words)


def _with_limits(
    words: list[str], given: dict[str, Decimal], usual: tuple[Decimal, Decimal] | None
) -> _Reading:
    """The limit that is not given stays as the table has it, or else as `vegas` does."""
    usual = usual or settings_of([])["bet_limits"]
    limits = dict(zip(("minimum", "maximum"), usual, strict=True)) | given
    assumed = "".join(f"{name} bet {money(limits[name])}" for name in limits.keys() - given.keys())
    if assumed and limits["minimum"] > limits["maximum"]:
        raise BlackjackError(f"This table has the {assumed}. Give both bet limits, as in 25-1000.")
    word = _as_limits(*limits.values())
    return _Reading(words) if word in words else _Reading([*words, word], assumed)


def _tidied(text: str) -> str:
    text = " ".join(text.translate(_PUNCTUATION).split())
    return re.sub("[a-zA-Z]+", lambda word: _NUMBERS.get(word[0].lower(), word[0]), text)


def _phrases(text: str) -> Iterator[tuple[str, Found]]:
    """Each phrase with the pattern that it fits, which is empty for a word that fits none."""
    text, place = _tidied(text), 0
    while True:
        gap = _GAP.match(text, place)
        place = gap.end() if gap else place
        fits = [(name, found) for name, each in _patterns() if (found := each.match(text, place))]
        if fits:
            pattern, found = max(fits, key=lambda fit: fit[1].end())
        elif word := _ANY_WORD.match(text, place):
            pattern, found = "", word
        else:
            return
        yield pattern, found
        place = found.end()


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Compiled on first use, as standard words need none of them."""
    return [
        (pattern, re.compile(f"(?:{pattern.replace(' ', '[ -]?')}){_END}", re.I | re.ASCII))
        for pattern in (*_WORDS, *_OTHER_GAMES, *_FORMULAS, *_DEPTHS, *_ONE_LIMIT)
    ]
