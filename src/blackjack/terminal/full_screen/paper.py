"""A window onto a sheet that may be longer than the screen."""

from rich.text import Text
from textual import events
from textual.widget import Widget

from blackjack.terminal.drawing.blocks import FAINT, Block
from blackjack.terminal.full_screen.sheet import Stop

NEAR = 3  # an arrow scrolls this many rows, unless it can reach a stop within them


class Paper(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: Block = []
        self.top = self.margin = 0
        self.is_in_the_middle = False
        self.follows: Stop | None = None
        """It is kept in view until the player scrolls."""

    def can_scroll(self, step: int) -> bool:
        return self.top > 0 if step < 0 else self.top < len(self.rows) - self.size.height

    def slide(self, rows: int) -> None:
        self.top, self.follows = self.top + rows, None
        self.settle()

    def settle(self) -> None:
        height = self.size.height
        if (stop := self.follows) and height:
            self.top = min(max(self.top, stop.row + stop.height - height), stop.row)
        self.top = max(min(self.top, len(self.rows) - height), 0)
        self.refresh()

    def shows(self, stop: Stop, beyond: int = 0) -> bool:
        return self.top - beyond <= stop.row < self.top + self.size.height + beyond

    def row_at(self, y: int) -> int:
        return y + self.top - self._above

    def on_resize(self) -> None:
        self.settle()

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.slide(NEAR)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.slide(-NEAR)

    def render(self) -> Text:
        width, height = self.size
        rows = [Text(" " * self.margin) + row for row in self.rows[self.top : self.top + height]]
        for place, step, mark in ((0, -1, "^"), (-1, 1, "v")):
            if rows and self.can_scroll(step):
                rows[place].truncate(width - 1, overflow="crop", pad=True)
                rows[place].append(mark, f"bold {FAINT}")
        return Text("\n").join([*[Text()] * self._above, *rows])

    @property
    def _above(self) -> int:
        spare = max(self.size.height - len(self.rows), 0)
        return spare // 2 if self.is_in_the_middle else min(spare, 1)
