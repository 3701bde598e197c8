"""A result and a plan, as a notebook shows them."""

from typing import Any

from blackjack.simulation.sums import RAREST_SHOWN
from blackjack.strategy.html_table import html_table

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
_WAYS = {
    "wider_spread": "A wider spread",
    "sitting_out": "Sitting out",
    "leaving": "Leaving",
    "second_box": "A second hand",
}
_OF_A_WAY = {
    "Ramp": ("ramp", ""),
    "Unit": ("bet", ""),
    "Leave below": ("leave_below", "+"),
    "Win per hour": ("win_per_hour", "+,.2f"),
    "Standard error": ("standard_error", ",.2f"),
    "Swing per hour": ("sd_per_hour", ",.0f"),
    "Risk of ruin": ("risk_of_ruin", ".1%"),
    "SCORE": ("score", ".1f"),
    "N0, in rounds": ("n0", ",.0f"),
    "Chance of the goal": ("chance_of_goal", ".1%"),
}


def result_html(report: dict[str, Any]) -> str:
    facts = {label: text.format(**report) for label, text in _FACTS.items()}
    facts |= {name.capitalize(): report[name] for name in ("count", "ramp") if report[name]}
    counts = [
        [text.format(**row) for text in _BY_COUNT.values()]
        for row in report["by_count"]
        if row["frequency"] >= RAREST_SHOWN
    ]
    return html_table(facts.items()) + (html_table(counts, [*_BY_COUNT], "right") if counts else "")


def plan_html(report: dict[str, Any]) -> str:
    facts = {"Table": "{rules}", "Count": "{count}", "Bankroll": "{bankroll}", "Risk": "{risk:.1%}"}
    ways = {"Every round": report} | {
        name: report[key] for key, name in _WAYS.items() if report[key]
    }
    rows = [
        [label, *("" if way[key] is None else format(way[key], form) for way in ways.values())]
        for label, (key, form) in _OF_A_WAY.items()
    ]
    setting = html_table((label, text.format(**report)) for label, text in facts.items())
    return setting + html_table((row for row in rows if any(row[1:])), ["", *ways])
