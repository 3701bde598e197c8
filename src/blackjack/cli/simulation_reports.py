"""A simulation's figures, in sentences."""

from typing import Any

from blackjack.counting.plan_words import reaching, trip_figures
from blackjack.counting.words import bet_range
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.simulation.sums import RAREST_SHOWN
from blackjack.simulation.trips import TripOutlook
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.counting import NO_COUNT, CountSystem
from blackjack.strategy.ramp import Ramp

Report = dict[str, Any]

_FEWEST_TO_FIT_A_RAMP = 1_000_000


def title(report: Report) -> str:
    parts = [
        f"{report['strategy']!r} strategy"
        if "." in report["strategy"]
        else f"{report['strategy']} strategy",
        report.get("progression") and f"{report['progression']} bets",
        report.get("count") and f"count {report['count']}",
        report.get("indices") and "indices",
        report.get("others") and f"{report['others']} more at the table",
        ""
        if report.get("deck_estimate", "exact") == "exact"
        else f"{report['deck_estimate']}-deck estimates",
        report.get("ramp") and f"ramp {report['ramp']}",
        ""
        if report.get("walk") is None
        else f"leaving below {report['leave_below']} with a walk of {report['walk']} rounds",
        "no side bets" if Rules.parse(report["rules"]).side_bets else "",
    ]
    return f"Table: {report['rules']}\nPlay: {', '.join(filter(None, parts))}"


def aligned(facts: dict[str, str]) -> str:
    return "\n".join(f"  {label:<22}{value}" for label, value in facts.items())


def _units_and_money(units: float, report: Report) -> str:
    unit = report["bet"]
    return f"{money(units)} units ({money(units * float(unit))} at {money(unit)} a unit)"


def long_run(report: Report) -> str:
    hourly = money(report["per_hour"] * float(report["bet"]), signed=True)
    facts = {
        "Rounds": "{rounds:,} (seed {seed})",
        **_bets(report),
        "Return per round": "{mean:+.5f} units, standard error {standard_error:.5f}",
        "Standard deviation": "{sd:.3f} units",
        "Won, lost, pushed": "{win_rate:.2%}, {loss_rate:.2%}, {push_rate:.2%}",
        "Return per unit bet": "{return_per_unit_bet:+.3%}, on an average bet of {average_bet:.2f}",
        "Per hour": "{per_hour:+.2f} units in {rounds_per_hour:,} rounds, "
        f"or {hourly} at {money(report['bet'])} a unit",
        "Swing per hour": "{sd_per_hour:.2f} units, or "
        f"{money(report['sd_per_hour'] * float(report['bet']))} (one standard deviation)",
    }
    if report["n0"] and _is_decided(report):
        facts["N0"] = "{n0:,.0f} rounds"
        facts["SCORE"] = "{score:.1f}"
        needed = _units_and_money(round(report["bankroll_for_risk"]), report)
        facts["Bankroll needed"] = f"{needed}, for a {100 * report['risk']:g}% risk of ruin"
    if report["bankroll"] and _is_decided(report):
        facts["Risk of ruin"] = "{risk_of_ruin:.2%}, with " + _units_and_money(
            report["bankroll"], report
        )
    if report["goal"] and report["average_bet"]:
        facts["Goal"] = _units_and_money(report["goal"], report)
        facts["  reached"] = reaching(report["chance_of_goal"], report["hours_to_goal"])
    if report["best_ramp_score"] and report["rounds"] >= _FEWEST_TO_FIT_A_RAMP:
        facts["Best ramp"] = "{best_ramp} (SCORE {best_ramp_score:.1f})"
    elif report["best_ramp"] and report["rounds"] >= _FEWEST_TO_FIT_A_RAMP:
        facts["Best ramp"] = "none within this spread wins"
    if report["trip"]:
        facts |= trip_figures(
            TripOutlook(**report["trip"]), report["rounds_per_hour"], float(report["bet"])
        )
    figures = aligned({label: text.format(**report) for label, text in facts.items()})
    return "\n\n".join(filter(None, [title(report), figures, _verdict(report), _counts(report)]))


def _bets(report: Report) -> dict[str, str]:
    if not report["ramp"]:
        return {}
    rules = Rules.parse(report["rules"])
    game = CountersGame.of(rules, NO_COUNT, ramp=Ramp.parse(report["ramp"]), unit=report["bet"])
    limits = f"; the table takes {' to '.join(map(money, rules.bet_limits or ()))}"
    return {"Bets": bet_range(game) + (limits if rules.has_bets else "")}


def _is_decided(report: Report) -> bool:
    return bool(abs(report["mean"]) > 2 * report["standard_error"] and report["rounds"] >= 1000)


def _verdict(report: Report) -> str:
    if not report["average_bet"]:
        return "The count never reached the ramp, so no bet was placed."
    if not _is_decided(report):
        return "These are too few rounds to tell whether this game wins or loses."
    if report["mean"] < 0:
        return "This is a losing game: played long enough, it ruins any bankroll."
    return "This is a winning game, in the long run."


def _counts(report: Report) -> str:
    if not report["by_count"]:
        return ""
    kind = "Running" if CountSystem.parse(report["count"]).imbalance else "True"
    ramp = report["ramp"] and Ramp.parse(report["ramp"])  # a bot may make its own bets
    lines = [f"  {kind + ' count':>13}  Frequency     Edge    Error  Units"]
    lines += [
        "  {at:>+13}  {frequency:9.2%}  {edge:+7.2%}  {standard_error:7.2%}  {bet:>5}".format(
            **row, bet=ramp.bet_at(row["at"]) if ramp else f"{row['units']:.1f}"
        )
        for row in report["by_count"]
        if row["frequency"] >= RAREST_SHOWN
    ]
    return "\n".join([*lines, f"  Counts rarer than {RAREST_SHOWN:.1%} are in --json."])


def progression(report: Report) -> str:
    facts = {
        "Trips": "{trips:,} of up to {trip_rounds:,} rounds (seed {seed})",
        "Bankroll": _units_and_money(report["bankroll"], report),
        "End ahead": "{ahead:.1%}",
        "Go broke": "{broke:.1%}",
        "Median trip": "{median_trip:+,.1f} units",
        "Average trip": "{mean_trip:+,.1f} units, standard error {trip_standard_error:,.1f}",
        "Worst and best": "{worst_trip:+,.1f} and {best_trip:+,.1f} units",
        "Return per unit bet": "{return_per_unit_bet:+.2%}",
    }
    figures = aligned({label: text.format(**report) for label, text in facts.items()})
    moral = "A progression only reshapes the results. A bet too big to double worsens the odds."
    return "\n\n".join([title(report), figures, moral])
