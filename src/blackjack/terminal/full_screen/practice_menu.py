"""Choosing drills on the full screen, and going from one to the next."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from blackjack.coach.drill_plan import DrillPlan
from blackjack.play.practice import DRILL_MENU, DRILL_QUESTIONS, Practice
from blackjack.play.session import Session
from blackjack.terminal.full_screen.dialogs import Ask, Menu
from blackjack.text import prompts

if TYPE_CHECKING:
    from blackjack.terminal.full_screen.app import FullScreen


class PracticeMenu:
    def __init__(self, app: "FullScreen", session: Session) -> None:
        self._app, self._session = app, session

    async def choose(self) -> None:
        session = self._session
        step, unfinished = session.next_step(), Practice.find(session.store, session.profile)
        labels = {str(number): label for number, label in enumerate(DRILL_MENU, 1)}
        go_on = (
            {"g": prompts.go_on_with(unfinished.standing)}
            if unfinished and unfinished.question
            else {}
        )
        menu = Menu(step.text, {**go_on, "n": "Your next step", **labels, "q": "Back"})
        if (key := await self._app.push_screen_wait(menu)) == "q":
            return
        if key == "g" and unfinished:
            await self._practise(unfinished)
            return
        fields, to_ask = DRILL_MENU[labels[key]] if key in labels else (step.drill or {}, ())
        plan = DrillPlan(rules=session.casino_table).given(**fields)
        for field in to_ask:
            ask = Ask(*DRILL_QUESTIONS[field], partial(plan.with_field, field))
            if (answered := await self._app.push_screen_wait(ask)) is None:
                return
            plan = answered
        await self.drill(plan)

    async def drill(self, plan: DrillPlan) -> None:
        store, profile = self._session.store, self._session.profile
        await self._practise(await asyncio.to_thread(Practice.start, store, profile, plan))

    async def _practise(self, practice: Practice) -> None:
        from blackjack.terminal.full_screen.practice import PracticeScreen

        app = self._app
        app.practice = practice
        if error := await app.push_screen_wait(PracticeScreen(practice, ascii=app.options.ascii)):
            raise error
