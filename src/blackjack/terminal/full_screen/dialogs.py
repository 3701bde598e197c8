"""The screens around the table: the name, the menu, the tables, the rules."""

from collections.abc import Callable, Iterable
from typing import ClassVar, TypeVar

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from blackjack.app.menu import COUNTERS_HEADING, FOR_COUNTERS, FOR_PLAYERS
from blackjack.engine.errors import BlackjackError, either
from blackjack.engine.rules import Rules
from blackjack.screens.felt import Reading
from blackjack.table.rulebook import in_brief, in_codes, rules_page
from blackjack.terminal.drawing import art, counting
from blackjack.terminal.drawing.blocks import GOLD, INKS
from blackjack.terminal.full_screen.widgets import Key, Words

T = TypeVar("T")


class Dialog(Screen[T]):
    # Without priority, keys typed just after one of these would reach the field being left.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", priority=True),
        Binding("shift+tab", "app.focus_previous", priority=True),
    ]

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


class Form(Dialog[T | None]):
    """Fields, one under another."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "app.focus_next", priority=True),
        Binding("up", "app.focus_previous", priority=True),
    ]

    def key_escape(self) -> None:
        self.answer(None)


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
        yield OptionList(*self.options())

    def options(self) -> list[Option]:
        return [Option(Text(f" {key}  {entry}"), key) for key, entry in self._entries.items()]

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._usual

    def on_key(self, event: events.Key) -> None:
        if event.key.lower() in self._entries:
            self.answer(event.key.lower())
        elif event.is_printable:
            self.complain(f"Please choose {either(self._entries)}.")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(str(event.option_id))


class MainMenu(Menu):
    def __init__(self, note: str, next_step: str) -> None:
        players, counters = (
            {entry.key: entry.label for entry in group} for group in (FOR_PLAYERS, FOR_COUNTERS)
        )
        super().__init__(note, players | {"n": next_step, "q": "Leave"} | counters)

    def options(self) -> list[Option]:
        options = super().options()
        heading = Text(f"\n {COUNTERS_HEADING}", f"bold {GOLD}")
        options.insert(-len(FOR_COUNTERS), Option(heading, disabled=True))
        return options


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
        yield Horizontal(*self.keys(), classes="keys")

    def keys(self) -> list[Key]:
        return [Key("escape", "back"), Key("down", "scroll")]

    def on_key(self, event: events.Key) -> None:
        if event.key in ("escape", "enter", "q") and self.is_current:
            event.stop()
            self.dismiss()


class RulesPage(Page):
    def __init__(self, rules: Rules) -> None:
        text = Text(f"The rules. {in_brief(rules)}")
        for heading, paragraph in rules_page(rules):
            text.append(f"\n\n{heading}. ", f"bold {GOLD}").append(paragraph)
        super().__init__(text)
        self._with_codes = Text.assemble(text, f"\n\n{in_codes(rules)}")

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("c", "short codes")]

    def key_c(self) -> None:
        page = self.query_one(VerticalScroll)
        page.query_one(Words).update(self._with_codes)
        page.scroll_end(animate=False)


class ReadingPage(Page):
    def __init__(self, reading: Reading, width: int, ascii: bool) -> None:
        rows = [Text(line.text, INKS[line.tone]) for line in reading.lines]
        cards = counting.replay(reading.cards, width - 6, ascii=ascii)
        title = Text(f"{reading.title}\n", f"bold {GOLD}")
        super().__init__(Text("\n").join([title, *rows, Text(), *cards]))
