import click

from blackjack.cli.params import json_option, table_option, write_json
from blackjack.engine.rules import Rules
from blackjack.table import chart_formats


@click.command("chart")
@table_option()
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "csv", "json", "html"], case_sensitive=False),
    default="text",
    show_default=True,
)
@json_option
def command(rules: Rules, form: str, as_json: bool) -> None:
    """Show basic strategy for a table."""
    from blackjack.analysis import basic_strategy
    from blackjack.terminal.console import Lines
    from blackjack.terminal.drawing.chart import chart_grids, chart_key

    chart = basic_strategy(rules)
    if as_json or form == "json":
        data = {"chart": chart_formats.as_data(chart), "legend": chart_formats.legend(chart)}
        write_json({"rules": str(rules)} | data)
    elif form == "csv":
        click.echo(f"Table: {rules}", err=True)
        click.echo(chart_formats.as_csv(chart))
    elif form == "html":
        click.echo(chart_formats.as_html(chart, rules))
    else:
        lines = Lines()
        lines.say(f"Table: {rules}\nThe dealer's upcard runs along the top.\n")
        lines.show(chart_grids(chart))
        lines.say(chart_key(chart))
