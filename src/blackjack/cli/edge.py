from decimal import Decimal
from typing import Any

import click

from blackjack.cli.params import (
    AMOUNT,
    RULES,
    TABLE_HELP,
    json_option,
    note,
    pace_option,
    write_json,
)
from blackjack.coach.side_bets import side_bet_returns
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.engine.side_bets import KINDS
from blackjack.strategy.chart import cell_name

_USUAL_BET = Decimal(10)


@click.command("edge")
@click.option(
    "--table", "tables", type=RULES, multiple=True, help=f"{TABLE_HELP} Give two to compare."
)
@click.option(
    "--bet", type=AMOUNT, help="For the cost per hour.  [default: 10, or the nearest table limit]"
)
@pace_option
@json_option
def command(
    tables: tuple[Rules, ...], bet: Decimal | None, rounds_per_hour: int, as_json: bool
) -> None:
    """Show a table's house edge, or compare two tables."""
    if len(tables) > 2:
        raise click.UsageError("Give --table once, or twice to compare.")
    reports = [
        _report(rules, _bet_at(rules, bet), rounds_per_hour)
        for rules in tables or [Rules.parse("vegas")]
    ]
    differences = _differences(*tables) if len(tables) == 2 else None
    if as_json:
        write_json(
            reports[0] if differences is None else {"tables": reports, "differences": differences}
        )
        return
    for report in reports:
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
        click.echo()
    click.echo("The figures are exact, for a fresh shoe each round and no insurance.")
    if differences is not None:
        gap = 100 * (reports[1]["basic_house_edge"] - reports[0]["basic_house_edge"])
        click.echo(f"\nThe second table changes the edge by {gap:+.3f} points.")
        click.echo(f"Chart cells that differ: {len(differences)}")
        for each in differences:
            name = cell_name((each["hand"], each["upcard"]))
            click.echo("  {hand:<3} v {upcard}  {first:<2} -> {second:<2}  ".format(**each) + name)


def _bet_at(rules: Rules, asked: Decimal | None) -> Decimal:
    if not rules.bet_limits:
        return asked or _USUAL_BET
    least, most = rules.bet_limits
    if asked and not least <= asked <= most:
        note(f"a bet of {money(asked)} is outside the limits of {money(least)} to {money(most)}.")
    return asked or min(max(_USUAL_BET, least), most)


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
