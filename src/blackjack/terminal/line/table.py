"""Playing at one table, in line mode."""

from collections.abc import Callable
from functools import partial

from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.play.asking import Asking
from blackjack.play.sitting import Sitting
from blackjack.play.steps import Step
from blackjack.storage.errors import StaleError
from blackjack.terminal.console import Leave, Lines
from blackjack.terminal.line.narrator import Narrator
from blackjack.text import prompts, scores
from blackjack.text.rulebook import rules_page, table_name

_ASIDES = "As you play: ? for a hint, c to switch the coach ({}), i for the rules."
_BETTING = "Bet 10 25 for two boxes. Enter repeats a bet, k counts, m is the menu, q leaves."


class _ToMenu(Exception):  # noqa: N818
    pass


def show_rules(lines: Lines, rules: Rules) -> None:
    lines.say(f"\nThe rules: {table_name(rules)} ({rules})", "bold")
    for heading, text in rules_page(rules):
        lines.say(f"{heading}: {text}")


class LineTable:
    def __init__(self, lines: Lines, sitting: Sitting, rounds: int | None) -> None:
        self._lines, self._sitting, self._rounds = lines, sitting, rounds
        self._narrator = Narrator(lines, sitting.you)

    def play(self) -> None:
        """Returns when the player is to go back to the menu."""
        answer = self._arrive
        while not self._rounds or self._sitting.rounds_played < self._rounds:
            try:
                answer()
            except StaleError as error:
                self._lines.refuse(error)
                self._describe()
            except _ToMenu:
                return
            answer = self._answer
        raise Leave

    def _arrive(self) -> None:
        self._describe()
        if self._sitting.asking.kind == "deal":
            self._attempt(self._sitting.deal)

    def _describe(self) -> None:
        sitting, lines = self._sitting, self._lines
        if sitting.in_round:
            lines.say(prompts.RESUMING)
        lines.say(f"\nTable: {table_name(sitting.rules)} ({sitting.rules})")
        if len(sitting.table.bankrolls) > 1:
            lines.say(prompts.seated(sitting.table.bankrolls, sitting.you))
        lines.say(_ASIDES.format(sitting.coach_mode))
        if sitting.rules.has_bets and sitting.you:
            lines.say(f"Bankroll: {money(sitting.table.bankroll)}.\n{_BETTING}")
        elif sitting.rules.has_bets:
            lines.say(f"{scores.chips(sitting.table)}\n{_BETTING} {prompts.SITTING_OUT}")
        elif sitting.match.is_begun and not sitting.match.is_over:
            lines.say(f"Score: {scores.score(sitting.match, sitting.you, sitting.profile.name)}.")
        if sitting.in_round:
            self._narrator.draw_table(sitting.table)

    def _answer(self) -> None:
        sitting, lines = self._sitting, self._lines
        match (asking := sitting.asking).kind:
            case "move":
                self._narrator.remind(sitting.table)
                self._ask(prompts.with_keys(asking.text, asking.moves), asking)
            case "bet":
                self._ask(f"{asking.text} [{asking.usual_bet}]:", asking)
            case "deal" if lines.agrees(asking.text):
                self._attempt(sitting.deal)
            case "chips" if lines.agrees(asking.text):
                self._attempt(sitting.take_fresh_stake)
            case "chips" if not sitting.you:
                self._attempt(partial(sitting.deal, "0"))
            case "deal" | "chips":
                raise Leave
            case "next table":
                if not self._attempt(sitting.move_on):
                    raise _ToMenu
                self._arrive()
            case _:
                lines.say(asking.text)
                raise _ToMenu

    def _ask(self, prompt: str, asking: Asking) -> None:
        sitting, lines = self._sitting, self._lines
        answer = lines.ask(prompt, sitting.warm_up)
        match answer.lower().split():
            case ["q" | "quit"] if sitting.rules.has_bets or not sitting.you:
                raise Leave
            case ["m" | "menu"] if asking.kind == "bet":
                raise _ToMenu
            case ["i" | "rules"]:
                show_rules(lines, sitting.rules)
            case ["?" | "hint"]:
                self._attempt(sitting.hint_steps)
            case ["k" | "count"]:
                self._attempt(lambda: lines.say(sitting.count().text, "cyan"))
            case ["c" | "coach", *mode]:
                self._attempt(partial(sitting.switch_coach, " ".join(mode) or None))
            case _ if asking.kind == "bet":
                self._attempt(partial(sitting.deal, answer or asking.usual_bet))
            case _:
                self._attempt(partial(sitting.play, prompts.read_move(answer)))

    def _attempt(self, action: Callable[[], list[Step] | None]) -> bool:
        try:
            self._narrator.tell(action() or [])
        except BlackjackError as error:
            self._lines.refuse(error)
            return False
        return True
