"""What the full screen needs of a view.

No widget takes the focus, and no key has a binding: either would let Enter overtake the keys that
were typed before it.
"""

from typing import TYPE_CHECKING, cast

from textual.containers import Vertical

if TYPE_CHECKING:
    from blackjack.terminal.full_screen.app import FullScreen


class View(Vertical):
    @property
    def front(self) -> "FullScreen":
        return cast("FullScreen", self.app)

    def press(self, key: str) -> None:
        """A character, or a name such as "enter"."""
        raise NotImplementedError

    def paste(self, text: str) -> None:
        raise NotImplementedError

    def complain(self, reason: object) -> None:
        raise NotImplementedError
