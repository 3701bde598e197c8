"""Timing a countdown, and keeping the best time."""

from blackjack.engine.cards import PACK
from blackjack.practice import words
from blackjack.practice.plan import MOST_DECKS, WAYS, DrillPlan
from blackjack.practice.question import Feedback
from blackjack.storage import results
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store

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


def best_times(store: Store, profile: Profile) -> dict[tuple[int, str], float]:
    """In seconds, by a countdown's decks and way."""
    tenths = results.scores(store, profile.id, results.COUNTDOWN)
    runs = {f"{decks} {way}": (decks, way) for decks in range(1, MOST_DECKS + 1) for way in WAYS}
    return {run: tenths[name] / 10 for name, run in runs.items() if name in tenths}
