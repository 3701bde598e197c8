"""Playing at one table, in line mode."""

from collections.abc import Callable
from functools import partial

from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.play.session import Session, Step
from blackjack.storage.errors import StaleError
from blackjack.terminal.console import Leave, Lines
from blackjack.terminal.line.narrator import Narrator
from blackjack.text import prompts
from blackjack.text.narration import question, score
from blackjack.text.rulebook import rules_page, table_name

_ASIDES = "As you play: ? for a hint, c to switch the coach ({}), i for the rules."
_BETTING = "Bet 10 25 for two boxes. Enter repeats a bet, k counts, m is the menu, q leaves."


def show_rules(lines: Lines, rules: Rules) -> None:
    lines.say(f"\nThe rules: {table_name(rules)} ({rules})", "bold")
    for heading, text in rules_page(rules):
        lines.say(f"{heading}: {text}")


class LineTable:
    def __init__(self, lines: Lines, session: Session, wanted: Rules, rounds: int | None) -> None:
        self._lines, self._session, self._wanted, self._rounds = lines, session, wanted, rounds
        self._story = Narrator(lines)

    def play(self) -> None:
        """Returns when the player is to go back to the menu."""
        session, arriving, asks_first = self._session, True, False
        session.catch_up()
        while True:
            rules = session.rules
            try:
                if arriving and not self._arrive():
                    return
                rules = session.rules
                if not session.in_round:
                    asks = asks_first and not session.rules.bet_limits
                    if asks and not self._lines.agrees(prompts.ASK_AGAIN):
                        raise Leave
                    if not self._open_round():
                        return
                while session.in_round:
                    self._ask_move()
                if self._rounds and session.rounds_played >= self._rounds:
                    raise Leave
                arriving = session.rules != self._wanted
                asks_first = not arriving
            except StaleError as error:
                self._lines.refuse(error)
                arriving = asks_first = True
                if session.rules != rules:  # they chose another table there
                    self._wanted = session.rules

    def _arrive(self) -> bool:
        session, lines = self._session, self._lines
        if session.in_round:
            lines.say(prompts.RESUMING)
        elif not self._attempt(lambda: session.sit(self._wanted)):
            return False
        lines.say(f"\nTable: {table_name(session.rules)} ({session.rules})")
        lines.say(_ASIDES.format(session.coach_mode))
        if session.rules.bet_limits:
            lines.say(f"Bankroll: {money(session.table.bankroll)}.\n{_BETTING}")
        elif any(session.profile.match) and not session.profile.match.result:
            lines.say(f"Score: {score(session.profile.match, session.profile.name)}.")
        if session.in_round:
            self._story.draw_table(session.table)
        return True

    def _open_round(self) -> bool:
        session, lines = self._session, self._lines
        if not session.rules.bet_limits:
            return self._attempt(session.deal)
        if session.is_broke:
            if not lines.agrees(prompts.ASK_FRESH_STAKE):
                raise Leave
            self._attempt(session.take_fresh_stake)
        least, most = map(money, session.rules.bet_limits)
        usual = f" [{session.usual_bet}]" if session.usual_bet else ""
        while True:
            answer = lines.ask(f"Your bet ({least} to {most}){usual}:", session.warm_up)
            if answer.lower() in ("q", "quit"):
                raise Leave
            if answer.lower() in ("m", "menu"):
                return False
            if not self._aside(answer) and self._attempt(partial(session.deal, answer)):
                return True

    def _ask_move(self) -> None:
        table = self._session.table
        prompt = prompts.with_keys(question(table), table.actions)
        answer = self._lines.ask(prompt, self._session.warm_up)
        if answer.lower() in ("q", "quit") and table.rules.bet_limits:
            raise Leave
        if not self._aside(answer):
            self._attempt(partial(self._session.play, prompts.read_move(answer)))

    def _aside(self, answer: str) -> bool:
        """Deal with an answer that is neither a bet nor a move, if this is one."""
        match answer.lower().split():
            case ["i" | "rules"]:
                show_rules(self._lines, self._session.rules)
            case ["?" | "hint"]:
                self._attempt(self._session.hint_steps)
            case ["k" | "count"]:
                self._attempt(lambda: self._lines.say(self._session.count().text, "cyan"))
            case ["c" | "coach", *mode]:
                self._attempt(partial(self._session.switch_coach, " ".join(mode) or None))
            case _:
                return False
        return True

    def _attempt(self, action: Callable[[], list[Step] | None]) -> bool:
        try:
            self._story.tell(action() or [])
        except BlackjackError as error:
            self._lines.refuse(error)
            return False
        return True
