"""Screens as a scrolling conversation, for pipes, screen readers and `--plain`."""

import time
from dataclasses import replace
from itertools import count, takewhile

from blackjack.app.local import LocalApp, Options
from blackjack.engine.errors import BlackjackError
from blackjack.screens.actions import ScreenAction
from blackjack.screens.parts import CardRun, Choices, Form, Offer, Paragraph, Part, Section
from blackjack.screens.screen import Screen
from blackjack.terminal import keypad
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import art
from blackjack.terminal.drawing.parts import Pen
from blackjack.terminal.farewell import break_off, say_goodbye
from blackjack.terminal.host import TerminalHost
from blackjack.terminal.line.answers import question, read_answer
from blackjack.terminal.line.card_run import run_cards
from blackjack.terminal.line.forms import LineForm
from blackjack.terminal.line.table import LineTable
from blackjack.terminal.offers import offers_of, parts_of, short_label

_BETWEEN_HANDS, _BETWEEN_LOOKS = 1.0, 0.4


class LineMode:
    def __init__(self, options: Options, *, ascii: bool) -> None:
        host = TerminalHost()
        self._app, self._lines = LocalApp(options, host), Lines(ascii=ascii)
        self._lines.meanwhile = host.begin_held_work
        self._table = LineTable(self._lines)
        self._in_view: Screen | None = None
        self._form: LineForm | None = None
        self._opened_groups: set[str] = set()
        self._by_word: list[Offer] = []

    def run(self) -> None:
        lines = self._lines
        lines.draw(art.welcome(lines.console.width), "bold")
        try:
            last = self._converse()
        except (EOFError, KeyboardInterrupt) as ending:
            lines.say()
            say_goodbye(lines, break_off(self._app, self._in_view))
            if isinstance(ending, KeyboardInterrupt):
                raise
        else:
            lines.say()
            say_goodbye(lines, last)

    def _converse(self) -> Screen:
        screen = self._app.start()
        while screen.layout != "last":
            unasked = self._show(screen)
            while True:
                try:
                    screen = self._app.do(unasked or self._ask())
                    break
                except BlackjackError as error:
                    self._lines.refuse(error)
                    unasked = None
        return screen

    def _show(self, screen: Screen) -> ScreenAction | None:
        """Returns what to do without asking, if anything."""
        lines, before = self._lines, self._in_view
        lines.show(screen.news)
        if screen.layout == "aside":
            self._show_aside(screen)
            return None
        if screen.felt and screen.felt.pinned and not screen.felt.steps and before and before.felt:
            lines.say(screen.felt.pinned, "cyan")  # nothing stays in view here: it is said once
            return None
        self._in_view = screen = _with_spare_keys(screen)
        form = next(parts_of(screen.parts, Form), None)
        self._form = LineForm(lines, screen, form, self._opened_groups) if form else None
        if not screen.felt or screen.felt.is_arrival:
            self._by_word = []
        if screen.felt:
            self._table.show(screen, screen.felt)
        elif screen.layout == "stage":
            self._show_stage(screen, before)
        else:
            self._show_page(screen)
        if not all(run_cards(lines, run) for run in parts_of(screen.parts, CardRun)):
            return screen.back
        if screen.then and not screen.felt:
            time.sleep(_BETWEEN_LOOKS)
        if screen.is_a_pause and not screen.then:
            lines.pause(_BETWEEN_HANDS if screen.felt else 0)
            return screen.offers[0].action
        return screen.then

    def _show_aside(self, aside: Screen) -> None:
        self._show_page(aside)
        self._by_word = offers_of(aside)
        for offer in aside.offers:
            self._lines.say(f"Type {short_label(offer)} for more.")
        if self._in_view and self._in_view.layout == "front":
            self._show_page(replace(self._in_view, title=""))

    def _show_page(self, screen: Screen) -> None:
        lines, is_asked = self._lines, screen.title.endswith("?")
        lines.say()
        if screen.title and not is_asked:
            lines.say(screen.title, "green" if screen.layout == "front" else "bold")
        if screen.layout == "front":
            self._show_front(screen)
        else:
            lines.show(screen.parts)
        if is_asked and screen.prompt:
            lines.say(f"  {screen.prompt.text}")
        if keypad.keypads_of(screen):
            lines.say(keypad.how_to_type(screen))

    def _show_front(self, screen: Screen) -> None:
        lines = self._lines
        pen = Pen(lines.console.width, lines.ascii)
        for part in screen.parts:
            lines.show([Choices(pen.fitted(part.offers)) if isinstance(part, Choices) else part])
            if isinstance(part, Choices):
                lines.say()

    def _show_stage(self, screen: Screen, before: Screen | None) -> None:
        """What was just printed is still in view, and is not said again."""
        lines = self._lines
        if screen.is_a_pause:
            lines.show([part for part in screen.parts if not before or part not in before.parts])
            return
        remarks = [*takewhile(lambda p: isinstance(p, Paragraph) and p.is_minor, screen.parts)]
        if not (before and (before.is_a_pause or before.title == screen.title)):
            lines.show(remarks)
        if screen.title and not (before and before.layout == "stage"):
            lines.say("q goes back.")
        if screen.title:
            lines.say(f"\n{screen.title}")
        lines.show(screen.parts[len(remarks) :])

    def _ask(self) -> ScreenAction:
        screen = self._in_view
        assert screen
        if self._form:
            return self._form.ask()
        while True:
            if screen.felt:
                self._table.before_asking(screen.felt)
            typed = self._lines.ask(question(screen))
            if typed.lower() != "help":
                return read_answer(screen, typed, self._by_word)
            if screen.felt:
                self._table.help(screen, screen.felt)
            else:
                self._show_page(screen)


def _with_spare_keys(screen: Screen) -> Screen:
    """Nobody would type a long label, so a listed offer with no key is given a free number."""
    taken = {offer.key for offer in offers_of(screen)}
    free = (key for key in map(str, count(1)) if key not in taken)

    def keyed(part: Part) -> Part:
        if isinstance(part, Section):
            return replace(part, parts=[*map(keyed, part.parts)])
        if isinstance(part, Choices) and not part.is_keypad:
            offers = [
                each if each.key or each.style == "quiet" else replace(each, key=next(free))
                for each in part.offers
            ]
            return replace(part, offers=offers)
        return part

    return replace(screen, parts=[*map(keyed, screen.parts)])
