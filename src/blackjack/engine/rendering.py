"""A table for programs: as a few lines of text, or as a notebook's picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from blackjack.engine.cards import Card
from blackjack.engine.errors import either
from blackjack.engine.hands import Hand, PlayerHand
from blackjack.engine.money import money

if TYPE_CHECKING:
    from blackjack.engine.table import Table


def as_text(table: "Table", titles: Sequence[str], whole_dealers_hand: Hand | None) -> str:
    dealer = str(whole_dealers_hand or table.dealer)
    if table.hole_card_down and whole_dealers_hand is None:
        dealer = f"{table.dealer.cards[0]} ?? ({table.dealer.label})"
    lines = [f"Dealer: {dealer}"]
    for index, hand in enumerate(table.hands):
        marker = " <" if index == table.active and len(table.hands) > 1 else ""
        facts = ", ".join([str(hand), *_facts(hand, table.rules.has_bets)])
        lines.append(f"{titles[index]}: {facts}{marker}")
    if table.rules.has_bets:
        lines.append(_bankrolls(table))
    return "\n".join(lines)


def as_html(table: "Table", titles: Sequence[str]) -> str:
    from blackjack.engine.pictures import captioned, card_back, felt

    back = card_back() if table.hole_card_down else ""
    dealers_cards = [*map(Card._repr_svg_, table.dealer.cards), back]
    hands = []
    for index, hand in enumerate(table.hands):
        cards = map(Card._repr_svg_, hand.cards)
        facts = ", ".join([hand.label, *_facts(hand, table.rules.has_bets)])
        hands.append(captioned(cards, f"{titles[index]}: {facts}", is_active=index == table.active))
    notes = [
        "" if hands else "No cards are dealt yet",
        f"To play: {either(table.actions)}" if table.actions else "",
        "" if table.net is None else f"Net: {money(table.net, signed=True)}",
        _bankrolls(table) if table.rules.has_bets else "",
        str(table.rules),
    ]
    return felt(captioned(dealers_cards, f"Dealer: {table.dealer.label}"), hands, notes)


def _bankrolls(table: "Table") -> str:
    each = ", ".join(f"{name} {money(amount)}" for name, amount in table.bankrolls.items())
    return f"Bankrolls: {each}" if each else f"Bankroll: {money(table.bankroll)}"


def _facts(hand: PlayerHand, has_bets: bool) -> list[str]:
    parts = []
    if has_bets:
        parts.append(f"stake {money(hand.stake)}")
        parts += [f"free {money(hand.free)}"] if hand.free else []
    if hand.outcome and hand.net is not None:
        parts.append(f"{hand.outcome} {money(hand.net, signed=True)}" if has_bets else hand.outcome)
    for side in hand.side_bets:
        amount = money(side.stake) if side.net is None else money(side.net, signed=True)
        parts.append(f"{side.bet} {amount}")
    return parts
