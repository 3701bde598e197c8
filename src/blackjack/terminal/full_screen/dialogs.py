"""The screens around the table: the name, the menu, the tables, the rules."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, OptionList

from blackjack.engine.errors import BlackjackError, either
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.play.computers import MOST_OTHERS
from blackjack.play.sitting import Setting
from blackjack.terminal.drawing import art
from blackjack.terminal.drawing.blocks import GOLD
from blackjack.terminal.full_screen.widgets import Key, Words
from blackjack.text import prompts
from blackjack.text.rulebook import blurb, in_brief, in_codes, rules_page, table_title

T = TypeVar("T")


class Dialog(Screen[T]):
    def compose(self) -> ComposeResult:
        yield Vertical(*self.parts(), Words(classes="error"))

    def parts(self) -> Iterable[Widget]:
        raise NotImplementedError

    def banner(self) -> Words:
        return Words(art.welcome(self.app.size.width - 2), classes="banner")

    def complain(self, reason: object) -> None:
        self.query_one(".error", Words).update(str(reason))

    def answer(self, result: T) -> None:
        if self.is_current:  # a second key may be queued behind the one that answered
            self.dismiss(result)


class Ask(Dialog[T | None]):
    """One line of text, asked for until `read` accepts it or the player backs out."""

    def __init__(self, question: str, usual: str, read: Callable[[str], T]) -> None:
        super().__init__()
        self._question, self._usual, self._read = question, usual, read

    def parts(self) -> Iterable[Widget]:
        yield self.banner()
        yield Words(self._question, classes="spaced")
        yield Input(self._usual, max_length=200)
        yield Horizontal(Key("enter", "go on"), Key("escape", "back"), classes="keys")

    def key_escape(self) -> None:
        self.answer(None)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.answer(self._read(event.value))
        except BlackjackError as error:
            self.complain(error)
            event.input.select_all()


class Menu(Dialog[str]):
    def __init__(self, note: str, entries: dict[str, str], usual: int = 0) -> None:
        super().__init__()
        self._note = note
        self._entries, self._usual = entries, usual

    def parts(self) -> Iterable[Widget]:
        yield self.banner()
        yield Words(self._note, classes="spaced")
        yield OptionList(*(Text(f" {key}  {entry}") for key, entry in self._entries.items()))

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._usual

    def on_key(self, event: events.Key) -> None:
        if event.key.lower() in self._entries:
            self.answer(event.key.lower())
        elif event.is_printable:
            self.complain(f"Please choose {either(self._entries)}.")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(list(self._entries)[event.option_index])


class TablePicker(Dialog[Setting | None]):
    def __init__(self, presets: Sequence[str], usual: Setting) -> None:
        super().__init__()
        self._usual, self._others = usual
        self._tables = list(dict.fromkeys([*map(Rules.parse, presets), self._usual]))

    def parts(self) -> Iterable[Widget]:
        yield Words("Which table?", classes="heading")
        yield OptionList(
            *(
                Text(f" {number}  {table_title(rules)}\n    {blurb(rules).capitalize()}")
                for number, rules in enumerate(self._tables, 1)
            )
        )
        with_whom = Key("-", "fewer"), Key("+", "more")
        yield Horizontal(Words(id="others"), *with_whom, classes="keys")
        yield Words(prompts.OWN_RULES, classes="spaced")
        yield Input(max_length=200)
        yield Horizontal(
            Key("enter", "sit down"),
            Key("tab", "write rules"),
            Key("escape", "back"),
            classes="keys",
        )

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._tables.index(self._usual)
        self._add_others(0)

    def on_key(self, event: events.Key) -> None:
        numbered = {str(number): rules for number, rules in enumerate(self._tables, 1)}
        if event.key in numbered:
            self._sit(numbered[event.key])
        elif event.character in ("+", "=", "o") or event.key == "right":
            self._add_others(1)
        elif event.character == "-" or event.key == "left":
            self._add_others(-1)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._sit(self._tables[event.option_index])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self._sit(Rules.parse(event.value))
        except BlackjackError as error:
            self.complain(error)
        else:
            for note in notes_on(event.value):
                self.app.notify(note, markup=False, timeout=10)

    def key_escape(self) -> None:
        self.answer(None)

    def _add_others(self, more: int) -> None:
        self._others = max(0, min(self._others + more, MOST_OTHERS))
        self.query_one("#others", Words).update(prompts.others(self._others))

    def _sit(self, rules: Rules) -> None:
        self.answer(Setting(rules, self._others))


class Confirm(Dialog[bool]):
    def __init__(self, reason: str, question: str) -> None:
        super().__init__()
        self._reason, self._question = reason, question

    def parts(self) -> Iterable[Widget]:
        yield Words(self._reason)
        yield Words(self._question, classes="heading spaced")
        yield Horizontal(Key("y", "yes"), Key("n", "no"), classes="keys")

    def on_key(self, event: events.Key) -> None:
        if event.key.lower() in ("y", "n", "q", "escape"):
            self.answer(event.key.lower() == "y")


class Page(Screen[None]):
    """Something to read, which scrolls."""

    def __init__(self, text: RenderableType) -> None:
        super().__init__()
        self._text = text

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Words(self._text))
        yield Horizontal(Key("escape", "back"), Key("down", "scroll"), classes="keys")

    def on_key(self, event: events.Key) -> None:
        if event.key in ("escape", "enter", "q") and self.is_current:
            event.stop()
            self.dismiss()


class RulesPage(Page):
    def __init__(self, rules: Rules) -> None:
        text = Text(f"The rules. {in_brief(rules)}")
        for heading, paragraph in rules_page(rules):
            text.append(f"\n\n{heading}. ", f"bold {GOLD}").append(paragraph)
        super().__init__(text.append(f"\n\n{in_codes(rules)}", "dim"))
