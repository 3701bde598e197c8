"""The dealer's final totals, for many shoes at once.

The chance of drawing a sequence depends only on its multiset, so the dealer is a fixed polynomial:
a sum, over some 1,700 multisets, of a product of falling factorials.
"""

from functools import cache, partial

import numpy as np

from blackjack.analysis.catalogue import ACE, HANDS, KEY_BITS, ONE_CARD, RANKS, TEN, Array
from blackjack.engine.players import dealer_hits
from blackjack.engine.rules import Rules

FINAL_TOTALS = (17, 18, 19, 20, 21)
STANDING_TOTALS = (16, *FINAL_TOTALS)  # a lower total fares as 16 does
# Shoes and multisets at a time: few enough to stay in cache, and for BLAS to start no threads.
_BLOCK, _PIECE = 160, 160


class _Products:
    """For each pattern, the product over `columns` of a factor chosen by the pattern's entry.

    Patterns share halves, and halves share quarters, so each part is multiplied out once.
    """

    def __init__(self, patterns: Array, columns: list[int]) -> None:
        self._column = columns[0]
        self._halves: list[tuple[_Products, Array]] = []
        self.place = patterns[:, self._column]  # where each pattern is in the result
        if len(columns) > 1:
            keys = patterns[:, columns] @ KEY_BITS[: len(columns)]
            _, first, self.place = np.unique(keys, return_index=True, return_inverse=True)
            for half in (columns[: len(columns) // 2], columns[len(columns) // 2 :]):
                part = _Products(patterns[first], half)
                self._halves.append((part, part.place.copy()))

    def __call__(self, factors: list[Array], scratch: "_Scratch") -> Array:
        if not self._halves:
            return factors[self._column]
        (left, left_rows), (right, right_rows) = self._halves
        return scratch.product(
            left(factors, scratch), left_rows, right(factors, scratch), right_rows
        )


class _Scratch:
    """Arrays that serve block after block: fresh memory costs more than the arithmetic does."""

    def __init__(self) -> None:
        self._results: dict[tuple[int, int], Array] = {}
        self._spare = np.empty(2048 * _BLOCK)

    def product(self, left: Array, left_rows: Array, right: Array, right_rows: Array) -> Array:
        shape, use = (len(left_rows), left.shape[1]), (id(left_rows), left.shape[1])
        if use not in self._results:
            self._results[use] = np.empty(shape)
        result = left.take(left_rows, 0, self._results[use], "clip")  # "raise" would copy twice
        result *= right.take(right_rows, 0, self._spare[: result.size].reshape(shape), "clip")
        return np.asarray(result)


class _Polynomial:
    def __init__(self, hits_soft_17: bool, finals: tuple[int, ...] = FINAL_TOTALS) -> None:
        self._finals = len(finals)
        counts, totals, orders = _endings(hits_soft_17, finals)
        # The size is an eleventh column, for the denominator.
        patterns = np.column_stack([counts, counts.sum(axis=1)])
        self._low = _Products(patterns, [10, 0, 1])
        self._high = _Products(patterns, [2, 3, 4, 5, 6, 7, 8, 9])
        self._longest = patterns.max(axis=0)
        self._pieces = []
        upcards = 10 - (orders[:, ::-1] > 0).argmax(axis=1)  # none above the highest card
        for final, total in enumerate(finals):
            ending = np.flatnonzero(totals == total)
            ending = ending[np.argsort(upcards[ending], kind="stable")]
            for piece in np.array_split(ending, -(-len(ending) // _PIECE)):
                weights = orders[piece, : upcards[piece[-1]]].T.copy()
                self._pieces.append(
                    (final, self._low.place[piece], self._high.place[piece], weights)
                )

    def __call__(self, shoes: Array) -> Array:
        """Chances by final total, upcard and shoe. Each shoe still holds the upcard."""
        counts = np.vstack([shoes.T, shoes.sum(axis=1)], dtype=np.intp)
        chances = np.empty((self._finals, 10, len(shoes)))
        tables, scratch = self._factor_tables(counts), _Scratch()
        for start in range(0, len(shoes), _BLOCK):
            block = slice(start, start + _BLOCK)
            factors = [table.take(which[block], axis=1) for table, which in tables]
            low, high = self._low(factors, scratch), self._high(factors, scratch)
            sums = np.zeros((self._finals, 10, low.shape[1]))
            for final, low_rows, high_rows, orders in self._pieces:
                sums[final, : len(orders)] += orders @ scratch.product(
                    low, low_rows, high, high_rows
                )
            chances[:, :, block] = sums
        chances *= counts[10] / np.maximum(counts[:10], 1)
        return chances

    def _factor_tables(self, counts: Array) -> list[tuple[Array, Array]]:
        """For each column, the falling factorials of its few counts, and which shoe has which."""
        tables = []
        for column, most in zip(counts, self._longest, strict=True):
            steps = np.arange(column.min(), column.max() + 1) - np.arange(-1.0, most)[:, None]
            steps[0] = 1
            tables.append((np.cumprod(steps, axis=0), column - column.min()))
        ways, which = tables[10]
        return [*tables[:10], (1 / np.maximum(ways, 1), which)]  # too few cards make a zero above


def _endings(hits_soft_17: bool, finals: tuple[int, ...]) -> tuple[Array, Array, Array]:
    """The hands that the dealer ends on, their totals, and by upcard the orders that give each."""
    hits = partial(dealer_hits, hits_soft_17=hits_soft_17)
    by_total = np.array([(hits(total, False), hits(total, True)) for total in range(22)])
    draws = by_total[HANDS.total, HANDS.soft.astype(int)]
    orders = np.zeros((HANDS.bust + 1, 10))
    orders[HANDS.after_drawing[0], RANKS] = 1
    for hard in range(1, 17):
        hands = np.flatnonzero((HANDS.hard == hard) & draws)
        for rank in RANKS:
            orders[HANDS.after_drawing[hands, rank]] += orders[hands]
    orders[HANDS.number([ACE, TEN])] = 0
    is_reached = orders[:-1].any(axis=1)
    ends = np.flatnonzero(is_reached & ~draws)
    # The catalogue has no bust hand, so a 22 is a hand that draws, and the card that it draws.
    short = np.flatnonzero(is_reached & draws & (HANDS.hard >= 12) & (22 in finals))
    counts = np.vstack([HANDS.counts[ends], HANDS.counts[short] + ONE_CARD[21 - HANDS.hard[short]]])
    totals = np.append(HANDS.total[ends], np.full(len(short), 22))
    return counts, totals, orders[np.append(ends, short)]


def finals_at(rules: Rules) -> tuple[int, ...]:
    """The dealer's totals that a table tells apart. Any other is a bust."""
    return (*FINAL_TOTALS, 22) if rules.push_22 else FINAL_TOTALS


polynomial = cache(_Polynomial)


def natural_chances(shoes: Array) -> Array:
    """By upcard and shoe. Each shoe still holds the upcard."""
    chances = np.zeros((10, len(shoes)))
    others = np.maximum(shoes.sum(axis=1) - 1, 1)
    chances[ACE], chances[TEN] = shoes[:, TEN] / others, shoes[:, ACE] / others
    return chances


def standing_returns(shoes: Array, rules: Rules, pays: Array) -> Array:
    """By shoe, the player's hand and upcard. `pays` is a `PayoutTable`'s `standing`."""
    ends_on = polynomial(rules.dealer_hits_soft_17, finals_at(rules))(shoes)
    naturals = natural_chances(shoes)
    ends = [*ends_on, 1 - naturals - ends_on.sum(axis=0), naturals]
    returns = np.empty((len(shoes), len(pays), 10))
    running = np.zeros_like(naturals)
    # A total pays as the one below it does against most ends, so only the differences are added.
    for row, gains in enumerate(np.diff(pays, axis=0, prepend=0).tolist()):
        for gain, chance in zip(gains, ends, strict=True):
            if gain:
                running += chance if gain == 1 else gain * chance  # the product costs a copy
        returns[:, row] = running.T
    return returns
