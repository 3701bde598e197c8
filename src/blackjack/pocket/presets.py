"""The presets' charts, worked out when the site is built, so that a deal needs no NumPy."""

import json
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from blackjack.coach.analyses import TABLES, study_of
from blackjack.engine.rule_words import PRESETS
from blackjack.engine.rules import Rules, rules_of_play
from blackjack.strategy.chart import Chart

if TYPE_CHECKING:
    from blackjack.analysis.charting import Study


@dataclass(frozen=True)
class _Outline:
    """It stands in for a `Study`, and works out the rest when that is first asked for."""

    rules: Rules
    chart: Chart
    expected_return: float

    def __getattr__(self, name: str) -> Any:
        return getattr(finish(self.rules), name)


def finish(rules: Rules) -> "Study":
    from blackjack.analysis.charting import study

    return study(rules)


def worked_out() -> str:
    studies = {name: study_of(Rules.parse(name)) for name in PRESETS}
    return json.dumps(
        {
            name: [[[*cell, code] for cell, code in study.chart.items()], study.expected_return]
            for name, study in studies.items()
        }
    )


def take_in(text: str) -> None:
    """`text` is from `worked_out`."""
    for name, (cells, expected_return) in json.loads(text).items():
        rules = rules_of_play(Rules.parse(name))
        chart = Chart({(row, upcard): code for row, upcard, code in cells})
        TABLES.future(rules, partial(_Outline, rules, chart, expected_return))
