"""Choosing a table's rules one by one, with the house edge in view."""

import asyncio
from collections.abc import Iterable

from rich.text import Text
from textual import events, work
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import OptionList

from blackjack.coach import studies
from blackjack.engine.rules import Rules
from blackjack.terminal.full_screen.dialogs import Dialog
from blackjack.terminal.full_screen.widgets import Key, Words
from blackjack.text.rule_form import edge_in_words, questions

_TIME_TO_SETTLE = 0.15  # so that a held arrow does not queue an analysis for every table it passes


class RuleForm(Dialog[Rules | None]):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def parts(self) -> Iterable[Widget]:
        yield Words("Make your own table", classes="heading")
        yield OptionList(*("" for _ in questions(self._rules)), classes="form")
        yield Words(id="edge", classes="spaced")
        keys = Key("right", "change"), Key("enter", "done"), Key("escape", "back")
        yield Horizontal(*keys, classes="keys")

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = 0
        self._draw()

    def on_key(self, event: events.Key) -> None:
        if event.key in ("left", "right", "space"):
            self._change(-1 if event.key == "left" else 1)
        elif event.key in ("enter", "escape"):
            event.stop()
            event.prevent_default()
            self.answer(self._rules if event.key == "enter" else None)

    def on_option_list_option_selected(self) -> None:
        self._change(1)

    def _change(self, step: int) -> None:
        question = questions(self._rules)[self.query_one(OptionList).highlighted or 0]
        answers = list(question.answers)
        self._rules = question.answers[
            answers[(answers.index(question.chosen) + step) % len(answers)]
        ]
        self._draw()

    def _draw(self) -> None:
        for row, question in enumerate(questions(self._rules)):
            line = Text(f" {question.label:<26}< {question.chosen} >")
            self.query_one(OptionList).replace_option_prompt_at_index(row, line)
        self.query_one("#edge", Words).update("Working out the house edge...")
        self._show_edge()

    @work(exclusive=True)
    async def _show_edge(self) -> None:
        await asyncio.sleep(_TIME_TO_SETTLE)
        study = await asyncio.shield(asyncio.wrap_future(studies.begin(self._rules)))
        self.query_one("#edge", Words).update(edge_in_words(study.expected_return))
