"""A plan of bets as the page shows it, in the command's own sentences."""

from blackjack.counting import index_formats
from blackjack.counting import plan_words as words
from blackjack.counting.fields import fields_of
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.simulation.bet_plan import BetPlan
from blackjack.simulation.results import RAREST_SHOWN
from blackjack.strategy.counters_game import pace_with
from blackjack.web.plan_models import PlanAnswer

COMPANIES = [
    (others, f"{others or 'None'}, at {pace_with(others)} rounds an hour")
    for others in range(BOXES_ON_A_TABLE)
]


def answer(plan: BetPlan) -> PlanAnswer:
    play, bankroll = plan.job.plan, float(plan.job.game.bankroll)
    return PlanAnswer(
        verdict=words.verdict(plan),
        meets_risk=plan.bets.meets_risk,
        remedies=words.remedies(plan),
        setting=words.setting(plan),
        count_name=words.count_name(plan),
        bets=words.bet_rows(plan.bets),
        figures=[(label.strip(), text) for label, text in words.figures(plan).items()],
        alternatives=list(words.alternatives(plan).items()),
        indices=[index_formats.sentence(index) for index in play.indices],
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
        practise=[(label, fields_of(bets.game)) for label, bets in words.to_practise(plan).items()],
    )


def _about_indices(plan: BetPlan) -> str:
    play = plan.job.plan
    if not (play.count and play.indices):
        return "This plan has none: it plays basic strategy at every count."
    said = (
        index_formats.source(play.rules, play.count),
        index_formats.meaning(play.rules, play.count),
    )
    return " ".join(said)
