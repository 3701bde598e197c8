"""The app for one person's own data: it opens the store, asks a name, and survives failures."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack import app
from blackjack.app.recovery import Remedy, remedies
from blackjack.engine.errors import BlackjackError
from blackjack.screens.actions import LEAVE, MENU, ScreenAction, action
from blackjack.screens.lines import Line
from blackjack.screens.names import checked_name, name_key
from blackjack.screens.parts import Paragraph
from blackjack.screens.screen import Prompt, Screen, yes_or_no
from blackjack.storage import profiles
from blackjack.storage.errors import StoreError
from blackjack.storage.files import data_path
from blackjack.storage.store import Store
from blackjack.strategy.bots import Bot
from blackjack.table import prompts
from blackjack.table.session import Trial
from blackjack.table.visit import Host, Visit

_NAME, _YES, _NO = ScreenAction("local.name"), ScreenAction("local.yes"), ScreenAction("local.no")


class Options(NamedTuple):
    """How a game was asked for."""

    name: str | None = None
    first: ScreenAction | None = None
    """In place of the menu, or of an unfinished hand."""
    trial: Trial | None = None
    others: int | None = None
    bots: Sequence[Bot] = ()
    most_rounds: int | None = None
    has_menu: bool = True
    coach: str | None = None
    animations: bool | None = None


class LocalApp:
    """`start`, and then `do` until a screen is the last. A `StoreError` from either is the end."""

    def __init__(
        self, options: Options, host: Host | None = None, store: Store | None = None
    ) -> None:
        self._options, self._host = options, host or Host()
        self._store = store
        self.visit: Visit | None = None
        self._failure: tuple[StoreError, list[Remedy]] | None = None
        self._news = [Paragraph(prompts.TRIAL)] if options.trial else []

    def start(self) -> Screen:
        return self.do(_NAME.given(answer=self._options.name))

    def do(self, chosen: ScreenAction) -> Screen:
        try:
            screen = self._do(chosen)
        except StoreError as error:
            if self._store:
                self._store.close()
            self._store, self.visit, self._failure = None, None, (error, remedies(error))
            screen = self._offer_a_remedy()
        screen.news, self._news = [*self._news, *screen.news], []
        return screen

    def _do(self, chosen: ScreenAction) -> Screen:
        if self._failure and chosen in (_YES, _NO):
            remedy = self._failure[1].pop(0)
            if chosen == _NO and self._failure[1]:
                return self._offer_a_remedy()
            if chosen == _NO:
                return Screen("Nothing was changed.", LEAVE, layout="last")
            self._store, news = remedy.apply()
            self._failure, self._news = None, [Paragraph(news)]
            return self._enter(self._options.name)
        if chosen.name == _NAME.name:
            return self._enter(chosen.fields.get("answer"))
        if not self.visit:
            return Screen(prompts.THANKS, LEAVE, layout="last")
        screen = app.do(self.visit, chosen)
        if screen.felt and not screen.felt.table.actions:
            self._options = self._options._replace(first=screen.address)  # to come back to
        return screen

    def _offer_a_remedy(self) -> Screen:
        assert self._failure
        error, left = self._failure
        if not left:
            raise error
        return yes_or_no(str(error), left[0].question, _YES, _NO)

    def _enter(self, typed: str | None) -> Screen:
        options = self._options
        store = self._store = self._store or (
            Store.unsaved() if options.trial else Store(data_path())
        )
        if typed is None:
            usual = next(iter(profiles.names(store, 1)), "")
            prompt = Prompt("What is your name?", _NAME, "text", usual)
            return Screen("", _NAME, prompt=prompt, back=LEAVE, layout="front")
        name = checked_name(typed)
        self._options = options._replace(name=name)
        profiles.enter(store, name_key(name), name)
        visit = self.visit = app.visit_of(
            store,
            name_key(name),
            host=self._host,
            trial=options.trial or Trial(),
            others=options.others,
            bots=options.bots,
            most_rounds=options.most_rounds,
            has_menu=options.has_menu,
        )
        session = visit.game()
        preferred = {"coach": options.coach, "animations": options.animations}
        if changed := {what: wish for what, wish in preferred.items() if wish is not None}:
            session.prefer(**changed)
        if not (first := options.first or (action("table.show") if session.in_round else None)):
            return app.do(visit, MENU)
        visit.tell(Line(prompts.greeting(session.profile.name, again=session.has_played), "good"))
        try:
            return app.do(visit, first)
        except BlackjackError as error:
            if options.name and first.name != "casino.sit":  # nobody was asked anything yet
                raise
            visit.news = [Paragraph(str(error), "bad")]
            return app.do(visit, MENU)
