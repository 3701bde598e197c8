"""Adding to a player's history: each move as it is graded, and each round as it ends."""

import json
import time
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from blackjack.coach.advice import Verdict
from blackjack.engine.cards import codes
from blackjack.engine.hands import PlayerHand, SideStake
from blackjack.engine.money import ZERO
from blackjack.engine.moves import Action
from blackjack.engine.table import Table
from blackjack.storage.sql import cents, insert, writing
from blackjack.storage.store import Store


class FinishedRound(NamedTuple):
    table: Table
    """As the player sees it, with their own net and bankroll."""
    hands: Sequence[PlayerHand]
    bets: Sequence[Decimal]
    moves: Sequence[Action]
    match_result: str | None
    expected: float
    """What the opening bets were expected to net with basic strategy."""
    side_expected: float = 0.0


def add_decision(
    store: Store, profile: int, round_number: int, number: int, verdict: Verdict
) -> None:
    row, upcard = verdict.spot.cell
    with writing(store) as db:
        insert(
            db,
            "decisions",
            profile=profile,
            round=round_number,
            number=number,
            for_money=int(verdict.spot.stake is not None),
            row=row,
            upcard=upcard,
            mistake=int(verdict.is_mistake),
            cost=verdict.cost,
            stake=cents(verdict.spot.stake or Decimal(1)),
            cards=codes(verdict.spot.cards),
            move=verdict.move,
            chart_move=verdict.chart_move,
            move_values=json.dumps({move: round(each, 6) for move, each in verdict.values.items()}),
        )


def add_round(store: Store, profile: int, number: int, finished: FinishedRound) -> None:
    table, first_box = finished.table, finished.hands[0].box
    hands = [
        {
            "box": hand.box - first_box,
            "cards": codes(hand.cards),
            "stake": cents(hand.stake),
            "insurance": cents(hand.insurance),
            "outcome": hand.outcome,
            "net": cents(hand.net or ZERO),
            **({"side": [*map(_side_bet, hand.side_bets)]} if hand.side_bets else {}),
        }
        for hand in finished.hands
    ]
    side_bets = [side for hand in finished.hands for side in hand.side_bets]
    side_net = sum(cents(side.net or ZERO) for side in side_bets)
    with writing(store) as db:
        (mistakes,) = db.execute(
            "SELECT coalesce(sum(cost), 0.0) FROM decisions WHERE profile = ? AND round = ?",
            [profile, number],
        ).fetchone()
        insert(
            db,
            "rounds",
            profile=profile,
            number=number,
            at=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
            for_money=int(table.rules.has_bets),
            bet=sum(map(cents, finished.bets)),
            net=cents(table.net or ZERO) - side_net,
            bankroll=cents(table.bankroll),
            naturals=sum(hand.is_natural for hand in finished.hands),
            match_result=finished.match_result,
            expected=finished.expected,
            mistakes=mistakes,
            rules=str(table.rules),
            dealer=codes(table.dealer.cards),
            hands=json.dumps(hands, separators=(",", ":")),
            moves=" ".join(finished.moves),
            side_bet=sum(cents(side.stake) for side in side_bets),
            side_net=side_net,
            side_expected=finished.side_expected,
        )


def _side_bet(side: SideStake) -> tuple[str, int, int]:
    return side.bet, cents(side.stake), cents(side.net or ZERO)
