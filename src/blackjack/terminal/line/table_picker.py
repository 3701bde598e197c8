"""Choosing a table, and who else sits at it, in line mode."""

from collections.abc import Sequence

from blackjack.casino.own_tables import TableOffer, offer_of
from blackjack.engine.errors import BlackjackError, either
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.table import prompts
from blackjack.table.computers import MOST_OTHERS, read_others
from blackjack.table.rulebook import blurb
from blackjack.table.session import Setting
from blackjack.terminal.console import Leave, Lines


def choose_table(lines: Lines, offers: Sequence[TableOffer], usual: Setting) -> Setting:
    for number, (title, offered) in enumerate(offers, 1):
        lines.say(f"  {number}  {title:<17} {blurb(offered).capitalize()}")
    numbered = {str(number): offer.rules for number, offer in enumerate(offers, 1)}
    known = {"": usual.rules} | {title.lower(): rules for title, rules in offers} | numbered
    others = usual.others
    lines.say(f"  o  {prompts.others(others)}. Type o to change that.")
    lines.say(f"  {prompts.OWN_RULES}")

    def read(text: str) -> Rules | None:
        if text.lower() == "q":
            raise Leave
        if text.lower() == "o":
            return None
        if text.isdecimal() and text not in numbered:
            raise BlackjackError(f"Please choose {either(numbered)}, or write some rules.")
        if text.lower() in known:
            return known[text.lower()]
        rules = Rules.parse(text)
        for note in notes_on(text):
            lines.say(note)
        return rules

    prompt = f"Which table? [{offer_of(usual.rules, offers).title}]"
    while (rules := lines.ask_until(prompt, read)) is None:
        others = lines.ask_until(prompts.ask_others(MOST_OTHERS), read_others, str(others))
    return Setting(rules, others)
