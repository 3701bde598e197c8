"""The ideas that basic strategy is made of."""

from collections.abc import Sequence

from blackjack.engine.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from blackjack.practice.ideas import Idea
from blackjack.strategy.chart import CODES, SIZED_ROWS, UPCARDS, without_size

_WEAK, _STRONG = "23456", "789TA"


def _play(name: str, move: Action, rows: str, upcards: Sequence[str] = UPCARDS) -> Idea:
    codes = tuple(code for code, moves in CODES.items() if moves[0] is move)
    return Idea(name, "strategy", codes, tuple(rows.split()), tuple(upcards), move)


def _near_a_charlie(rows: str) -> str:
    return " ".join(row for row in SIZED_ROWS if without_size(row) in rows.split())


HARD = (
    _play("stand on 13 to 16 against a weak card (2 to 6)", STAND, "H13 H14 H15 H16", _WEAK),
    _play("hit 12 to 16 against a strong card", HIT, "H12 H13 H14 H15 H16", _STRONG),
    _play("hit 12 against a 2 or 3", HIT, "H12", "23"),
    _play("hit 12 to 15 close to a Charlie", HIT, _near_a_charlie("H12 H13 H14 H15")),
    _play("stand on 17 or more", STAND, "H17 H18 H19 H20"),
    _play("double 10 and 11 against 2 to 9", DOUBLE, "H10 H11", "23456789"),
    _play("double 9 against 3 to 6", DOUBLE, "H9", "3456"),
)
SOFT = (
    _play("hit soft 13 to 17 against a strong card", HIT, "S13 S14 S15 S16 S17", _STRONG),
    _play("hit soft 13 to 16 against a 2 or 3", HIT, "S13 S14 S15 S16", "23"),
    _play("double soft 15 to 18 against 4 to 6", DOUBLE, "S15 S16 S17 S18", "456"),
    _play("stand on soft 18 against a 7 or 8", STAND, "S18", "78"),
    _play("hit soft 18 against a 9 or ten", HIT, "S18", "9T"),
    _play("hit soft 18 to 20 close to a Charlie", HIT, _near_a_charlie("S18 S19 S20")),
    _play("stand on soft 19 and 20 against a strong card", STAND, "S19 S20", _STRONG),
)
PAIRS = (
    _play("split aces and 8s", SPLIT, "PA P8"),
    _play("never split tens", STAND, "PT"),
    _play("double two 5s against 2 to 9", DOUBLE, "P5", "23456789"),
    _play("split 2s, 3s, 6s and 7s against 4 to 6", SPLIT, "P2 P3 P6 P7", "456"),
    _play("hit 2s, 3s, 4s and 6s against 9 or more", HIT, "P2 P3 P4 P6", "9TA"),
    _play("split 9s against 2 to 9, except a 7", SPLIT, "P9", "2345689"),
)
SURRENDERS = (
    _play("surrender 16 against a ten or ace", SURRENDER, "H16", "TA"),
    _play("surrender 15 against a ten", SURRENDER, "H15", "T"),
    _play("hit 14 and 15 against an 8 or 9", HIT, "H14 H15", "89"),
    _play("stand on 17 against 8 to ten", STAND, "H17", "89T"),
)
