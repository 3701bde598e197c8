"""Cards, hands and tables as a notebook shows them. Styles are inline, as some drop the rest."""

from html import escape

from blackjack.engine.cards import SUIT_SYMBOLS, Card
from blackjack.engine.errors import either
from blackjack.engine.hands import Hand
from blackjack.engine.money import money
from blackjack.engine.rendering import bankrolls_line, hand_facts, hand_title
from blackjack.engine.table import Table

_FELT = "display:inline-block;background:#14613f;color:#fff;padding:10px 14px;border-radius:10px"
_PLACE = "padding:6px;border-radius:8px;border:2px solid"


def card_svg(card: Card) -> str:
    suit = SUIT_SYMBOLS[card.suit] + "\ufe0e"  # as text, not as an emoji
    return _svg(
        card.name,
        "#fff",
        f'<g fill="{"#c0261d" if card.is_red else "#111"}" font-family="sans-serif">'
        f'<text x="5" y="19" font-size="17" font-weight="bold">{card.index}</text>'
        f'<text x="24" y="53" font-size="30" text-anchor="middle">{suit}</text></g>',
    )


def hand_html(hand: Hand) -> str:
    return _captioned(_cards(hand), hand.label)


def table_html(table: Table) -> str:
    back = _svg("face-down card", "#27478f", "") if table.hole_card_down else ""
    dealer = _captioned(_cards(table.dealer) + back, f"Dealer: {table.dealer.label}")
    hands = []
    for index, hand in enumerate(table.hands):
        facts = ", ".join([hand.label, *hand_facts(hand, table.rules.has_bets)])
        border = "#ffe27a" if index == table.active else "transparent"
        hands.append(_captioned(_cards(hand), f"{hand_title(table, index)}: {facts}", border))
    notes = [
        "" if hands else "No cards are dealt yet",
        f"To play: {either(table.actions)}" if table.actions else "",
        "" if table.net is None else f"Net: {money(table.net, signed=True)}",
        bankrolls_line(table) if table.rules.has_bets else "",
        str(table.rules),
    ]
    return (
        f'<div style="{_FELT};font:13px/1.5 sans-serif">{dealer if hands else ""}'
        f'<div style="display:flex;flex-wrap:wrap;gap:6px">{"".join(hands)}</div>'
        + "".join(f'<div style="padding:0 8px">{escape(note)}</div>' for note in notes if note)
        + "</div>"
    )


def _cards(hand: Hand) -> str:
    return "".join(map(card_svg, hand.cards))


def _captioned(cards: str, caption: str, border: str = "transparent") -> str:
    return (
        f'<div style="{_PLACE} {border}"><div style="display:flex;flex-wrap:wrap;gap:3px">'
        f"{cards}</div>{escape(caption)}</div>"
    )


def _svg(name: str, colour: str, face: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="48" height="66" viewBox="0 0 48 66" '
        f'role="img" aria-label="{name}"><rect x=".5" y=".5" width="47" height="65" rx="5" '
        f'fill="{colour}" stroke="#999"/>{face}</svg>'
    )
