"""A public server on loopback, and what it uses."""

import os
import re
import resource
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.timing import BLACKJACK, show


class Server(NamedTuple):
    port: int
    process: psutil.Process


@contextmanager
def serving(*options: str, **env: str) -> Iterator[Server]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    command = [*BLACKJACK, "web", "--public", "--port", "0", "--trusted-proxy", "127.0.0.1"]
    with subprocess.Popen(
        [*command, *options], stdout=subprocess.PIPE, env=os.environ | env
    ) as web:
        try:
            port = int(re.search(rb":(\d+)/", web.stdout.readline())[1])
            yield Server(port, psutil.Process(web.pid))
        finally:
            web.terminate()


def cpu_seconds(process: psutil.Process) -> float:
    """With that of its children, living or ended."""
    seconds = 0.0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used = each.cpu_times()
            seconds += used.user + used.system + used.children_user + used.children_system
    return seconds


def until_quiet(process: psutil.Process) -> None:
    """A server analyses each table that is chosen, and that is no part of a move's cost."""
    before = -1.0
    while (used := cpu_seconds(process)) - before > 0.05:
        before = used
        time.sleep(0.25)


def megabytes(process: psutil.Process) -> str:
    return f"{process.memory_info().rss / 1e6:.0f} MB"


def show_ledgers(home: Path, players: int) -> None:
    """Of the first so many visitors, who must be between rounds."""
    with closing(sqlite3.connect(home / "visitors.db")) as db:
        (whole,) = db.execute(
            "SELECT count(*) FROM profiles WHERE id <= ?"
            " AND bankroll = 100000 * (1 + fresh_stakes)"
            " + (SELECT total(net * for_money) FROM rounds WHERE profile = profiles.id)"
            " AND rounds = (SELECT count(*) FROM rounds WHERE profile = profiles.id)",
            [players],
        ).fetchone()
    show("whole ledgers", f"{whole} of {players}")
