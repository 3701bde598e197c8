"""Filling in a form, a line at a time."""

from blackjack.engine.errors import BlackjackError
from blackjack.screens.actions import ScreenAction
from blackjack.screens.parts import Form, FormField
from blackjack.screens.screen import Screen
from blackjack.terminal.console import Lines
from blackjack.terminal.filling import Filling
from blackjack.terminal.line.answers import BACK, find_offer, legend, read_answer
from blackjack.terminal.offers import offers_of


class LineForm:
    def __init__(self, lines: Lines, screen: Screen, form: Form, opened: set[str]) -> None:
        """`opened` has the groups that the player has unfolded, and is added to."""
        self._lines, self._screen, self._form = lines, screen, form
        self._filling, self._opened = Filling(form), opened

    def ask(self) -> ScreenAction:
        return self._ask_in_turn() if self._form.is_brief else self._ask_from_a_list()

    def _ask_in_turn(self) -> ScreenAction:
        for field in self._form.fields:
            if self._ask_for(field).lower() in BACK and self._screen.back:
                return self._screen.back
        return self._filling.filled(self._form.submit[0].action)

    def _ask_from_a_list(self) -> ScreenAction:
        form, filling = self._form, self._filling
        onward = legend([*form.submit, *self._screen.offers])
        keys = f"A number changes one. {onward} m goes back:"
        while True:
            entries = self._list()
            typed = self._lines.ask(keys).lower()
            match entries.get(typed):
                case FormField() as field:
                    self._ask_for(field)
                    if form.on_change and field.name in filling.edits:
                        return filling.change(field.name)
                case str() as group:
                    self._opened.add(group)
                case _:
                    return self._finish(typed, len(entries))

    def _finish(self, typed: str, entries: int) -> ScreenAction:
        submit = self._form.submit
        if offer := find_offer(submit, typed) if typed else submit[0]:
            return self._filling.filled(offer.action)
        if typed in BACK or find_offer(offers_of(self._screen), typed):
            return read_answer(self._screen, typed)
        raise BlackjackError(f"Please choose 1 to {entries}, or press Enter.")

    def _list(self) -> dict[str, FormField | str]:
        """Groups come last, so that opening one leaves the other numbers as they were."""
        entries: list[FormField | str] = []
        for field in sorted(self._form.fields, key=lambda each: bool(each.group)):
            entry = field if field.group in ("", *self._opened) else field.group
            entries += [] if entry in entries else [entry]
        room = max(len(field.label) for field in self._form.fields)
        for number, entry in enumerate(entries, 1):
            if isinstance(entry, str):
                self._lines.say(f"  {number:>2}  {entry}...")
            else:
                shown = self._filling.shown(entry) or entry.if_empty
                self._lines.say(f"  {number:>2}  {entry.label:<{room}}  {shown}".rstrip())
        return {str(number): entry for number, entry in enumerate(entries, 1)}

    def _ask_for(self, field: FormField) -> str:
        """Enter alone keeps the value, except that in a list it empties a field of text."""
        lines, keeps = self._lines, self._form.is_brief or bool(field.choices)
        if field.hint:
            lines.say(field.hint)
        if field.choices:
            lines.say(f"Choices: {'; '.join(words for _, words in field.choices)}.")
        label = f"{field.label} (a file's name)" if field.takes == "file" else field.label
        label += "" if label.endswith("?") else ":"
        usual = self._filling.shown(field) or field.if_empty
        typed = lines.ask(f"{label} [{usual}]" if keeps and usual else label)
        if typed or not keeps:
            self._filling.edits[field.name] = typed
        return typed
