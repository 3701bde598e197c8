"""Closing every database before the program ends, however it is stopped.

Until then the latest moves are in the write-ahead log, and a copy of the file alone lacks them.
"""

import atexit
import signal
from types import FrameType

from blackjack.storage.store import close_all

_STOPS = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # no system has all four


def stop_signals() -> list[signal.Signals]:
    """Those that this system has, less any that `nohup` has switched off."""
    known = [getattr(signal, name) for name in _STOPS if hasattr(signal, name)]
    return [number for number in known if signal.getsignal(number) != signal.SIG_IGN]


def close_on_any_stop() -> None:
    atexit.register(close_all)
    for number in stop_signals():
        signal.signal(number, _close_and_stop)


def _close_and_stop(number: int, frame: FrameType | None) -> None:
    close_all()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
