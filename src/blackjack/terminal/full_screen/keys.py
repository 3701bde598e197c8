"""Which keys count, so that each means what the player saw when they pressed it."""

import time

# After a skip no key counts until the player has had this long to look; nor a repeat, for longer.
TIME_TO_SEE, REPEAT_TIME = 0.3, 0.45
_HELD_KEY_GAP = 0.15


class KeyRule:
    def __init__(self) -> None:
        self._last = ""
        self._is_hurried = False
        self._deaf_until = self._repeats_until = 0.0

    def pressed_early(self, key: str) -> None:
        self._last, self._is_hurried = key, True

    def shown(self, *, is_new_question: bool, has_new_cards: bool) -> None:
        now = time.monotonic()
        if is_new_question or has_new_cards:
            self._repeats_until = now + (REPEAT_TIME if is_new_question else TIME_TO_SEE)
            self._deaf_until = now + TIME_TO_SEE if self._is_hurried else 0.0
        self._is_hurried = False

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
