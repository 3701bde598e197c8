"""One player's visit: who they are, who hosts them, and the games that they have open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, tzinfo
from typing import Any, Literal

from blackjack.coach.analyses import Work
from blackjack.screens.lines import Line
from blackjack.screens.parts import Paragraph, paragraphs
from blackjack.storage import profiles
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.bots import Bot
from blackjack.table.session import NoSuchPlayerError, TableSession, Trial

Ability = Literal["keyboard", "leaving", "rooms", "players", "pocket"]


class Host:
    """Whoever runs the app. This one does slow work when its result is needed, and no sooner."""

    abilities: frozenset[Ability] = frozenset()
    """Friends may share its keyboard; it can be left; it has pages for rooms, or for players; it is
    the pocket edition, which has no server."""
    plan_runs: Any = None
    """A `PlanRuns`, if it has threads to plan bets with."""

    def begin(self, work: Work[Any]) -> None:
        """The result will be needed soon."""

    def wait_for(self, work: Work[Any]) -> None:
        """It is needed now, and nothing has been changed yet. A host may raise, and try again."""


@dataclass
class Visit:
    store: Store
    key: str
    open_game: Callable[["Visit", str], TableSession]
    host: Host = field(default_factory=Host)
    trial: Trial = field(default_factory=Trial)
    today: date = field(default_factory=date.today)
    """By the player's own calendar."""
    zone: tzinfo | None = None
    """The player's own, if the host knows it."""
    others: int | None = None
    """How many computer players were asked for, at any table."""
    bots: Sequence[Bot] = ()
    most_rounds: int | None = None
    """At one table, after which the player leaves."""
    has_menu: bool = True
    """If not, going back to it is leaving."""
    games: dict[str, TableSession] = field(default_factory=dict)
    """Those that have been opened, by name."""
    news: list[Paragraph] = field(default_factory=list)

    @property
    def profile(self) -> Profile:
        if profile := profiles.find(self.store, self.key):
            return profile
        raise NoSuchPlayerError

    def game(self, name: str = "") -> TableSession:
        """As it now stands. With no name, the player's usual table."""
        if name in self.games:
            self.games[name].catch_up()
            return self.games[name]
        return self.keep(self.open_game(self, name))

    def keep(self, session: TableSession) -> TableSession:
        self.games[session.name] = session
        return session

    def tell(self, *lines: Line | str) -> None:
        """On the next screen."""
        self.news += paragraphs(lines)
