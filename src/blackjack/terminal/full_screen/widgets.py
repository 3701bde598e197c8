"""Small parts that the screens share."""

from rich.console import RenderableType
from rich.text import Text
from textual.events import Click
from textual.widgets import Static

from blackjack.terminal.drawing.felt import GOLD


class Words(Static):
    """Text that is never read as markup."""

    def __init__(
        self, text: RenderableType = "", *, id: str | None = None, classes: str = ""
    ) -> None:
        super().__init__(text, id=id, classes=classes, markup=False)


class Key(Words):
    """A key and what it does. Clicking it presses the key."""

    def __init__(self, key: str, label: str, *, id: str | None = None) -> None:
        shown = {"question_mark": "?", "enter": "Enter", "escape": "Esc"}.get(key, key)
        super().__init__(Text.assemble((shown, f"bold {GOLD}"), " ", label), id=id)
        self._key = key

    def on_click(self, event: Click) -> None:
        event.stop()
        self.app.simulate_key(self._key)
