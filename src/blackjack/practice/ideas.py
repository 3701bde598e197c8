"""The ideas that each topic of practice is made of, and which of them a player has learned.

An idea has one right move, so a topic cannot be passed by giving one answer to everything.
A hand counts towards an idea only at a table whose chart agrees with it.
"""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from blackjack.engine.moves import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.engine.rules import Rules
from blackjack.practice.schedule import Item
from blackjack.strategy.chart import CODES, SIZED_ROWS, UPCARDS, size_of, without_size
from blackjack.strategy.indices import INSURANCE_ROW

ANSWERS_JUDGED = 5
_WEAK, _STRONG = "23456", "789TA"
_UNLABELLED = ""  # the code of an answer to a counting drill, as the first release stored it


class Idea(NamedTuple):
    name: str
    drill: str
    codes: tuple[str, ...]
    rows: tuple[str, ...] = ("",)
    upcards: tuple[str, ...] = ("",)
    move: Action | None = None
    in_a_row: int = 3
    """The right answers that it takes."""

    def covers(self, item: Item) -> bool:
        row, upcard, code = item
        return row in self.rows and upcard in self.upcards and code in self.codes


def _play(name: str, move: Action, rows: str, upcards: Sequence[str] = UPCARDS) -> Idea:
    codes = tuple(code for code, moves in CODES.items() if moves[0] is move)
    return Idea(name, "strategy", codes, tuple(rows.split()), tuple(upcards), move)


def _near_a_charlie(rows: str) -> str:
    return " ".join(row for row in SIZED_ROWS if without_size(row) in rows.split())


def _index(name: str, move: Action, rows: str) -> Idea:
    return Idea(name, "indices", (move, _UNLABELLED), tuple(rows.split()), UPCARDS, move)


def _count(name: str, drill: str, code: str, in_a_row: int = 3) -> Idea:
    return Idea(name, drill, (code, _UNLABELLED), in_a_row=in_a_row)


_TOPICS = {
    "hard": (
        _play("stand on 13 to 16 against a weak card (2 to 6)", STAND, "H13 H14 H15 H16", _WEAK),
        _play("hit 12 to 16 against a strong card", HIT, "H12 H13 H14 H15 H16", _STRONG),
        _play("hit 12 against a 2 or 3", HIT, "H12", "23"),
        _play("hit 12 to 15 close to a Charlie", HIT, _near_a_charlie("H12 H13 H14 H15")),
        _play("stand on 17 or more", STAND, "H17 H18 H19 H20"),
        _play("double 10 and 11 against 2 to 9", DOUBLE, "H10 H11", "23456789"),
        _play("double 9 against 3 to 6", DOUBLE, "H9", "3456"),
    ),
    "soft": (
        _play("hit soft 13 to 17 against a strong card", HIT, "S13 S14 S15 S16 S17", _STRONG),
        _play("hit soft 13 to 16 against a 2 or 3", HIT, "S13 S14 S15 S16", "23"),
        _play("double soft 15 to 18 against 4 to 6", DOUBLE, "S15 S16 S17 S18", "456"),
        _play("stand on soft 18 against a 7 or 8", STAND, "S18", "78"),
        _play("hit soft 18 against a 9 or ten", HIT, "S18", "9T"),
        _play("hit soft 18 to 20 close to a Charlie", HIT, _near_a_charlie("S18 S19 S20")),
        _play("stand on soft 19 and 20 against a strong card", STAND, "S19 S20", _STRONG),
    ),
    "pairs": (
        _play("split aces and 8s", SPLIT, "PA P8"),
        _play("never split tens", STAND, "PT"),
        _play("double two 5s against 2 to 9", DOUBLE, "P5", "23456789"),
        _play("split 2s, 3s, 6s and 7s against 4 to 6", SPLIT, "P2 P3 P6 P7", "456"),
        _play("hit 2s, 3s, 4s and 6s against 9 or more", HIT, "P2 P3 P4 P6", "9TA"),
        _play("split 9s against 2 to 9, except a 7", SPLIT, "P9", "2345689"),
    ),
    "surrender": (
        _play("surrender 16 against a ten or ace", SURRENDER, "H16", "TA"),
        _play("surrender 15 against a ten", SURRENDER, "H15", "T"),
        _play("hit 14 and 15 against an 8 or 9", HIT, "H14 H15", "89"),
        _play("stand on 17 against 8 to ten", STAND, "H17", "89T"),
    ),
    "running-count": (
        _count("keep a count that ends above zero", "running-count", "above", 2),
        _count("keep a count that ends below zero", "running-count", "below", 2),
    ),
    "countdown": (
        _count("count down a deck with low cards held back", "countdown", "low", 2),
        _count("count down a deck with high cards held back", "countdown", "high", 2),
    ),
    "decks-left": (
        _count("judge the tray early in the shoe", "decks-left", "early"),
        _count("judge the tray in the middle of the shoe", "decks-left", "middle"),
        _count("judge the tray late in the shoe", "decks-left", "late"),
    ),
    "true-count": (
        _count("divide by whole decks", "true-count", "whole"),
        _count("divide by half decks", "true-count", "half"),
        _count("round a count below zero down", "true-count", "below"),
    ),
    "bets": (
        _count("bet least when the count is low", "bets", "least"),
        _count("raise the bet step by step as the count rises", "bets", "rising", 4),
        _count("bet no more than your top bet", "bets", "most"),
    ),
    "indices": (
        _index("take insurance when the count is high", INSURE, INSURANCE_ROW),
        _index("decline insurance when it is not", DECLINE, INSURANCE_ROW),
        _index("stand on more hands as the count rises", STAND, "H12 H13 H15 H16"),
        _index("hit more hands as the count falls", HIT, "H9 H10 H11 H12 H13 H15 H16"),
        _index("double more hands as the count rises", DOUBLE, "H9 H10 H11"),
        _index("split tens when the count is very high", SPLIT, "PT"),
    ),
}
ALL_IDEAS = tuple(idea for ideas in _TOPICS.values() for idea in ideas)


