"""Whether a player knows the hands in which a mistake costs most, at one table."""

from typing import NamedTuple

from blackjack.engine.rules import Rules
from blackjack.practice.drills.strategy import schedule_of
from blackjack.practice.hand_choice import dearest, stakes_at
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store


class Readiness(NamedTuple):
    known: int
    wanted: int

    @property
    def is_ready(self) -> bool:
        return self.known == self.wanted

    @property
    def text(self) -> str:
        hands = f"the {self.wanted} hands in which mistakes cost most at this table"
        if self.is_ready:
            return f"You are ready: your last answer was right on all of {hands}."
        return f"You know {self.known} of {hands}. When you know them all, you are ready."


def readiness(store: Store, profile: Profile, rules: Rules) -> Readiness:
    schedule, wanted = schedule_of(store, profile, rules), dearest(stakes_at(rules))
    return Readiness(sum(map(schedule.knows, wanted)), len(wanted))
