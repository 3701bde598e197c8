"""What can go wrong with stored data, and what to say about it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from blackjack.storage.games import Slot

PATIENCE = 5.0  # seconds to wait for another program's write
# What reading a damaged value can raise.
UNREADABLE = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
# A missing table or column is a plain ERROR.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)


class StaleError(Exception):
    def __init__(
        self, message: str = "This game has moved on in another window. Here is how it stands now."
    ) -> None:
        super().__init__(message)


class StoreError(Exception):
    """The database cannot be used. Unlike a refusal, this is no fault in what was asked."""


class NewerError(StoreError):
    def __init__(self, path: Path | str | None, version: int, known: int) -> None:
        setting = "--database" if isinstance(path, str) else "BLACKJACK_HOME"
        super().__init__(
            f"{path} was written by a newer Blackjack (format {version}; this one reads up to "
            f"{known}). It is untouched. Upgrade, or point {setting} elsewhere."
        )


class DamagedError(StoreError):
    def __init__(self, path: Path | str | None, cause: object) -> None:
        super().__init__(
            f"The saved games in {path} are damaged ({cause}). Nothing is overwritten."
        )
        self.path = path if isinstance(path, Path) else None


class DiskError(StoreError):
    def __init__(self, path: Path | None, cause: object) -> None:
        super().__init__(f"Cannot save to {path} ({cause}). The disk may be read-only or full.")
        self.path = path


class BusyError(StoreError):
    def __init__(self, path: Path | str | None) -> None:
        super().__init__(
            f"Another program has kept {path} locked for {PATIENCE:.0f} seconds. "
            "Nothing was changed. Close that program, or wait, and try again."
        )
        self.path = path if isinstance(path, Path) else None


class OlderRunningError(BusyError):
    def __init__(self, path: Path | str) -> None:
        super().__init__(path)
        self.args = (
            f"An older Blackjack is using {path}, so it cannot be upgraded yet. "
            "Nothing was changed. Close that one, and try again.",
        )


class UnreachableError(StoreError):
    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"Cannot reach {name}: {cause}.")
        self.cause = cause


class UnreadableGameError(StoreError):
    """One player's game cannot be opened. The rest of the file is sound."""

    def __init__(self, message: str, name: str) -> None:
        super().__init__(message)
        self.name = name


class DamagedGameError(UnreadableGameError):
    def __init__(self, name: str, slot: "Slot", details_are_sound: bool = True) -> None:
        super().__init__(
            f"{name}'s hand in play is damaged. The record and other players are safe.", name
        )
        self.slot, self.details_are_sound = slot, details_are_sound


class NewerGameError(UnreadableGameError):
    def __init__(self, cause: str, name: str) -> None:
        super().__init__(f"{cause} It is untouched, and other names can still play.", name)


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF  # bad UTF-8 has none


def is_busy(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DiskError(path, error.strerror) from error
    except UnicodeDecodeError as error:  # SQLite's own message quoted the damage
        raise DamagedError(path, "its list of tables cannot be read") from error
    except sqlite3.DatabaseError as error:
        if is_busy(error):
            raise BusyError(path) from error
        raise (DamagedError if _code(error) in _DAMAGE else DiskError)(path, error) from error
