"""Playing at one table, in line mode."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from blackjack.counting.hiding import tray_at
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.screens.felt import Notice, Step
from blackjack.storage.errors import StaleError
from blackjack.table import prompts, scores, side_bets
from blackjack.table.asking import Asking
from blackjack.table.rulebook import in_brief, in_codes, rules_page
from blackjack.table.session import TableSession
from blackjack.terminal.console import Leave, Lines
from blackjack.terminal.drawing import art, tray
from blackjack.terminal.drawing.art import marks
from blackjack.terminal.line.narrator import Narrator

_BETWEEN_HANDS = 1.0
_TOOLS = {
    "hint": "? gives a hint",
    "summary": "? shows how you are doing",
    "coach": "c switches the coach",
    "count": "k shows the count",
    "peek": "k peeks at the count",
    "tray": "t puts the discard tray in words",
    "shoe": "n takes a new shoe",
}
_ALWAYS = "i shows the rules, m the menu, and q leaves. Type help to see this again."
_CODES = "Type codes for the short form that casinos and books use."
_BETTING = "Bet an amount, or max; 10 25 plays two hands. Enter makes the bet on offer."


class _Go(Exception):  # noqa: N818
    """To another game, or with none, to the menu."""

    def __init__(self, to: TableSession | None = None) -> None:
        self.to = to


def show_rules(lines: Lines, rules: Rules) -> None:
    lines.say(f"\nThe rules. {in_brief(rules)}", "bold")
    for heading, text in rules_page(rules):
        lines.say(f"{heading}: {text}")


class LineTable:
    def __init__(self, lines: Lines, sitting: TableSession, rounds: int | None) -> None:
        self._lines, self._sitting, self._rounds = lines, sitting, rounds
        self._narrator = Narrator(lines, sitting.you, sitting.pace)
        self._noticed_at = ""

    def play(self) -> TableSession | None:
        """Returns the game to go on to, or None for the menu."""
        answer = self._arrive
        while not self._rounds or self._sitting.rounds_played < self._rounds:
            try:
                answer()
            except StaleError as error:
                self._lines.refuse(error)
                self._describe()
            except _Go as going:
                return going.to
            answer = self._answer
        raise Leave

    def _arrive(self) -> None:
        self._describe()
        if self._sitting.asking.kind == "deal":
            self._show_notice()
            self._attempt(self._sitting.deal)

    def _describe(self) -> None:
        sitting, lines = self._sitting, self._lines
        if sitting.in_round:
            lines.say(prompts.RESUMING)
        lines.say(f"\n{sitting.title}. {sitting.subtitle}")
        if len(sitting.table.bankrolls) > 1:
            lines.say(prompts.seated(sitting.table.bankrolls, sitting.you))
        self._help()
        lines.tell(*sitting.briefing, *sitting.reference)
        if sitting.rules.has_bets and sitting.you:
            lines.say(f"{sitting.purse}: {money(sitting.table.bankroll)}.")
        elif sitting.rules.has_bets:
            lines.say(f"{scores.chips(sitting.table)} {prompts.SITTING_OUT}")
        elif sitting.match.is_begun and not sitting.match.is_over:
            lines.say(f"Score: {scores.score(sitting.match, sitting.you, sitting.profile.name)}.")
        if sitting.in_round:
            self._narrator.draw_table(sitting.table)

    def _help(self) -> None:
        sitting = self._sitting
        keys = [words for tool, words in _TOOLS.items() if tool in sitting.tools]
        self._lines.say(f"As you play: {', '.join([*keys, _ALWAYS])}")
        if sitting.asking.kind == "bet" or (sitting.in_round and "count" in sitting.tools):
            self._lines.say(_BETTING)
            for bet in sitting.rules.side_bets:
                self._lines.say(f"{bet.name}: {side_bets.explained(bet, sitting.rules)}")
            for bet in sitting.rules.side_bets[:1]:
                self._lines.say(side_bets.HOW_TO_TYPE.format(name=bet.name))

    def _show_notice(self) -> Notice | None:
        lines = self._lines
        notice, is_new = self._sitting.notice, self._sitting.revision != self._noticed_at
        if notice and is_new:
            self._noticed_at = self._sitting.revision
            lines.say()
            if notice.celebration == "trophy":  # the others have just been drawn, with the hand
                lines.draw(art.CHEERS[notice.celebration], "bold green")
            lines.draw(Text(art.framed(marks(notice.title, ascii=lines.ascii))), "bold")
            lines.tell(*notice.lines)
            if notice.share:
                lines.say(f"To share:\n{marks(notice.share, ascii=lines.ascii)}")
        return notice

    def _go_on(self, notice: Notice) -> None:
        """After the last of a set of hands."""
        offers = f"Enter: {notice.onward or 'The menu'}. a: {notice.again}. q: Leave."
        match self._lines.ask(offers).lower():
            case "a" | "again":
                self._attempt(self._sitting.again)
            case "q" | "quit":
                raise Leave
            case "" if notice.onward:
                raise _Go(self._sitting.onward())
            case "" | "m" | "menu":
                raise _Go

    def _answer(self) -> None:
        sitting, lines = self._sitting, self._lines
        notice = self._show_notice()
        match (asking := sitting.asking).kind:
            case "move":
                self._narrator.remind(sitting.table)
                self._ask(prompts.with_keys(asking.text, asking.moves), asking)
            case "bet":
                self._ask(f"{asking.text} [{asking.usual_wager}]:", asking)
            case "count":
                self._ask(asking.text, asking)
            case "deal":
                self._ask(f"{asking.text} (y/n)", asking)
            case "next":
                lines.pause(_BETWEEN_HANDS)
                self._attempt(sitting.deal)
            case "nothing" if notice:
                self._go_on(notice)
            case "chips" if lines.agrees(asking.text):
                self._attempt(sitting.take_fresh_stake)
            case "chips" if not sitting.you:
                self._attempt(partial(sitting.deal, "0"))
            case "chips":
                raise Leave
            case "next table":
                if not self._attempt(sitting.move_on):
                    raise _Go
                self._arrive()
            case _:
                lines.say(asking.text)
                raise _Go

    def _ask(self, prompt: str, asking: Asking) -> None:
        sitting, lines = self._sitting, self._lines
        if "tray" in sitting.tools:
            lines.say(f"Discards: {tray.in_a_line(*tray_at(sitting.table), ascii=lines.ascii)}")
        answer = lines.ask(prompt, sitting.warm_up)
        match answer.lower().split():
            case ["q" | "quit"]:
                raise Leave
            case ["m" | "menu"]:
                raise _Go
            case ["help"]:
                if asking.moves:
                    lines.say(prompts.which_keys(asking.moves))
                self._help()
            case [] if asking.moves:
                lines.say(prompts.which_keys(asking.moves))
            case ["i" | "rules"]:
                show_rules(lines, sitting.rules)
                lines.say(_CODES)
            case ["codes"]:
                lines.say(in_codes(sitting.rules))
            case ["?" | "hint"]:
                self._attempt(sitting.hint_steps)
            case ["k" | "count"]:
                self._attempt(lambda: lines.say(sitting.count().text, "cyan"))
            case ["c" | "coach", *mode]:
                self._attempt(partial(sitting.switch_coach, " ".join(mode) or None))
            case ["t" | "tray"] if "tray" in sitting.tools:
                lines.say(f"The discard tray: {tray_at(sitting.table).in_words}.")
            case ["n" | "new", *_] if "shoe" in sitting.tools and not asking.moves:
                self._attempt(sitting.new_shoe)
            case _ if asking.kind == "count":
                self._attempt(partial(sitting.answer, answer))
            case ["y" | "yes"] if asking.kind == "deal":
                self._attempt(sitting.deal)
            case _ if asking.kind == "deal":
                raise Leave
            case _ if asking.kind == "bet":
                self._attempt(partial(sitting.deal, answer or asking.usual_wager))
            case _:
                self._attempt(partial(sitting.play, prompts.read_move(answer)))

    def _attempt(self, action: Callable[[], list[Step] | None]) -> bool:
        try:
            self._narrator.tell(action() or [])
        except BlackjackError as error:
            self._lines.refuse(error)
            return False
        return True
