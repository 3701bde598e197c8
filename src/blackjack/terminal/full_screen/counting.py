"""Choosing a counting session, its form, and its summary, on the full screen."""

import asyncio
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, OptionList

from blackjack.casino.usual_table import UsualTable
from blackjack.counting import form as words
from blackjack.counting import saved
from blackjack.counting.session import CountingSession
from blackjack.counting.setup import FORM, Setup, from_terminal_form
from blackjack.counting.summary import Summary
from blackjack.counting.words import in_brief
from blackjack.engine.errors import BlackjackError
from blackjack.terminal.drawing.blocks import INKS
from blackjack.terminal.full_screen.dialogs import Confirm, Dialog, Form, Page
from blackjack.terminal.full_screen.practice_menu import PracticeMenu
from blackjack.terminal.full_screen.widgets import Key, Words

if TYPE_CHECKING:
    from blackjack.terminal.full_screen.app import FullScreen


async def choose_session(app: "FullScreen", host: UsualTable) -> CountingSession | None:
    fields = FORM
    while setups := saved.saved_setups(host):
        match await app.push_screen_wait(SessionList(setups)):
            case "enter", Setup(name=name):
                return saved.start(host, {"name": name})
            case "f", Setup(name=name):
                if await app.push_screen_wait(Confirm("", words.ask_to_forget(name))):
                    saved.forget(host, name)
            case "escape", _:
                return None
            case "c" | "enter" | "n", setup:
                fields = setup.as_typed() if setup else FORM
                break
    typed = await app.push_screen_wait(SetupForm(host, fields))
    return saved.start(host, typed, is_new=saved.is_renamed(fields, typed)) if typed else None


async def look_back(app: "FullScreen", host: UsualTable, session: CountingSession) -> None:
    summary = await asyncio.to_thread(session.summary)
    if summary.is_begun:
        page = SummaryPage(session.title, summary)
        await app.push_screen_wait(page)
        if page.drill:
            await PracticeMenu(app, host).drill(host.drill(page.drill))


class SessionList(Dialog[tuple[str, Setup | None]]):
    """It ends with a key, and the session that was lit."""

    def __init__(self, setups: list[Setup]) -> None:
        super().__init__()
        self._setups = setups

    def parts(self) -> Iterable[Widget]:
        yield Words(words.TITLE, classes="heading")
        entries = [
            "\n   ".join([f" {each.name}", *in_brief(each.game).split(". ")])
            for each in self._setups
        ]
        yield OptionList(*map(Text, [*entries, f" {words.NEW}"]))
        keys = Key("enter", "play"), Key("n", "new"), Key("c", "change"), Key("f", "forget")
        yield Horizontal(*keys, Key("escape", "back"), classes="keys")

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = 0

    def on_key(self, event: events.Key) -> None:
        if event.key in ("c", "f"):
            self._choose(event.key, self.query_one(OptionList).highlighted or 0)
        elif event.key in ("n", "escape", "q"):
            self.answer(("n" if event.key == "n" else "escape", None))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose("enter", event.option_index)

    def _choose(self, key: str, place: int) -> None:
        self.answer((key, [*self._setups, None][place]))


class SetupForm(Form[dict[str, str]]):
    """It ends with fields that will start a session."""

    DEFAULT_CSS = """
    SetupForm VerticalScroll { height: auto; max-height: 55vh; margin-top: 1; }
    SetupForm .field { height: 1; }
    SetupForm .field Words { width: 21; }
    SetupForm .field Input { width: 1fr; }
    SetupForm #hint { height: 2; margin-top: 1; }
    """

    def __init__(self, host: UsualTable, typed: Mapping[str, str]) -> None:
        super().__init__()
        self._host, self._typed = host, typed

    def parts(self) -> Iterable[Widget]:
        yield Words(words.TITLE, classes="heading")
        yield VerticalScroll(*map(self._row, words.FIELDS), can_focus=False)
        yield Words(id="hint")
        keys = Key("enter", "start"), Key("up", "move"), Key("escape", "back")
        yield Horizontal(*keys, classes="keys")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        hints = (field.hint for field in words.FIELDS if field.name == event.widget.name)
        self.query_one("#hint", Words).update(next(hints, ""))

    def on_input_submitted(self) -> None:
        entered = {str(each.name): each.value for each in self.query(Input)}
        try:
            typed = from_terminal_form({**self._typed, **entered})
            saved.setup_for(self._host, typed, is_new=saved.is_renamed(self._typed, typed))
        except BlackjackError as error:
            self.complain(error)
        else:
            self.answer(typed)

    def _row(self, field: words.Field) -> Widget:
        text = self._typed.get(field.name, "")
        entry = Input(text, field.if_empty, name=field.name, max_length=400)
        return Horizontal(Words(field.label), entry, classes="field")


class SummaryPage(Page):
    def __init__(self, title: str, summary: Summary) -> None:
        self._faults = {str(number): fault for number, fault in enumerate(summary.faults, 1)}
        self.drill: dict[str, str] | None = None
        rows = [Text(line.text, INKS[line.tone]) for line in summary.lines]
        offers = [Text(f" {key}  {fault.invitation}") for key, fault in self._faults.items()]
        super().__init__(Text("\n").join([Text(f"{title}\n", "bold"), *rows, Text(), *offers]))

    def on_key(self, event: events.Key) -> None:
        if event.key in self._faults and self.is_current:
            self.drill = self._faults[event.key].drill
            self.dismiss()
