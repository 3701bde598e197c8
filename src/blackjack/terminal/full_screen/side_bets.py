"""Choosing side bets, each beside its prizes and its price."""

from collections.abc import Iterable, Mapping
from decimal import Decimal

from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input

from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money, parse_amount
from blackjack.engine.rules import Rules
from blackjack.engine.side_stakes import SideStakes, checked_stakes
from blackjack.table import side_bets as words
from blackjack.terminal.full_screen.dialogs import Form
from blackjack.terminal.full_screen.widgets import Key, Words


class SideBetForm(Form[SideStakes]):
    def __init__(self, rules: Rules, stakes: Mapping[str, Decimal]) -> None:
        super().__init__()
        self._rules = rules
        self._fields = {
            bet: Input(money(stakes[bet.word]) if bet.word in stakes else "", "none", max_length=14)
            for bet in rules.side_bets
        }

    def parts(self) -> Iterable[Widget]:
        rules, parts = self._rules, list[Widget]()
        for bet, field in self._fields.items():
            title = Words(f"{bet.name} ({words.limits(rules)})", classes="heading")
            said = f"{words.about(bet)} It pays: {words.pay_table(bet)}. {words.price(bet, rules)}"
            parts += [Horizontal(title, field, classes="side-bet"), Words(said, classes="about")]
        yield VerticalScroll(*parts, can_focus=False)
        keys = Key("tab", "next"), Key("enter", "done"), Key("escape", "back")
        yield Horizontal(*keys, classes="keys")

    def on_input_submitted(self) -> None:
        typed = {bet.word: field.value.strip() for bet, field in self._fields.items()}
        try:
            amounts = {word: parse_amount(text) for word, text in typed.items() if text}
            self.answer(checked_stakes(amounts, self._rules))
        except BlackjackError as error:
            self.complain(error)
