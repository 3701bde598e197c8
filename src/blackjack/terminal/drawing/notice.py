"""A lesson or an ending, in place of the cards."""

import textwrap

from rich.text import Text

from blackjack.screens.felt import Notice
from blackjack.terminal.drawing.art import marks
from blackjack.terminal.drawing.blocks import GOLD, INKS, Block, centred
from blackjack.terminal.drawing.felt import picture_of

_WIDEST = 66


def lay_out_notice(notice: Notice, width: int, height: int, *, ascii: bool) -> Block:
    def paragraph(text: str, style: str) -> Block:
        rows = textwrap.wrap(marks(text, ascii=ascii), max(min(width - 2, _WIDEST), 1))
        return [Text(row, style) for row in rows]

    title = paragraph(notice.title, f"bold {GOLD}")
    body = [paragraph(line.text, INKS[line.tone]) for line in notice.lines]
    body += [paragraph(notice.share, f"bold {GOLD}")] if notice.share else []
    tight = [*title, *(row for rows in body for row in rows)]
    airy = [*title, *(row for rows in body for row in (Text(), *rows))]
    picture = picture_of(notice.celebration)
    options = ([*picture, Text(), *airy], [*picture, *tight], airy)
    return centred(next((rows for rows in options if len(rows) <= height), tight), width)
