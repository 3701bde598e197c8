"""Any screen that has no felt: drawing it, and moving about in it."""

from dataclasses import replace

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from blackjack.screens.actions import MENU
from blackjack.screens.parts import CardRun, Choices, Form, FormField, Offer, Paragraph, Part
from blackjack.screens.screen import Screen
from blackjack.terminal import keypad
from blackjack.terminal.drawing import art
from blackjack.terminal.drawing.blocks import GOLD, centred
from blackjack.terminal.drawing.parts import Pen
from blackjack.terminal.filling import Filling
from blackjack.terminal.full_screen.bars import Key, KeyBar, keys_for
from blackjack.terminal.full_screen.entry import Entry
from blackjack.terminal.full_screen.paper import NEAR, Paper
from blackjack.terminal.full_screen.sheet import Marker, Sheet, Stop
from blackjack.terminal.full_screen.view import View
from blackjack.terminal.offers import offers_of, parts_of, usual_offer, with_key

ANSWER = "the prompt's answer"
_WIDEST, _WIDEST_FRONT, _NUMBER_WIDTH, _LABEL_WIDTH = 100, 66, 18, 11
_ROWS_AROUND_A_STAGE, _ROWS_OF_A_RESULT, _TALL, _NARROW = 9, 6, 22, 58


