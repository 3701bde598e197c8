"""A player's answers in drills. A damaged answer is left out."""

import time
from itertools import chain
from typing import NamedTuple

from blackjack.coach.ideas import ANSWERS_JUDGED, Idea
from blackjack.coach.schedule import Item
from blackjack.storage.soundness import is_cell, sound
from blackjack.storage.sql import insert, reading, writing
from blackjack.storage.store import Store
from blackjack.strategy.chart import CODES, Cell

_SOUND = sound(flags="correct", numbers="at after_round")
_ANSWERS = f"practice WHERE profile = ? AND drill = ? AND {_SOUND}"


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
    with reading(store) as db:
        query = "SELECT 1 FROM practice WHERE profile = ? LIMIT 1"
        return db.execute(query, [profile_id]).fetchone() is not None


def number_right(store: Store, profile_id: int, drill: str) -> int:
    with reading(store) as db:
        query = f"SELECT count(*) FROM {_ANSWERS} AND correct = 1"
        return int(db.execute(query, [profile_id, drill]).fetchone()[0])


def marks_for(store: Store, profile_id: int, idea: Idea) -> list[bool]:
    """Whether each of the latest answers about an idea was right, the earliest first."""
    wanted = {'"row"': idea.rows, "upcard": idea.upcards, "code": idea.codes}
    matching = " AND ".join(
        f"{column} IN ({', '.join('?' * len(values))})" for column, values in wanted.items()
    )
    with reading(store) as db:
        rows = db.execute(
            f"SELECT correct FROM {_ANSWERS} AND {matching} ORDER BY id DESC LIMIT ?",
            [profile_id, idea.drill, *chain(*wanted.values()), ANSWERS_JUDGED],
        ).fetchall()
    return [bool(correct) for (correct,) in reversed(rows)]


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
    with reading(store) as db:
        rows = db.execute(
            f'SELECT "row", upcard, count(*), sum(correct) FROM {_ANSWERS} GROUP BY "row", upcard',
            [profile_id, "strategy"],
        )
        return [
            CellAnswers((row, upcard), tries, int(right))
            for row, upcard, tries, right in rows
            if is_cell(row, upcard)
        ]
