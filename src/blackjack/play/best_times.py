"""Timing a countdown, and keeping the best time."""

from blackjack.coach.drill_plan import DrillPlan, Feedback
from blackjack.engine.cards import PACK
from blackjack.stats.bests import best_times
from blackjack.storage import results
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.text import practice as words

_FASTEST_CARD = 0.1  # in seconds. Anything faster is a held key and a lucky guess


def best_time(store: Store, profile: Profile, plan: DrillPlan) -> float | None:
    return best_times(store, profile).get((plan.shoe, plan.turned_by))


def timed(
    feedback: Feedback, seconds: float, store: Store, profile: Profile, plan: DrillPlan
) -> Feedback:
    """The feedback with the run's time. That is kept if the answer was right, and it is a best."""
    tenths, best = round(10 * seconds), best_time(store, profile, plan)
    if not feedback.right:
        return feedback._replace(text=f"{feedback.text} {words.NOT_TIMED}")
    if seconds < _FASTEST_CARD * len(PACK) * plan.shoe:
        said = words.TOO_FAST
    else:
        said = words.time_taken(tenths / 10, best)
        name = f"{plan.shoe} {plan.turned_by}"
        results.keep_least(store, profile.id, results.COUNTDOWN, name, tenths)
    return feedback._replace(text=f"{feedback.text} {said}", recap=f"{feedback.recap} {said}")
