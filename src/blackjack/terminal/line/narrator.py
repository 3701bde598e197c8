"""A round's steps as scrolling text: each hand is drawn when it has changed."""

from rich.text import Text

from blackjack.engine import events as ev
from blackjack.engine.table import Table
from blackjack.screens.felt import CARD_SHOWN, Step
from blackjack.table import insurance
from blackjack.table.narration import describe_dealer, describe_hand
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import art, cards

_DEALER_PAUSE = 0.5


class Narrator:
    """In company, a hand is drawn on its turn; until then, and for others, words are enough."""

    def __init__(self, lines: Lines, you: str | None, pace: float | None = None) -> None:
        self._lines, self._you, self._pace = lines, you, pace
        self._on_show = False
        self._last_drawn: object = None
        self._insurance_settled = False

    def tell(self, steps: list[Step]) -> None:
        for step in steps:
            event, table = step.event, step.table
            self._insurance_settled = insurance.is_settled_after(
                event, table, self._insurance_settled
            )
            if isinstance(event, ev.RoundStarted):
                self._on_show = False
                self._lines.say()
            dealers_turn = isinstance(event, ev.HoleCardRevealed | ev.DealerDrew) and step.line
            if self._pace and isinstance(event, CARD_SHOWN):
                self._lines.pause(self._pace)
            elif dealers_turn:
                self._lines.pause(_DEALER_PAUSE)
            if step.celebration:
                self._lines.draw(art.CHEERS[step.celebration], "bold green")
            if step.line:
                self._lines.tell(step.line)
            if step.reading:
                self._lines.show(step.reading.parts)
            dealt = len(table.hands[-1].cards) > 1 if table.hands else False
            if event is None:
                continue
            if self._on_show or (dealt and (table.hole_card_down or not table.rules.has_hole_card)):
                self._draw_changes(step)

    def draw_table(self, table: Table) -> None:
        self._on_show = False
        self._draw_changes(Step(None, table, None))

    def remind(self, table: Table) -> None:
        """Before a move in company, show the hand, with the upcard that has scrolled away."""
        assert table.active is not None
        hand = table.hands[table.active]
        if len(table.bankrolls) > 1 and self._last_drawn != (hand.box, hand.cards):
            self._lines.say(f"\n{describe_dealer(table)}")
            self._draw_hand(table, table.active)

    def _draw_changes(self, step: Step) -> None:
        table, event, opening = step.table, step.event, not self._on_show
        if opening or isinstance(event, ev.HoleCardRevealed | ev.DealerDrew):
            self._draw(describe_dealer(table), cards.dealer_faces(table))
        for index in range(len(table.hands)):
            if opening and len(table.bankrolls) > 1:
                self._lines.say(describe_hand(table, index, self._you))
            elif opening or (
                isinstance(event, ev.CardDealt) and event.hand == index and not step.brisk
            ):
                self._draw_hand(table, index)
        self._on_show = True

    def _draw_hand(self, table: Table, index: int) -> None:
        hand = table.hands[index]
        self._draw(describe_hand(table, index, self._you, self._insurance_settled), hand.cards)
        self._last_drawn = (hand.box, hand.cards)

    def _draw(self, words: str, faces: cards.Faces) -> None:
        self._lines.say(words)
        self._last_drawn = None
        per_row = max(1, (self._lines.console.width + 1) // (cards.SMALL.width + 1))
        for start in range(0, len(faces), per_row):
            rows = cards.fan(faces[start : start + per_row], ascii=self._lines.ascii)
            self._lines.draw(Text("\n").join(rows))
