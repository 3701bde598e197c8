from dataclasses import replace

import click

from blackjack.cli.params import json_option, table_option, write_json
from blackjack.engine.rules import Rules
from blackjack.screens.parts import Grid
from blackjack.strategy.chart import UPCARDS, Chart
from blackjack.table import chart_formats
from blackjack.trip import card


@click.command("chart")
@table_option()
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "csv", "json", "html", "card"], case_sensitive=False),
    default="text",
    show_default=True,
)
@json_option
def command(rules: Rules, form: str, as_json: bool) -> None:
    """Show basic strategy for a table."""
    from blackjack.analysis import basic_strategy
    from blackjack.terminal.console import Lines

    chart = basic_strategy(rules)
    if as_json or form == "json":
        data = {"chart": chart_formats.as_data(chart), "legend": chart_formats.legend(chart)}
        write_json({"rules": str(rules)} | data)
    elif form == "csv":
        click.echo(f"Table: {rules}", err=True)
        click.echo(chart_formats.as_csv(chart))
    elif form == "card":
        click.echo(card.as_html(chart, rules).encode())  # it says that it is UTF-8
    elif form == "html":
        click.echo(chart_formats.as_html(chart, rules))
    else:
        lines = Lines()
        lines.say(f"Table: {rules}\nThe dealer's upcard runs along the top.\n")
        if rules.bonuses:  # in codes it would have a hundred rows
            lines.show(chart_formats.chart_grids(chart))
            return
        lines.show(_grids_in_codes(chart))
        key = "; ".join(f"{code} {words}" for code, words in chart_formats.legend(chart).items())
        lines.say(f"{key}.\n{chart_formats.about_exceptions(chart)}".rstrip())


def _grids_in_codes(chart: Chart) -> list[Grid]:
    """With rows such as H16, so that the text can be read back as a chart."""
    sections = chart_formats.SECTIONS | chart_formats.exceptions(chart)
    grids = []
    for grid in chart_formats.chart_grids(chart, fold=False):
        rows = zip(sections[grid.title], (squares for _, squares in grid.rows), strict=True)
        grids.append(replace(grid, columns=["", *UPCARDS], rows=[*rows], legend=[]))
    return grids
