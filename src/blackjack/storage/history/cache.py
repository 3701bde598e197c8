"""Figures that are kept up to a point in a history, and carried on from there when asked for.

They are only a cache: any that is missing, damaged or of another history is made again.
"""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from blackjack.storage.backend import Connection
from blackjack.storage.errors import StoreError
from blackjack.storage.sql import reading, writing_at_once
from blackjack.storage.store import Store

_VERSION = 1  # raise it when any summary changes its shape or meaning
Figures = TypeVar("Figures")


class Source(NamedTuple):
    """A table whose rows are numbered in order, and never change."""

    table: str
    number: str
    block: int
    """Summaries are kept at multiples of this, so fewer rows than this are read again."""
    longest_step: int
    """The most that is read at once in catching up, which bounds the memory."""


ROUNDS = Source("rounds", "number", block=500, longest_step=32_000)


class Cached(NamedTuple, Generic[Figures]):
    name: str
    empty: Figures
    extend: Callable[[Store, int, Figures, int, int], Figures]
    """Gives a profile's figures with the rows from a first to a last number added."""
    from_json: Callable[[Any], Figures]
    source: Source = ROUNDS

    def up_to(self, store: Store, profile_id: int, last: int) -> Figures:
        block, longest_step = self.source.block, self.source.longest_step
        done, figures = self._kept(store, profile_id)
        is_behind = done > last  # another program has played on, and its summary must stay
        if is_behind:
            done, figures = 0, self.empty
        while done < (edge := last - last % block):
            end = min(done + min(max(done, block), longest_step), edge)
            with reading(store) as db:
                mark = self._mark(db, profile_id, end)
            done, figures = end, self.extend(store, profile_id, figures, done + 1, end)
            if mark and not is_behind:
                self._keep(store, profile_id, done, figures, mark)
        return self.extend(store, profile_id, figures, done + 1, last) if done < last else figures

    def _kept(self, store: Store, profile_id: int) -> tuple[int, Figures]:
        with reading(store) as db:
            query = "SELECT up_to, figures, checksum FROM summaries WHERE profile = ? AND name = ?"
            done, text, checksum = db.execute(query, [profile_id, self.name]).fetchone() or [""] * 3
            if isinstance(done, int):
                mark = self._mark(db, profile_id, done)
                if checksum == self._checksum(done, text, mark):
                    return done, self.from_json(json.loads(text))
        return 0, self.empty

    def _keep(self, store: Store, profile_id: int, done: int, figures: Figures, mark: str) -> None:
        text = json.dumps(figures, separators=(",", ":"))
        with suppress(StoreError), writing_at_once(store) as db:
            if self._mark(db, profile_id, done) == mark:  # or it was reset or erased meanwhile
                db.execute(
                    "INSERT INTO summaries VALUES (?, ?, ?, ?, ?) ON CONFLICT (profile, name)"
                    " DO UPDATE SET up_to = excluded.up_to, figures = excluded.figures,"
                    " checksum = excluded.checksum",
                    [profile_id, self.name, done, text, self._checksum(done, text, mark)],
                )

    def _mark(self, db: Connection, profile_id: int, done: int) -> str:
        """The last row that is covered. It tells this history from one that has replaced it."""
        table, number = self.source.table, self.source.number
        row = db.execute(
            f"SELECT * FROM {table} WHERE profile = ? AND {number} <= ?"
            f" ORDER BY {number} DESC LIMIT 1",
            [profile_id, done],
        ).fetchone()
        return repr(tuple(row)) if row else ""

    def _checksum(self, done: int, text: object, mark: str) -> int:
        return zlib.crc32(f"{_VERSION} {self.name} {done} {mark} {text}".encode())
