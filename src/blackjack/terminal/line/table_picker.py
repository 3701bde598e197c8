"""Choosing a table, and who else sits at it, in line mode."""

from collections.abc import Mapping

from blackjack.engine.errors import BlackjackError, either
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.play.computers import MOST_OTHERS, read_others
from blackjack.play.sitting import Setting
from blackjack.terminal.console import Leave, Lines
from blackjack.text import prompts
from blackjack.text.rulebook import blurb, table_title


def choose_table(lines: Lines, offers: Mapping[Rules, str], usual: Setting) -> Setting:
    numbered, others = {str(number): rules for number, rules in enumerate(offers, 1)}, usual.others
    for number, offer in numbered.items():
        lines.say(f"  {number}  {offers[offer]:<17} {blurb(offer).capitalize()}")
    known = {"": usual.rules} | {title.lower(): rules for rules, title in offers.items()} | numbered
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

    prompt = f"Which table? [{offers.get(usual.rules, table_title(usual.rules))}]"
    while (rules := lines.ask_until(prompt, read)) is None:
        others = lines.ask_until(prompts.ask_others(MOST_OTHERS), read_others, str(others))
    return Setting(rules, others)
