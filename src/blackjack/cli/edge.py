from decimal import Decimal
from typing import Any

import click

from blackjack.cli.params import (
    AMOUNT,
    BANKROLL,
    RULES,
    TABLE_HELP,
    Parsed,
    json_option,
    note,
    pace_option,
    write_json,
)
from blackjack.coach.side_bets import side_bet_returns
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.engine.side_bets import KINDS
from blackjack.screens.typed_numbers import parse_hours
from blackjack.strategy.chart import cell_name
from blackjack.strategy.counters_game import USUAL_TABLE, Bankroll
from blackjack.terminal.console import Lines
from blackjack.trip.outlook import USUAL_HOURS, Evening, usual_bet, warnings


@click.command("edge")
@click.option(
    "--table", "tables", type=RULES, multiple=True, help=f"{TABLE_HELP} Give two to compare."
)
@click.option(
    "--bet", type=AMOUNT, help="For the cost per hour.  [default: 10, or the nearest table limit]"
)
@click.option("--hours", type=Parsed("hours", parse_hours), help="Show an evening this long.")
@click.option("--bankroll", type=BANKROLL, help="The money for an evening, such as 300USD.")
@pace_option
@json_option
def command(
    tables: tuple[Rules, ...],
    bet: Decimal | None,
    hours: float | None,
    bankroll: Bankroll | None,
    rounds_per_hour: int,
    as_json: bool,
) -> None:
    """Show a table's edge and an evening's cost, or compare two."""
    if len(tables) > 2:
        raise click.UsageError("Give --table once, or twice to compare.")
    tables = tables or (Rules.parse(USUAL_TABLE),)
    reports = [_report(rules, _bet_at(rules, bet), rounds_per_hour) for rules in tables]
    evenings = []
    for rules, report in zip(tables, reports, strict=True) if hours is not None or bankroll else ():
        pocket = bankroll and bankroll.amount * (report["bet"] if bankroll.is_in_units else 1)
        length = USUAL_HOURS if hours is None else hours
        evenings.append(Evening(rules, report["bet"], length, pocket, rounds_per_hour))
        report["trip"] = evenings[-1].as_dict()
    differences = _differences(*tables) if len(tables) == 2 else None
    if as_json:
        write_json(
            reports[0] if differences is None else {"tables": reports, "differences": differences}
        )
        return
    for place, report in enumerate(reports):
        cost = report["cost_per_hour"]
        click.echo(
            f"Table: {report['rules']}\n"
            f"  House edge with basic strategy: {report['basic_house_edge']:.3%}\n"
            f"  With the best play for the cards in hand: {report['house_edge']:.3%}\n"
            f"  Basic strategy {'costs' if cost >= 0 else 'earns'} {money(abs(cost))} an hour, "
            f"at {money(report['bet'])} a round and {rounds_per_hour:,} rounds an hour."
        )
        for word, expected in report["side_bets"].items():
            click.echo(f"  House edge of the side bet {KINDS[word].name}: {-expected:.3%}")
        for warning in warnings(tables[place], report["bet"], rounds_per_hour):
            click.echo(f"  {warning}")
        click.echo()
        if evenings:
            Lines().show(evenings[place].parts())
    click.echo("The edges are exact, for a fresh shoe each round and no insurance.")
    if differences is not None:
        gap = 100 * (reports[1]["basic_house_edge"] - reports[0]["basic_house_edge"])
        click.echo(f"\nThe second table changes the edge by {gap:+.3f} points.")
        click.echo(f"Chart cells that differ: {len(differences)}")
        for each in differences:
            name = cell_name((each["hand"], each["upcard"]))
            click.echo("  {hand:<3} v {upcard}  {first:<2} -> {second:<2}  ".format(**each) + name)


def _bet_at(rules: Rules, asked: Decimal | None) -> Decimal:
    if asked and rules.bet_limits and not rules.bet_limits[0] <= asked <= rules.bet_limits[1]:
        least, most = map(money, rules.bet_limits)
        note(f"a bet of {money(asked)} is outside the limits of {least} to {most}.")
    return asked or usual_bet(rules)


def _report(rules: Rules, bet: Decimal, rounds_per_hour: int) -> dict[str, Any]:
    from blackjack.analysis import expected_return
    from blackjack.analysis.charting import study

    best, basic = expected_return(rules), study(rules).expected_return
    return {
        "rules": str(rules),
        "expected_return": best,
        "house_edge": -best,
        "basic_expected_return": basic,
        "basic_house_edge": -basic,
        "bet": bet,
        "rounds_per_hour": rounds_per_hour,
        "cost_per_hour": -basic * float(bet) * rounds_per_hour,
        "side_bets": side_bet_returns(rules),
    }


def _differences(first: Rules, second: Rules) -> list[dict[str, str]]:
    from blackjack.analysis import basic_strategy

    one, other = basic_strategy(first), basic_strategy(second)
    codes = {cell: (one.code_at(cell), other.code_at(cell)) for cell in [*one, *other]}
    return [
        {"hand": row, "upcard": upcard, "first": first_code, "second": second_code}
        for (row, upcard), (first_code, second_code) in codes.items()
        if first_code != second_code
    ]
