"""The `blackjack` command: in this process, in one of its own, or on a pseudo-terminal."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

import pexpect
import pyte
from click.testing import CliRunner

from blackjack.cli import commands
from blackjack.storage.stopping import stop_signals
from blackjack.storage.store import _open as open_stores

COMMAND = [sys.executable, "-m", "blackjack"]
PATIENCE = 60


class Output(NamedTuple):
    stdout: str
    stderr: str


def run(*args, typed="", env=None, status=0):
    """In this process, which is far quicker, unless it needs an environment or raw bytes."""
    if env is not None or isinstance(typed, bytes):
        return run_apart(*args, typed=typed, env=env, status=status)
    with _as_a_program():
        done = CliRunner().invoke(
            commands, [*map(str, args)], typed, catch_exceptions=False, prog_name="blackjack"
        )
    assert done.exit_code == status, done.stderr
    return Output(done.stdout, done.stderr)


@contextmanager
def _as_a_program():
    """Undo what a program leaves to its exit. The test's own stores stay open."""
    handlers = {number: signal.getsignal(number) for number in stop_signals()}
    the_tests_own = set(open_stores)
    try:
        with patch.object(sys, "path", sys.path.copy()):
            yield
    finally:
        for store in set(open_stores) - the_tests_own:
            store.close()
        for number, handler in handlers.items():
            if signal.getsignal(number) != handler:
                signal.signal(number, handler)


def run_apart(*args, typed="", env=None, status=0):
    """In a process of its own: for a test of imports, pipes or encodings, or of a fresh start."""
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        timeout=4 * PATIENCE,
    )
    output = Output(done.stdout.decode(), done.stderr.decode())
    assert "Traceback" not in output.stderr, output.stderr
    assert done.returncode == status, output.stderr
    return output


def report(*args):
    return json.loads(run(*args, "--json").stdout)


def play(cards, *answers, table="classic", args=()):
    """What a game with stacked cards prints, given these lines of input."""
    typed = "".join(f"{answer}\n" for answer in answers)
    return run("--name", "Joe", "--table", table, "--cards", cards, *args, typed=typed).stdout


class Terminal:
    """The program on a pseudo-terminal, with an emulator to read its screen."""

    def __init__(self, *args, size=(24, 80), env=None):
        self.screen = pyte.Screen(size[1], size[0])
        self._stream = pyte.Stream(self.screen)
        self.raw = ""
        self.child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *args],
            env=os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | (env or {}),
            dimensions=size,
            encoding="utf-8",
        )
        self.send = self.child.send

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def _read(self):
        try:
            data = self.child.read_nonblocking(65536, timeout=0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in self.text:
            assert self._read() and time.monotonic() < deadline, f"no {text!r} in:\n{self.text}"  # noqa: PT018

    def cell(self, text):
        """The first character of `text` on the screen, with its colours."""
        row = next(row for row, line in enumerate(self.screen.display) if text in line)
        return self.screen.buffer[row][self.screen.display[row].index(text)]

    def hang_up(self):
        """Close the terminal, as closing its window does."""
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, self.child.child_fd)
        os.close(nothing)

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        self.child.close()
        assert "Traceback" not in self.raw, self.raw
        return self.child.exitstatus
