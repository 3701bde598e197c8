"""A felt with every label worked out, for a front end that is not written in Python.

It is all made from `Table`, which holds no secret. Amounts of money are decimal strings.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from blackjack.engine.bets import MOST_BOXES
from blackjack.engine.match import WINS_NEEDED, Match
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.engine.table import Table
from blackjack.screens.felt import Felt, Notice, Step
from blackjack.screens.lines import Tone, tone_of
from blackjack.screens.parts import Bars, Part, codes_of
from blackjack.table import insurance, narration, scores, side_bets
from blackjack.table.rulebook import felt_text


@dataclass
class LineView:
    text: str
    tone: Tone


@dataclass
class HandView:
    cards: list[str | None]
    """Such as "Th". A card face down is None."""
    label: str
    description: str


@dataclass
class PlayerHandView(HandView):
    box: int
    stake: str | None
    amount_label: str
    free_label: str
    """Such as "10 free". A free bet is no part of the stake."""
    insurance_label: str
    """Such as "insured 5", and then "insurance -5"."""
    side_label: str
    net: str | None
    result: str
    tone: Tone
    player: str
    """It is empty for the player's own."""


@dataclass
class TableView:
    dealer: HandView
    hands: list[PlayerHandView]
    active: int | None
    bankroll: str
    bankroll_label: str
    cards_left: int
    share_dealt: float


@dataclass
class ReadingView:
    title: str
    parts: list[Part]


@dataclass
class StepView:
    event: str | None
    """The name of the engine's event, such as CardDealt."""
    hand: int | None
    table: TableView
    line: LineView | None
    celebration: str
    brisk: bool
    reading: ReadingView | None
    figures: Bars | None


@dataclass
class SideBetView:
    word: str
    """For a typed bet, such as "10 PP=5"."""
    name: str
    about: str
    pays: dict[str, int]
    price: str
    limits: str


@dataclass
class LimitsView:
    least: str
    most: str
    boxes: int
    label: str
    side_bets: list[SideBetView]


@dataclass
class MatchView:
    wins: int
    losses: int
    """The dealer's wins; or in company, the best of the others'."""
    needed: int


@dataclass
class SeatView:
    name: str
    """It is empty for the player's own."""
    standing: str


@dataclass
class NoticeView:
    title: str
    lines: list[LineView]
    celebration: str
    share: str


@dataclass
class FeltView:
    table: TableView
    steps: list[StepView]
    seats: list[SeatView]
    match: MatchView | None
    limits: LimitsView | None
    lettering: str
    subtitle: str
    purse: str
    notice: NoticeView | None
    is_arrival: bool
    has_tray: bool
    decks: int
    pinned: str
    placed: list[str]
    side_bets: dict[str, str]
    pace: float | None


def felt_view(felt: Felt) -> FeltView:
    table, you = felt.table, felt.you
    viewer = Viewer(you)
    return FeltView(
        steps=viewer.steps(felt.steps),
        table=viewer.table(table, felt.insurance_settled),
        seats=seat_views(table, felt.match, you),
        match=None if table.rules.has_bets else match_view(felt.match, you),
        limits=limits_view(table.rules),
        lettering=felt_text(table.rules),
        subtitle=felt.subtitle,
        purse=felt.purse,
        notice=notice_view(felt.notice) if felt.notice else None,
        is_arrival=felt.is_arrival,
        has_tray=felt.has_tray,
        decks=table.rules.packs,
        pinned=felt.pinned,
        placed=[*map(str, felt.placed)],
        side_bets={word: money(stake) for word, stake in felt.side_bets.items()},
        pace=felt.pace,
    )


