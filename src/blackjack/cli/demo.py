from random import Random

import click

from blackjack.casino.usual_table import UsualTable
from blackjack.cli.params import ascii_option, seed_option, table_option
from blackjack.engine.rules import Rules
from blackjack.storage.store import Store
from blackjack.table.session import Trial
from blackjack.terminal.console import Lines
from blackjack.terminal.line.narrator import Narrator


@click.command("demo")
@table_option("classic")
@click.option("--rounds", type=click.IntRange(min=1), default=1, show_default=True)
@seed_option("Shuffle and guess from this seed.")
@ascii_option
def command(rules: Rules, rounds: int, seed: int | None, ascii: bool) -> None:
    """Watch a round play itself, by guessing."""
    lines, guess = Lines(ascii=ascii), Random(seed)
    story = Narrator(lines, UsualTable.you)
    session = UsualTable.enter(Store.unsaved(), "Guesser", Trial(seed))
    session.sit(rules)
    session.prefer(coach="off")
    lines.say(f"{session.title}. {session.subtitle}")
    for _ in range(rounds):
        if session.asking.kind == "chips":
            story.tell(session.take_fresh_stake())
        story.tell(session.deal(str(rules.bet_limits[0]) if rules.bet_limits else ""))
        while session.in_round:
            move = guess.choice(session.table.actions)
            lines.say(f"{session.asking.text} The guess is: {move}.", "bold")
            story.tell(session.play(move))
