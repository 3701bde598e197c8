"""How a game in the terminal was asked for."""

from typing import NamedTuple

from blackjack.coach.drill_plan import DrillPlan
from blackjack.engine.rules import Rules
from blackjack.play.session import Session, Trial
from blackjack.storage.files import data_path
from blackjack.storage.store import Store


class Options(NamedTuple):
    name: str | None = None
    rules: Rules | None = None
    rounds: int | None = None
    trial: Trial | None = None
    coach: str | None = None
    ascii: bool = False
    animations: bool | None = None
    drill: DrillPlan | None = None
    """Practise this and leave, rather than play."""

    def open_store(self) -> Store:
        return Store.unsaved() if self.trial else Store(data_path())

    def enter(self, store: Store, name: str) -> Session:
        session = Session.enter(store, name, self.trial)
        if self.coach is not None:
            session.prefer(coach=self.coach)
        if self.animations is not None:
            session.prefer(animations=self.animations)
        return session
