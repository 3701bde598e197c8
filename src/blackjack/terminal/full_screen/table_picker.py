"""Choosing a table, and who else sits at it."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual import events, work
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input, OptionList

from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.play.computers import MOST_OTHERS
from blackjack.play.own_tables import keep_table, tables_on_offer
from blackjack.play.session import Session
from blackjack.play.sitting import Setting
from blackjack.terminal.full_screen.dialogs import Ask, Dialog
from blackjack.terminal.full_screen.rule_form import RuleForm
from blackjack.terminal.full_screen.widgets import Key, Words
from blackjack.text import prompts
from blackjack.text.rulebook import blurb, table_title


class TablePicker(Dialog[Setting | None]):
    def __init__(self, session: Session, presets: Sequence[str], usual: Setting) -> None:
        super().__init__()
        self._usual, self._others = usual
        self._session, self._titles = session, tables_on_offer(session, presets)
        self._titles.setdefault(self._usual, table_title(self._usual))
        self._tables = list(self._titles)

    def parts(self) -> Iterable[Widget]:
        yield Words("Which table?", classes="heading")
        yield OptionList(
            *(
                Text(f" {number}  {self._titles[rules]}\n    {blurb(rules).capitalize()}")
                for number, rules in enumerate(self._tables, 1)
            )
        )
        with_whom = Key("-", "fewer"), Key("+", "more")
        yield Horizontal(Words(id="others"), *with_whom, classes="keys")
        yield Words(prompts.OWN_RULES, classes="spaced")
        yield Input(max_length=200)
        yield Horizontal(
            Key("enter", "sit down"),
            Key("f", "make your own"),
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
        elif event.character == "f":
            self._make_own()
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

    @work(exclusive=True)
    async def _make_own(self) -> None:
        start = self._tables[self.query_one(OptionList).highlighted or 0]
        if not (rules := await self.app.push_screen_wait(RuleForm(start))):
            return

        def keep(name: str) -> Rules:
            if name.strip():
                keep_table(self._session, name, rules)
            return rules

        if await self.app.push_screen_wait(Ask(prompts.ASK_TABLE_NAME, "", keep)):
            self._sit(rules)

    def _add_others(self, more: int) -> None:
        self._others = max(0, min(self._others + more, MOST_OTHERS))
        self.query_one("#others", Words).update(prompts.others(self._others))

    def _sit(self, rules: Rules) -> None:
        self.answer(Setting(rules, self._others))
