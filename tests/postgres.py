"""A PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

PASSWORD = "a-made-up-password"


def programs():
    """The folder of the server's programs, or None. Debian keeps them off the PATH."""
    found = [
        shutil.which("initdb"),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1],
    ]
    return next((Path(each).parent for each in found if each), None)


class Cluster:
    def __init__(self, flushing="fsync=off"):
        self._programs, self._numbers, self._flushing = programs(), count(), flushing
        self._folder = Path(tempfile.mkdtemp())
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._run(
            "initdb",
            "--no-sync",
            "-E",
            "UTF8",
            "--no-locale",
            "-U",
            "dealer",
            "-A",
            "password",
            "--pwfile",
            "password",
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = [
            f"port={self.port}",
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            self._flushing,
        ]
        self._run("pg_ctl", "start", "-l", "log", "-o", " ".join(f"-c {each}" for each in options))

    def stop(self):
        """As a crash does."""
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-m", "immediate")

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def url(self, name):
        return f"postgresql://dealer:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"games_{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def drop(self, url):
        """Its files are slow to delete once the system has written them to the disk."""
        self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _execute(self, statement):
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as db:
            db.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )
