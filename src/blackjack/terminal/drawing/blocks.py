"""Blocks of text, and the inks of the felt."""

from itertools import zip_longest

from rich.text import Text

# Light inks, for a dark green ground.
INKS = {"plain": "#f2efe4", "good": "#8ff0a4", "bad": "#ff9d94", "coach": "#8fe3ff"}
GOLD = "#f5d76e"
FAINT = "#6fae8a"

Block = list[Text]


def width_of(block: Block) -> int:
    return max((row.cell_len for row in block), default=0)


def padded(block: Block) -> Block:
    return [Text.assemble(row, " " * (width_of(block) - row.cell_len)) for row in block]


def centred(block: Block, width: int | None = None) -> Block:
    width = width or width_of(block)
    return padded([Text.assemble(" " * ((width - row.cell_len) // 2), row) for row in block])


def beside(blocks: list[Block], gap: int = 3) -> Block:
    return [Text(" " * gap).join(rows) for rows in zip_longest(*blocks, fillvalue=Text())]
