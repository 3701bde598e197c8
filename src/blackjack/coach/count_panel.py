"""The count at a table, from the cards that the player has seen."""

from typing import NamedTuple

from blackjack.coach.advice import advise
from blackjack.coach.count_drills import signed
from blackjack.coach.reasons import values_in_words
from blackjack.coach.spot import Spot
from blackjack.engine.moves import Action
from blackjack.engine.shoe import shoe_size
from blackjack.engine.table import Table
from blackjack.strategy.counting import HI_LO


class CountPanel(NamedTuple):
    running: float
    true: int
    values: dict[Action, float]
    text: str


def count_panel(table: Table) -> CountPanel:
    rules, seen = table.rules, table.seen
    running, true = HI_LO.running(seen, rules.packs), HI_LO.count(seen, rules.packs)
    decks = max(shoe_size(rules) - sum(seen), 0) / 52
    counts = f"running count {signed(running)}, true count {signed(true)}"
    text = f"Hi-Lo: {counts}, {decks:.1f} decks unseen."
    if not table.actions:
        return CountPanel(running, true, {}, text)
    spot = Spot.at(table)
    move, values, words = advise(spot, spot.shoe_after(seen))
    best = f"Best for the unseen cards: {move} ({values_in_words(values)})." if values else words
    return CountPanel(running, true, values, f"{text} {best}")
