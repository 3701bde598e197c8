"""Processes that play a bot's chunks.

A bot never plays in the caller's process, nor in a Dask worker's: their other threads draw from
`random` too, and unpickling a notebook's class beside the original would alter it.
`multiprocessing` would either fork, which is unsafe beside threads, or run the caller's script
again. These start afresh, and are sent all that they need.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from blackjack.engine.errors import BlackjackError

T = TypeVar("T")

_SERVE = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Processes:
    """Each thread that calls gets a process of its own, and keeps it."""

    def __init__(self) -> None:
        self._own, self._lock, self._is_over = threading.local(), threading.Lock(), False
        self._processes: list[subprocess.Popen[bytes]] = []

    def close(self) -> None:
        with self._lock:
            self._is_over = True
        for process in self._processes:
            process.kill()  # a bot may be slow, or stuck
            with suppress(OSError), process:  # which closes its pipes, and waits
                pass

    def call(self, function: Callable[..., T], *args: object) -> T:
        if not hasattr(self._own, "process"):
            self._own.process = self._start()
        process = self._own.process
        try:
            pickle.dump((function, args), process.stdin)
            process.stdin.flush()
            answer: T | Exception = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            del self._own.process
            raise BlackjackError(
                f"The bot's process ended without an answer, with status {process.wait()}."
            ) from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _start(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._is_over:
                raise BlackjackError("The run is over.")
            process = subprocess.Popen(
                [sys.executable, "-c", _SERVE, *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # A bot may go by the order of a set, which would differ between processes.
                env=os.environ | {"PYTHONHASHSEED": "0"},
                start_new_session=True,  # Ctrl-C is for the caller, who then ends these
            )
            self._processes.append(process)
        return process


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no sessions
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a bot reads or prints must not be among those.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with suppress(EOFError, BrokenPipeError):  # the caller has gone
        while True:
            function, args = pickle.load(calls)
            try:
                answer = function(*args)
            except BlackjackError as error:
                if error.__cause__:  # a traceback cannot be pickled
                    error.add_note("".join(traceback.format_exception(error.__cause__)).rstrip())
                answer = error
            pickle.dump(answer, answers)
            answers.flush()
