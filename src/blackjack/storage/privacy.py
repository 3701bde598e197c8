"""Keeping saved games from the machine's other accounts."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path

_OTHERS = stat.S_IRWXG | stat.S_IRWXO
# What follows a database's name, in the names of its kept copies and of the journals of each.
_ENDINGS = r"(\.(damaged|replaced)-\d+)*(-wal|-shm|-journal)?"


def make_folder(folder: Path) -> None:
    """One that exists is left as it is."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def make_file(path: Path) -> None:
    """SQLite would let everyone read a new database. Its journals take the database's mode."""
    # Closing any handle on a file drops this process's locks on it, so open only a new one.
    with suppress(OSError):  # it exists, or SQLite will say what is wrong
        Path(os.path.realpath(path)).touch(mode=0o600, exist_ok=False)


def shut_others_out(path: Path) -> None:
    with suppress(OSError):  # a read-only disk, or another account's file, can still be used
        if (mode := stat.S_IMODE(path.stat().st_mode)) & _OTHERS:
            path.chmod(mode & ~_OTHERS)


def shut_others_out_of_family(database: Path) -> None:
    """The database, its journals and its kept copies."""
    family = re.compile(re.escape(database.name) + _ENDINGS)
    with suppress(OSError):
        for path in database.parent.iterdir():
            if family.fullmatch(path.name) and path.is_file() and not path.is_symlink():
                shut_others_out(path)
