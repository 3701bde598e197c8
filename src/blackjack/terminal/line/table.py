"""A screen that has a felt, in line mode."""

import sys

from rich.text import Text

from blackjack.screens.felt import Felt, Notice
from blackjack.screens.screen import Screen
from blackjack.table import prompts, side_bets
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import art, tray
from blackjack.terminal.line.narrator import Narrator
from blackjack.terminal.offers import short_label, with_key


class LineTable:
    def __init__(self, lines: Lines) -> None:
        self._lines, self._narrator = lines, Narrator(lines, None)
        self._notice: Notice | None = None

    def show(self, screen: Screen, felt: Felt) -> None:
        lines = self._lines
        lines.paced = felt.is_animated and sys.stdout.isatty()
        if felt.is_arrival:
            self._narrator, self._notice = Narrator(lines, felt.you, felt.pace), None
            lines.say(f"\n{screen.title}. {felt.subtitle}")
            self._list_tools(screen)
        lines.show(screen.parts)
        if felt.is_arrival and felt.table.actions and not felt.steps:
            self._narrator.draw_table(felt.table)
        self._narrator.tell(felt.steps)
        more = with_key(screen.offers, "?")
        if more and more.action.name == "table.figures" and felt.table.actions:
            lines.say(f"Type ? again for {short_label(more)}.")
        if felt.notice and felt.notice != self._notice:
            self._show_notice(felt.notice)
        self._notice = felt.notice

    def before_asking(self, felt: Felt) -> None:
        if felt.table.actions:
            self._narrator.remind(felt.table)
        if felt.has_tray:
            discards = tray.in_a_line(*tray.at(felt.table), ascii=self._lines.ascii)
            self._lines.say(f"Discards: {discards}")

    def help(self, screen: Screen, felt: Felt) -> None:
        lines, rules = self._lines, felt.table.rules
        if felt.table.actions:
            lines.say(prompts.which_keys(felt.table.actions))
        self._list_tools(screen)
        if screen.prompt and screen.prompt.takes == "bet":
            lines.say(prompts.BETTING)
            for bet in rules.side_bets:
                lines.say(f"{bet.name}: {side_bets.explained(bet, rules)}")
            for bet in rules.side_bets[:1]:
                lines.say(side_bets.HOW_TO_TYPE.format(name=bet.name))

    def _list_tools(self, screen: Screen) -> None:
        tools = [f"{o.key} {short_label(o)}" for o in screen.offers if o.style == "quiet"]
        self._lines.say(f"As you play: {', '.join(tools)}. Type help to see this again.")

    def _show_notice(self, notice: Notice) -> None:
        lines = self._lines
        lines.say()
        if notice.celebration == "trophy":  # the others have just been drawn, with the hand
            lines.draw(art.CHEERS[notice.celebration], "bold green")
        lines.draw(Text(art.framed(art.marks(notice.title, ascii=lines.ascii))), "bold")
        lines.tell(*notice.lines)
        if notice.share:
            lines.say(f"To share:\n{notice.share}")
