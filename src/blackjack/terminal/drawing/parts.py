"""A screen's parts as rows of text. Sentences are left whole, and pictures are marked `no_wrap`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from textwrap import wrap

from rich.text import Text

from blackjack.screens.lines import Tone
from blackjack.screens.parts import (
    Bars,
    Cards,
    Choices,
    DiscardTray,
    Facts,
    Graph,
    Grid,
    Offer,
    Paragraph,
    Part,
    Section,
    Waiting,
)
from blackjack.terminal import keypad
from blackjack.terminal.drawing import graphs, grids, tray
from blackjack.terminal.drawing.art import marks
from blackjack.terminal.drawing.blocks import GOLD, INKS, Block
from blackjack.terminal.drawing.cards import SMALL
from blackjack.terminal.drawing.hands import against, hands

TONES: dict[Tone, str] = {"plain": "", "good": "green", "bad": "red", "coach": "cyan"}
_WIDEST_PICTURE, _WIDEST_LABELS, _NARROWEST_COLUMN, _GAUGE = 100, 32, 24, 20


@dataclass(frozen=True)
class Pen:
    width: int
    ascii: bool
    height: int | None = None
    """The room for a picture on the full screen. None is for text that scrolls, which may be read
    aloud, and has a ground of any colour."""
    with_commands: bool = False
    """For a reader at the shell, who has no keys to press."""

    def draw(self, parts: Sequence[Part]) -> Block:
        """Forms and runs of cards are left to the front end, since they take input."""
        rows: Block = []
        follows_a_heading = False
        for _, alike in groupby(parts, type):
            group = list(alike)
            rows += [Text()] if follows_a_heading else []
            follows_a_heading = isinstance(group[-1], Section) and bool(group[-1].title)
            if together := [part for part in group if isinstance(part, Grid)]:
                rows += [
                    *grids.key_to(together, self.width),
                    *_picture(grids.grids(together, self.width)),
                ]
            else:
                rows += [row for part in group for row in self._part(part)]
        return rows

    def words(self, text: str, tone: Tone = "plain") -> Text:
        return Text(marks(text, ascii=self.ascii), self._ink(tone))

    def heading(self, text: str) -> Text:
        return Text(marks(text, ascii=self.ascii), f"bold {GOLD}" if self.height else "bold")

    def offer(self, offer: Offer, among: Sequence[Offer]) -> Text:
        """Its notes line up with those of the others."""
        key = "" if self.with_commands and not offer.key.isdecimal() else offer.key
        start = f"  {key.replace('enter', 'Enter'):<1}  " if key or self.height else "  "
        noted = [len(each.label) for each in among if self._note(each)]
        room = max((length for length in noted if length <= _WIDEST_LABELS), default=0)
        line = self.words(f"{start}{offer.label:<{room}}  {self._note(offer)}".rstrip())
        if "" in offer.cards:  # those of one side only are for decoration
            line.append("  ").append(against(offer.cards, self.width, ascii=self.ascii))
        return line

    def fitted(self, offers: Sequence[Offer]) -> list[Offer]:
        """Without the sentences about them, unless each offer then still takes one row."""
        if all(self.offer(each, offers).cell_len <= self.width for each in offers):
            return [*offers]
        return [replace(each, about="") for each in offers]

    def ticks(self, offer: Offer) -> list[str]:
        return [f"{'✓' if is_done else '·'} {name}" for name, is_done in offer.marks if name]

    def _note(self, offer: Offer) -> str:
        stars = "".join("★" if is_won else "☆" for name, is_won in offer.marks if not name)
        return stars if stars and self.height else offer.standing or offer.about

    def _ink(self, tone: Tone) -> str:
        return INKS[tone] if self.height else TONES[tone]

    def _part(self, part: Part) -> Block:
        width, ascii = min(self.width, _WIDEST_PICTURE), self.ascii
        match part:
            case Paragraph(text, tone, lead):
                start = self.heading(f"{lead}: " if lead else "")
                return [Text.assemble(start, self.words(text, tone))]
            case Facts(rows):
                return self._facts(rows)
            case Choices(offers, is_keypad=True):
                keys = keypad.in_rows(offers, width)
                return [self.words("".join(cell for _, cell in row).rstrip()) for row in keys]
            case Choices(offers):
                return [row for offer in offers for row in self._listed(offer, offers)]
            case Graph():
                return _picture(graphs.plot(part, width, ascii=ascii))
            case Bars():
                inks = self._ink("bad"), self._ink("good")
                return _picture(graphs.bars(part, width, inks, ascii=ascii))
            case Cards():
                drawn = _picture(hands(part, width, self.height or SMALL.height + 1, ascii=ascii))
                return drawn if self.height else [self.words(part.description), *drawn]
            case DiscardTray():
                return _picture(self._tray(part))
            case Waiting(text, share):
                done = ("#" if ascii else "█") * round(_GAUGE * share)
                return [self.words(f"[{done:·<{_GAUGE}}] {text}")]
            case Section(title, inside):
                return [*([Text(), self.heading(title)] if title else []), *self.draw(inside)]
        return []

    def _facts(self, rows: Sequence[tuple[str, str]]) -> Block:
        """On the full screen a text wraps in its own column, or does without if that is narrow."""
        room = max((len(label) for label, _ in rows), default=0)
        starts, left = [f"  {label:<{room}}  " for label, _ in rows], self.width - room - 4
        texts = [text for _, text in rows]
        if not self.height or all(len(text) <= left for text in texts):
            return [self.words(start + text) for start, text in zip(starts, texts, strict=True)]
        if left < _NARROWEST_COLUMN:
            return [self.words(f"{label}: {text}") for label, text in rows]
        return [
            self.words((" " * len(start) if number else start) + piece)
            for start, text in zip(starts, texts, strict=True)
            for number, piece in enumerate(wrap(text, left) or [""])
        ]

    def _listed(self, offer: Offer, among: Sequence[Offer]) -> Iterator[Text]:
        yield self.offer(offer, among)
        if offer.style == "main":
            yield from (self.words(f"       {tick}", "coach") for tick in self.ticks(offer))
        if self.with_commands and offer.command:
            yield Text(f"     {offer.command}", no_wrap=True)

    def _tray(self, part: DiscardTray) -> Block:
        if self.height and self.height > part.decks:
            return tray.upright(part.discarded, part.decks, ascii=self.ascii, height=self.height)
        line = tray.in_a_line(part.discarded, part.decks, ascii=self.ascii)
        return [line if self.height else line.append("  ? gives it in words")]


def _picture(rows: Block) -> Block:
    for row in rows:
        row.no_wrap = True
    return rows
