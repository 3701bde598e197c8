"""The game as a scrolling conversation, for pipes, screen readers and `--plain`."""

from datetime import date

from blackjack.app.local import Options
from blackjack.app.menu import COUNTERS_HEADING, FOR_COUNTERS, FOR_PLAYERS, MENU, choice_for
from blackjack.app.recovery import remedies
from blackjack.casino.own_tables import tables_on_offer
from blackjack.casino.party import Party, read_guests, usual_guests
from blackjack.casino.usual_table import UsualTable
from blackjack.engine.errors import BlackjackError, either
from blackjack.engine.rules import Rules
from blackjack.screens.names import checked_name
from blackjack.storage import profiles
from blackjack.storage.errors import StaleError, StoreError
from blackjack.storage.store import Store
from blackjack.table import prompts
from blackjack.table.rulebook import CASINO_PRESETS, PARTY_PRESETS
from blackjack.table.session import Setting, TableSession
from blackjack.terminal.console import Leave, Lines
from blackjack.terminal.drawing import art
from blackjack.terminal.farewell import say_goodbye
from blackjack.terminal.line.table import LineTable, show_rules
from blackjack.terminal.line.table_picker import choose_table


class LineMode:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._lines = Lines(ascii=options.ascii)
        self._sittings: list[TableSession] = []

    def run(self) -> None:
        lines = self._lines
        lines.draw(art.welcome(lines.console.width), "bold")
        lines.say(prompts.TRIAL if self._options.trial else "")
        try:
            self._visit()
        except (Leave, EOFError, KeyboardInterrupt) as ending:
            lines.say()
            say_goodbye(lines, self._sittings)
            if isinstance(ending, KeyboardInterrupt):
                raise

    def _visit(self) -> None:
        store = None
        while True:
            try:
                store = store or self._options.open_store()
                self._play(self._enter(store))
            except StoreError as error:
                self._sittings = []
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

    def _enter(self, store: Store) -> UsualTable:
        if not (name := self._options.name):
            usual = next(iter(profiles.names(store, 1)), "")
            name = self._lines.ask_until(prompts.ASK_NAME, checked_name, usual)
            self._options = self._options._replace(name=name)
        session = self._options.enter(store, name)
        self._sittings = [session]
        self._lines.paced &= session.profile.animations
        self._lines.say(session.greeting, "green")
        return session

    def _play(self, session: UsualTable) -> None:
        options = self._options
        if options.drill:
            self._drill(session, options.drill)
            raise Leave
        setting = options.first_setting(session)
        if options.first_choice:
            self._follow(session, options.first_choice)
        elif options.counting:
            self._count(session, options.counting)
        elif options.guests:
            setting = setting or self._party_table(session, options.guests)
            self._play_at(Party(session, options.guests, setting))
        elif setting:
            self._sit(session, setting)
        while True:
            try:
                self._menu(session)
            except BlackjackError as error:
                self._lines.refuse(error)

    def _menu(self, session: UsualTable) -> None:
        lines = self._lines
        lines.say()
        for entry in FOR_PLAYERS:
            lines.say(f"  {entry.key}  {entry.label}")
        step = session.next_step()
        lines.say(f"  n  {step.text}", "cyan")
        lines.say(f"\n  {COUNTERS_HEADING}", "bold")
        for entry in FOR_COUNTERS:
            lines.say(f"  {entry.key}  {entry.label}")
        if (key := lines.ask("Your choice (q leaves):").lower()) == "q":
            raise Leave
        if key == "n" and step.drill:
            self._drill(session, step.drill)
        elif choice := step.choice if key == "n" else choice_for(key):
            self._follow(session, choice)
        else:
            lines.refuse(
                f"Please choose {either([*(each.key for each in MENU), 'n'])}, or q to leave."
            )

    def _follow(self, session: UsualTable, choice: str) -> None:
        lines, options = self._lines, self._options
        match choice:
            case "classic":
                self._sit(session, Setting(Rules(), options.others or 0))
            case "rules":
                show_rules(lines, session.rules)
            case "casino":
                usual = Setting(session.casino_table, options.others_beside(session))
                self._sit(
                    session, choose_table(lines, tables_on_offer(session, CASINO_PRESETS), usual)
                )
            case "practice":
                from blackjack.terminal.line.practice import choose_and_practise

                choose_and_practise(lines, session)
            case "record":
                from blackjack.terminal.line.record import show_record

                show_record(lines, session)
            case "party":
                self._gather(session)
            case "counting":
                self._count(session)
            case "tour":
                from blackjack.terminal.line.tour import choose_stop

                if stop := choose_stop(lines, session):
                    self._play_at(stop)
            case "daily":
                from blackjack.lessons.daily import Daily

                self._play_at(Daily(session, options.day or date.today(), date.today()))

    def _drill(self, session: UsualTable, fields: dict[str, str]) -> None:
        from blackjack.terminal.line.practice import drill

        drill(self._lines, session, session.drill(fields))

    def _count(self, session: UsualTable, fields: dict[str, str] | None = None) -> None:
        from blackjack.counting.saved import start
        from blackjack.terminal.line.counting import choose_session, look_back

        if sitting := start(session, fields) if fields else choose_session(self._lines, session):
            self._play_at(sitting)
            del self._sittings[1:]  # its summary comes now, and not again on leaving
            look_back(self._lines, session, sitting)

    def _sit(self, session: UsualTable, setting: Setting) -> None:
        try:
            session.head_for(setting)
        except (BlackjackError, StaleError) as error:
            self._lines.refuse(error)
        else:
            self._options = self._options.at(setting)
            self._play_at(session)

    def _gather(self, session: UsualTable) -> None:
        guests = self._lines.ask_until(
            prompts.ASK_GUESTS,
            lambda text: read_guests(session.profile.name, text),
            usual_guests(session),
        )
        party = Party(session, guests, self._party_table(session, guests))
        if party.is_resumed:
            self._lines.tell(*party.farewell())
            if self._lines.agrees(prompts.ASK_START_AFRESH):
                party.start_afresh()
        self._play_at(party)

    def _party_table(self, session: UsualTable, guests: tuple[str, ...]) -> Setting:
        return choose_table(
            self._lines,
            tables_on_offer(session, PARTY_PRESETS),
            self._options.party_setting(session, guests),
        )

    def _play_at(self, sitting: TableSession | None) -> None:
        while sitting:
            self._sittings[1:] = [] if isinstance(sitting, UsualTable) else [sitting]
            sitting = LineTable(self._lines, sitting, self._options.rounds).play()
