"""The days on which a player has played the day's hands. Each is by their own calendar."""

from datetime import date, timedelta
from itertools import count

from blackjack.storage import results
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store

FEWEST_TO_COMPARE = 10


def standing(store: Store, profile: Profile, today: date) -> str:
    """For the way to today's hands."""
    scores = results.scores(store, profile.id, results.DAILY)
    # The run lasts until today is over. Someone who has flown west may have played tomorrow.
    days = (today + timedelta(ahead) for ahead in (1, 0, -1))
    last = next((day for day in days if str(day) in scores), today)
    run = next(ago for ago in count() if str(last - timedelta(ago)) not in scores)
    score = scores.get(str(today))
    said = "Waiting for you" if score is None else f"{score} of {results.HANDS_IN_A_DAY} right"
    return f"{said}. {run} days in a row" if run > 1 else said


def among_others(store: Store, profile: Profile, day: date) -> list[str]:
    """Nothing, until so many have played that it tells of none of them."""
    below, level, others = results.rivals(store, profile.id, results.DAILY, str(day))
    if others < FEWEST_TO_COMPARE:
        return []
    ties = f", and were level with {100 * level // others}%" if level else ""
    return [f"You beat {100 * below // others}% of that day's other players here{ties}."]
