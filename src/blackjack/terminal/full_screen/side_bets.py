"""The bet field's side bets, each with its prizes and its price."""

from collections.abc import Mapping
from decimal import Decimal

from blackjack.engine.money import money, parse_amount
from blackjack.engine.rules import Rules
from blackjack.engine.side_stakes import SideStakes, checked_stakes
from blackjack.screens.actions import ScreenAction
from blackjack.screens.parts import Form, FormField, Offer, Paragraph, Part
from blackjack.table import side_bets as words


def side_bet_form(rules: Rules, stakes: Mapping[str, Decimal]) -> list[Part]:
    """Its action is never sent: the stakes go with the next bet."""
    fields, about = [], []
    for bet in rules.side_bets:
        stake = money(stakes[bet.word]) if bet.word in stakes else ""
        label = f"{bet.name} ({words.limits(rules)})"
        fields.append(FormField(bet.word, label, stake, if_empty="none"))
        said = f"{words.about(bet)} It pays: {words.pay_table(bet)}. {words.price(bet, rules)}"
        about.append(Paragraph(said, lead=bet.name))
    return [Form(fields, [Offer("Done", ScreenAction(""), "enter")]), *about]


def stakes_in(done: ScreenAction, rules: Rules) -> SideStakes:
    amounts = {word: parse_amount(text) for word, text in done.fields.items() if text}
    return checked_stakes(amounts, rules)
