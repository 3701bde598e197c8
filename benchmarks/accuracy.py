"""Long runs of the simulator against every published figure in tests/data."""

from benchmarks.timing import show
from blackjack import Rules
from blackjack.simulation import Result, simulate
from tests.helpers import reference

ROUNDS = 500_000_000


def run(row: dict[str, str]) -> Result:
    return simulate(Rules.parse(row["table"]), rounds=ROUNDS, seed=21)


def main() -> None:
    errors = []
    for row in reference("chart_returns"):
        result = run(row)
        errors.append(abs(result.mean - float(row["expected_return"])) / result.standard_error)
    show(f"{len(errors)} exact chart returns", f"worst {max(errors):.1f} standard errors", "3")
    gaps = [abs(run(row).sd ** 2 - float(row["variance"])) for row in reference("variance")]
    show(f"{len(gaps)} variances", f"worst gap {max(gaps):.4f}", "0.01")
    gaps, outside = [], 0
    for row in reference("published_edges"):
        if row["strategy"] == "basic":
            result = run(row)
            gaps.append(abs(100 * result.mean + float(row["hoppe_simulated_pct"])))
            outside += gaps[-1] > 300 * result.standard_error + 0.01
    figures = f"worst gap {max(gaps):.3f} points; {outside} outside"
    show(f"{len(gaps)} simulated house edges", figures, "3 standard errors plus 0.01")
