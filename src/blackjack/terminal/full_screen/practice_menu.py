"""Choosing drills on the full screen, and going from one to the next."""

import asyncio
from collections.abc import Container, Iterable
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.widget import Widget
from textual.widgets import OptionList

from blackjack.casino.usual_table import UsualTable
from blackjack.practice import menu as drill_menu
from blackjack.practice import words
from blackjack.practice.drill_run import Practice
from blackjack.practice.menu import COUNTING_KEY, Offer
from blackjack.practice.plan import DrillPlan
from blackjack.storage.errors import StoreError
from blackjack.table import prompts
from blackjack.terminal.full_screen.dialogs import Ask, Menu
from blackjack.terminal.full_screen.widgets import Words

if TYPE_CHECKING:
    from blackjack.terminal.full_screen.app import FullScreen


class PracticeMenu:
    def __init__(self, app: "FullScreen", session: UsualTable) -> None:
        self._app, self._session = app, session

    async def choose(self) -> None:
        session = self._session
        menu = drill_menu.keyed_menu(session)
        offers = menu.first
        if suggested := drill_menu.suggested(session):
            offers = {"n": suggested, **offers}
        unfinished = Practice.find(session.store, session.profile)
        if unfinished and unfinished.question:
            offers = {"g": Offer(prompts.go_on_with(unfinished.standing), "", {}), **offers}
        show = self._app.push_screen_wait
        while (key := await show(DrillList("Practice", offers, menu.shortcuts))) == COUNTING_KEY:
            if (key := await show(DrillList(words.COUNTING, menu.counting))) != "q":
                offers = menu.counting
                break
        if key == "q":
            return
        if key == "g" and unfinished:
            await self._practise(unfinished)
            return
        offer = offers.get(key) or menu.shortcuts[key]
        fields = offer.fields
        for field in offer.asks:
            read = partial(drill_menu.with_answer, fields, field)
            ask = Ask(*drill_menu.typed_question(session, field), read)
            if (answered := await self._app.push_screen_wait(ask)) is None:
                return
            fields = answered
        await self.drill(session.drill(fields))

    async def drill(self, plan: DrillPlan) -> None:
        await self._practise(await self._start(plan))

    async def _start(self, plan: DrillPlan) -> Practice:
        store, profile = self._session.store, self._session.profile
        return await asyncio.to_thread(Practice.start, store, profile, plan)

    async def _practise(self, practice: Practice) -> None:
        from blackjack.terminal.full_screen.practice import PracticeScreen

        app = self._app
        while True:
            app.practice = practice
            ending = await app.push_screen_wait(PracticeScreen(practice, ascii=app.options.ascii))
            if isinstance(ending, StoreError):
                raise ending
            if ending is None:
                return
            practice = await self._start(ending)


class DrillList(Menu):
    """The drills, and under them the ideas of the one that is lit."""

    def __init__(
        self, title: str, offers: dict[str, Offer], shortcuts: Container[str] = ()
    ) -> None:
        entries = {key: f"{offer.label:<29} {offer.standing}" for key, offer in offers.items()}
        super().__init__("", entries | {"q": "Back"})
        self._title, self._offers, self._shortcuts = title, list(offers.values()), shortcuts

    def parts(self) -> Iterable[Widget]:
        yield Words(self._title, classes="heading")
        yield OptionList(*self.options())
        about = Words(id="about", classes="spaced")
        about.styles.height = 1 + max(len(offer.ideas) for offer in self._offers)  # so none moves
        yield about

    def on_key(self, event: events.Key) -> None:
        if event.key in self._shortcuts:
            event.prevent_default()  # or the menu would call it a wrong key
            self.answer(event.key)

    def key_escape(self) -> None:
        self.answer("q")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        lit = self._offers[event.option_index : event.option_index + 1]
        lines = [line for offer in lit for line in (offer.about, *words.ticked(offer.ideas))]
        self.query_one("#about", Words).update("\n".join(lines))
