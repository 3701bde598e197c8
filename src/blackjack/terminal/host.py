"""What a terminal can do for the app."""

from typing import Any

from blackjack.coach.analyses import Work, use_threads
from blackjack.table.visit import Host


class TerminalHost(Host):
    """Slow work is held back until there is something to read, which it would otherwise delay."""

    abilities = frozenset({"keyboard", "leaving"})

    def __init__(self) -> None:
        use_threads()
        self._held: list[Work[Any]] = []

    def begin(self, work: Work[Any]) -> None:
        self._held.append(work)

    def begin_held_work(self) -> None:
        while self._held:
            self._held.pop(0).begin()
