"""The full-screen game under Textual's own driver."""

import asyncio
import functools
from contextlib import asynccontextmanager

from blackjack import Rules
from blackjack.app.local import Options
from blackjack.engine.cards import parse_cards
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
        while getattr(self.app.screen, "_busy", False) and not self.app._exit:
            await asyncio.sleep(0.005)
        await self.pilot.pause()

    async def look(self, key):
        """As a player does, before pressing the same key for another hand."""
        while (rule := getattr(self.app.screen, "_keys", None)) and rule.ignores(key):
            await asyncio.sleep(0.02)

    async def press(self, *keys):
        for key in keys:
            await self.look(key.lower())
            await self.pilot.press(key)
            await self.settle()

    async def type(self, text):
        await self.pilot.press(*text)
        await self.press("enter")

    async def click(self, selector):
        await self.pilot.click(selector)
        await self.settle()

    async def sees(self, *texts):
        for _ in range(1000):
            if all(text in self.text for text in texts):
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"{texts} are not all in:\n{self.text}")


@asynccontextmanager
async def playing(cards=None, table=None, *, size=(80, 24), **options):
    defaults = {
        "name": "Joe",
        "rules": Rules.parse(table) if table else None,
        "trial": Trial(1, parse_cards(cards)) if cards else None,
        "animations": False,
    }
    async with FullScreen(Options(**defaults | options)).run_test(size=size) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver
