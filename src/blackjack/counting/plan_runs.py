"""The runs behind plans of bets: one at a time, in a thread, with the latest few kept."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.simulation.job import Job
from blackjack.simulation.survey import Survey, surveys

MOST_KEPT = 8


class RunSetup(NamedTuple):
    """All that a run depends on."""

    rules: Rules
    count_name: str
    others: int
    indices: bool
    rounds: int | None
    seed: int | None


@dataclass
class Run:
    setup: RunSetup
    survey: Survey | None = None
    """What is known so far."""
    problem: str = ""

    @property
    def progress(self) -> float:
        return self.survey.done if self.survey else 0


class PlanRuns:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "plan")
        self._lock = threading.Lock()
        self._finished: dict[RunSetup, Run] = {}  # the last is the latest
        self._wanted: dict[str, Run] = {}  # by player

    def begin(self, player: str, setup: RunSetup) -> Run:
        """The run for this setup, which is new only if need be. The player's last one stops."""
        with self._lock:
            under_way = {run.setup: run for run in self._wanted.values() if not run.problem}
            known = self._finished.pop(setup, None) or under_way.get(setup)
            self._wanted[player] = run = known or Run(setup)
            if not known:
                self._thread.submit(self._make, run)
        return self._keep(run)

    def find(self, setup: RunSetup) -> Run | None:
        with self._lock:
            wanted = (run for run in self._wanted.values() if run.setup == setup)
            return self._finished.get(setup) or next(wanted, None)

    def stop(self) -> None:
        with self._lock:
            self._wanted = {}

    def _keep(self, run: Run) -> Run:
        with self._lock:
            if run.progress == 1:
                latest = [*self._finished.items(), (run.setup, run)]
                self._finished = dict(latest[-MOST_KEPT:])
        return run

    def _make(self, run: Run) -> None:
        try:
            self._survey(run)
        except BlackjackError as error:
            run.problem = str(error)
        except Exception:  # or the page would wait for ever
            logging.getLogger(__name__).exception("A plan's run failed.")
            run.problem = "The run failed. The server's log says why."

    def _survey(self, run: Run) -> None:
        rules, count, others, indices, rounds, seed = run.setup
        if self._is_wanted(run):
            job = Job.of(rules, count=count, indices=indices, others=others, seed=seed)
            for run.survey in surveys(job, rounds):
                self._keep(run)
                if not self._is_wanted(run):
                    return

    def _is_wanted(self, run: Run) -> bool:
        return any(run is each for each in [*self._wanted.values()])
