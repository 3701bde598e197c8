"""Planning bets, on a server of one's own.

These routes touch no saved game, so they take no player's turn: FastAPI gives each a thread.
"""

import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request

from blackjack.counting.plan_runs import PlanRuns, Run
from blackjack.engine.errors import BlackjackError
from blackjack.simulation.extras import require
from blackjack.strategy.counting import SYSTEMS
from blackjack.web import plan_views
from blackjack.web.plan_models import Planning, PlanRequest
from blackjack.web.plan_requests import Terms, read_request
from blackjack.web.site import TheSite


class Inquiry(NamedTuple):
    asked: PlanRequest
    terms: Terms
    run: Run


class Planner:
    """The latest request is a player's, not a tab's, so two tabs cannot fight over the run."""

    def __init__(self) -> None:
        self.runs, self._lock = PlanRuns(), threading.Lock()
        self.latest: dict[str, Inquiry] = {}

    def ask(self, player: str, asked: PlanRequest) -> Inquiry:
        setup, terms = read_request(asked)
        with self._lock:
            self.latest[player] = Inquiry(asked, terms, self.runs.begin(player, setup))
            return self.latest[player]


async def _planner(site: TheSite, request: Request) -> Planner:
    if site.public:
        raise HTTPException(403, "A shared server does not plan bets. Run: blackjack plan")
    planner: Planner = request.app.state.planner
    return planner


@asynccontextmanager
async def _stopping_with_the_server(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.planner.runs.stop()


ThePlanner = Annotated[Planner, Depends(_planner)]
router = APIRouter(lifespan=_stopping_with_the_server)


@router.get("/plan")
def latest_plan(planner: ThePlanner, site: TheSite, request: Request) -> Planning:
    """How the latest request stands. Ask again while it has `progress`."""
    try:
        _check_extra()
    except BlackjackError as error:
        return _planning(None).model_copy(update={"problem": str(error)})
    return _planning(planner.latest.get(site.asker(request)))


@router.post("/plan")
def ask_for_plan(
    body: PlanRequest, planner: ThePlanner, site: TheSite, request: Request
) -> Planning:
    """Answers at once if the run is made. If not, it starts the run, and stops the last."""
    _check_extra()
    return _planning(planner.ask(site.asker(request), body))


def _check_extra() -> None:
    if not find_spec("numba"):  # importing it is slow, and is left to the run
        require("numba", "sim")


def _planning(inquiry: Inquiry | None) -> Planning:
    progress, problem, answer = None, "", None
    if inquiry:
        if survey := inquiry.run.survey:
            answer = plan_views.answer(inquiry.terms.plan_from(survey))
        elif not (problem := inquiry.run.problem):
            progress = inquiry.run.progress
    return Planning(
        asked=inquiry.asked if inquiry else PlanRequest(),
        counts=list(SYSTEMS),
        companies=plan_views.COMPANIES,
        progress=progress,
        problem=problem,
        answer=answer,
    )
