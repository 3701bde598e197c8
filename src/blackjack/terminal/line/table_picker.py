"""Choosing a table, and who else sits at it, in line mode."""

from collections.abc import Sequence

from blackjack.engine.errors import BlackjackError, either
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.play.computers import MOST_OTHERS, read_others
from blackjack.play.sitting import Setting
from blackjack.terminal.console import Leave, Lines
from blackjack.text import prompts
from blackjack.text.rulebook import blurb, table_title


def choose_table(lines: Lines, presets: Sequence[str], usual: Setting) -> Setting:
    numbered, others = {str(number): name for number, name in enumerate(presets, 1)}, usual.others
    for number, name in numbered.items():
        preset = Rules.parse(name)
        lines.say(f"  {number}  {table_title(preset):<17} {blurb(preset).capitalize()}")
    lines.say(f"  o  {prompts.others(others)}. Type o to change that.")
    lines.say(f"  {prompts.OWN_RULES}")

    def read(text: str) -> Rules | None:
        if text.lower() == "q":
            raise Leave
        if text.lower() == "o":
            return None
        if text.isdecimal() and text not in numbered:
            raise BlackjackError(f"Please choose {either(numbered)}, or write some rules.")
        rules = Rules.parse(numbered.get(text, text)) if text else usual.rules
        for note in notes_on(text):
            lines.say(note)
        return rules

    while (rules := lines.ask_until(f"Which table? [{table_title(usual.rules)}]", read)) is None:
        others = lines.ask_until(prompts.ask_others(MOST_OTHERS), read_others, str(others))
    return Setting(rules, others)
