"""How a game in the terminal was asked for."""

from datetime import date
from typing import NamedTuple

from blackjack.app.menu import Choice
from blackjack.casino.party import saved_gatherings
from blackjack.casino.usual_table import UsualTable
from blackjack.engine.rules import Rules
from blackjack.storage.files import data_path
from blackjack.storage.store import Store
from blackjack.strategy.bots import Bot
from blackjack.table.session import Setting, Trial


class Options(NamedTuple):
    name: str | None = None
    rules: Rules | None = None
    rounds: int | None = None
    trial: Trial | None = None
    coach: str | None = None
    ascii: bool = False
    animations: bool | None = None
    drill: dict[str, str] | None = None
    """Practise the drill with these fields and leave, rather than play."""
    others: int | None = None
    guests: tuple[str, ...] = ()
    first_choice: Choice | None = None
    """Make this choice from the menu, without showing it."""
    day: date | None = None
    counting: dict[str, str] | None = None
    """Go straight to the counting session with these fields."""
    bots: tuple[Bot, ...] = ()

    def open_store(self) -> Store:
        return Store.unsaved() if self.trial else Store(data_path())

    def enter(self, store: Store, name: str) -> UsualTable:
        session = UsualTable.enter(store, name, self.trial)
        session.invite(self.bots)
        if self.coach is not None:
            session.prefer(coach=self.coach)
        if self.animations is not None:
            session.prefer(animations=self.animations)
        return session

    def first_setting(self, session: UsualTable) -> Setting | None:
        """The table to go to without being asked: the one named, or else an unfinished game's."""
        if self.rules:
            return Setting(self.rules, self.others or 0)
        if self.guests:
            saved = (each.setting for each in saved_gatherings(session) if each.is_of(self.guests))
            return next((each for each in saved if self.others in (None, each.others)), None)
        if session.in_round:
            return Setting(session.rules, self.others_beside(session))
        return None

    def others_beside(self, session: UsualTable) -> int:
        return session.setting.others if self.others is None else self.others

    def party_setting(self, session: UsualTable, guests: tuple[str, ...]) -> Setting:
        """The table to suggest to these guests."""
        saved = self._replace(rules=None, guests=guests).first_setting(session)
        return saved or Setting(Rules(), self.others or 0)

    def at(self, setting: Setting) -> "Options":
        """With the table that has been chosen, to come back to if the store has to be reopened."""
        return self._replace(rules=setting.rules, guests=(), first_choice=None, counting=None)
