"""A screen's parts laid out in rows, with the places that the player can stop at."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from blackjack.screens.parts import Choices, Form, FormField, Offer, Paragraph, Part, Section
from blackjack.terminal import keypad
from blackjack.terminal.drawing.blocks import GOLD, Block
from blackjack.terminal.drawing.parts import Pen
from blackjack.terminal.filling import Filling
from blackjack.terminal.full_screen.entry import Entry

_CHOSEN = f"bold black on {GOLD}"
_INDENT = 5


class Stop(NamedTuple):
    """`what` is an offer, a field, or the title of something folded."""

    name: str
    what: Offer | FormField | str
    row: int
    height: int
    columns: range | None = None
    """For one that shares its row."""


class Marker:
    """Where the player is on a page, and what they have done to it."""

    def __init__(self, filling: Filling | None) -> None:
        self.filling, self.entry = filling, Entry()
        self.at = ""
        """The name of a stop."""
        self.opened: set[str] = set()


class Sheet:
    def __init__(
        self, pen: Pen, console: Console, marker: Marker, *, is_brief: bool, is_tight: bool
    ) -> None:
        """A brief one leaves out the sentences about offers that would wrap. A tight one has no
        gaps between its lists."""
        self._pen, self._console, self._marker = pen, console, marker
        self._is_brief, self._is_tight = is_brief, is_tight
        self.left_out: set[str] = set()
        """The names of the stops that are shown without their sentences."""
        self.rows: Block = []
        self.stops: list[Stop] = []

    def write(self, *rows: Text, indent: int = 0) -> None:
        for row in rows:
            self.rows += [row] if row.no_wrap else self._wrapped(row, indent)

    def gap(self) -> None:
        if self.rows and self.rows[-1].plain.strip():
            self.rows.append(Text())

    def add(self, parts: Sequence[Part]) -> None:
        for _, alike in groupby(parts, type):
            group = list(alike)
            if isinstance(group[0], Paragraph | Choices | Form | Section):
                for part in group:
                    self._add_one(part)
            else:
                self.gap()
                self.write(*self._pen.draw(group), indent=_INDENT)

    def add_answer(self, field: FormField) -> None:
        """A prompt for text, whose field stands under its words."""
        self.gap()
        self.write(self._pen.words(field.label))
        box = self._marker.entry.drawn(self._pen.width)
        if not self._is_at(field.name):
            box = Text(" Tab types here".ljust(self._pen.width), "on #07361f")
        self._stop(field.name, field, [box])

    def _add_one(self, part: Part) -> None:
        if not (isinstance(part, Choices) and (part.is_keypad or (self._is_tight and self.stops))):
            self.gap()
        match part:
            case Choices(offers, is_keypad=True):
                self._add_keypad(offers)
            case Choices(offers):
                self._add_offers(offers)
            case Form():
                self._add_form(part)
            case Section(title, parts, is_folded):
                if title and not is_folded:
                    self.write(self._pen.heading(title))
                if not (title and is_folded) or self._add_fold(title):
                    start = len(self.rows)
                    self.add(parts)
                    self._close_gap(start)
            case _:
                self.write(*self._pen.draw([part]))

    def _close_gap(self, row: int) -> None:
        if self.rows[row:] and not self.rows[row].plain:
            del self.rows[row]
            self.stops = [s._replace(row=s.row - 1) if s.row > row else s for s in self.stops]

    def _add_offers(self, offers: Sequence[Offer]) -> None:
        among = self._pen.fitted(offers) if self._is_brief else offers
        for offer, shown in zip(offers, among, strict=True):
            line = self._pen.offer(shown, among)
            line.style = "" if offer.is_enabled else "dim"
            name = f"{offer.label} {offer.action.name}"
            self._stop(name, offer, self._lit(name, self._wrapped(line, _INDENT)))
            if shown != offer:
                self.left_out.add(name)

    def _add_keypad(self, offers: Sequence[Offer]) -> None:
        for cells in keypad.in_rows(offers, self._pen.width):
            row = Text()
            for offer, cell in cells:
                name, columns = offer.action.address, range(len(row), len(row) + len(cell))
                self.stops.append(Stop(name, offer, len(self.rows), 1, columns))
                row.append(Text(f" >{cell[2:]}", _CHOSEN) if self._is_at(name) else cell)
            self.rows.append(row)

    def _add_fold(self, title: str) -> bool:
        """Whether it is open."""
        is_open = title in self._marker.opened
        line = self._pen.heading(f"{'-' if is_open else '+'} {title}")
        self._stop(title, title, self._lit(title, [line]))
        return is_open

    def _add_form(self, form: Form) -> None:
        share = 1 / 2 if any(field.choices for field in form.fields) else 2 / 3
        room = min(max(len(field.label) for field in form.fields) + 2, int(self._pen.width * share))
        for group, fields in groupby(form.fields, lambda field: field.group):
            if not group or self._add_fold(group):
                for field in fields:
                    self._add_field(field, room)
        self._add_offers([offer for offer in form.submit if not offer.key])

    def _add_field(self, field: FormField, room: int) -> None:
        marker, width = self._marker, self._pen.width
        assert marker.filling
        label, shown = self._pen.words(f" {field.label}"), marker.filling.shown(field)
        room = max(room, min(label.cell_len, width - len(shown) - 5))
        label.truncate(room, overflow="crop")
        label.pad_right(room + 1 - label.cell_len)
        if self._is_at(field.name) and (marker.entry.is_typed or not field.choices):
            rows = [Text(">") + label[1:] + marker.entry.drawn(width - room - 1, field.if_empty)]
        else:
            value = f"< {shown} >" if field.choices else f" {shown or field.if_empty}"
            rows = self._lit(field.name, [label + self._pen.words(value)])
        self._stop(field.name, field, rows)

    def _is_at(self, name: str) -> bool:
        return name == self._marker.at

    def _lit(self, name: str, rows: Block) -> Block:
        if not self._is_at(name):
            return rows
        # The mark is for a terminal with no colours.
        lines = [row.plain.ljust(self._pen.width) for row in rows]
        lines[0] = f">{lines[0][1:]}" if lines[0].startswith(" ") else lines[0]
        return [Text(line, _CHOSEN) for line in lines]

    def _stop(self, name: str, what: Offer | FormField | str, rows: Block) -> None:
        self.stops.append(Stop(name, what, len(self.rows), len(rows)))
        self.rows += rows

    def _wrapped(self, text: Text, indent: int) -> Block:
        if text.cell_len <= self._pen.width:
            return [text]
        first, *rest = text.wrap(self._console, max(self._pen.width - indent, 1))
        return [first, *(Text(" " * indent) + row for row in rest)]
