"""Small parts that the screens share."""

import re
from decimal import Decimal

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.widgets import Static

from blackjack.engine.bets import parse_bets
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money
from blackjack.terminal.drawing.blocks import GOLD

_RUNGS = (1, 2, 5, 15, 25, 75)
_AWAITS_A_WORD = re.compile(r"\d,? \D*$")  # the name of a side bet


class Words(Static):
    """Text that is never read as markup."""

    def __init__(
        self, text: RenderableType = "", *, id: str | None = None, classes: str = ""
    ) -> None:
        super().__init__(text, id=id, classes=classes, markup=False)


class Key(Words):
    """A key and what it does. Clicking it presses the key."""

    def __init__(self, key: str, label: str, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.key = key
        self.relabel(label)

    def relabel(self, label: str) -> None:
        shown = {
            "enter": "Enter",
            "escape": "Esc",
            "tab": "Tab",
            "right": "Left/Right",
            "up": "Up/Down",
        }.get(self.key, self.key)
        self.update(Text.assemble((shown, f"bold {GOLD}"), " ", label))

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.app.post_message(events.Key(self.key, self.key if len(self.key) == 1 else None))


class BetField(Words):
    """A bet on offer, which the first key replaces; or whatever has been typed, even early."""

    LONGEST = 60

    def __init__(self) -> None:
        super().__init__(id="bet")
        self.text, self._is_typed = "", False

    def takes(self, key: str, *, is_shortcut: bool) -> bool:
        """Letters inside a bet stay in it: without them, "2x10" would be dealt as 210."""
        if len(key) != 1 or key == "?":
            return key == "backspace"
        if not key.isalpha():
            return True
        return self._is_typed and (not is_shortcut or bool(_AWAITS_A_WORD.search(self.text)))

    def type(self, keys: str) -> None:
        kept = self.text if self._is_typed else ""
        text = kept[:-1] if keys == "backspace" else (kept + keys).lstrip()
        if text or keys == "backspace":  # a space alone only skips an animation
            self._show(text[: self.LONGEST], is_typed=True)

    def offer(self, bet: str) -> None:
        if not self._is_typed:
            self._show(bet, is_typed=False)

    @property
    def amounts(self) -> tuple[Decimal, ...]:
        try:
            return parse_bets(self.text)
        except BlackjackError:
            return ()

    def step(self, up: bool, least: Decimal, most: Decimal) -> None:
        """Go to the next round amount, on every hand."""
        rungs = [Decimal(rung * 10**power) for power in range(9) for rung in _RUNGS]
        ladder = sorted({least, most, *(rung for rung in rungs if least < rung < most)})
        amounts = self.amounts or (least,)
        beyond = [rung for rung in ladder if (rung > amounts[0] if up else rung < amounts[0])]
        amount = min(beyond, default=most) if up else max(beyond, default=least)
        self._show(" ".join([money(amount)] * len(amounts)), is_typed=False)

    def submit(self) -> str:
        """If it is refused, it stays on show, and the next key replaces it."""
        self._show(self.text, is_typed=False)
        return self.text or "0"

    def clear(self) -> None:
        self._show("", is_typed=False)

    def _show(self, text: str, *, is_typed: bool) -> None:
        self.text, self._is_typed = text, is_typed
        shown = Text(text[-15:], "" if is_typed else f"on {GOLD}")
        self.update(Text.assemble(shown, (" ", "reverse")))
