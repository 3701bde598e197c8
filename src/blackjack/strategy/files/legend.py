"""What a chart's own legend says its letters mean. It is heeded, or the chart is refused."""

import re
from collections import defaultdict

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.strategy.chart import CODES, LEGEND
from blackjack.strategy.files import words
from blackjack.strategy.files.entries import FileEntry, Prose

_MOVE = r"(?:hit|stand|stay|pass|split|double|surrender|do not|don't)\b"
_KEY = r"(?:[a-z]{1,2}|sur|surr|dbl|spl|std)(?:/[a-z]{1,2})?(?![\w'])"
_OPENING = re.compile(r"^\W*(?:(?:legend|key|codes?|abbreviations|actions|moves)\b\W*)?")
# "S = split" counts anywhere. With no sign, the key must open a clause or a line.
_KEY_FIRST = re.compile(
    rf"(?<![\w'/])(?!or|to)({_KEY}) ?(?:=>?|:|-+>|→|- )[ ,]*"
    rf"|(?:^|(?<=[,;.])) ?(?!or|to|if)({_KEY})[ ,(-]+(?={_MOVE})"
    rf"|^({_KEY}),+ ?(?=\w\w\w)"
)
_KEY_LAST = re.compile(rf"({_MOVE}[^;=()]{{0,60}}?) ?[=:(,] ?({_KEY})(?:\)|(?=$|[,;.]| or | and ))")
_FILLER = re.compile(r"\b(if not|if (allowed|possible|permitted|offered)|then|the|pair|late)\b")
_ABOUT_LABELS = re.compile(r"(hard|soft|pairs?)\b")  # as in "S = soft"
_IN_WORDS = LEGEND | {"D": "double", "R": "surrender", words.NO_SPLIT: "do not split"}


def is_legend(text: str) -> bool:
    """Whether a line explains a code, as "P,Split" and "Split = P" do."""
    text = _plain(text)
    return bool(_KEY_FIRST.search(text) or _KEY_LAST.match(text)) and not re.search(r"\d", text)


class Legend:
    def __init__(self, parts: list[FileEntry | Prose]) -> None:
        self._meanings: dict[str, list[tuple[int, str]]] = defaultdict(list)
        self._codes: dict[str, str] = {}
        self._notes: list[str] = []
        letters = {
            part.text for part in parts if isinstance(part, FileEntry) and len(part.text) < 3
        }
        for line, text, _ in (part for part in parts if isinstance(part, Prose) and part.text):
            definitions = _definitions(plain := _plain(text))
            for key, meaning in definitions:
                if not _ABOUT_LABELS.match(meaning):
                    self._meanings[key].append((line, meaning))
            if not definitions and letters & set(re.findall(r"\w+(?:'\w+)?", plain)):
                self._notes = [f"Line {line} is not read as a legend, which is like S = split."]

    def code(self, text: str) -> str:
        """What a cell that holds `text` means."""
        if text not in self._codes:
            self._codes[text] = self._defined(text) or self._usual(text)
        return self._codes[text]

    def notes(self) -> list[str]:
        changed = [
            f"{text.upper()} means {_IN_WORDS[code]}"
            for text, code in self._codes.items()
            if code[0] != (words.code(text) or " ")[0]
        ]
        return self._notes + ([f"By the chart's legend, {'; '.join(changed)}."] if changed else [])

    def _defined(self, key: str) -> str:
        known = ""
        for number, meaning in self._meanings[key]:
            place = f" on line {number}" if number else ""
            says = f"The legend{place} says that {quote(key)} is {quote(meaning)}"
            if not (code := _understood(meaning, words.code(key) or "")):
                raise BlackjackError(
                    f"{says}, which is not one move for certain. Write it like 'stand' or "
                    "'double, else hit', or remove the legend if the letters are the usual ones."
                )
            if not (code.startswith(known) or known.startswith(code)):
                raise BlackjackError(f"{says}, and elsewhere that it is {_IN_WORDS[known]}.")
            known = max(known, code, key=len)
        return known

    def _usual(self, text: str) -> str:
        code = words.code(text)
        if not code:
            raise BlackjackError(f"{_why_no_move(text)}. Write {either(CODES)}, or a move's name.")
        if len(code) == 2 and re.fullmatch(r"\w\W*\w", text):
            for letter in (text[0], text[-1]):
                if (self._defined(letter) or letter)[0].lower() != letter:
                    raise BlackjackError(
                        f"The legend gives {quote(letter)} a meaning of its own, "
                        f"so it must explain {quote(text)} too."
                    )
        return code


def _plain(text: str) -> str:
    return _OPENING.sub("", re.sub(" *, *", ",", words.plain(text).replace("’", "'")))


def _definitions(text: str) -> list[tuple[str, str]]:
    """Each key in a line, with the words that explain it."""
    if _KEY_LAST.match(text):
        return [(key, meaning) for meaning, key in _KEY_LAST.findall(text)]
    keys = list(_KEY_FIRST.finditer(text))
    ends = [key.start() for key in keys[1:]] + [len(text)]
    definitions = []
    for key, end in zip(keys, ends, strict=False):
        clause = re.split("[;.](?! ?(?:else|otherwise))", text[key.end() : end])[0]
        definitions.append((key[1] or key[2] or key[3], clause.strip(" ,/")))
    return definitions


def _understood(meaning: str, usual: str) -> str | None:
    meaning = re.sub(rf"\((?![^)]*{_MOVE})[^)]*\)", "", meaning)  # as in "hit (take a card)"
    meaning = " ".join(_FILLER.sub("", meaning).split())
    if re.fullmatch("(do not|don't|never|no) split", meaning):
        return words.NO_SPLIT
    code = words.code(meaning)
    if code in ("H", "S") and usual[:1] in words.PLAIN_CODES:
        return None  # "D: hit" may well be what to do where doubling is not allowed
    return usual if code and usual.startswith(code) else code


def _why_no_move(text: str) -> str:
    if not text:
        return "The cell is empty"
    if re.sub(r"\W", "", text) in ("yn", "ph", "pd", "ps"):
        return f"{quote(text)} is not a move, but a choice that depends on the table's rules"
    return f"{quote(text)} is not a move, and private codes are not guessed"
