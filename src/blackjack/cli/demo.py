import click

from blackjack.cli.params import ascii_option, seed_option, table_option
from blackjack.engine.rules import Rules


@click.command("demo")
@table_option("classic")
@click.option("--rounds", type=click.IntRange(min=1), default=1, show_default=True)
@seed_option("Shuffle and guess from this seed.")
@ascii_option
def command(rules: Rules, rounds: int, seed: int | None, ascii: bool) -> None:
    """Watch a round play itself, by guessing."""
    from blackjack.terminal.line.demo import play_demo

    play_demo(rules, rounds=rounds, seed=seed, ascii=ascii)
