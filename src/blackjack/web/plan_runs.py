"""The runs behind plans of bets: one at a time, in a thread, with the latest few kept."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.simulation.api import Job
from blackjack.simulation.survey import Survey, survey_table

MOST_KEPT = 8


class Setup(NamedTuple):
    """All that a run depends on."""

    rules: Rules
    count_name: str
    others: int
    indices: bool
    rounds: int | None
    seed: int | None


@dataclass
class Run:
    setup: Setup
    progress: float = 0
    survey: Survey | None = None
    problem: str = ""


class _UnwantedError(Exception):
    pass


class PlanRuns:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "plan")
        self._lock = threading.Lock()
        self._runs: dict[Setup, Run] = {}  # the last is the one wanted now

    def begin(self, setup: Setup) -> Run:
        """The run for this setup, which is new only if need be. Any other under way stops."""
        with self._lock:
            known = self._runs.get(setup)
            run = known if known and not known.problem else Run(setup)
            finished = [each for each in self._runs.values() if each.survey and each is not run]
            self._runs = {each.setup: each for each in [*finished, run][-MOST_KEPT:]}
            if run is not known:
                self._thread.submit(self._make, run)
        return run

    def stop(self) -> None:
        with self._lock:
            self._runs = {}

    def _make(self, run: Run) -> None:
        try:
            with suppress(_UnwantedError):
                run.survey = self._survey(run)
        except BlackjackError as error:
            run.problem = str(error)
        except Exception:  # or the page would wait for ever
            logging.getLogger("uvicorn.error").exception("A plan's run failed.")
            run.problem = "The run failed. The server's log says why."

    def _survey(self, run: Run) -> Survey:
        def note(share: float) -> None:
            if self._runs.get(run.setup) is not run:
                raise _UnwantedError
            run.progress = share

        note(0)
        rules, count, others, indices, rounds, seed = run.setup
        job = Job.of(rules, "basic", count, None, indices, seed).seated(others)
        return survey_table(job, rounds, progress=note)
