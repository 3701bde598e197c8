"""Which keys count, so that each means what the player saw when they pressed it."""

import time
from collections import deque

# After a skip no key counts until the player has had this long to look; nor a repeat, for longer.
TIME_TO_SEE, REPEAT_TIME = 0.3, 0.45
_HELD_KEY_GAP = 0.15


class KeyRule:
    """Moves for the same hand are queued. When the question changes, the queue is dropped."""

    def __init__(self) -> None:
        self._about = self._last = ""
        self._queue: deque[str] = deque()
        self._hurried = False
        self._deaf_until = self._repeats_until = 0.0

    def pressed_early(self, key: str, *, is_move: bool) -> None:
        self._last, self._hurried = key, True
        if is_move:
            self._queue.append(key)

    def asked(self, about: str) -> str | None:
        """Note what is on show now, and give the queued move for it, if there is one."""
        if about != self._about:
            now, self._about = time.monotonic(), about
            self._queue.clear()
            self._repeats_until = now + REPEAT_TIME
            self._deaf_until = now + TIME_TO_SEE if self._hurried else 0.0
        self._hurried = False
        return self._queue.popleft() if self._queue else None

    def ignores(self, key: str) -> bool:
        return time.monotonic() < (self._repeats_until if key == self._last else self._deaf_until)

    def counts(self, key: str) -> bool:
        if self.ignores(key):
            self._repeats_until = max(self._repeats_until, time.monotonic() + _HELD_KEY_GAP)
            return False
        self.typed(key)
        return True

    def typed(self, key: str) -> None:
        """A key that shows that the player knows what is asked."""
        self._last, self._deaf_until, self._repeats_until = key, 0.0, 0.0
