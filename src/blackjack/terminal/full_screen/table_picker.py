"""Choosing a table, and who else sits at it."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual import events, work
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input, OptionList

from blackjack.casino.own_tables import NameTakenError, keep_table, offer_of, tables_on_offer
from blackjack.casino.usual_table import UsualTable
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.table import prompts
from blackjack.table.computers import MOST_OTHERS
from blackjack.table.rulebook import blurb
from blackjack.table.session import Setting
from blackjack.terminal.full_screen.dialogs import Ask, Confirm, Dialog
from blackjack.terminal.full_screen.rule_form import RuleForm
from blackjack.terminal.full_screen.widgets import Key, Words

_SECONDS_FOR_A_NOTE = 15


class TablePicker(Dialog[Setting | None]):
    def __init__(self, session: UsualTable, presets: Sequence[str], usual: Setting) -> None:
        super().__init__()
        self._usual, self._others = usual
        self._session, self._offers = session, tables_on_offer(session, presets)
        if (offer := offer_of(self._usual, self._offers)) not in self._offers:
            self._offers.append(offer)
        self._tables = [offer.rules for offer in self._offers]

    def parts(self) -> Iterable[Widget]:
        yield Words("Which table?", classes="heading")
        yield OptionList(
            *(
                Text(f" {number}  {title}\n    {blurb(rules).capitalize()}")
                for number, (title, rules) in enumerate(self._offers, 1)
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
                self.app.notify(note, markup=False, timeout=_SECONDS_FOR_A_NOTE)

    def key_escape(self) -> None:
        self.answer(None)

    @work(exclusive=True)
    async def _make_own(self) -> None:
        start = self._tables[self.query_one(OptionList).highlighted or 0]
        rules = await self.app.push_screen_wait(RuleForm(start))
        if rules and await self._ask_name(rules):
            self._sit(rules)

    async def _ask_name(self, rules: Rules) -> bool:
        """Keep the table, if the player gives it a name. False if they back out."""

        def keep(name: str) -> tuple[str, NameTakenError | None]:
            try:
                if name.strip():
                    keep_table(self._session, name, rules)
            except NameTakenError as taken:
                return name, taken
            return name, None

        while answer := await self.app.push_screen_wait(Ask(prompts.ASK_TABLE_NAME, "", keep)):
            name, taken = answer
            if not taken:
                return True
            if await self.app.push_screen_wait(Confirm(str(taken), prompts.ASK_REPLACE_TABLE)):
                keep_table(self._session, name, rules, replace=True)
                return True
        return False

    def _add_others(self, more: int) -> None:
        self._others = max(0, min(self._others + more, MOST_OTHERS))
        self.query_one("#others", Words).update(prompts.others(self._others))

    def _sit(self, rules: Rules) -> None:
        self.answer(Setting(rules, self._others))
