"""A form, as far as the player has filled it in."""

import re

from blackjack.screens.actions import ScreenAction
from blackjack.screens.parts import Form, FormField


class Filling:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.edits: dict[str, str] = {}
        """In the player's words, the oldest first. One change may alter the value that another
        choice stands for, so words become values only when they are sent."""

    def shown(self, field: FormField) -> str:
        if field.name in self.edits:
            return self.edits[field.name]
        if field.takes == "file":
            return "the file that was read" if field.value else ""
        return dict(field.choices).get(field.value, field.value)

    def filled(self, action: ScreenAction) -> ScreenAction:
        return action.given(**{field.name: self._value(field) for field in self.form.fields})

    def change(self, name: str) -> ScreenAction:
        assert self.form.on_change
        return self.filled(self.form.on_change).given(changed=name)

    def _value(self, field: FormField) -> str:
        if field.name not in self.edits:
            return field.value
        typed = self.edits[field.name].strip()
        if field.takes == "file" and typed:
            from blackjack.strategy.index_file import index_text  # it would slow every start

            return index_text(typed)
        return _chosen(field, typed)


def _chosen(field: FormField, typed: str) -> str:
    """A choice is named by its words, its value, or a word of its own. Other text is kept."""
    for value, words in field.choices:
        if typed.lower() in (words.lower(), value.lower()):
            return value
    word = re.compile(rf"(?<![\w.-]){re.escape(typed)}(?![\w.-])", re.IGNORECASE)
    found = [value for value, words in field.choices if typed and word.search(words)]
    return found[0] if len(found) == 1 else typed
