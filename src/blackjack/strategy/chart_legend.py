"""What a chart file's own legend says its letters mean.

It is heeded, or the chart is refused. Where its words are unknown, as in another language, a letter
keeps its usual meaning if the chart itself bears that out.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.strategy import chart_words as words
from blackjack.strategy.chart import CODES, LEGEND, Cell
from blackjack.strategy.chart_evidence import bears_out

_PHRASES = {
    words.NO_SPLIT: r"(?:do not|don't|dont|never|no) split",
    "H": r"hit(?:s|ting)?|draw|twist|take (?:a|another|one more) card",
    "S": r"stand(?:s|ing)?|stay|stick|pass|hold|(?:take )?no more cards",
    "P": r"split(?:s|ting)?",
    "D": r"doubl(?:es?|ing)(?:[ -]down)?",
    "R": r"surrender(?:s|ing)?|give up|fold",
}
_MOVE = "(?:" + "|".join(_PHRASES.values()) + r")\b"
_NAMED_MOVE = re.compile("|".join(rf"\b(?P<{c}>{ways})\b" for c, ways in _PHRASES.items()))
_CONDITION = re.compile(r"\b(if|else|otherwise|or|when|unless|not|cannot|can't)\b|/")
_FILLER = re.compile(
    r"\b(if|else|otherwise|or|and|then|not|allowed|possible|permitted|offered|available"
    r"|the|your|pair|hand|cards|yes|no|late)\b|[\W_]"
)
_NOT_ABOUT_MOVES = re.compile(r"(hard|soft|pairs?)\b")  # as in "S = soft", which explains a label

_KEY = r"[a-z]{1,4}(?:/[a-z]{1,2})?"
_USUAL_KEYS = {code.lower() for code in (*CODES, *words.PLAIN_CODES)} | {"y", "n"}
_OPENING = re.compile(r"^\W*(?:(?:legend|key|codes?|abbreviations|actions|moves)\b\W*)?")
_MEANS = re.compile(r" ?(?:=>?|:|-+>|→|-+ |(?:means|stands for|denotes|indicates)\b)[ ,]*(?:to )?")
_MAY_MEAN = re.compile(rf" ?(?:[-(]|(?:is|for|is for) (?:to )?)(?={_MOVE})")
_IN_A_LIST = re.compile(rf"[ ,]+(?={_MOVE})")
_IN_A_TABLE = re.compile(rf" ?,[ ,]*| (?={_MOVE})")
_LONGEST_MEANING = 200

_Prose = list[tuple[int | None, str]]


def is_legend(text: str) -> bool:
    """Whether a line opens by explaining a code, as "P,Split" and "Split = P" do."""
    text = _OPENING.sub("", _plain(text[:_LONGEST_MEANING]))
    key = r"(?:[a-z]{1,2}|sur|surr|dbl|spl|std|yes)(?:/[a-z]{1,2})?\b"
    if re.match(rf"{_MOVE}[^\d=:]*[,=:(] ?{key}\W*$", text):
        return len(text.split(",")) < 6  # more is a row of moves that has lost its label
    return bool(re.match(rf"{key}(?: ?[=:]|\W+{_MOVE})", text))


class Legend:
    def __init__(self, prose: _Prose, used: Mapping[str, set[Cell]]) -> None:
        """`used` has the cells in which each text stands."""
        self._used = used
        self._keys = _USUAL_KEYS | {text for text in used if _can_be_key(text)}
        self._meanings: dict[str, dict[str, int | None]] = defaultdict(dict)
        self._codes: dict[str, str] = {}
        self._unknown: dict[str, str] = {}  # by key, what the legend says in words unknown to us
        self._inferred: list[str] = []
        lines = [(number, _plain(text)) for number, text in prose]
        for number, text in (*lines, *self._in_two_lines(lines)):
            for key, meaning in self._definitions(text):
                self._meanings[key].setdefault(_first_clause(meaning), number)

    def code(self, text: str) -> str:
        """What a cell that holds `text` means."""
        if text not in self._codes:
            self._codes[text] = self._defined(text) or self._usual(text)
            self._check_against_chart(text)
        return self._codes[text]

    def notes(self) -> list[str]:
        changed = [
            f"{text.upper()} means {_in_words(code)}"
            for text, code in self._codes.items()
            if code[0] != (words.code(text) or " ")[0]
        ]
        notes = [f"By the chart's legend, {'; '.join(changed)}."] if changed else []
        if self._inferred:
            notes.append(
                "The legend has words that are not known. Going by where the letters stand in the "
                f"chart, {'; '.join(self._inferred)}."
            )
        return notes

    def _check_against_chart(self, text: str) -> None:
        code = self._codes[text]
        # What is said of D holds for Dh too, unless Dh has an explanation of its own.
        key = text[0] if text not in self._meanings and _is_two_letters(text, code) else text
        if says := self._unknown.get(key):
            if not bears_out(code, self._used[text]):
                raise BlackjackError(
                    f"{says}, which is not a known word for a move, and the chart does not use "
                    f"{quote(text)} as it would '{_in_words(code)}'. Write the legend in English, "
                    "like 'stand' or 'double, else hit'."
                )
            self._inferred.append(f"{text.capitalize()} is taken as {_in_words(code)}")

    def _defined(self, key: str) -> str | None:
        known = ""
        for meaning, number in self._meanings.get(key, {}).items():
            if not _FILLER.sub("", meaning) or _NOT_ABOUT_MOVES.match(meaning):
                continue
            place = f" on line {number}" if number else ""
            says = f"The legend{place} says that {quote(key)} is {quote(meaning)}"
            usual = words.code(key) or ""
            code = _understood(meaning, usual)
            if not code and usual and _is_unknown(meaning, usual):
                self._unknown.setdefault(key, says)
                continue
            if not code:
                raise BlackjackError(
                    f"{says}, which is not one move for certain. Write it like 'stand' or "
                    "'double, else hit', or remove the legend if the letters are the usual ones."
                )
            if not (code.startswith(known) or known.startswith(code)):
                raise BlackjackError(f"{says}, and elsewhere that it is {_in_words(known)}.")
            known = max(known, code, key=len)
        return known or None

    def _usual(self, text: str) -> str:
        code = words.code(text)
        if not code:
            raise BlackjackError(f"{_why_no_move(text)}. Write {either(CODES)}, or a move's name.")
        if _is_two_letters(text, code):
            for letter in (text[0], text[-1]):
                if (self._defined(letter) or letter)[0].lower() != letter:
                    raise BlackjackError(
                        f"The legend gives {quote(letter)} a meaning of its own, "
                        f"so it must explain {quote(text)} too."
                    )
        return code

    def _definitions(self, text: str) -> Iterator[tuple[str, str]]:
        """Each key in a line, with the words that explain it."""
        text = _OPENING.sub("", text)
        keys = [
            found
            for found in re.finditer(rf"(?<![\w'/])(?<!\w[.(]){_KEY}(?![\w'/])", text)
            if found[0] in self._keys
            or (_can_be_key(found[0]) and text.startswith(("=", " =", ":"), found.end()))
        ]
        if not keys:
            return
        edges = [0, *(edge for key in keys for edge in key.span()), len(text)]
        gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        if _meanings_come_first(gaps):
            for key, before in zip(keys, gaps, strict=False):
                yield key[0], re.sub(r"^\W*(and |or )?", "", before)
            return
        # In a sentence such as "if you see D, hit", the comma defines nothing.
        is_list = (not gaps[0] and keys[0][0] in self._keys) or len(keys) > 2
        for key, after in zip(keys, gaps[1:], strict=True):
            link = _MEANS.match(after) or _MAY_MEAN.match(after)
            if not link and is_list:
                link = (_IN_A_LIST if gaps[0] else _IN_A_TABLE).match(after)
            if link and after[link.end() :][:1].isalpha():
                yield key[0], after[link.end() :]

    def _in_two_lines(self, lines: _Prose) -> Iterator[tuple[int | None, str]]:
        """Definitions from a line of keys above or below a line of meanings."""
        cells = [(number, re.findall(r"[^, ][^,]*", text)) for number, text in lines]
        for (number, upper), (_, lower) in pairwise(cells):
            for keys, meanings in ((upper, lower), (lower, upper)):
                listed = len(keys) == len(meanings) and all(re.match(_MOVE, m) for m in meanings)
                if listed and all(key.strip() in self._keys for key in keys):
                    yield number, "; ".join(map("{} = {}".format, keys, meanings))


def _plain(text: str) -> str:
    text = text.lower().replace("’", "'")
    # "(S)plit" and "s**P**lit" mark the key inside its meaning.
    text = re.sub(r"(?<!\w)(\w{0,8})(?:\(|\[|\*\*)(\w)(?:\)|\]|\*\*)(\w+)", r"\2 = \1\2\3", text)
    text = re.sub(r"[*_`\"“”‘\[\]]|(?<!\w)'|'(?!\w)", "", text)
    return " ".join(re.sub("[‐-―−]", "-", re.sub(r"[|\t]", ",", text)).split())


def _can_be_key(text: str) -> bool:
    return bool(re.fullmatch(_KEY, text)) and not re.fullmatch(f"{_MOVE}|yes|no", text)


def _meanings_come_first(gaps: list[str]) -> bool:
    """Whether the text around the keys reads "split = S" or "split (S)", and not "S = split"."""
    before = gaps[0][-_LONGEST_MEANING:]
    if _MEANS.match(gaps[1]) or not _NAMED_MOVE.search(before):
        return False
    if re.search(rf"{_MOVE} ?[=(] ?$", before):
        return True
    ends_with_key = not re.search(r"\w", gaps[-1])
    return ends_with_key and all(re.search(r"[-,=:(] ?$", gap[-2:]) for gap in gaps[:-1])


def _first_clause(meaning: str) -> str:
    clause = re.split(r"[;.](?! ?(?:else|otherwise|if)\b)", meaning[:_LONGEST_MEANING])[0]
    return clause.strip(" ,=:(-")


def _understood(meaning: str, usual: str) -> str | None:
    """The code that `meaning` describes. Loose words may confirm the `usual` one, not change it."""
    meaning = re.sub(r"(doubl\w+ )?after (a )?split\w*|\bdas\b", "das", meaning)
    moves = "".join(dict.fromkeys(str(move.lastgroup) for move in _NAMED_MOVE.finditer(meaning)))
    code = moves.capitalize()
    is_code = code in (*CODES, *words.PLAIN_CODES, words.NO_SPLIT)
    conditional = bool(_CONDITION.search(meaning))
    if not moves:
        return usual if words.code(meaning) in (usual, usual[:1]) else None  # as in "D = dbl"
    if moves[0] == usual[:1]:
        if is_code and len(moves) == 2 and (conditional or words.code(meaning)):
            return code
        return usual if not conditional or set(moves) <= set(usual.upper()) else None
    if set(moves) == set(usual.upper()):  # "stand, if you may not double"
        return usual
    # "D: hit" could well be what to do where doubling is not allowed.
    only_a_fallback = code in ("H", "S") and usual[:1] in words.PLAIN_CODES
    depends = code in ("H", "S", "P", words.NO_SPLIT) and re.search(
        r"\b(if|not(?! split))\b", meaning
    )
    exact = is_code and not _FILLER.sub("", _NAMED_MOVE.sub("", meaning))
    return code if exact and not only_a_fallback and not depends else None


def _is_unknown(meaning: str, usual: str) -> bool:
    """Whether `meaning` has words that we do not know, and none that speak against `usual`."""
    named = {move.lastgroup for move in _NAMED_MOVE.finditer(meaning)}
    other_words = _FILLER.sub("", _NAMED_MOVE.sub("", meaning))
    return bool(other_words) and named <= set(usual.upper()) and not words.code(meaning)


def _is_two_letters(text: str, code: str) -> bool:
    return len(code) == 2 and bool(re.fullmatch(r"\w\W*\w", text))


def _in_words(code: str) -> str:
    return (LEGEND | {"D": "double", "R": "surrender", words.NO_SPLIT: "do not split"})[code]


def _why_no_move(text: str) -> str:
    if not text:
        return "The cell is empty"
    if re.sub(r"\W", "", text) in ("yn", "ph", "pd", "ps"):
        return f"{quote(text)} is not a move, but a choice that depends on the table's rules"
    return f"{quote(text)} is not a move, and private codes are not guessed"
