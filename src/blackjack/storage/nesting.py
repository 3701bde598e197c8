"""The visitors' file, kept inside the local players' database, so that a backup is one file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from blackjack.storage.schema import APPLICATION_ID, columns_of

_TABLE = "visitors_file"
_PIECE = 1 << 20  # bytes in a row: SQLite limits the size of one value


def put_inside(outer: Path, visitors: Path) -> None:
    with closing(sqlite3.connect(outer)) as db, db, visitors.open("rb") as file:
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")  # `outer` may be empty
        db.execute(f"CREATE TABLE {_TABLE} (number INTEGER PRIMARY KEY, piece BLOB NOT NULL)")
        while piece := file.read(_PIECE):
            db.execute(f"INSERT INTO {_TABLE} (piece) VALUES (?)", [piece])


def take_out(db: sqlite3.Connection, visitors: Path) -> bool:
    """Move the file inside `db` to `visitors`. Returns whether there was one."""
    if _TABLE not in columns_of(db):
        return False
    with visitors.open("wb") as file:
        for (piece,) in db.execute(f"SELECT piece FROM {_TABLE} ORDER BY number"):
            if not isinstance(piece, bytes):
                raise sqlite3.DatabaseError("a piece of the visitors' file is missing")
            file.write(piece)
    db.execute(f"DROP TABLE {_TABLE}")
    db.execute("VACUUM")  # or the visitors' data would stay in the free pages
    return True
