"""Rows of keys. Each shows only those that work just now, and clicking one presses it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.widget import Widget

from blackjack.screens.parts import Offer
from blackjack.terminal.drawing.blocks import GOLD
from blackjack.terminal.offers import short_label

_NAMES = {"escape": "Esc", "right": "Left/Right", "up": "Up/Down", "pagedown": "PgDn"}
_BUTTON, _LIT = "on #4a2f1b", "on #75502f"


class Key(NamedTuple):
    key: str
    label: str


def keys_for(offers: Iterable[Offer]) -> list[Key]:
    """A label that may hold a name keeps its capitals."""

    def label(offer: Offer) -> str:
        may_name = " " in offer.label and offer.style not in ("quiet", "move")
        return offer.label if may_name else short_label(offer)

    return [Key(each.key, label(each)) for each in offers if each.key and each.is_enabled]


class KeyBar(Widget):
    """One that is too long takes another row. A quiet one leaves out its longest keys instead."""

    def __init__(self, *, is_quiet: bool = False) -> None:
        super().__init__()
        self._is_quiet = is_quiet
        self._placed: list[tuple[int, int, Text, str]] = []  # row, column, drawing and key
        self._under_the_mouse = ""

    @property
    def rows(self) -> int:
        return self._placed[-1][0] + 1 if self._placed else 1

    def offer(self, keys: Sequence[Key], before: Sequence[Text] = ()) -> None:
        width = self.app.size.width
        pieces = [*((text, "") for text in before), *((self._drawn(key), key.key) for key in keys)]
        while self._is_quiet and pieces[2:] and sum(t.cell_len + 1 for t, _ in pieces) > width + 1:
            pieces.remove(max(pieces[:-2], key=lambda piece: piece[0].cell_len))
        self._placed, row, column = [], 0, 0
        for text, key in pieces:
            if column and column + text.cell_len > width:
                row, column = row + 1, 0
            self._placed.append((row, column, text, key))
            column += text.cell_len + 1
        self.styles.height = self.rows
        self.refresh()

    def render(self) -> Text:
        rows = [Text() for _ in range(self.rows)]
        for row, _, text, key in self._placed:
            ground = "" if self._is_quiet or not key else _BUTTON
            ground = _LIT if key and key == self._under_the_mouse else ground
            rows[row].append(Text.assemble(text, style=ground)).append(" ")
        return Text("\n").join(rows)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._light(self._key_at(event))

    def on_leave(self) -> None:
        self._light("")

    def on_click(self, event: events.Click) -> None:
        if key := self._key_at(event):
            event.stop()
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    def _light(self, key: str) -> None:
        if key != self._under_the_mouse:
            self._under_the_mouse = key
            self.refresh()

    def _key_at(self, event: events.MouseEvent) -> str:
        for row, column, text, key in self._placed:
            if row == event.y and column <= event.x < column + text.cell_len:
                return key
        return ""

    def _drawn(self, key: Key) -> Text:
        name = _NAMES.get(key.key, key.key.capitalize() if key.key[1:] else key.key)
        edge = "" if self._is_quiet else " "
        return Text.assemble(edge, (name, f"bold {GOLD}"), f" {key.label}{edge}")
