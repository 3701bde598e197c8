"""A table's chart in few enough words for a wallet."""

from html import escape
from itertools import groupby

from blackjack.engine.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from blackjack.engine.rules import Rules
from blackjack.screens.parts import Facts, Paragraph, Part, Section
from blackjack.strategy.chart import (
    CODES,
    HARD_ROWS,
    PAIR_ROWS,
    SOFT_ROWS,
    UPCARDS,
    Chart,
    row_name,
    size_of,
    without_size,
)
from blackjack.table.rulebook import blurb

Row = tuple[str, str]  # some hands, and what to do with them

_STYLE = """
body { font: 10pt sans-serif; margin: 15mm; color: #000; background: #fff; }
section { box-sizing: border-box; width: 85.6mm; min-height: 53.98mm; padding: 2mm 3mm;
  border: .2mm solid; font-size: 7.5pt; line-height: 1.14; }
section + section { border-top: 0; }
h2 { font-size: inherit; margin: .6mm 0 0; border-bottom: .2mm solid; }
section p { margin: .5mm 0 0; }
table { border-spacing: 0; }
th { width: 16mm; text-align: left; vertical-align: top; }
td, th { padding: 0; }
"""


def sides(chart: Chart, rules: Rules) -> list[Section]:
    """The front and the back."""
    hard = Section(
        "Your hard total, against the dealer's card", [Facts(_totals(chart, HARD_ROWS[:-1]))]
    )
    soft = Section("Soft totals: an ace counts 11", [Facts(_totals(chart, SOFT_ROWS[1:-1]))])
    pairs = Section("Pairs: split, or else play the total", [Facts(_pairs(chart))])
    front: list[Part] = [hard, *_longer_hands(chart)]
    if given_up := _surrenders(chart):
        front.append(Paragraph(given_up, lead="Surrender first"))
    front += [Paragraph(unable, lead="If you cannot double")] if (unable := _unable(chart)) else []
    front += [Paragraph("never, nor even money.", lead="Insurance")] if rules.insurance else []
    front.append(Paragraph(f"{blurb(rules).capitalize()}.", lead="Table"))
    back: list[Part] = [soft, *([pairs] if rules.max_splits else [])]
    return [Section("", side, is_card=True) for side in (front, back)]


def as_html(chart: Chart, rules: Rules) -> str:
    body = "".join(f"<section>{_html(side.parts)}</section>" for side in sides(chart, rules))
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>A wallet card</title>\n'
        f"<style>{_STYLE}</style>\n<p>Print at 100%, cut it out, and fold it.</p>\n{body}\n</html>"
    )


def _html(parts: list[Part]) -> str:
    def one(part: Part) -> str:
        if isinstance(part, Section):
            return f"<h2>{escape(part.title)}</h2>{_html(part.parts)}"
        if isinstance(part, Facts):
            rows = (f"<tr><th>{escape(hands)}<td>{escape(what)}" for hands, what in part.rows)
            return f"<table>{''.join(rows)}</table>"
        assert isinstance(part, Paragraph)
        return f"<p><b>{escape(part.lead)}:</b> {escape(part.text)}</p>"

    return "\n".join(map(one, parts))


def _totals(chart: Chart, rows: tuple[str, ...]) -> list[Row]:
    """Rows that play alike share a line. Surrender has a line of its own."""

    def plan(row: str) -> str:
        moves = {up: next(m for m in CODES[chart[row, up]] if m is not SURRENDER) for up in UPCARDS}
        *some, rest = (move for move in (DOUBLE, STAND, HIT) if move in moves.values())
        against = {move: _upcards([up for up in moves if moves[up] is move]) for move in some}
        said = [f"{move} against {upcards}" for move, upcards in against.items()]
        return ("; ".join([*said, f"else {rest}"]) if said else rest).capitalize()

    lines = []
    for what, alike in groupby(rows, plan):
        first, last = (held := [*alike])[0], held[-1]
        hands = first[1:] if first == last else f"{first[1:]}\N{EN DASH}{last[1:]}"
        lines.append((hands, what))
    return lines


def _pairs(chart: Chart) -> list[Row]:
    by_plan: dict[str, list[str]] = {}
    for row in PAIR_ROWS:
        against = [up for up in UPCARDS if SPLIT in CODES[chart[row, up]]]
        plan = {0: "Never", len(UPCARDS): "Always"}.get(len(against))
        name = {"A": "aces", "T": "10s"}.get(row[1], f"{row[1]}s")
        by_plan.setdefault(plan or f"Split against {_upcards(against)}", []).append(name)
    return [(", ".join(names), plan) for plan, names in by_plan.items()]


def _cells(chart: Chart, rows: tuple[str, ...], moves: tuple[Action, ...]) -> dict[str, str]:
    """For each row in which the chart's choices begin so, the upcards."""
    found = {r: [up for up in UPCARDS if CODES[chart[r, up]][: len(moves)] == moves] for r in rows}
    return {row: _upcards(upcards) for row, upcards in found.items() if upcards}


def _surrenders(chart: Chart) -> str:
    totals, pairs = (_cells(chart, rows, (SURRENDER,)) for rows in (HARD_ROWS, PAIR_ROWS))
    said = [f"{row[1:]} against {upcards}" for row, upcards in totals.items()]
    said += [f"{row_name(row)} only against {upcards}" for row, upcards in pairs.items()]
    said += ["not a pair of 8s"] if "H16" in totals and "P8" not in pairs else []
    return "; ".join(said) + "." if said else ""


def _unable(chart: Chart) -> str:
    if not any(DOUBLE in CODES[code] for code in chart.values()):
        return ""
    standing = [row[1:] for row in _cells(chart, SOFT_ROWS, (DOUBLE, STAND))]
    return f"hit, but stand on soft {' or '.join(standing)}." if standing else "hit."


def _longer_hands(chart: Chart) -> list[Part]:
    said = []
    for row in chart.sized_rows:
        total = f"{'soft ' * (row[0] == 'S')}{without_size(row)[1:]}"
        hits = [up for up in UPCARDS if chart[row, up] == "H"]
        where = "" if len(hits) == len(UPCARDS) else f" only against {_upcards(hits)}"
        said.append((size_of(row), f"hit {total}{where}" if hits else f"stand on {total}"))
    return [
        Paragraph("; ".join(each for _, each in rows) + ".", lead=f"With {size} cards")
        for size, rows in groupby(said, lambda each: each[0])
    ]


def _upcards(upcards: list[str]) -> str:
    """Such as "2-6, 8, 9"."""
    names, said = {"T": "10", "A": "ace"}, []
    for _, run in groupby(enumerate(upcards), lambda each: UPCARDS.index(each[1]) - each[0]):
        cards = [names.get(card, card) for _, card in run]
        said += cards if len(cards) < 3 else [f"{cards[0]}\N{EN DASH}{cards[-1]}"]
    return ", ".join(said)
