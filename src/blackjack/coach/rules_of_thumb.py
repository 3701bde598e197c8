"""Rules worth remembering, read off the table's own chart so that they are never untrue."""

from functools import lru_cache
from itertools import groupby

from blackjack.coach.analyses import study_of
from blackjack.coach.spot import Spot
from blackjack.engine.errors import either
from blackjack.engine.moves import HIT, STAND, Action
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import (
    CODES,
    DOUBLED,
    FREE,
    HARD_ROWS,
    SOFT_ROWS,
    UPCARDS,
    Chart,
    kind_of,
    row_name,
    size_of,
    sized_row,
    upcard_runs,
    without_size,
)


def rule_of_thumb(spot: Spot) -> str:
    return f"Rule: {chart_rule(spot)}."


def chart_rule(spot: Spot) -> str:
    """Such as "always split a pair of 8s"."""
    if spot.is_insurance:
        return "never take insurance or even money, unless you are counting"
    if spot.rules.is_variant:
        return _variant_rule(spot)
    return _rule(spot.rules, spot.cell[0], spot.chart_move, spot.legal)


def _variant_rule(spot: Spot) -> str:
    """For the one row, as its neighbours have exceptions of their own."""
    chart, (row, _), move = study_of(spot.rules).chart, spot.cell, spot.chart_move
    upcards = [up for up in UPCARDS if _choice(chart.code_at((row, up)), spot.legal) is move]
    said = f"{'stand on' if move is STAND else move} {row_name(row)}"
    said = f"always {said}" if upcards == [*UPCARDS] else f"{said} against {_upcards_name(upcards)}"
    others = [each for each in chart.rows if without_size(each) == row and each != row]
    others = [each for each in others if kind_of(each) not in (DOUBLED, FREE)]
    differs = any(chart[each, up] != chart[row, up] for each in others for up in upcards)
    proviso = _proviso(chart, [row], upcards, move)
    return said + proviso + (", but see the chart for its exceptions" if differs else "")


@lru_cache(maxsize=5000)
def _rule(rules: Rules, row: str, move: Action, legal: tuple[Action, ...]) -> str:
    chart, size, row = study_of(rules).chart, size_of(row), without_size(row)

    def upcards_for(row: str) -> list[str]:
        own = sized_row(row, size) if size else row
        return [up for up in UPCARDS if _choice(chart.code_at((own, up)), legal) is move]

    family = {"H": HARD_ROWS, "S": SOFT_ROWS}.get(row[0], (row,))
    rows = next(run for run in (list(run) for _, run in groupby(family, upcards_for)) if row in run)
    upcards = upcards_for(row)
    verb = "stand on" if move is STAND else move
    hands = _rows_name(rows, family) + (f" with {size} cards" if size else "")
    proviso = ""
    if not size:
        proviso = _proviso(chart, rows, upcards, move) + _exceptions(chart, rows, upcards, move)
    if len(upcards) == len(UPCARDS):
        return f"always {verb} {hands}{proviso}"
    return f"{verb} {hands} against {_upcards_name(upcards)}{proviso}"


def _choice(code: str, legal: tuple[Action, ...]) -> Action:
    return next((move for move in CODES[code] if move in legal), STAND)


def _proviso(chart: Chart, rows: list[str], upcards: list[str], move: Action) -> str:
    preferred = {CODES[chart[row, up]][0] for row in rows for up in upcards} - {move}
    return f", if you cannot {either(sorted(preferred))}" if preferred else ""


def _exceptions(chart: Chart, rows: list[str], upcards: list[str], move: Action) -> str:
    sizes = {
        str(size_of(row))
        for row in chart.sized_rows
        if without_size(row) in rows and any(move not in CODES[chart[row, up]] for up in upcards)
    }
    if not sizes or move not in (HIT, STAND):
        return ""
    return f", but see the chart with {either(sorted(sizes))} cards"


def _rows_name(rows: list[str], family: tuple[str, ...]) -> str:
    if len(rows) == 1:
        return row_name(rows[0])
    if rows[-1] == family[-1]:
        return f"{row_name(rows[0])} or more"
    if rows[0] == family[0]:
        return f"{row_name(rows[-1])} or less"
    return f"{row_name(rows[0])} {'or' if len(rows) == 2 else 'to'} {rows[-1][1:]}"


def _upcards_name(upcards: list[str]) -> str:
    return either(upcard_runs(upcards, " to "))
