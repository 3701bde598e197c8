"""A result as a notebook shows it."""

from html import escape
from typing import Any

from blackjack.simulation.sums import RAREST_SHOWN

_FACTS = {
    "Table": "{rules}",
    "Strategy": "{strategy}",
    "Rounds": "{rounds:,} (seed {seed})",
    "Return per round": "{mean:+.5f} units, standard error {standard_error:.5f}",
    "Standard deviation": "{sd:.3f} units",
    "Won, lost, pushed": "{win_rate:.2%}, {loss_rate:.2%}, {push_rate:.2%}",
    "Return per unit bet": "{return_per_unit_bet:+.3%}, on an average bet of {average_bet:.2f}",
}
_BY_COUNT = {
    "Count": "{at:+}",
    "Frequency": "{frequency:.2%}",
    "Edge": "{edge:+.2%}",
    "Error": "{standard_error:.2%}",
    "Units": "{units:.2f}",
}


def result_html(report: dict[str, Any]) -> str:
    facts = {label: text.format(**report) for label, text in _FACTS.items()}
    facts |= {name.capitalize(): report[name] for name in ("count", "ramp") if report[name]}
    rows = [_cell("th", label, "left") + _cell("td", text, "left") for label, text in facts.items()]
    counts = [
        "".join(_cell("td", text.format(**row), "right") for text in _BY_COUNT.values())
        for row in report["by_count"]
        if row["frequency"] >= RAREST_SHOWN
    ]
    header = "".join(_cell("th", label, "right") for label in _BY_COUNT)
    return _table(rows) + (_table([header, *counts]) if counts else "")


def _cell(tag: str, text: str, side: str) -> str:
    return f'<{tag} style="text-align:{side};padding:1px 8px">{escape(text)}</{tag}>'


def _table(rows: list[str]) -> str:
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table style="font:13px sans-serif;margin:0 0 8px">{body}</table>'
