"""A page that answers keys and clicks."""

import asyncio
from collections.abc import Callable

from textual import events, work
from textual.timer import Timer

from blackjack.engine.errors import BlackjackError
from blackjack.screens.actions import ScreenAction
from blackjack.screens.parts import CardRun, FormField, Offer
from blackjack.screens.screen import Screen
from blackjack.terminal import keypad
from blackjack.terminal.filling import Filling
from blackjack.terminal.full_screen.page import ANSWER, Page
from blackjack.terminal.full_screen.sheet import Stop
from blackjack.terminal.offers import no_such_choice, offers_of, with_key

_TIME_TO_SETTLE = 0.15  # so that a held arrow does not send every value that it passes
_MOVES = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1}
_SIDEWAYS = {"left": -1, "right": 1}
_PAGES = {"pageup": -1, "pagedown": 1, "space": 1, " ": 1, "home": -1000, "end": 1000}


class LivePage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.takes_actions: Callable[[ScreenAction], None] | None = None
        """In place of the app."""
        self._sending = asyncio.Lock()
        self._pacer: Timer | None = None

    def show(self, screen: Screen) -> None:
        self._stop_pacing()
        super().show(screen)

    def press(self, key: str) -> None:
        field, is_stage = self.field, self.drawn.layout == "stage"
        if self.front.is_busy:
            self.front.rule.pressed_early(key.lower())
        elif key == "escape":
            self._go_back()
        elif self.run:
            self._press_in_a_run(key, self.run)
        elif self.has_a_keypad and self._press_on_a_keypad(key):
            self.redraw(follow=True)
        elif key in _MOVES:
            self.move(_MOVES[key], however_far=key.endswith("tab"))
            self._changed()
        elif field and not self._is_a_command(key) and self._edit(field, key):
            self.redraw(follow=True)
        elif self.takes_a_number and _is_for_a_number(key) and self.number.press(key):
            self.front.rule.typed(key)
            self.redraw()
        elif key in _PAGES and not (is_stage and key == " "):
            self.paper.slide(_PAGES[key] * max(self.paper.size.height - 1, 1))
        elif self.front.rule.counts(key.lower()):
            self._answer(key)

    def paste(self, text: str) -> None:
        takes_text = self.field or self.has_a_keypad
        for character in text if takes_text or self.takes_a_number else "":
            if takes_text or _is_for_a_number(character):
                self.press(character)

    def on_click(self, event: events.Click) -> None:
        if not self.front.is_busy and (stop := self.stop_at(event)):
            was_there = stop == self.stop
            self.go_to(stop)
            self._changed()
            if not isinstance(stop.what, FormField):
                self._take(stop)
            elif was_there and stop.what.choices:
                self.press("right")

    def _press_on_a_keypad(self, key: str) -> bool:
        """Whether the key is dealt with. The marker follows what is typed."""
        box = self.number
        if key in _MOVES or key in _SIDEWAYS:
            box.offer("")
            self.move((_MOVES | _SIDEWAYS)[key], however_far=key not in ("up", "down"))
            return True
        is_begun = box.is_typed and box.text
        is_text = is_begun or key.isdecimal() or keypad.begins_a_label(self.drawn, key)
        if not ((is_text or key == "backspace") and box.press(key)):
            return False
        meant = keypad.labelled(self.drawn, box.text)
        self.go_to(next((stop for stop in self.stops if stop.what == meant), None))
        return True

    def _is_a_command(self, key: str) -> bool:
        """In a field. An offer's letter would not begin the number that takes a number's place."""
        entry = self.marker.entry
        holds_a_number = not entry.is_typed and entry.text[:1].isdecimal()
        is_offered = key.isalpha() and (
            key.lower() == "q" or with_key(self.drawn.offers, key.lower())
        )
        return key == "enter" or bool(holds_a_number and is_offered)

    def _answer(self, key: str) -> None:
        screen, prompt = self.drawn, self.drawn.prompt
        answer = next((stop for stop in self.stops if stop.name == ANSWER), None)
        if key in ("enter", " "):
            self._enter()
        elif len(key) > 1:
            return
        elif offer := with_key(offers_of(screen), key.lower()):
            self._choose(offer)
        elif key.lower() in "qm" and (screen.back or screen.layout == "aside"):
            self._go_back()
        elif answer:
            self.go_to(answer)
            self.press(key)
        elif prompt and prompt.action and prompt.takes == "key":
            self._send(prompt.action.given(answer=key))
        elif self.has_a_keypad:
            self.complain(keypad.no_such_label(screen))
        elif screen.layout != "aside" and not self.takes_a_number:
            self.complain(no_such_choice(screen))

    def _enter(self) -> None:
        screen, stop, filling = self.drawn, self.stop, self.marker.filling
        say = screen.prompt and screen.prompt.action
        if say and (self.number.text or (stop and stop.name == ANSWER)):
            self._send(say.given(answer=self.number.text or self.marker.entry.text))
        elif stop and not self.field and (self.paper.shows(stop) or self.number.text):
            self._take(stop)
        elif self.has_a_keypad:
            self.complain(keypad.no_such_label(screen))
        elif offer := filling.form.submit[0] if filling else with_key(screen.offers, "enter"):
            self._choose(offer)
        elif screen.layout != "stage":
            self._go_back()

    def _take(self, stop: Stop) -> None:
        if isinstance(stop.what, Offer):
            self._choose(stop.what)
        else:
            self.marker.opened ^= {stop.name}
            self.redraw(follow=True)

    def _choose(self, offer: Offer) -> None:
        filling = self.marker.filling
        if filling and offer in filling.form.submit:
            self.marker.entry.offer(self.marker.entry.text)
            if self.takes_actions:
                self._send(filling.filled(offer.action))
            else:
                self.front.choose_when_ready(self._submitted(filling, offer))
        elif offer.is_enabled:
            self._send(offer.action)

    def _send(self, action: ScreenAction) -> None:
        try:
            (self.takes_actions or self.front.choose)(action)
        except BlackjackError as error:
            self.complain(error)

    def _go_back(self) -> None:
        self._stop_pacing()
        if self.drawn.layout == "aside":
            self.front.close_aside()
        elif self.drawn.back:
            self.front.choose(self.drawn.back)

    def _edit(self, field: FormField, key: str) -> bool:
        entry, filling = self.marker.entry, self.marker.filling
        if field.choices and key in ("left", "right", " ") and not entry.is_typed:
            words = [words for _, words in field.choices]
            place = words.index(entry.text) if entry.text in words else 0
            entry.offer(words[(place + (-1 if key == "left" else 1)) % len(words)])
        elif not entry.press(key):
            return False
        self.front.rule.typed(key)
        if filling and field.name != ANSWER:
            filling.edits[field.name] = entry.text
            self._changed()
        return True

    def _changed(self) -> None:
        if (filling := self.marker.filling) and self._unsent(filling):
            self._send_changes_soon(filling)

    def _unsent(self, filling: Filling) -> list[str]:
        """Text is not sent while it is being typed."""
        typing = self.marker.at if self.marker.entry.is_typed else ""
        return [name for name in filling.edits if name != typing] if filling.form.on_change else []

    @work
    async def _send_changes_soon(self, filling: Filling) -> None:
        edits = dict(filling.edits)
        await asyncio.sleep(_TIME_TO_SETTLE)
        if filling.edits == edits or self._unsent(filling)[1:]:
            await self.front.guarded(self._send_changes(filling))

    async def _send_changes(self, filling: Filling) -> None:
        """One at a time, since each may change what the next one means."""
        async with self._sending:
            while self._is_showing(filling) and (names := self._unsent(filling)):
                sent = filling.edits[name := names[0]]
                screen = await self.front.fetch(filling.change(name))
                if filling.edits.get(name) == sent:
                    del filling.edits[name]
                if self._is_showing(filling):
                    await self.front.present(screen)

    def _is_showing(self, filling: Filling) -> bool:
        return self.display and self.marker.filling is filling

    async def _submitted(self, filling: Filling, offer: Offer) -> ScreenAction:
        await self._send_changes(filling)
        return filling.filled(offer.action)

    def _press_in_a_run(self, key: str, run: CardRun) -> None:
        if key.lower() == "q":
            self._go_back()
        elif key in (" ", "space", "enter", "right") and not self._pacer:
            self._pacer = self.set_interval(run.pace, self._turn) if run.pace else None
            self._turn()

    def _turn(self) -> None:
        self.turn = 0 if self.turn is None else self.turn + 1
        if self.run and self.turn == len(self.run.turns):
            self.run = None
            self._stop_pacing()
        self.redraw()

    def _stop_pacing(self) -> None:
        if self._pacer:
            self._pacer.stop()
        self._pacer = None


def _is_for_a_number(key: str) -> bool:
    """An x is for a bet on several hands."""
    return key == "x" or not key.isalpha() or key in ("backspace", "delete", "left", "right")
