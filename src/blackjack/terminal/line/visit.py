"""The game as a scrolling conversation, for pipes, screen readers and `--plain`."""

from blackjack.engine.errors import BlackjackError, either
from blackjack.engine.rules import Rules
from blackjack.play.options import Options
from blackjack.play.recovery import remedies
from blackjack.play.session import Session
from blackjack.storage.errors import StoreError
from blackjack.storage.store import Store
from blackjack.terminal.console import Leave, Lines
from blackjack.terminal.drawing import art
from blackjack.terminal.farewell import say_goodbye
from blackjack.terminal.line.practice import choose_and_practise, practise
from blackjack.terminal.line.table import LineTable, show_rules
from blackjack.text import prompts
from blackjack.text.names import checked_name
from blackjack.text.rulebook import CASINO_PRESETS, blurb, table_name


class LineMode:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._lines = Lines(ascii=options.ascii)
        self._name = options.name
        self._wanted = options.rules
        self._session: Session | None = None

    def run(self) -> None:
        lines = self._lines
        lines.draw(art.welcome(lines.console.width), "bold")
        lines.say(prompts.TRIAL if self._options.trial else "")
        try:
            self._visit()
        except (Leave, EOFError, KeyboardInterrupt) as ending:
            lines.say()
            say_goodbye(lines, self._session)
            if isinstance(ending, KeyboardInterrupt):
                raise

    def _visit(self) -> None:
        store = None
        while True:
            try:
                store = store or self._options.open_store()
                self._play(self._enter(store))
            except StoreError as error:
                self._session = None
                if store:
                    store.close()
                store = self._recover(error)

    def _recover(self, error: StoreError) -> Store:
        if offers := remedies(error):
            self._lines.refuse(error)
        for remedy in offers:
            if self._lines.agrees(remedy.question):
                try:
                    store, news = remedy.apply()
                except StoreError as another:
                    return self._recover(another)
                self._lines.say(news)
                return store
        raise Leave if offers else error

    def _enter(self, store: Store) -> Session:
        if not self._name:
            usual = next(iter(store.names(1)), "")
            prompt = prompts.ASK_NAME + (f" [{usual}]" if usual else "")
            self._name = self._lines.ask_until(prompt, lambda text: checked_name(text or usual))
        self._session = self._options.enter(store, self._name)
        self._lines.paced &= self._session.profile.animations
        self._lines.say(self._session.greeting, "green")
        return self._session

    def _play(self, session: Session) -> None:
        if self._options.drill:
            practise(self._lines, session.practise(self._options.drill))
            raise Leave
        if session.in_round:
            self._wanted = self._wanted or session.rules
        while True:
            self._wanted = self._wanted or self._menu(session)
            LineTable(self._lines, session, self._wanted, self._options.rounds).play()
            self._wanted = None

    def _menu(self, session: Session) -> Rules:
        lines = self._lines
        while True:
            lines.say()
            for key, entry in prompts.MENU.items():
                lines.say(f"  {key}  {entry}")
            lines.say(session.next_step().text, "cyan")
            match lines.ask("Your choice (q leaves):").lower():
                case "1":
                    return Rules()
                case "2":
                    show_rules(lines, session.rules)
                case "3":
                    return self._choose_table(session.casino_table)
                case "4":
                    choose_and_practise(lines, session)
                case "5":
                    self._show_record(session)
                case "q":
                    raise Leave
                case _:
                    lines.refuse(f"Please choose {either(prompts.MENU)}, or q to leave.")

    def _show_record(self, session: Session) -> None:
        from blackjack.stats.record import record_of
        from blackjack.terminal.drawing.record import record_page

        record, lines = record_of(session.store, session.profile), self._lines
        lines.show(record_page(record, lines.console.width, ascii=lines.ascii))

    def _choose_table(self, usual: Rules) -> Rules:
        numbered = {str(number): name for number, name in enumerate(CASINO_PRESETS, 1)}
        for number, name in numbered.items():
            self._lines.say(f"  {number}  {name:<14} {blurb(Rules.parse(name))}")
        self._lines.say(f"  {prompts.OWN_RULES}")

        def read(text: str) -> Rules:
            if text.lower() == "q":
                raise Leave
            if text.isdecimal() and text not in numbered:
                raise BlackjackError(f"Please choose {either(numbered)}, or write some rules.")
            return Rules.parse(numbered.get(text, text)) if text else usual

        return self._lines.ask_until(f"Which table? [{table_name(usual)}]", read)
