"""A player's answers in drills. A damaged answer is left out."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from blackjack.storage.history.cache import Cached, Source
from blackjack.storage.integrity import is_cell, sound
from blackjack.storage.sql import insert, reading, writing
from blackjack.storage.store import Store
from blackjack.strategy.chart import CODES, Cell

_SOUND = sound(flags="correct", numbers="at after_round")
_ANSWERS = f"practice WHERE profile = ? AND drill = ? AND {_SOUND}"
_SOURCE = Source("practice", "id", block=50, longest_step=1_000_000)

Item = tuple[str, str, str]  # a row, an upcard and a code
Marks = dict[str, list[bool]]  # by a group's name


class Grouping(NamedTuple):
    """How to sort answers into groups, and how many of each to keep."""

    version: str
    """It changes when the groups do, so that their summary is made again."""
    groups_of: Callable[[str, Item], list[str]]
    """From a drill's name and an item."""
    most: int


class Answer(NamedTuple):
    item: Item
    correct: bool
    at: float
    after_round: int


class CellAnswers(NamedTuple):
    cell: Cell
    tries: int
    right: int


def add(store: Store, profile_id: int, drill: str, item: Item, correct: bool) -> None:
    row, upcard, code = item
    with writing(store) as db:
        (rounds,) = db.execute("SELECT rounds FROM profiles WHERE id = ?", [profile_id]).fetchone()
        insert(
            db,
            "practice",
            profile=profile_id,
            at=time.time(),
            after_round=rounds,
            drill=drill,
            row=row,
            upcard=upcard,
            code=code,
            correct=int(correct),
        )


def has_any(store: Store, profile_id: int) -> bool:
    return _last_id(store, profile_id) > 0


def number_right(store: Store, profile_id: int, drill: str) -> int:
    with reading(store) as db:
        query = f"SELECT count(*) FROM {_ANSWERS} AND correct = 1"
        return int(db.execute(query, [profile_id, drill]).fetchone()[0])


def latest_marks(store: Store, profile_id: int, grouping: Grouping) -> Marks:
    """Whether each of a group's latest answers was right, the earliest first."""
    name, more = f"marks {grouping.version}", partial(_more_marks, grouping)
    summary: Cached[Marks] = Cached(name, {}, more, dict, _SOURCE)
    return summary.up_to(store, profile_id, _last_id(store, profile_id))


def latest_in_strategy(store: Store, profile_id: int, most: int) -> list[Answer]:
    """The earliest of them first."""
    with reading(store) as db:
        rows = db.execute(
            f'SELECT "row", upcard, code, correct, at, after_round FROM {_ANSWERS}'
            " ORDER BY id DESC LIMIT ?",
            [profile_id, "strategy", most],
        ).fetchall()
    return [
        Answer((row, upcard, code), bool(correct), at, after_round)
        for row, upcard, code, correct, at, after_round in reversed(rows)
        if is_cell(row, upcard) and code in CODES
    ]


def by_cell(store: Store, profile_id: int) -> list[CellAnswers]:
    """The answers in strategy drills, by the chart's cell."""
    return _CELLS.up_to(store, profile_id, _last_id(store, profile_id))


def _last_id(store: Store, profile_id: int) -> int:
    with reading(store) as db:
        query = "SELECT coalesce(max(id), 0) FROM practice WHERE profile = ?"
        return int(db.execute(query, [profile_id]).fetchone()[0])


def _more_marks(
    grouping: Grouping, store: Store, profile_id: int, so_far: Marks, first: int, last: int
) -> Marks:
    marks = dict(so_far)
    with reading(store) as db:
        rows = db.execute(
            'SELECT drill, "row", upcard, code, correct FROM (SELECT id, drill, "row", upcard,'
            ' code, correct, row_number() OVER (PARTITION BY drill, "row", upcard, code'
            " ORDER BY id DESC) AS age FROM practice WHERE profile = ? AND id BETWEEN ? AND ?"
            f" AND {_SOUND}) AS answers WHERE age <= ? ORDER BY id",
            [profile_id, first, last, grouping.most],
        )
        for drill, row, upcard, code, correct in rows:
            for name in grouping.groups_of(drill, (row, upcard, code)):
                marks[name] = [*marks.get(name, []), bool(correct)][-grouping.most :]
    return marks


def _more_cells(
    store: Store, profile_id: int, so_far: list[CellAnswers], first: int, last: int
) -> list[CellAnswers]:
    found = {each.cell: each for each in so_far}
    with reading(store) as db:
        for row, upcard, tries, right in db.execute(
            f'SELECT "row", upcard, count(*), sum(correct) FROM {_ANSWERS}'
            ' AND id BETWEEN ? AND ? GROUP BY "row", upcard',
            [profile_id, "strategy", first, last],
        ):
            if is_cell(*(cell := (row, upcard))):
                before = found.get(cell, CellAnswers(cell, 0, 0))
                found[cell] = CellAnswers(cell, before.tries + tries, before.right + int(right))
    return list(found.values())


_CELLS: Cached[list[CellAnswers]] = Cached(
    "answers",
    [],
    _more_cells,
    lambda kept: [CellAnswers(tuple(cell), *counts) for cell, *counts in kept],
    _SOURCE,
)
