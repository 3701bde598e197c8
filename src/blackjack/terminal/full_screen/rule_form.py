"""Choosing a table's rules one by one, with the house edge in view."""

import asyncio
from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual import events, work
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import OptionList

from blackjack.coach import analyses
from blackjack.engine.rules import Rules
from blackjack.table.rule_form import edge_in_words, questions
from blackjack.terminal.full_screen.dialogs import Dialog
from blackjack.terminal.full_screen.widgets import Key, Words

_TIME_TO_SETTLE = 0.15  # so that a held arrow does not queue an analysis for every table it passes


class RuleForm(Dialog[Rules | None]):
    # All have priority, or a quick Right would overtake a Down, and change the wrong rule.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
        Binding("left", "change(-1)", priority=True),
        Binding("right,space", "change(1)", priority=True),
    ]

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def parts(self) -> Iterable[Widget]:
        yield Words("Make your own table", classes="heading")
        yield OptionList(classes="form")
        yield Words(id="edge", classes="spaced")
        keys = Key("right", "change"), Key("enter", "done"), Key("escape", "back")
        yield Horizontal(*keys, classes="keys")

    def on_mount(self) -> None:
        self._draw()

    def on_key(self, event: events.Key) -> None:
        if event.key in ("enter", "escape"):
            event.stop()
            event.prevent_default()
            self.answer(self._rules if event.key == "enter" else None)

    def on_option_list_option_selected(self) -> None:
        self.action_change(1)

    def action_move(self, step: int) -> None:
        rows = self.query_one(OptionList)
        (rows.action_cursor_down if step > 0 else rows.action_cursor_up)()

    def action_change(self, step: int) -> None:
        question = questions(self._rules)[self.query_one(OptionList).highlighted or 0]
        answers = list(question.answers)
        self._rules = question.answers[
            answers[(answers.index(question.chosen) + step) % len(answers)]
        ]
        self._draw()

    def _draw(self) -> None:
        rows, asked = self.query_one(OptionList), questions(self._rules)
        lit, scrolled = rows.highlighted or 0, rows.scroll_y
        # The number of rows changes: a table without bets has no side bets to ask about.
        rows.set_options(Text(f" {each.label:<26}< {each.chosen} >") for each in asked)
        rows.scroll_y, rows.highlighted = scrolled, lit
        self.query_one("#edge", Words).update("Working out the house edge...")
        self._show_edge()

    @work(exclusive=True)
    async def _show_edge(self) -> None:
        await asyncio.sleep(_TIME_TO_SETTLE)
        study = await asyncio.shield(asyncio.wrap_future(analyses.begin(self._rules)))
        self.query_one("#edge", Words).update(edge_in_words(study.expected_return))
