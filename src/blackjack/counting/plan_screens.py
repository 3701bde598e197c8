"""Planning bets: a form, and under it the answer for the form as it stands."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from blackjack.counting import form
from blackjack.engine.errors import BlackjackError
from blackjack.screens.actions import COUNT, ScreenAction, action, changes, shows
from blackjack.screens.parts import Form, FormField, Offer, Paragraph, Part, Waiting
from blackjack.screens.screen import Screen
from blackjack.table import rule_form
from blackjack.table.visit import Visit

if TYPE_CHECKING:
    from blackjack.counting.plan_runs import PlanRuns

_ABOUT = "For card counters: what to bet at each count, and what you stand to win or lose."
_GOAL = "In units, if your bankroll is."
_RUN = "Rounds and seed"


@shows
def show(visit: Visit, **typed: str) -> Screen:
    runs = plan_runs_of(visit)  # first, as what follows needs NumPy
    from blackjack.counting.plan_parts import parts_so_far, plan_parts
    from blackjack.counting.plan_requests import USUAL_REQUEST, read_request
    from blackjack.simulation.bet_plan import BetPlan

    values = {name: typed.get(name, usual) for name, usual in USUAL_REQUEST.items()}
    values["rules"], rules = rule_form.table_in(values | typed)
    fields = [
        *form.fields(values, ["rules", "count", "indices", "others"], takes_files=False),
        *rule_form.rule_fields(rules, side_bets=False, group="The table's rules"),
        FormField("rounds", "Rounds", values["rounds"], if_empty="to suit the table", group=_RUN),
        FormField("seed", "Seed", values["seed"], if_empty="any", group=_RUN),
        FormField("bankroll", "Bankroll", values["bankroll"]),
        FormField("risk", "Risk of ruin", values["risk"]),
        FormField("spread", "Spread", values["spread"]),
        FormField("chip", "Chip", values["chip"], if_empty="to suit"),
        FormField("hours", "Trip, in hours", values["hours"], if_empty="no limit"),
        FormField("goal", "Bankroll to reach", values["goal"], [], "no goal", _GOAL),
        *form.fields(values, ["walk"]),
    ]
    make = Offer("Make a plan", action("plan.make"), "enter", "main")
    parts: list[Part] = [Paragraph(_ABOUT), Form(fields, [make], action("plan.show"))]
    screen = Screen("Plan your bets", ScreenAction("plan.show", values), parts, back=COUNT)
    try:
        setup, terms = read_request(values)
    except BlackjackError as error:
        parts.append(Paragraph(str(error), "bad"))
        return screen
    if not (run := runs.find(setup)):
        return screen
    survey = run.survey
    if run.problem:
        parts.append(Paragraph(run.problem, "bad"))
    elif survey and survey.done == 1:
        parts += plan_parts(BetPlan(survey, terms))
    else:
        doing = f"Playing the rounds: {survey.done:.0%}" if survey else "Getting ready…"
        parts.append(Waiting(doing, run.progress))
        parts += parts_so_far(BetPlan(survey, terms)) if survey else []
        screen.then = screen.address
    return screen


@shows
def by_command(visit: Visit) -> Screen:
    how = "Leave the game, and run: blackjack plan --table vegas --bankroll 10000USD"
    parts: list[Part] = [Paragraph(_ABOUT), Paragraph(how)]
    return Screen("Plan your bets", action("plan.by_command"), parts, back=COUNT)


@changes
def make(visit: Visit, **typed: str) -> ScreenAction:
    from blackjack.counting.plan_requests import USUAL_REQUEST, read_request

    runs, values = plan_runs_of(visit), {name: typed.get(name, "") for name in USUAL_REQUEST}
    runs.begin(visit.key, read_request(values)[0])
    return ScreenAction("plan.show", values)


def plan_runs_of(visit: Visit) -> "PlanRuns":
    runs: PlanRuns | None = visit.host.plan_runs
    if runs is None:
        raise BlackjackError(
            "Bets cannot be planned here. On your own computer, run: blackjack plan"
        )
    check_extra()
    return runs


def check_extra() -> None:
    if not find_spec("numba"):  # importing it is slow, and is left to the run
        from blackjack.simulation.extras import require

        require("numba", "sim")
