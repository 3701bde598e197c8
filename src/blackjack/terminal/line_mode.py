"""The game as a scrolling conversation, for pipes, screen readers and `--plain`."""

from collections.abc import Callable

from blackjack.app import prompts
from blackjack.app.database import StoreError
from blackjack.app.names import checked_name
from blackjack.app.narration import question, score
from blackjack.app.options import Options
from blackjack.app.recovery import remedies
from blackjack.app.rulebook import CASINO_PRESETS, blurb, rules_page, table_name
from blackjack.app.session import Session, Step
from blackjack.app.store import StaleError, Store
from blackjack.engine.errors import BlackjackError, either
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.terminal import art
from blackjack.terminal.console import Lines
from blackjack.terminal.storyteller import Storyteller

_BETTING = "Bet 10 25 for two boxes. Enter repeats your last bet; m is the menu, and q leaves."


class _Leave(Exception):  # noqa: N818
    pass


class LineMode:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._lines = Lines(ascii=options.ascii, paced=options.animations is not False)
        self._story = Storyteller(self._lines)
        self._name = options.name
        self._session: Session
        self._wanted = options.rules

    def run(self) -> None:
        lines = self._lines
        lines.draw(art.WELCOME if lines.console.width >= 66 else art.NARROW_WELCOME, "bold")
        lines.say(prompts.TRIAL if self._options.trial else "")
        try:
            self._play_with_any_store()
        except _Leave:
            pass
        except (EOFError, KeyboardInterrupt) as ending:
            lines.say()
            self._say_goodbye()
            if isinstance(ending, KeyboardInterrupt):
                raise
            return
        self._say_goodbye()

    def _say_goodbye(self) -> None:
        self._lines.draw(art.framed(prompts.THANKS), "bold green")

    def _play_with_any_store(self) -> None:
        store = None
        while True:
            try:
                store = store or self._options.open_store()
                self._enter(store)
                while True:
                    self._wanted = self._wanted or self._menu()
                    self._play()
            except StoreError as error:
                if store:
                    store.close()
                store = self._recover(error)

    def _recover(self, error: StoreError) -> Store:
        if offers := remedies(error):
            self._lines.refuse(error)
        for remedy in offers:
            if prompts.is_yes(self._lines.ask(f"{remedy.question} (y/n)")):
                try:
                    store, news = remedy.apply()
                except StoreError as another:
                    return self._recover(another)
                self._lines.say(news)
                return store
        raise _Leave if offers else error

    def _enter(self, store: Store) -> None:
        if not self._name:
            default = next(iter(store.names(1)), "")
            prompt = prompts.ASK_NAME + (f" [{default}]" if default else "")
            self._name = self._lines.ask_until(prompt, lambda text: checked_name(text or default))
        session = self._session = Session.enter(store, self._name, self._options.trial)
        self._lines.say(session.greeting, "green")
        if session.in_round:
            self._lines.say(prompts.RESUMING)
            self._wanted = self._wanted or session.rules

    def _menu(self) -> Rules:
        lines, session = self._lines, self._session
        while True:
            lines.say()
            for key, entry in prompts.MENU.items():
                lines.say(f"  {key}  {entry}")
            match lines.ask("Your choice (q leaves):").lower():
                case "1":
                    return Rules()
                case "2":
                    self._show_rules(session.rules)
                case "3":
                    return self._choose_table()
                case "q":
                    raise _Leave
                case _:
                    lines.refuse(f"Please choose {either(prompts.MENU)}, or q to leave.")

    def _show_rules(self, rules: Rules) -> None:
        self._lines.say(f"\nThe rules: {table_name(rules)} ({rules})", "bold")
        for heading, text in rules_page(rules):
            self._lines.say(f"{heading}: {text}")

    def _choose_table(self) -> Rules:
        numbered = {str(number): name for number, name in enumerate(CASINO_PRESETS, 1)}
        for number, name in numbered.items():
            self._lines.say(f"  {number}  {name:<14} {blurb(Rules.parse(name))}")
        self._lines.say(f"  {prompts.OWN_RULES}")
        usual = self._session.casino_table

        def read(text: str) -> Rules:
            if text.lower() == "q":
                raise _Leave
            if text.isdecimal() and text not in numbered:
                raise BlackjackError(f"Please choose {either(numbered)}, or write some rules.")
            return Rules.parse(numbered.get(text, text)) if text else usual

        return self._lines.ask_until(f"Which table? [{table_name(usual)}]", read)

    def _play(self) -> None:
        """Play at the wanted table, until the player asks for the menu."""
        session, arriving = self._session, True
        while self._wanted:
            try:
                if arriving:
                    self._arrive(self._wanted)
                    arriving = False
                if not session.in_round and not self._open_round():
                    continue
                while session.in_round:
                    self._ask_move()
                arriving = session.rules != self._wanted
                self._after_round()
            except StaleError as error:
                self._lines.refuse(error)
                arriving = True

    def _arrive(self, rules: Rules) -> None:
        session, lines = self._session, self._lines
        if not session.in_round:
            try:
                session.sit(rules)
            except BlackjackError as error:
                lines.refuse(error)
                self._wanted = self._menu()
                self._arrive(self._wanted)
                return
        lines.say(f"\nTable: {table_name(session.rules)} ({session.rules})")
        if session.rules.bet_limits:
            lines.say(f"Bankroll: {money(session.table.bankroll)}.\n{_BETTING}")
        elif any(session.profile.match) and not session.profile.match.result:
            lines.say(f"Score: {score(session.profile.match, session.profile.name)}.")
        if session.in_round:
            self._story.draw_table(session.table)

    def _open_round(self) -> bool:
        session, lines = self._session, self._lines
        if session.is_broke:
            if not prompts.is_yes(lines.ask(f"{prompts.ASK_FRESH_STAKE} (y/n)")):
                raise _Leave
            self._story.tell(session.take_fresh_stake())
        if not session.rules.bet_limits:
            self._story.tell(session.deal())
            return True
        least, most = map(money, session.rules.bet_limits)
        usual = f" [{session.usual_bet}]" if session.usual_bet else ""
        answer = lines.ask(f"Your bet ({least} to {most}){usual}:")
        if answer.lower() in ("q", "quit"):
            raise _Leave
        if answer.lower() in ("m", "menu"):
            self._wanted = None
            return False
        return not self._aside(answer) and self._attempt(lambda: session.deal(answer))

    def _ask_move(self) -> None:
        session = self._session
        keys = "/".join(prompts.MOVE_KEYS[move] for move in session.table.actions)
        answer = self._lines.ask(f"{question(session.table)} ({keys})")
        if not self._aside(answer):
            self._attempt(lambda: session.play(prompts.read_move(answer)))

    def _aside(self, answer: str) -> bool:
        """Deal with an answer that is neither a bet nor a move, if this is one."""
        if answer.lower() in ("i", "rules"):
            self._show_rules(self._session.rules)
            return True
        return False

    def _attempt(self, action: Callable[[], list[Step]]) -> bool:
        try:
            self._story.tell(action())
        except BlackjackError as error:
            self._lines.refuse(error)
            return False
        return True

    def _after_round(self) -> None:
        if self._options.rounds and self._session.rounds_played >= self._options.rounds:
            raise _Leave
        plays_a_match = self._session.rules == self._wanted and not self._session.rules.bet_limits
        if plays_a_match and not prompts.is_yes(self._lines.ask(f"{prompts.ASK_AGAIN} (y/n)")):
            raise _Leave
