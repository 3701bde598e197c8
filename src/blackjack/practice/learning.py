"""What a player's past answers and mistakes say: how they are doing, and what to do next."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack.engine.rules import Rules
from blackjack.practice import words
from blackjack.practice.drills import DRILLS
from blackjack.practice.ideas import ANSWERS_JUDGED, Idea, Progress, allowed_at
from blackjack.practice.schedule import Item
from blackjack.screens.actions import ScreenAction, action
from blackjack.screens.parts import Offer
from blackjack.storage import answers, results
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.table.commands import drill_command

ALL_IDEAS = tuple(i for kind in DRILLS.values() for topic in kind.topics for i in topic.ideas)


class NextStep(NamedTuple):
    text: str
    action: ScreenAction
    drill: dict[str, str] | None = None
    """As `plan_for` takes it."""
    command: str = "blackjack"
    """For one that is not a drill."""
    place: str = "Learn"

    def in_place(self, place: str) -> "NextStep | None":
        return self if place == self.place else None

    def offer(self, player: str) -> Offer:
        command = drill_command(player, self.drill) if self.drill else self.command
        return Offer(self.text, self.action, "n", command=command)


def next_step(store: Store, profile: Profile) -> NextStep:
    if not (answers.has_any(store, profile.id) or results.has_toured(store, profile.id)):
        how = "go on with" if results.scores(store, profile.id, results.TOUR) else "take"
        return NextStep(
            f"Next step: {how} the tour.", action("lessons.tour"), None, "blackjack tour"
        )
    return next_in_practice(store, profile)


def next_in_practice(
    store: Store,
    profile: Profile,
    rules: Rules | None = None,
    count: CountSystem = HI_LO,
    *,
    is_counting: bool = False,
) -> NextStep:
    """The first topic with an idea left to learn, at this table or the player's casino table."""
    kinds = [kind for kind in DRILLS.values() if not (kind.needs_a_true_count and count.imbalance)]
    kinds = [kind for kind in kinds if kind.is_for_counters or not is_counting]
    steps = [(kind.name, topic) for kind in kinds for topic in kind.topics if topic.next_step]
    marks = answers.latest_marks(store, profile.id, _BY_IDEA)
    for drill, topic in steps:
        ideas = allowed_at(topic.ideas, rules or profile.casino_rules)
        if left := len(Progress({idea: marks.get(idea.name, []) for idea in ideas}).left):
            learned, fields = len(ideas) - left, topic.fields_of(drill)
            so_far = f" ({words.ideas_learned(learned, len(ideas))})" if learned else ""
            place = "Count" if DRILLS[drill].is_for_counters else "Learn"
            text = f"Next step: {topic.next_step}{so_far}."
            return NextStep(text, ScreenAction("practice.start", fields), fields, place=place)
    return NextStep(
        "Next step: play a counting session.", action("counting.sessions"), place="Count"
    )


def progress_in(store: Store, profile: Profile, ideas: Sequence[Idea], rules: Rules) -> Progress:
    marks = answers.latest_marks(store, profile.id, _BY_IDEA)
    return Progress({idea: marks.get(idea.name, []) for idea in allowed_at(ideas, rules)})


@lru_cache(maxsize=4096)
def _ideas_about(drill: str, item: Item) -> list[str]:
    return [idea.name for idea in ALL_IDEAS if idea.drill == drill and idea.covers(item)]


_VERSION = str(zlib.crc32(repr((ALL_IDEAS, ANSWERS_JUDGED)).encode()))
_BY_IDEA = answers.Grouping(_VERSION, _ideas_about, ANSWERS_JUDGED)
