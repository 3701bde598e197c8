"""Several processes that serve one port. One that dies is replaced."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from blackjack.storage.stopping import stop_signals

_SECONDS_BEFORE_ANOTHER = 1


def supervise(count: int, serve: Callable[[], None]) -> None:
    """Runs until this process is told to stop. `serve` must be fit to be pickled."""
    context = multiprocessing.get_context("spawn")
    workers: list[BaseProcess] = []
    for number in stop_signals():
        signal.signal(number, signal.default_int_handler)
    try:
        while True:
            workers = [each for each in workers if each.is_alive()]
            while len(workers) < count:
                worker = context.Process(target=_work, args=[serve])
                worker.start()
                workers.append(worker)
            wait([each.sentinel for each in workers])
            time.sleep(_SECONDS_BEFORE_ANOTHER)
    except KeyboardInterrupt:
        for each in workers:
            each.terminate()
        for each in workers:
            each.join()


def _work(serve: Callable[[], None]) -> None:
    threading.Thread(target=_stop_with_the_supervisor, daemon=True).start()
    try:
        serve()
    except KeyboardInterrupt:  # Ctrl-C reaches every process, and the supervisor has it in hand
        return


def _stop_with_the_supervisor() -> None:
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
