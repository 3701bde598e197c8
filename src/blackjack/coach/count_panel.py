"""The count at a table, from the cards that the player has seen."""

from typing import NamedTuple

from blackjack.coach.advice import advise
from blackjack.coach.figures import each_move
from blackjack.coach.spot import Spot
from blackjack.engine.moves import Action
from blackjack.engine.shoe import shoe_size
from blackjack.engine.table import Table
from blackjack.strategy.counting import HI_LO, signed


class CountPanel(NamedTuple):
    running: float
    true: int
    values: dict[Action, float]
    text: str
    move: Action | None = None


def count_panel(table: Table) -> CountPanel:
    rules, seen = table.rules, table.seen
    count = HI_LO.at(rules)
    running, true = count.running(seen, rules.packs), count.count(seen, rules.packs)
    decks = max(shoe_size(rules) - sum(seen), 0) / len(rules.pack)
    text = (
        f"The Hi-Lo running count is {signed(running)}. "
        f"With {decks:.1f} decks unseen, the true count is {signed(true)}."
    )
    if not table.actions:
        return CountPanel(running, true, {}, text)
    spot = Spot.at(table)
    advice = advise(spot, spot.shoe_after(seen))
    if not advice.values:
        return CountPanel(running, true, {}, f"{text} {advice.text}")
    best = f"For those cards it is best to {advice.move}. {each_move(advice.values)}"
    return CountPanel(running, true, advice.values, f"{text} {best}", advice.move)
