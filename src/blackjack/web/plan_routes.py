"""Planning bets, for a program.

These routes touch no saved game, so they take no player's turn: FastAPI gives each a thread.
"""

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from blackjack.counting import plan_words
from blackjack.counting.plan_parts import plan_parts
from blackjack.counting.plan_requests import USUAL_REQUEST, read_request
from blackjack.counting.plan_runs import PlanRuns
from blackjack.counting.plan_screens import check_extra
from blackjack.engine.errors import BlackjackError
from blackjack.screens.parts import Part
from blackjack.simulation.bet_plan import BetPlan
from blackjack.web.caller import PLAYER_HEADER, Caller, TheCaller
from blackjack.web.cookies import player_id
from blackjack.web.models import ShortText

router = APIRouter(prefix="/plan")


class PlanRequest(BaseModel):
    """The options of `blackjack plan`, as typed. An empty one takes its default."""

    rules: ShortText = ""
    count: ShortText = ""
    others: int | None = None
    indices: bool = False
    rounds: ShortText = ""
    seed: ShortText = ""
    bankroll: ShortText = ""
    risk: ShortText = ""
    spread: ShortText = ""
    chip: ShortText = ""
    hours: ShortText = ""
    goal: ShortText = ""
    walk: ShortText = ""


class PlanAnswer(BaseModel):
    verdict: str
    meets_risk: bool
    parts: list[Part] = Field(description="The plan, as its screen shows it.")


class Planning(BaseModel):
    progress: float | None = Field(default=None, description="The share of the run that is done.")
    problem: str = Field(default="", description="A missing extra, or why the run failed.")
    answer: PlanAnswer | None = None


@router.get("")
def latest_plan(caller: TheCaller) -> Planning:
    """How the latest request stands. Ask again while it has `progress`."""
    runs = _runs(caller)
    try:
        check_extra()
    except BlackjackError as error:
        return Planning(problem=str(error))
    typed = caller.site.latest_plans.get(_asker(caller))
    return _planning(runs, typed) if typed else Planning()


@router.post("")
def ask_for_plan(body: PlanRequest, caller: TheCaller) -> Planning:
    """Answers at once if the run is made. If not, it starts the run, and stops the last."""
    runs = _runs(caller)
    check_extra()
    given = {name: str(value) for name, value in body if value not in ("", None)}
    typed = USUAL_REQUEST | given | {"indices": "yes" if body.indices else "no"}
    runs.begin(_asker(caller), read_request(typed)[0])
    caller.site.latest_plans[_asker(caller)] = typed
    return _planning(runs, typed)


def _runs(caller: Caller) -> PlanRuns:
    if not caller.site.plan_runs:
        raise HTTPException(403, "A shared server does not plan bets. Run: blackjack plan")
    return caller.site.plan_runs


def _asker(caller: Caller) -> str:
    """Tabs share a cookie, and each names its own player."""
    return caller.request.headers.get(PLAYER_HEADER) or player_id(caller.cookies_key)


def _planning(runs: PlanRuns, typed: dict[str, str]) -> Planning:
    setup, terms = read_request(typed)
    if not (run := runs.find(setup)):
        return Planning()
    if not run.survey or run.progress < 1:
        return Planning(problem=run.problem) if run.problem else Planning(progress=run.progress)
    plan = BetPlan(run.survey, terms)
    verdict, parts = plan_words.verdict(plan), plan_parts(plan)
    return Planning(
        answer=PlanAnswer(verdict=verdict, meets_risk=plan.bets.meets_risk, parts=parts)
    )
