"""Past rounds on the full screen, a page at a time."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import OptionList

from blackjack.engine.errors import BlackjackError
from blackjack.record import round_words as words
from blackjack.record.round_pages import Pager
from blackjack.terminal.drawing.past_rounds import round_line, round_page
from blackjack.terminal.full_screen.dialogs import Ask, Page
from blackjack.terminal.full_screen.widgets import Key, Words


class RoundsScreen(Screen[None]):
    DEFAULT_CSS = """
        RoundsScreen > .heading { padding: 0 1; }
        RoundsScreen > .keys { dock: bottom; }
    """

    def __init__(self, pager: Pager, rounds: int, *, ascii: bool) -> None:
        super().__init__()
        self._pager, self._rounds, self._ascii = pager, rounds, ascii

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        yield OptionList()
        with Horizontal(classes="keys"):
            yield Key("escape", "back")
            yield Key("enter", "open", id="open")
            yield Key("o", "older", id="older")
            yield Key("n", "newer", id="newer")
            yield Key("m", "mistakes only", id="mistakes")
            yield Key("m", "all rounds", id="all")
            yield Key("g", "go to")

    def on_mount(self) -> None:
        self._show()

    def on_key(self, event: events.Key) -> None:
        if not self.is_current:
            return
        match event.key.lower():
            case "escape" | "q":
                event.stop()
                self.dismiss()
                return
            case "o" | "right":
                self._pager.older()
            case "n" | "left":
                self._pager.newer()
            case "m":
                self._pager.switch_filter()
            case "g":
                self.app.push_screen(Ask(words.ask_round(self._rounds), "", self._number), self._go)
            case _:
                return
        self._show()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        past = self._pager.page.rounds[event.option_index]
        self.app.push_screen(Page(round_page(past, ascii=self._ascii)))

    def _number(self, text: str) -> int:
        digits = text.strip().replace(",", "")
        if not (digits.isdecimal() and 1 <= int(digits) <= self._rounds):
            raise BlackjackError(words.no_such_round(self._rounds))
        return int(digits)

    def _go(self, number: int | None) -> None:
        if number:
            self._pager.go_to(number)
            self._show()

    def _show(self) -> None:
        page, listed = self._pager.page, self.query_one(OptionList)
        title = words.page_title(only_mistakes=page.only_mistakes, is_empty=not page.rounds)
        self.query_one(".heading", Words).update(title)
        listed.set_options([round_line(past, ascii=self._ascii) for past in page.rounds])
        listed.highlighted = 0 if page.rounds else None
        offered = {
            "open": page.rounds,
            "older": page.older,
            "newer": self._pager.has_newer,
            "mistakes": not page.only_mistakes,
            "all": page.only_mistakes,
        }
        for name, is_offered in offered.items():
            self.query_one(f"#{name}").display = bool(is_offered)
