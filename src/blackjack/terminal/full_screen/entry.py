"""A line of text that is being typed."""

import re
from decimal import Decimal

from rich.text import Text

from blackjack.engine.bets import parse_bets
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money
from blackjack.engine.side_stakes import part_bet
from blackjack.terminal.drawing.blocks import GOLD, INKS

_RUNGS = (1, 2, 5, 15, 25, 75)
_AWAITS_A_WORD = re.compile(r"^\D+$|\d,? \D*$")  # such as max, or the name of a side bet


class Entry:
    """Text on offer, which the first key replaces; or whatever has been typed."""

    longest = 1000

    def __init__(self, text: str = "") -> None:
        self.offer(text)

    def offer(self, text: str) -> None:
        self.text, self.is_typed, self._cursor = text, False, len(text)

    def type(self, text: str) -> None:
        self._replace(self._cursor, self._cursor, text)

    def press(self, key: str) -> bool:
        """Whether the key is one for a line of text."""
        at, end = self._cursor, len(self.text)
        moves = {"left": max(at - 1, 0), "right": min(at + 1, end), "home": 0, "end": end}
        cuts = {"backspace": (max(at - 1, 0), at), "delete": (at, at + 1), "ctrl+u": (0, at)}
        if key in moves:
            self._cursor, self.is_typed = moves[key], True
        elif key in cuts:
            self._replace(*cuts[key], "")
        elif len(key) == 1:
            self.type(key)
        return key in moves or key in cuts or len(key) == 1

    def drawn(self, width: int, if_empty: str = "") -> Text:
        start = 0
        while Text(self.text[start : self._cursor]).cell_len > max(width - 3, 0):
            start += 1
        shown = Text(f" {self.text[start:]} ", f"black on {INKS['plain']}")
        if not self.is_typed:
            shown.stylize(f"on {GOLD}", 1, -1)
        shown.stylize("reverse", self._cursor - start + 1, self._cursor - start + 2)
        shown.append("" if self.text else if_empty, "#666666")
        shown.truncate(width, overflow="crop", pad=True)
        return shown

    def _replace(self, start: int, end: int, text: str) -> None:
        before, after = (self.text[:start], self.text[end:]) if self.is_typed else ("", "")
        self.text, self.is_typed = (before + text + after)[: self.longest], True
        self._cursor = min(len(before + text), len(self.text))


class BetEntry(Entry):
    longest = 60

    def takes(self, key: str, *, is_shortcut: bool) -> bool:
        """Letters inside a bet stay in it: without them, "2x10" would be dealt as 210."""
        if len(key) != 1 or key == "?":
            return key == "backspace"
        if not key.isalpha():
            return key != " " or self.is_typed  # a space alone only skips an animation
        return self.is_typed and (not is_shortcut or bool(_AWAITS_A_WORD.search(self.text)))

    @property
    def amounts(self) -> tuple[Decimal, ...]:
        try:
            return parse_bets(part_bet(self.text)[0])
        except BlackjackError:
            return ()

    def step(self, up: bool, least: Decimal, most: Decimal) -> None:
        """Go to the next round amount, on every hand."""
        rungs = [Decimal(rung * 10**power) for power in range(9) for rung in _RUNGS]
        ladder = sorted({least, most, *(rung for rung in rungs if least < rung < most)})
        amounts = self.amounts or (least,)
        beyond = [rung for rung in ladder if (rung > amounts[0] if up else rung < amounts[0])]
        amount = min(beyond, default=most) if up else max(beyond, default=least)
        self.offer(" ".join([money(amount)] * len(amounts)))
