"""A chart as a notebook shows it."""

from collections.abc import Mapping, Sequence

Cells = Mapping[tuple[str, str], str]

COLOURS = {"H": "#ffffff", "S": "#ffe27a", "D": "#8fdc9b", "P": "#8cc8ff", "R": "#ffaaa5"}

_CELL = "padding:1px 5px;text-align:center;min-width:1.3em"


def chart_html(
    chart: Cells,
    sections: Mapping[str, Sequence[str]],
    upcards: Sequence[str],
    legend: Mapping[str, str],
) -> str:
    tables = "".join(
        _table(chart, title, rows, upcards) for title, rows in sections.items() if rows
    )
    used = set(chart.values())
    key = "; ".join(f"<b>{code}</b> {meaning}" for code, meaning in legend.items() if code in used)
    return (
        '<div style="font:12px sans-serif"><div style="display:flex;flex-wrap:wrap;gap:14px;'
        f"align-items:flex-start\">{tables}</div><p>The dealer's upcard runs along the top. "
        f"{key}.</p></div>"
    )


def _table(chart: Cells, title: str, rows: Sequence[str], upcards: Sequence[str]) -> str:
    header = "".join(f'<th scope="col" style="{_CELL}">{upcard}</th>' for upcard in upcards)
    body = "".join(
        f'<tr><th scope="row" style="{_CELL}">{row}</th>'
        + "".join(_cell(chart[row, upcard]) for upcard in upcards)
        + "</tr>"
        for row in rows
    )
    return (
        '<table style="border-collapse:collapse;font:inherit;margin:0">'
        f"<caption><b>{title}</b></caption><tr><td></td>{header}</tr>{body}</table>"
    )


def _cell(code: str) -> str:
    style = f"{_CELL};border:1px solid #999;color:#111;background:{COLOURS[code[0]]}"
    return f'<td style="{style}">{code}</td>'