def ideas_of(topic: str | None, rules: Rules) -> list[Idea]:
    """Those that can be played at this table. It needs no analysis, so a menu can ask at once."""
    if topic == "strategy":
        return [idea for part in ("hard", "soft", "pairs") for idea in ideas_of(part, rules)]
    if topic == "pairs" and not rules.max_splits:
        return []
    return [idea for idea in _TOPICS.get(topic or "", ()) if _is_allowed(idea, rules)]


def _is_allowed(idea: Idea, rules: Rules) -> bool:
    if size_of(idea.rows[0]):
        return rules.charlie is not None
    if idea.move is DOUBLE:
        barred = {"any": (), "9-11": ("S15",), "10-11": ("S15", "H9")}.get(rules.double_on)
        return barred is not None and idea.rows[0] not in barred
    if idea.move is SPLIT:
        return rules.max_splits > 0
    return rules.insurance or idea.move not in (INSURE, DECLINE)


class Progress:
    """Made from each idea's latest answers: whether they were right, the earliest first."""

    def __init__(self, marks: Mapping[Idea, Sequence[bool]]) -> None:
        self._marks = {idea: list(each) for idea, each in marks.items()}

    @property
    def ideas(self) -> list[Idea]:
        return list(self._marks)

    @property
    def left(self) -> list[Idea]:
        return [idea for idea in self._marks if self.to_go(idea)]

    def to_go(self, idea: Idea) -> int:
        """The right answers still needed. One slip among the latest is forgiven."""
        latest = self._marks[idea][-ANSWERS_JUDGED:]
        if sum(latest) >= ANSWERS_JUDGED - 1:
            return 0
        return max(idea.in_a_row - sum(takewhile(bool, reversed(latest))), 0)

    def note(self, item: Item, right: bool) -> None:
        for idea, marks in self._marks.items():
            if idea.covers(item):
                marks.append(right)

    def to_ask(self, last: Item | None, random: Random) -> Idea | None:
        """Never the same idea twice running, or the last answer would give the next away."""
        ideas = [idea for idea in self.left if not (last and idea.covers(last))]
        weights = [self.to_go(idea) ** 2 for idea in ideas]
        return random.choices(ideas, weights)[0] if ideas else None
