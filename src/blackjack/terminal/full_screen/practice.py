"""A drill on the full screen."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Input

from blackjack.engine.cards import Card
from blackjack.engine.errors import BlackjackError
from blackjack.practice import words
from blackjack.practice.drill_run import Practice
from blackjack.practice.plan import DrillPlan
from blackjack.practice.question import Feedback, Question, Turn
from blackjack.screens.lines import Line
from blackjack.storage.errors import StaleError, StoreError
from blackjack.table import prompts
from blackjack.terminal.drawing import cards, tray
from blackjack.terminal.drawing.blocks import GOLD, INKS, beside, centred
from blackjack.terminal.drawing.turns import turn_within
from blackjack.terminal.full_screen.widgets import Key, Words

_REPLAYED_IN_A_ROW = 6
_ROWS_BESIDE_A_TRAY = 11
_TURNING_KEYS = ("space", "enter", "right")


class PracticeScreen(Screen[DrillPlan | StoreError | None]):
    """A right answer takes one key. After a wrong one, its hand stays in view with the verdict.

    The screen ends with the drill that the player wants next, if any.
    """

    AUTO_FOCUS = ""  # or the hidden input would take the keys

    def __init__(self, practice: Practice, *, ascii: bool) -> None:
        super().__init__()
        self._practice, self._ascii = practice, ascii
        self._number = Input(id="bet", restrict=r"[^a-wyzA-WYZ]*", max_length=12)
        self._to_flash: list[Card] = []
        self._turns: tuple[Turn, ...] = ()
        self._turned: int | None = None  # while a countdown waits or runs
        self._timer: Timer | None = None
        self._missed: Feedback | None = None
        self._sequels: dict[str, DrillPlan] = {}

    def compose(self) -> ComposeResult:
        yield Words(id="status")
        yield Words(id="stage")
        yield Words(id="verdict")
        with Horizontal(classes="keys"):
            yield self._number
            for move, key in prompts.MOVE_KEYS.items():
                yield Key(key, move, id=move)
            yield Key("enter", "go on", id="go")
            yield Key("space", "turn the cards", id="turn")
            yield Key(words.AGAIN[0], words.AGAIN, id="again")
            yield Key(words.NEXT[0], words.NEXT, id="next")
            yield Key("escape", "end", id="end")

    def on_mount(self) -> None:
        self._say(Line(self._practice.introduction))
        self._next()

    def on_key(self, event: events.Key) -> None:
        question = self._practice.question
        if event.key in ("escape", "q"):
            self._end(None)
        elif self._missed:
            if event.key in ("enter", "space"):
                self._say(Line(self._missed.recap))
                self._next()
        elif question is None:
            if event.key == "enter" or event.key.lower() in self._sequels:
                self._end(self._sequels.get(event.key.lower()))
        elif self._turned is not None:
            if event.key in _TURNING_KEYS:
                self._turn(self._turned)
        elif event.key == "enter" and self._to_flash and not self._timer:
            self._say()
            self._offer()
            self._timer = self.set_interval(self._practice.plan.pace, self._flash)
            self._flash()
        elif question and question.moves and event.is_printable:
            self._answer(event.character or "")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._answer(event.value)

    def _answer(self, text: str) -> None:
        asked = self._practice.question
        with self._showing_refusals():
            feedback = self._practice.answer(text)
            if feedback.right:
                self._say(Line(feedback.recap, "good"))
                self._next()
            elif asked:
                self._explain(asked, feedback)

    @contextmanager
    def _showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except BlackjackError as error:
            self._say(Line(str(error), "bad"))
        except StaleError:
            self._say(Line(prompts.DRILL_MOVED_ON, "bad"))
        except StoreError as error:
            self._end(error)

    def _explain(self, asked: Question, feedback: Feedback) -> None:
        self._missed = feedback
        if feedback.replay:
            self._stage(*self._replay(feedback.replay))
        else:
            self._stage(*self._picture(asked), Text(), Text(asked.text))
        self._say(Line(feedback.text, "bad"))
        self._offer("go")

    def _next(self) -> None:
        practice, question = self._practice, self._practice.question
        self._missed = None
        self.query_one("#status", Words).update(f"Practice. {practice.standing}")
        if question is None:
            self._stage(*(Text(f"{line.text}\n", INKS[line.tone]) for line in practice.summary()))
            self._sequels = {name[0]: plan for name, plan in practice.sequels().items()}
            self._offer("again", "next" if words.NEXT[0] in self._sequels else "")
        elif question.turns:
            self._turned = 0
            self._stage(Text(practice.before_the_run))
            self._offer("turn")
        elif question.flashed:
            self._to_flash = list(question.flashed)
            self._stage(Text(f"Press Enter for {len(question.flashed)} cards."))
            self._offer("go")
        else:
            self._ask()

    def _turn(self, turned: int) -> None:
        with self._showing_refusals():
            if not turned:
                self._turns = self._practice.begin_run()
                self._say()
            if turned == len(self._turns):
                self._turned = None
                self._ask()
                return
            width, height = self.query_one("#stage").size
            faces = turn_within(self._turns[turned], width, height - 1, ascii=self._ascii)
            self._stage(*faces, Text(f"{turned + 1} of {len(self._turns)}"))
            self._turned = turned + 1

    def _flash(self) -> None:
        question = self._practice.question
        assert question and self._timer  # noqa: PT018
        if self._to_flash:
            card = self._to_flash.pop(0)
            number = len(question.flashed) - len(self._to_flash)
            self._stage(
                *cards.fan([card], ascii=self._ascii), Text(f"{number} of {len(question.flashed)}")
            )
        else:
            self._timer.stop()
            self._timer = None
            self._ask()

    def _ask(self) -> None:
        question = self._practice.question
        assert question
        self._stage(*self._picture(question), Text(), Text(question.text, f"bold {GOLD}"))
        self._number.value = ""
        self._offer(*question.moves or ["bet"])

    def _picture(self, question: Question) -> list[Text]:
        if question.tray:
            height = self.app.size.height - _ROWS_BESIDE_A_TRAY
            if height <= question.tray.decks:
                return [tray.in_a_line(*question.tray, ascii=self._ascii)]
            return tray.upright(*question.tray, ascii=self._ascii, height=height)
        held = {"Dealer": [question.upcard], "You": question.cards} if question.upcard else {}
        hands = [
            centred([Text(who), *cards.fan(faces, ascii=self._ascii)])
            for who, faces in held.items()
        ]
        return beside(hands)

    def _replay(self, replay: tuple[tuple[Card, str], ...]) -> list[Text]:
        cells = [
            Text.assemble(cards.compact([c], width=3, ascii=self._ascii), f" {n}")
            for c, n in replay
        ]
        for cell in cells:
            cell.pad_right(9 - cell.cell_len)
        starts = range(0, len(cells), _REPLAYED_IN_A_ROW)
        rows = [Text().join(cells[start : start + _REPLAYED_IN_A_ROW]) for start in starts]
        return [line for row in rows for line in (row, Text())]

    def _stage(self, *rows: Text) -> None:
        self.query_one("#stage", Words).update(Text("\n").join(rows))

    def _say(self, *lines: Line) -> None:
        said = Text("\n").join(Text(line.text, INKS[line.tone]) for line in lines)
        self.query_one("#verdict", Words).update(said)

    def _offer(self, *shown: str) -> None:
        for widget in self.query_one(".keys").children:
            widget.display = widget.id in (*shown, "end")
        self.set_focus(self._number if "bet" in shown else None)

    def _end(self, result: DrillPlan | StoreError | None) -> None:
        if self.is_current:
            self.dismiss(result)
