"""What a file in `drills` says of its drill. Nothing else needs to know a drill by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from blackjack.coach.analyses import Work
from blackjack.practice.ideas import Idea
from blackjack.practice.question import Drill, Feedback
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store

if TYPE_CHECKING:
    from blackjack.practice.plan import DrillPlan


class Learner(NamedTuple):
    """A player, and the drill that they are taking."""

    store: Store
    profile: Profile
    plan: "DrillPlan"


class Topic(NamedTuple):
    """An entry in the menu of drills."""

    label: str
    about: str
    ideas: Sequence[Idea] = ()
    next_step: str = ""
    """How to suggest it, if it is one of the steps that a learner takes in turn."""
    only: str = ""
    asks: tuple[str, ...] = ()
    """The settings to ask for before it starts."""

    def fields_of(self, drill: str) -> dict[str, str]:
        return {"only": self.only} if self.only else {"drill": drill}


@dataclass(frozen=True)
class DrillKind:
    name: str
    """Answers are stored under it, so it cannot change."""
    topics: Sequence[Topic]
    make: Callable[[Learner, Random], Drill]
    introduction: Callable[["DrillPlan"], str]
    length: Callable[["DrillPlan"], int]
    takes: tuple[str, ...] = ()
    """Those of a plan's fields that not every drill takes."""
    is_for_counters: bool = True
    needs_a_true_count: bool = False
    analyses: Callable[["DrillPlan"], list[Work[Any]]] = lambda plan: []
    """Beyond the table's own."""
    keep: Callable[[Learner, Feedback, float | None], Feedback] = lambda _, feedback, __: feedback
    """Store what an answer adds, given the seconds that it took if it was timed."""
    best: Callable[[Learner], str] = lambda learner: ""
    """A personal best, for the summary."""
    before_the_run: Callable[[Learner], str] = lambda learner: ""
    """For questions with cards to turn against the clock."""
