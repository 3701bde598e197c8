"""A table as a few lines of text, for programs."""

from blackjack.engine.hands import Hand, PlayerHand
from blackjack.engine.money import money
from blackjack.engine.table import Table, place_among_own


def render(table: Table, whole_dealers_hand: Hand | None) -> str:
    dealer = str(whole_dealers_hand or table.dealer)
    if table.hole_card_down and whole_dealers_hand is None:
        dealer = f"{table.dealer.cards[0]} ?? ({table.dealer.label})"
    lines = [f"Dealer: {dealer}"]
    for index, hand in enumerate(table.hands):
        marker = " <" if index == table.active and len(table.hands) > 1 else ""
        facts = ", ".join([str(hand), *hand_facts(hand, table.rules.has_bets)])
        lines.append(f"{hand_title(table, index)}: {facts}{marker}")
    if table.rules.has_bets:
        lines.append(bankrolls_line(table))
    return "\n".join(lines)


def bankrolls_line(table: Table) -> str:
    each = ", ".join(f"{name} {money(amount)}" for name, amount in table.bankrolls.items())
    return f"Bankrolls: {each}" if each else f"Bankroll: {money(table.bankroll)}"


def hand_title(table: Table, index: int) -> str:
    player, place = table.hands[index].player, place_among_own(table, index)
    if player is None:
        return f"Hand {place}" if place else "Player"
    return f"{player}, hand {place}" if place else player


def hand_facts(hand: PlayerHand, has_bets: bool) -> list[str]:
    parts = []
    if has_bets:
        parts.append(f"stake {money(hand.stake)}")
    if hand.outcome and hand.net is not None:
        parts.append(f"{hand.outcome} {money(hand.net, signed=True)}" if has_bets else hand.outcome)
    for side in hand.side_bets:
        amount = money(side.stake) if side.net is None else money(side.net, signed=True)
        parts.append(f"{side.bet} {amount}")
    return parts
