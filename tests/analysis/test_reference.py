"""The analysis against published and independently computed figures; see tests/data/README.md."""

from collections import defaultdict
from dataclasses import replace

import pytest

from blackjack import Rules
from blackjack.analysis import action_values, basic_strategy, dealer_odds, expected_return
from blackjack.analysis.charting import study
from blackjack.strategy import Chart
from tests.helpers import reference


def exactly(figure):
    return pytest.approx(float(figure), abs=1e-9)


def by_table(name):
    tables = defaultdict(list)
    for row in reference(name):
        tables[row["table"]].append(row)
    return tables


def test_the_dealers_odds():
    for row in reference("dealer"):
        odds = dealer_odds(Rules.parse(row.pop("table")), row.pop("upcard"))
        assert odds == {total: exactly(chance) for total, chance in row.items()}


@pytest.mark.thorough
@pytest.mark.parametrize("table", by_table("hands"))
def test_the_value_of_each_move(table):
    rules = Rules.parse(table)
    for row in by_table("hands")[table]:
        shoe = [int(count) for count in row["shoe"].split()] or None

        def values(row=row, shoe=shoe, **changes):
            return action_values(replace(rules, **changes), row["hand"], row["upcard"], shoe=shoe)

        expected = {move: exactly(row[move]) for move in ("hit", "stand", "double") if row[move]}
        if row["split_once"]:
            once, always, aces_too = (
                float(row[f"split_{how}"]) for how in ("once", "always", "always_rsa")
            )
            expected["split"] = exactly(max(once, always))
            assert values(max_splits=1)["split"] == exactly(once), row
            if row["hand"] == "A A":
                assert values(resplit_aces=True)["split"] == exactly(max(once, aces_too)), row
        assert values() == expected, row


def test_the_value_of_each_move_under_the_rarer_rules():
    for row in reference("more_hands"):
        values = action_values(Rules.parse(row.pop("table")), row.pop("hand"), row.pop("upcard"))
        assert values == {move: exactly(value) for move, value in row.items() if value}


@pytest.mark.parametrize(
    ("words", "least", "most"),
    [
        ("OBO ES", 0.625, 0.635),
        ("OBO ES10", 0.235, 0.245),
        ("7CC", 0.005, 0.015),
    ],
)
def test_the_wizard_of_odds_effects_of_a_rule_on_eight_decks(words, least, most):
    with_it, without = (expected_return(Rules.parse(f"8D S17 {each}")) for each in (words, ""))
    assert least < 100 * (with_it - without) < most


@pytest.mark.parametrize(
    "row", reference("returns") + reference("more_returns"), ids=lambda row: row["table"]
)
def test_the_return_of_best_play(row):
    assert expected_return(Rules.parse(row["table"])) == exactly(row["expected_return"])


@pytest.mark.parametrize("table", by_table("charts"))
def test_basic_strategy_is_the_published_chart(table):
    chart = basic_strategy(Rules.parse(table))
    clear = {
        (r["hand"], r["upcard"]): r["action"]
        for r in by_table("charts")[table]
        if r["close"] == "0"
    }
    assert {cell: chart[cell] for cell in clear} == clear


@pytest.mark.parametrize("row", reference("chart_returns"), ids=lambda row: row["table"])
def test_the_return_of_the_published_chart(row):
    rules, printed = (
        Rules.parse(row["table"]),
        by_table("charts")[row["table"].removesuffix(" CSM")],
    )
    cells = {(row, upcard): "H" for row in ("H4", "S12") for upcard in "23456789TA"}
    chart = Chart(cells | {(r["hand"], r["upcard"]): r["action"] for r in printed})
    assert expected_return(rules, chart=chart) == exactly(row["expected_return"])
    assert study(rules).expected_return >= float(row["expected_return"]) - 1e-9


@pytest.mark.parametrize(
    "row",
    [row for row in reference("published_edges") if row["strategy"] == "optimal"],
    ids=lambda row: row["table"],
)
def test_published_house_edges(row):
    edge = -100 * expected_return(Rules.parse(row["table"]))
    assert edge == pytest.approx(float(row["hoppe_calculated_pct"]), abs=0.003)
