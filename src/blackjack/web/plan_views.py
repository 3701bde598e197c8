"""A plan of bets as the page shows it, in the command's own sentences."""

from blackjack.engine.moves import SURRENDER
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.play.counting.setup import FORM, for_plan
from blackjack.simulation.bet_plan import BetPlan
from blackjack.simulation.plan import Plan
from blackjack.simulation.results import RAREST_SHOWN
from blackjack.simulation.risk import Pace
from blackjack.strategy.indices import INSURANCE_ROW, Index
from blackjack.strategy.published_indices import are_published
from blackjack.text import bet_plan as words
from blackjack.text import index_formats
from blackjack.web.plan_models import PlanAnswer

COMPANIES = [
    (others, f"{others or 'None'}, at {Pace.of(others, None, None).rounds_per_hour} rounds an hour")
    for others in (None, *range(BOXES_ON_A_TABLE))
]


def answer(plan: BetPlan) -> PlanAnswer:
    play, bankroll = plan.job.plan, float(plan.bankroll)
    return PlanAnswer(
        verdict=words.verdict(plan),
        meets_risk=plan.bets.meets_risk,
        remedies=words.remedies(plan),
        setting=f"Table: {play.rules}. Count: {play.count and play.count.name}.",
        count_name=words.count_name(plan),
        bets=words.bet_rows(plan.bets),
        figures=[(label.strip(), text) for label, text in words.figures(plan).items()],
        alternatives=list(words.alternatives(plan).items()),
        indices=[index_formats.sentence(index) for index in _usable(play)],
        about_indices=_about_indices(plan),
        edges=[
            (row.at, row.edge, row.standard_error)
            for row in plan.by_count
            if row.frequency >= RAREST_SHOWN
        ],
        bankrolls=[
            (trip.hours, bankroll + trip.low, bankroll + trip.median, bankroll + trip.high)
            for trip in plan.over_time
        ],
        assumptions=words.assumptions(plan),
        practise=FORM | for_plan(plan),
    )


def _usable(play: Plan) -> list[Index]:
    """The published set has surrenders and insurance, even for a table that does not."""
    return [
        index
        for index in play.indices
        if (play.rules.surrender or index.question is not SURRENDER)
        and (play.rules.insurance or index.row != INSURANCE_ROW)
    ]


def _about_indices(plan: BetPlan) -> str:
    play = plan.job.plan
    if not (play.count and play.indices):
        return "This plan has none: it plays basic strategy at every count."
    source = (
        "These are from the published Illustrious 18 and Fab 4."
        if are_published(play.rules, play.count)
        else "These are worked out for this table, the most valuable first. "
        "A close one may be out by one."
    )
    return f"{source} {index_formats.meaning(play.rules, play.count)}"