class Viewer:
    """Makes one player's views of a table, in order. What has not changed is not made again."""

    def __init__(self, you: str | None) -> None:
        self._you = you
        self._last: tuple[Table, TableView] | None = None

    def steps(self, steps: Iterable[Step]) -> list[StepView]:
        views, settled = [], False
        for step in steps:
            settled = insurance.is_settled_after(step.event, step.table, settled)
            views.append(
                StepView(
                    event=type(step.event).__name__ if step.event else None,
                    hand=getattr(step.event, "hand", None),
                    table=self.table(step.table, settled),
                    line=LineView(*step.line) if step.line else None,
                    celebration=step.celebration or "",
                    brisk=step.brisk,
                    reading=ReadingView(*step.reading) if step.reading else None,
                    figures=step.figures,
                )
            )
        return views

    def table(self, table: Table, insurance_settled: bool) -> TableView:
        view = TableView(
            dealer=self._same_dealer(table) or _dealer(table),
            hands=[
                self._same_hand(table, index) or _hand(table, index, self._you, insurance_settled)
                for index in range(len(table.hands))
            ],
            active=table.active,
            bankroll=str(table.bankroll),
            bankroll_label=money(table.bankroll),
            cards_left=table.cards_left,
            share_dealt=narration.share_dealt(table),
        )
        self._last = table, view
        return view

    def _same_dealer(self, table: Table) -> HandView | None:
        if not self._last:
            return None
        last, view = self._last
        is_same = last.dealer == table.dealer and last.hole_card_down == table.hole_card_down
        return view.dealer if is_same else None

    def _same_hand(self, table: Table, index: int) -> PlayerHandView | None:
        hand = table.hands[index]
        if not self._last or hand.insurance:  # how insurance reads depends on the whole table
            return None
        last, view = self._last
        # A split renumbers the other hands.
        is_same = len(last.hands) == len(table.hands) and last.hands[index] == hand
        return view.hands[index] if is_same else None


def seat_views(table: Table, match: Match, you: str | None) -> list[SeatView]:
    standings = scores.standings(table, match)
    return [SeatView(_shown(name, you), standing) for name, standing in standings.items()]


def match_view(match: Match, you: str | None) -> MatchView:
    others = [wins for name, wins in match.wins.items() if name != you]
    return MatchView(match.wins.get(you or "", 0), max(others, default=match.dealer), WINS_NEEDED)


def limits_view(rules: Rules) -> LimitsView | None:
    if not rules.bet_limits:
        return None
    least, most = rules.bet_limits
    on_offer = [
        SideBetView(
            word=bet.word,
            name=bet.name,
            about=side_bets.about(bet),
            pays=bet.pay_table,
            price=side_bets.price(bet, rules),
            limits=side_bets.limits(rules),
        )
        for bet in rules.side_bets
    ]
    label = f"{money(least)} to {money(most)}"
    return LimitsView(str(least), str(most), MOST_BOXES, label, on_offer)


def notice_view(notice: Notice) -> NoticeView:
    lines = [LineView(*line) for line in notice.lines]
    return NoticeView(notice.title, lines, notice.celebration or "", notice.share)


def _dealer(table: Table) -> HandView:
    cards = [*codes_of(table.dealer.cards), *[None] * table.hole_card_down]
    return HandView(cards, narration.dealer_label(table), narration.describe_dealer(table))


def _hand(table: Table, index: int, you: str | None, insurance_settled: bool) -> PlayerHandView:
    hand, for_money = table.hands[index], table.rules.has_bets
    is_insured = for_money and hand.insurance
    return PlayerHandView(
        cards=[*codes_of(hand.cards)],
        label=hand.label,
        description=narration.describe_hand(table, index, you, insurance_settled),
        box=hand.box,
        stake=str(hand.stake) if for_money else None,
        amount_label=money(hand.stake) if for_money and hand.stake else "",
        free_label=narration.free_label(hand),
        insurance_label=insurance.label(hand, table, insurance_settled) if is_insured else "",
        side_label=side_bets.label(hand),
        net=None if hand.net is None else str(hand.net),
        result=narration.result_of(hand, table),
        tone=tone_of(hand.net),
        player=_shown(hand.player, you),
    )


def _shown(seat: str | None, you: str | None) -> str:
    return "" if seat == you else seat or ""
