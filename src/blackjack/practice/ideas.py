"""The ideas that each topic of practice is made of, and which of them a player has learned.

An idea has one right move, so a topic cannot be passed by giving one answer to everything.
A hand counts towards an idea only at a table whose chart agrees with it.
"""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from blackjack.engine.moves import DECLINE, DOUBLE, INSURE, SPLIT, Action
from blackjack.engine.rules import Rules
from blackjack.practice.schedule import Item
from blackjack.strategy.chart import size_of

ANSWERS_JUDGED = 5
UNLABELLED = ""  # the code of an answer to a counting drill, as the first release stored it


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


def counting_idea(name: str, drill: str, code: str, in_a_row: int = 3) -> Idea:
    return Idea(name, drill, (code, UNLABELLED), in_a_row=in_a_row)


def allowed_at(ideas: Sequence[Idea], rules: Rules) -> list[Idea]:
    """Those that can be played at this table. It needs no analysis, so a menu can ask at once."""
    return [idea for idea in ideas if _is_allowed(idea, rules)]


def _is_allowed(idea: Idea, rules: Rules) -> bool:
    if size_of(idea.rows[0]):
        return rules.charlie is not None
    if idea.drill == "strategy" and idea.rows[0][:1] == "P" and not rules.max_splits:
        return False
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
