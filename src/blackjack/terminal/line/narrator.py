"""A round's steps as scrolling text: each hand is drawn when it has changed."""

from rich.text import Text

from blackjack.engine import events as ev
from blackjack.engine.table import Table
from blackjack.play.session import Step
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import art, cards
from blackjack.text.narration import describe_dealer, describe_hand

_DEALER_PAUSE = 0.5


class Narrator:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._on_show = False

    def tell(self, steps: list[Step]) -> None:
        for step in steps:
            event, table = step.event, step.table
            if isinstance(event, ev.RoundStarted):
                self._on_show = False
                self._lines.say()
            dealers_turn = isinstance(event, ev.HoleCardRevealed | ev.DealerDrew) and step.line
            if dealers_turn:
                self._lines.pause(_DEALER_PAUSE)
            if step.cheer:
                self._lines.draw(art.CHEERS[step.cheer], "bold green")
            if step.line:
                self._lines.tell(step.line)
            dealt = len(table.hands[-1].cards) > 1 if table.hands else False
            if event is None:
                continue
            if self._on_show or (dealt and (table.hole_card_down or not table.rules.peek)):
                self._draw_changes(step)

    def draw_table(self, table: Table) -> None:
        self._on_show = False
        self._draw_changes(Step(None, table, None))

    def _draw_changes(self, step: Step) -> None:
        table, event, opening = step.table, step.event, not self._on_show
        if opening or isinstance(event, ev.HoleCardRevealed | ev.DealerDrew):
            self._draw(describe_dealer(table), cards.dealer_faces(table))
        for index, hand in enumerate(table.hands):
            if opening or (isinstance(event, ev.CardDealt) and event.hand == index):
                self._draw(describe_hand(table, index), hand.cards)
        self._on_show = True

    def _draw(self, words: str, faces: cards.Faces) -> None:
        self._lines.say(words)
        per_row = max(1, (self._lines.console.width + 1) // (cards.WIDTH + 1))
        for start in range(0, len(faces), per_row):
            rows = cards.fan(faces[start : start + per_row], ascii=self._lines.ascii)
            self._lines.draw(Text("\n").join(rows))
