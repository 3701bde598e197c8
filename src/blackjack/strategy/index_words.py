"""The ways in which people write one index play: as cells, or as a sentence."""

import re
from collections.abc import Mapping

from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.moves import DECLINE, HIT, INSURE, SPLIT, STAND, Action
from blackjack.strategy import chart_words
from blackjack.strategy.chart import ALL_ROWS, CODES, size_of, without_size
from blackjack.strategy.indices import INSURANCE_ROW, LARGEST_INDEX, Index

_INSURANCE = r"(?:take )?ins(?:urance|ure)?"
_INSURANCE_MOVES = {
    INSURE: rf"{_INSURANCE}|i|take|buy|y|yes",
    DECLINE: r"decline|n|no|no insurance|(do not|don't) insure",
}
_MOVE = r"(?:hit|stand|stay|double(?: down)?|split|surrender|insure|take|decline)"
_HAND = re.compile(
    rf"(?:\d+[.)] |[-*•] )?(?:(?P<first>{_MOVE}) (?:on |with )?)?"
    rf"(?:(?P<insurance>{_INSURANCE})(?: against an ace| vs?\.? a(?:ce)?)?"
    r"|(?P<hand>.+?) ?(?:against|versus|vs?\.?) ?(?:an? (?=[2-9]|10|ten|ace))?"
    r"(?P<upcard>10|11|ten|ace|[2-9tajqk]))\b"
)
_PLAY = re.compile(
    rf"[ :,=]*(?P<move>{_MOVE})? ?(?:at|if|when|from|@)? ?(?:a |the )?"
    r"(?:tc|rc|(?:true |running )?count)? ?(?:of |is )?"
    r"(?P<index>(?:[<>]=?|[≤≥]|below|under|above|over)? ?[-+]?\d[\d.]*\+?(?: (?:or|and) \w+)??)"
    rf"[ :,;]*(?P<last>{_MOVE})?(?:[ ,;]*(?:and )?(?:otherwise|else) (?P<other>{_MOVE}))?"
    r"\.?(?: \(.*\))?"
)
# Whether the move is for the higher counts, and what to add for the count at which it changes.
_SIDES = {
    r"(?:>=|≥)? ?N\+?|N (?:or|and) (?:more|higher|above|over|up|greater)": (True, 0),
    r"(?:>|above|over) ?N": (True, 1),
    r"(?:<|below|under) ?N": (False, 0),
    r"(?:<=|≤) ?N|N (?:or|and) (?:less|lower|below|under)": (False, 1),
}


def cells_of_sentence(text: str) -> dict[str, str] | None:
    """From "16 v 10: stand at 0 or more". None if it does not begin with a hand."""
    hand = _HAND.match(text)
    if not hand or not (hand["insurance"] or rows_of(hand["hand"])):
        return None
    play = _PLAY.fullmatch(text, hand.end())
    if not play:
        raise BlackjackError('Write a play like "16 v 10: stand at 0 or more".')
    return {
        "hand": hand["insurance"] or hand["hand"],
        "upcard": hand["upcard"] or "",
        "index": play["index"].strip(),
        "move": hand["first"] or play["move"] or play["last"] or "",
        "other": play["other"] or "",
    }


def rows_of(hand: str) -> list[str]:
    if re.fullmatch(_INSURANCE, hand):
        return [INSURANCE_ROW]
    return chart_words.rows(re.sub("^a (?=pair)", "", hand))


def indices_of(cells: Mapping[str, str]) -> list[Index]:
    """From tidied cells: `hand`, `upcard`, `index`, `move`, and if they like `other`."""
    hand, written, move = (cells.get(name, "") for name in ("hand", "upcard", "move"))
    insures = hand in ("any", "") and re.fullmatch(_INSURANCE, move)
    rows = [INSURANCE_ROW] if insures else rows_of(hand)
    if not rows or not set(rows) <= {*ALL_ROWS, INSURANCE_ROW}:
        raise BlackjackError(f"{quote(hand)} is not a hand such as 16, A7, 8-8 or insurance.")
    upcard = chart_words.upcard(written)
    if rows == [INSURANCE_ROW]:
        if written not in ("", "-") and upcard != "A":
            raise BlackjackError(f"Insurance is against an ace, not {quote(written)}.")
        upcard = "A"
    if upcard is None:
        raise BlackjackError(f"{quote(written)} is not an upcard: 2 to 10, or A.")
    return [_index(row, upcard, cells) for row in rows]


def _index(row: str, upcard: str, cells: Mapping[str, str]) -> Index:
    is_above, turns_at = _side(cells.get("index", ""))
    move = _move(row, cells.get("move", ""))
    other = _move(row, cells["other"]) if cells.get("other") else _usual_other(row, move)
    if is_above and move in (HIT, DECLINE) and not cells.get("other"):
        # Many lists give the move that departs from the chart, and leave its side to the reader.
        raise BlackjackError(f"Is it {move} below {turns_at}? Then write the index as <{turns_at}.")
    if move is other:
        raise BlackjackError(f"It says to {move} on both sides of the index.")
    if SPLIT in (move, other) and row[0] != "P":
        raise BlackjackError(f"Only a pair can be split, and {row} is a total. Write it like 8-8.")
    if size_of(row) and {move, other} != {HIT, STAND}:
        raise BlackjackError(f"A hand of {size_of(row)} cards can only hit or stand.")
    return Index(row, upcard, *((move, other) if is_above else (other, move)), turns_at)


def _side(text: str) -> tuple[bool, int]:
    number = re.search(r"[-+]? ?\d{1,9}(?:[.,]\d{1,9})?", text)
    for pattern, (is_above, step) in _SIDES.items():
        if number and re.fullmatch(pattern, text.replace(number[0].strip(), "N", 1)):
            count = float(number[0].replace(" ", "").replace(",", "."))
            if not count.is_integer() or abs(count + step) > LARGEST_INDEX:
                break
            return is_above, int(count) + step
    raise BlackjackError(
        f"{quote(text)} is not an index. Counts are rounded down, so give a whole number "
        f"from -{LARGEST_INDEX} to +{LARGEST_INDEX}."
    )


def _move(row: str, text: str) -> Action:
    if row == INSURANCE_ROW:
        for move, words in _INSURANCE_MOVES.items():
            if re.fullmatch(words, text or "insure"):
                return move
        raise BlackjackError(f"{quote(text)} is not insure or decline.")
    code = chart_words.code(text) or ""
    if moves := CODES.get(code) or CODES.get(f"{code}h"):
        return moves[0]
    raise BlackjackError(f"{quote(text)} is not hit, stand, double, split or surrender.")


def _usual_other(row: str, move: Action) -> Action:
    if row == INSURANCE_ROW:
        return DECLINE if move is INSURE else INSURE
    row = without_size(row)
    total = chart_words.total_of(row)
    if move in (HIT, STAND):
        if row[0] == "H" and int(row[1:]) > 11:
            return HIT if move is STAND else STAND
        # The other move for a low total, a soft one or a pair may be a double or a split.
        raise BlackjackError(f"Say what to do at the other counts, when you do not {move}.")
    return STAND if int(total[1:]) >= (17 if total[0] == "H" else 18) else HIT
