"""An older Blackjack would take an upgraded file for a damaged one, so none may have it open."""

import random
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from blackjack.storage.errors import PATIENCE, OlderRunningError, is_busy
from blackjack.storage.files import format_of
from blackjack.storage.schema import MIGRATIONS


def is_old(db: sqlite3.Connection, path: Path | None) -> bool:
    return 0 < format_of(db, path) < len(MIGRATIONS)


def wait_for_older_programs(path: Path) -> None:
    """Call it with no connection open. The other program may be a new one, about to upgrade."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            with closing(sqlite3.connect(path, timeout=0)) as db:
                if is_old(db, path):
                    db.execute("PRAGMA journal_mode = DELETE")  # only a file's sole user may
                return
        except sqlite3.OperationalError as error:
            if not is_busy(error):
                raise
        time.sleep(random.uniform(0.01, 0.1))  # so that two new ones do not keep meeting
    raise OlderRunningError(path)
