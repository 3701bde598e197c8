"""A table's chart in few enough words for a wallet."""

from html import escape
from itertools import groupby

from blackjack.engine.errors import either
from blackjack.engine.moves import DOUBLE, SPLIT, STAND, SURRENDER, Action
from blackjack.engine.rules import Rules
from blackjack.screens.parts import Facts, Paragraph, Part, Section
from blackjack.strategy.chart import (
    CODES,
    DOUBLED,
    FREE,
    HARD_ROWS,
    PAIR_ROWS,
    SOFT_ROWS,
    UPCARDS,
    Chart,
    kind_of,
    row_name,
    sized_row,
    upcard_runs,
    without_size,
)
from blackjack.table.rulebook import blurb

Row = tuple[str, str]  # some hands, and what to do with them

_ANY_NUMBER = 99  # of cards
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
    """The front and the back. A variant's chart needs more, which fold in between."""
    hard_rows, soft_rows = HARD_ROWS[:-1], SOFT_ROWS[1:-1]

    def totals(title: str, rows: tuple[str, ...], kind: str = "") -> Section:
        return Section(title, [Facts(_totals(chart, rules, rows, kind))])

    hard = totals("Your hard total, against the dealer's card", hard_rows)
    soft = totals("Soft totals: an ace counts 11", soft_rows)
    splitting = Section("Pairs: split, or else play the total", [Facts(_pairs(chart))])
    pairs = [splitting] if rules.max_splits else []
    notes = {
        "Surrender first": _surrenders(chart),
        "If you cannot double": _unable(chart),
        "One card from a Charlie": "hit any soft hand." if rules.charlie else "",
        "Hit for a bonus": _for_a_bonus(chart),
        "Give up a double": _rescues(chart),
        "Insurance": "never, nor even money." if rules.insurance else "",
        "Table": f"{blurb(rules).capitalize()}.",
    }
    said: list[Part] = [Paragraph(text, lead=lead) for lead, text in notes.items() if text]
    faces: list[list[Part]] = [[hard, *said], [soft, *pairs]]
    if chart.sized_rows:
        faces = [[hard], [soft], [*pairs], said]
    if rules.free_splits:
        titles = {"On a free bet: hard totals": hard_rows, "On a free bet: soft totals": soft_rows}
        faces.append([totals(title, rows, FREE) for title, rows in titles.items()])
    return [Section("", face, is_card=True) for face in faces if face]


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


def _totals(chart: Chart, rules: Rules, rows: tuple[str, ...], kind: str) -> list[Row]:
    """Rows that play alike share a line. Surrender has a line of its own."""
    lines = []
    for advice, alike in groupby(rows, lambda row: _advice(chart, rules, row, kind)):
        first, last = (held := [*alike])[0], held[-1]
        lines.append((first[1:] if first == last else f"{first[1:]}\N{EN DASH}{last[1:]}", advice))
    return lines


def _advice(chart: Chart, rules: Rules, row: str, kind: str) -> str:
    """Such as "Double against 2-6; stand against 7, 8; else hit"."""
    said: list[str] = []
    left = [*UPCARDS]
    for move in (DOUBLE, STAND):
        by_limit: dict[int, list[str]] = {}
        for upcard in left:
            if most := _most_cards(move, _codes_by_size(chart, row, upcard, kind), rules):
                by_limit.setdefault(most, []).append(upcard)
        settled = by_limit.get(_ANY_NUMBER, [])
        if move is STAND and settled == left:
            break
        for place, (most, upcards) in enumerate(by_limit.items()):
            where = "" if upcards == [*UPCARDS] else f" against {_upcards(upcards)}"
            limit = "" if most == _ANY_NUMBER else f" (to {most} cards)"
            said.append(f"{'' if place else move}{where}{limit}".strip())
        left = [upcard for upcard in left if upcard not in settled]
    if left:
        last = "stand" if settled == left else "hit"
        said.append(f"else {last}" if said else last)
    return "; ".join(said).capitalize()


def _codes_by_size(chart: Chart, row: str, upcard: str, kind: str) -> dict[int, str]:
    if kind:
        return {2: chart[f"{row}/{kind}", upcard]}
    code = chart[row, upcard]
    return {2: code} | {n: chart.get((sized_row(row, n), upcard), code) for n in range(3, 7)}


def _most_cards(move: Action, codes: dict[int, str], rules: Rules) -> int:
    """With which the move is still made. 0 if it never is."""
    if DOUBLE in CODES[codes[2]] and not rules.double_any_cards:
        return _ANY_NUMBER if move is DOUBLE else 0  # "If you cannot double" has the rest
    stop = next((size for size, code in codes.items() if move not in CODES[code]), None)
    return _ANY_NUMBER if stop is None else 0 if stop == 2 else stop - 1


def _pairs(chart: Chart) -> list[Row]:
    by_plan: dict[str, list[str]] = {}
    for row in PAIR_ROWS:
        against = [up for up in UPCARDS if SPLIT in CODES[chart[row, up]]]
        plan = {0: "Never", len(UPCARDS): "Always"}.get(len(against))
        name = {"A": "aces", "T": "10s"}.get(row[1], f"{row[1]}s")
        by_plan.setdefault(plan or f"Split against {_upcards(against)}", []).append(name)
    rows = [(", ".join(names) if len(names) < 6 else "Others", p) for p, names in by_plan.items()]
    return sorted(rows, key=lambda row: row[0] == "Others")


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
    rows = tuple(row for row in chart.rows if without_size(row) in SOFT_ROWS)
    standing = sorted({without_size(row)[1:] for row in _cells(chart, rows, (DOUBLE, STAND))})
    return f"hit, but stand on soft {either(standing)}." if standing else "hit."


def _for_a_bonus(chart: Chart) -> str:
    said, narrower = [], {"bonus": "", "suited": " in one suit", "spades": " in spades"}
    so_far: dict[str, set[str]] = {}
    for row in (each for each in chart.special_rows if kind_of(each) in narrower):
        base = without_size(row)
        known = so_far.setdefault(base, {up for up in UPCARDS if chart[base, up] == "H"})
        if hits := [up for up in UPCARDS if chart[row, up] == "H" and up not in known]:
            cards = {"H13": "6 and 7", "H14": "6 and 8", "H15": "7 and 8", "P7": "two 7s"}[base]
            said.append(f"{cards}{narrower[kind_of(row)]} against {_upcards(hits)}")
            known.update(hits)
    return "; ".join(said) + "." if said else ""


def _rescues(chart: Chart) -> str:
    rows = tuple(row for row in chart.special_rows if row[0] == "H" and kind_of(row) == DOUBLED)
    said = []
    for upcards, alike in groupby(_cells(chart, rows, (SURRENDER,)).items(), lambda each: each[1]):
        totals = [without_size(row)[1:] for row, _ in alike]
        said.append(f"{totals[0] if len(totals) == 1 else f'up to {totals[-1]}'} against {upcards}")
    return "; ".join(said) + "." if said else ""


def _upcards(upcards: list[str]) -> str:
    return ", ".join(upcard_runs(upcards, "\N{EN DASH}"))
