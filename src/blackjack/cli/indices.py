import click

from blackjack.cli.params import Parsed, json_option, table_option, write_json
from blackjack.counting import index_formats
from blackjack.engine.rules import Rules
from blackjack.strategy.counting import HI_LO, SYSTEMS, CountSystem


@click.command("indices")
@table_option()
@click.option(
    "--count",
    type=Parsed("count", CountSystem.parse),
    default=HI_LO.name,
    show_default=True,
    help=f"{', '.join(SYSTEMS)}; or ten tags, ace to ten.",
)
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Only the N most valuable.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["list", "chart", "csv", "json"], case_sensitive=False),
    default="list",
    show_default=True,
    help="csv is a file to edit, for simulate --index-file.",
)
@json_option
def command(rules: Rules, count: CountSystem, top: int | None, form: str, as_json: bool) -> None:
    """List the plays that change with the count."""
    from blackjack.analysis import basic_strategy, index_plays
    from blackjack.analysis.index_search import insurance_break_even, usual_indices, with_worths

    if as_json or form == "json":
        write_json(index_plays(rules, count.name, top).as_dict())
        return
    worths = dict(list(with_worths(rules, count, usual_indices(rules, count)).items())[:top])
    break_even, heading = insurance_break_even(rules, count), index_formats.heading(rules, count)
    if form == "csv":
        click.echo(index_formats.as_csv(worths, heading))
    elif not worths:
        click.echo(f"{heading}\n\n{index_formats.NONE_FOUND}")
    elif form == "chart":
        click.echo(f"{heading}\n\n{index_formats.as_chart(worths, basic_strategy(rules))}")
    else:
        notes = index_formats.notes(rules, count, break_even)
        click.echo(f"{heading}\n\n{index_formats.as_list(worths)}\n\n{notes}")
