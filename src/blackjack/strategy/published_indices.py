"""Hi-Lo index plays: the Illustrious 18 and Fab 4 of Don Schlesinger's *Blackjack Attack*."""

import re
from dataclasses import replace
from functools import lru_cache

from blackjack.engine.moves import (
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    SPLIT,
    STAND,
    SURRENDER,
    Turn,
    legal_moves,
)
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import CARD_OF_VALUE, CODES, Chart
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.strategy.indices import INSURANCE_ROW, Index

_S17 = (
    Index(INSURANCE_ROW, "A", INSURE, DECLINE, 3),
    Index("H16", "T", STAND, HIT, 0),
    Index("H15", "T", STAND, HIT, 4),
    Index("PT", "5", SPLIT, STAND, 5),
    Index("PT", "6", SPLIT, STAND, 4),
    Index("H10", "T", DOUBLE, HIT, 4),
    Index("H12", "3", STAND, HIT, 2),
    Index("H12", "2", STAND, HIT, 3),
    Index("H11", "A", DOUBLE, HIT, 1),
    Index("H9", "2", DOUBLE, HIT, 1),
    Index("H10", "A", DOUBLE, HIT, 4),
    Index("H9", "7", DOUBLE, HIT, 3),
    Index("H16", "9", STAND, HIT, 5),
    Index("H13", "2", STAND, HIT, -1),
    Index("H12", "4", STAND, HIT, 0),
    Index("H12", "5", STAND, HIT, -2),
    Index("H12", "6", STAND, HIT, -1),
    Index("H13", "3", STAND, HIT, -2),
    Index("H14", "T", SURRENDER, HIT, 3),
    Index("H15", "T", SURRENDER, HIT, 0),
    Index("H15", "9", SURRENDER, HIT, 2),
    Index("H15", "A", SURRENDER, HIT, 1),
)
_H17 = {("H11", "A"): -1, ("H10", "A"): 3, ("H12", "6"): -3, ("H15", "A"): -1}
# The tables that they are used at. A table with any other word in its rules has indices of its own.
_SHOE_GAME = re.compile(
    r"[4-8]D [SH]17 (3:2|6:5|1:1) (DA2|D9|D10|ND) N?DAS SPL[0-3] N?RSA N?HSA (LS|NS) (PEEK|ENHC) "
    r"N?INS (CSM|[\d.]+%) (NOBET|[\d.]+-[\d.]+)"
)


@lru_cache(maxsize=64)
def published_indices(rules: Rules) -> tuple[Index, ...]:
    """Those of the 22 that this table lets a player make."""
    moved = _H17 if rules.dealer_hits_soft_17 else {}
    return tuple(
        index._replace(turns_at=moved.get(index[:2], index.turns_at))
        for index in _S17
        if _can_be_made(index, rules)
    )


def _can_be_made(index: Index, rules: Rules) -> bool:
    if index.row == INSURANCE_ROW:
        return rules.insurance
    if index.at_or_above is DOUBLE and index.upcard in "TA" and not rules.peek:
        return False  # a natural would take the double too
    total = 20 if index.row == "PT" else int(index.row[1:])
    cards = [CARD_OF_VALUE[total // 2], CARD_OF_VALUE[total - total // 2]]
    return index.at_or_above in legal_moves(Turn(cards, 0), rules)


def are_published(rules: Rules, count: CountSystem) -> bool:
    return count.tags == HI_LO.tags and bool(
        _SHOE_GAME.fullmatch(str(replace(rules, side_bets=())))
    )


def published_beside(chart: Chart, rules: Rules) -> tuple[Index, ...]:
    """The set as it meets any chart: it stops no split, but two 7s surrender as 14 does."""

    def splits(row: str, upcard: str) -> bool:
        return row[0] == "P" and SPLIT in CODES[chart[row, upcard]]

    indices = [index for index in published_indices(rules) if not splits(*index[:2])]
    if splits("P7", "T"):
        indices += [index._replace(row="P7") for index in indices if index.row == "H14"]
    return tuple(indices)
