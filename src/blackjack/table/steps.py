"""A round's events as the steps that one player is shown."""

from collections.abc import Sequence

from blackjack.engine.events import (
    RoundEnded,
    SideBetSettled,
)
from blackjack.engine.hands import Outcome
from blackjack.engine.hosting import Moment
from blackjack.engine.table import Table, hands_of, seen_by
from blackjack.screens.felt import Cheer, Step
from blackjack.table.narration import narrate


def view_of(table: Table, you: str | None) -> Table:
    return table if you is None else seen_by(table, you)


def steps_of(moments: Sequence[Moment], you: str | None, people: Sequence[str]) -> list[Step]:
    steps = []
    for event, whole_table in moments:
        table, hand = view_of(whole_table, you), getattr(event, "hand", None)
        brisk = hand is not None and table.hands[hand].player not in people
        cheer = (
            _cheer(table, you, [you] if you else people) if isinstance(event, RoundEnded) else None
        )
        if isinstance(event, SideBetSettled) and event.prize:
            cheer = "side bet" if you in (None, table.hands[event.hand].player) else None
        steps.append(Step(event, table, narrate(event, table, you), cheer, brisk))
    return steps


def _cheer(table: Table, you: str | None, people: Sequence[str]) -> Cheer | None:
    """For a round with bets. A win is big beside its own bet, so betting more earns no cheer."""
    if not table.rules.has_bets:
        return None
    if any(hand.outcome is Outcome.NATURAL and hand.player in people for hand in table.hands):
        return "blackjack"
    opening = {hand.box: hand.opening_bet for hand in hands_of(table, you)}
    return "big win" if opening and (table.net or 0) >= 2 * sum(opening.values()) else None
