"""The full-screen game under Textual's own driver."""

import asyncio
import functools
from contextlib import asynccontextmanager

from blackjack.app.local import Options
from blackjack.engine.cards import parse_cards
from blackjack.screens.actions import action
from blackjack.table.session import Trial
from blackjack.terminal.full_screen.app import FullScreen


def driven(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def settle(self):
        await self.pilot.pause()
        while not self.app._exit and (
            self.app.is_busy or getattr(self.app.view, "first_letter", None)
        ):
            await asyncio.sleep(0.005)
        await self.pilot.pause()

    async def look(self, key):
        """As a player does, before pressing the same key for another hand."""
        while self.app.rule.ignores(key):
            await asyncio.sleep(0.02)

    async def press(self, *keys):
        for key in keys:
            await self.look(key.lower())
            await self.pilot.press(key)
            await self.settle()

    async def type(self, text):
        await self.pilot.press(*text)
        await self.press("enter")

    async def click(self, words):
        """On the last place where they are shown."""
        rows = self.text.splitlines()
        row = max(number for number, row in enumerate(rows) if words in row)
        await self.pilot.click(offset=(rows[row].index(words), row))
        await self.settle()

    async def sees(self, *texts, without=None):
        for _ in range(1000):
            shown = self.text
            if all(text in shown for text in texts) and not (without and without in shown):
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"{texts} are not all, without {without}, in:\n{self.text}")


@asynccontextmanager
async def playing(cards=None, table=None, *, size=(80, 24), ascii=False, **options):
    defaults = {
        "name": "Joe",
        "first": action("casino.sit", rules=table) if table else None,
        "trial": Trial(1, parse_cards(cards)) if cards else None,
        "animations": False,
    }
    app = FullScreen(Options(**defaults | options), ascii=ascii)
    async with app.run_test(size=size) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver
