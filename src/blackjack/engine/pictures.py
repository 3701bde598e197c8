"""The pieces of a notebook's pictures. Styles are inline, as some notebooks drop the rest."""

from collections.abc import Iterable, Sequence
from html import escape

_FELT = "display:inline-block;background:#14613f;color:#fff;padding:10px 14px;border-radius:10px"
_PLACE = "padding:6px;border-radius:8px;border:2px solid"


def card_face(name: str, index: str, suit: str, *, is_red: bool) -> str:
    as_text = suit + "\ufe0e"  # not as an emoji
    return _svg(
        name,
        "#fff",
        f'<g fill="{"#c0261d" if is_red else "#111"}" font-family="sans-serif">'
        f'<text x="5" y="19" font-size="17" font-weight="bold">{index}</text>'
        f'<text x="24" y="53" font-size="30" text-anchor="middle">{as_text}</text></g>',
    )


def card_back() -> str:
    return _svg("face-down card", "#27478f", "")


def captioned(cards: Iterable[str], caption: str, *, is_active: bool = False) -> str:
    border = "#ffe27a" if is_active else "transparent"
    return (
        f'<div style="{_PLACE} {border}"><div style="display:flex;flex-wrap:wrap;gap:3px">'
        f"{''.join(cards)}</div>{escape(caption)}</div>"
    )


def felt(dealer: str, hands: Sequence[str], notes: Iterable[str]) -> str:
    return (
        f'<div style="{_FELT};font:13px/1.5 sans-serif">{dealer if hands else ""}'
        f'<div style="display:flex;flex-wrap:wrap;gap:6px">{"".join(hands)}</div>'
        + "".join(f'<div style="padding:0 8px">{escape(note)}</div>' for note in notes if note)
        + "</div>"
    )


def _svg(name: str, colour: str, face: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="48" height="66" viewBox="0 0 48 66" '
        f'role="img" aria-label="{name}"><rect x=".5" y=".5" width="47" height="65" rx="5" '
        f'fill="{colour}" stroke="#999"/>{face}</svg>'
    )
