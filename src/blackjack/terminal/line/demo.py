"""Rounds that play themselves, by guessing."""

from random import Random

from blackjack.casino.usual_table import UsualTable
from blackjack.engine.rules import Rules
from blackjack.storage.store import Store
from blackjack.table.session import Trial
from blackjack.terminal.console import Lines
from blackjack.terminal.line.narrator import Narrator


def play_demo(rules: Rules, *, rounds: int, seed: int | None, ascii: bool) -> None:
    lines = Lines(ascii=ascii)
    story, guess = Narrator(lines, UsualTable.you), Random(seed)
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