class Page(View):
    def __init__(self) -> None:
        super().__init__()
        self.drawn = Screen("", MENU)
        self.marker, self.number = Marker(None), Entry()
        self.stops: list[Stop] = []
        self.run: CardRun | None = None
        self.turn: int | None = None
        """The run's turn that is on show, once it has begun."""
        self._said: list[Paragraph] = []
        self._left_out: set[str] = set()
        self._title = Static(classes="status", markup=False)
        self._title.styles.height = "auto"  # it may be the question, so none of it is cut
        self._notes = Static(classes="notes", markup=False)
        self.paper, self._bar = Paper(), KeyBar()

    def compose(self) -> ComposeResult:
        yield from (self._title, self.paper, self._notes, self._bar)

    @property
    def stop(self) -> Stop | None:
        return next((each for each in self.stops if each.name == self.marker.at), None)

    @property
    def field(self) -> FormField | None:
        return stop.what if (stop := self.stop) and isinstance(stop.what, FormField) else None

    @property
    def takes_a_number(self) -> bool:
        return bool(self.drawn.prompt and self.drawn.prompt.takes == "number")

    @property
    def has_a_keypad(self) -> bool:
        return bool(keypad.keypads_of(self.drawn))

    def show(self, screen: Screen) -> None:
        """A form that comes back keeps its place, and whatever is being typed."""
        form, filling = next(parts_of(screen.parts, Form), None), self.marker.filling
        is_back = self.display and screen.address.name == self.drawn.address.name
        self.drawn, self._said, self.number = screen, screen.news, Entry()
        self.run = next(parts_of(screen.parts, CardRun), None)
        self.turn = 0 if self.run and self.run.pace is None else None
        if form and filling and is_back:
            filling.form = form
            self.redraw()
            if not self.marker.entry.is_typed:
                self.go_to(self.stop)
            if not form.on_change:
                self._bring_the_result_into_view()
            return
        self.marker, self.paper.top = Marker(Filling(form) if form else None), 0
        self.redraw()
        self.go_to(self._first_stop())

    def complain(self, reason: object) -> None:
        self._said = [Paragraph(str(reason), "bad")]
        for entry in (self.number, self.marker.entry):
            entry.offer(entry.text)
        self.redraw()

    def go_to(self, stop: Stop | None) -> None:
        marker = self.marker
        marker.at = stop.name if stop else ""
        if (field := self.field) and field.name == ANSWER:
            marker.entry.offer(marker.entry.text or field.value)
        elif field and marker.filling:
            marker.entry.offer(marker.filling.shown(field))
        self.redraw(follow=True)

    def move(self, step: int, *, however_far: bool = False) -> None:
        """To the next stop; but what lies between is scrolled through, so that it can be read."""
        paper, stops, here = self.paper, self.stops[::step], self.stop
        if here and (however_far or paper.shows(here)):
            ahead = stops[stops.index(here) + 1 :]
        else:
            ahead = [each for each in stops if however_far or paper.shows(each)]
        if here and here.columns and not however_far:
            ahead = _straight_on(here.row, here.columns.start, ahead)
        if ahead and (however_far or paper.shows(ahead[0], NEAR)):
            self.go_to(ahead[0])
        elif paper.can_scroll(step) and not however_far:
            paper.slide(step * NEAR)
        elif stops and (however_far or not paper.can_scroll(-step) or self.marker.filling):
            self.go_to(stops[0])

    def stop_at(self, event: events.Click) -> Stop | None:
        row = self.paper.row_at(event.screen_y - self.paper.region.y)
        column = event.screen_x - self.paper.region.x - self.paper.margin
        found = (
            each
            for each in self.stops
            if each.row <= row < each.row + each.height and column in (each.columns or [column])
        )
        return next(found, None) if self.paper.region.contains_point(event.screen_offset) else None

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self, *, follow: bool = False) -> None:
        screen, paper, (width, height) = self.drawn, self.paper, self.app.size
        is_stage, is_front = screen.layout == "stage", screen.layout == "front"
        room = max(min(width - 2, _WIDEST_FRONT if is_front else _WIDEST), 1)
        pen = Pen(room, self.front.ascii, max(height - _ROWS_AROUND_A_STAGE, 1))
        is_brief, is_tight = is_front or room < _NARROW, is_front and height < _TALL
        sheet = Sheet(pen, self.app.console, self.marker, is_brief=is_brief, is_tight=is_tight)
        (self._lay_out_stage if is_stage else self._lay_out_page)(sheet, pen)
        self.stops, paper.rows, self._left_out = sheet.stops, sheet.rows, sheet.left_out
        if is_stage:
            paper.rows = centred(sheet.rows, room)
        paper.margin, paper.is_in_the_middle = (width - room) // 2, is_stage or is_front
        paper.follows = self.stop if follow or paper.follows else None
        paper.settle()
        self._title.display = bool(screen.title) and not is_front
        self._title.update(pen.heading(screen.title))
        self._show_notes(pen)
        has_a_box = self.has_a_keypad or (self.takes_a_number and not self.run)
        box = self.number.drawn(_LABEL_WIDTH if self.has_a_keypad else _NUMBER_WIDTH)
        self._bar.offer(self._keys(), [box] if has_a_box else [])

    def _bring_the_result_into_view(self) -> None:
        """It stands under the form, which may fill a small screen."""
        paper, rows = self.paper, [s.row for s in self.stops if isinstance(s.what, FormField)]
        if rows and rows[-1] + _ROWS_OF_A_RESULT >= paper.top + paper.size.height:
            paper.slide(rows[0] - paper.top)

    def _lay_out_page(self, sheet: Sheet, pen: Pen) -> None:
        screen, prompt = self.drawn, self.drawn.prompt
        if screen.layout == "front":
            if self.app.size.height >= _TALL or not screen.parts:
                banner = art.welcome(pen.width).splitlines()
                sheet.write(*(Text(row, f"bold {GOLD}", no_wrap=True) for row in banner))
            sheet.gap()
            sheet.write(*([pen.words(screen.title)] if screen.title else []))
        sheet.add(screen.parts)
        if keyless := [offer for offer in screen.offers if not offer.key]:
            sheet.add([Choices(keyless)])
        if prompt and prompt.takes == "text":
            sheet.add_answer(FormField(ANSWER, prompt.text, prompt.usual))

    def _lay_out_stage(self, sheet: Sheet, pen: Pen) -> None:
        screen, run = self.drawn, self.run
        if run and self.turn is None:
            sheet.write(pen.words(f"{run.prompt}: press Enter."))
        elif run and self.turn is not None:
            sheet.add([run.turns[self.turn]])
            sheet.write(Text(f"{self.turn + 1} of {len(run.turns)}"))
        else:
            sheet.add([part for part in screen.parts if not _is_a_remark(part)])
            if screen.prompt:
                sheet.gap()
                sheet.write(pen.heading(screen.prompt.text))

    def _show_notes(self, pen: Pen) -> None:
        """What has just happened, or else more about the stop that the player is at."""
        screen, said = self.drawn, list[Part](self._said)
        what, at = stop.what if (stop := self.stop) else None, self.marker.at
        if screen.layout == "stage":
            said = said or [part for part in screen.parts if _is_a_remark(part)]
            said = said if self.turn is None or not self.run else []
        elif self.takes_a_number and screen.prompt:
            said = said or [Paragraph(screen.prompt.text)]
        elif self.has_a_keypad:
            said = said or [Paragraph(keypad.how_to_type(screen))]
        elif isinstance(what, FormField) and what.hint:
            said.append(Paragraph(what.hint))
        elif isinstance(what, Offer) and not said and (what.standing or at in self._left_out):
            gap = "\n" if self.app.size.height >= _TALL else "  "
            about = gap.join(filter(None, [what.about, *pen.ticks(what)]))
            said = [Paragraph(about)] if about else []
        self._notes.display = bool(said) or screen.layout == "stage"
        self._notes.styles.min_height = 3 if screen.layout == "stage" else 1
        self._notes.update(Text("\n").join(replace(pen, width=self.app.size.width).draw(said)))

    def _keys(self) -> list[Key]:
        screen, field, filling = self.drawn, self.field, self.marker.filling
        back = [Key("escape", "back")] if screen.back or screen.layout == "aside" else []
        if self.run and self.turn is not None and self.run.pace is not None:
            return back
        if self.run:
            return [Key("space" if self.run.pace is None else "enter", self.run.prompt), *back]
        keys = [Key("right", "change")] if field and field.choices else []
        keys += keys_for([*(filling.form.submit if filling else []), *screen.offers])
        if not with_key(offers_of(screen), "enter") and (self.stop or self.takes_a_number):
            keys.append(Key("enter", "go on"))
        return [*keys, *back]

    def _first_stop(self) -> Stop | None:
        """None, where that would take Enter from an offer, or scroll past something to read."""
        screen, usual = self.drawn, usual_offer(self.drawn)
        for stop in self.stops:
            if stop.what == usual or (not usual and isinstance(stop.what, FormField)):
                return stop
        is_a_list = screen.parts[:1] and isinstance(screen.parts[0], Choices)
        return self.stops[0] if self.stops and (is_a_list or self.has_a_keypad) else None


def _straight_on(row: int, column: int, ahead: list[Stop]) -> list[Stop]:
    """Those in other rows, the nearest first."""
    return sorted(
        (each for each in ahead if each.row != row),
        key=lambda each: (abs(each.row - row), abs((each.columns or [0])[0] - column)),
    )


def _is_a_remark(part: Part) -> bool:
    return isinstance(part, Paragraph) and part.is_minor
