"""The value of every move, for one table and one shoe.

Values here are *weighted*: the net per unit bet, counting only the deals in which the player gets
to move. Dividing by `chance_to_move` gives the value after the peek.
"""

from collections.abc import Sequence
from functools import partial
from itertools import combinations_with_replacement

import numpy as np

from blackjack.analysis.catalogue import ACE, HANDS, ONE_CARD, RANKS, TEN, Array
from blackjack.analysis.payout_table import PayoutTable
from blackjack.analysis.splits import resplit_weights
from blackjack.analysis.tree import Tree, no_natural, value_standing
from blackjack.engine.cards import Card
from blackjack.engine.hands import score
from blackjack.engine.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action, Turn, legal_moves
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import CARD_OF_VALUE, CODES, Chart, column_of, pair_row

Ranks = tuple[int, ...]
Values = dict[Action, Array]  # by upcard

STARTING_HANDS: list[Ranks] = list(combinations_with_replacement(range(10), 2))
CARDS = [CARD_OF_VALUE[rank + 1] for rank in range(10)]
_TOTAL_ROWS = [
    f"{'S' if soft else 'H'}{total}" for total, soft in zip(HANDS.total, HANDS.soft, strict=True)
]
ROW_NAMES, ROW_OF_HAND = np.unique(_TOTAL_ROWS, return_inverse=True)


def cards_of(ranks: Ranks) -> list[Card]:
    return [CARDS[rank] for rank in ranks]


def is_natural(ranks: Ranks) -> bool:
    return sorted(ranks) == [ACE, TEN]


def total_of(ranks: Ranks) -> int:
    return score(cards_of(ranks))[0]


def counts_of(ranks: Sequence[int]) -> Array:
    return np.bincount(np.array(ranks, dtype=np.int64), minlength=10)


class Solver:
    """For the whole game, or for one `hand` on a box already split `splits` times."""

    def __init__(self, rules: Rules, shoe: Array, hand: Ranks = (), splits: int = 0) -> None:
        self.rules, self.shoe, self.splits = rules, shoe, splits
        self.payouts = PayoutTable(rules)
        self.pairs = [
            each[0]
            for each in ([hand] if hand else STARTING_HANDS)
            if SPLIT in self.legal(each, splits) and shoe[each[0]] >= 2
        ]
        # Split hands play as the same cards would unsplit, so a pair needs all of its rank's hands.
        root = counts_of(hand[:1] if self.pairs else hand)
        self.tree = Tree(shoe, np.asarray((root <= HANDS.counts).all(axis=1)))
        self._value_standing([self.tree])
        self._split_trees: dict[bytes, dict[int, Tree]] = {}

    def legal(self, hand: Ranks, splits: int) -> tuple[Action, ...]:
        return legal_moves(Turn(cards_of(hand), splits), self.rules) or (STAND,)

    def most_hands(self, rank: int) -> int:
        may_resplit = SPLIT in self.legal((rank, rank), self.splits + 1)
        return self.rules.max_splits - self.splits + 1 if may_resplit else 2

    def chance_to_move(self, taken: Array) -> Array:
        """By upcard, for each set of cards taken: a peek ends the round on a natural."""
        shoes = np.maximum(self.shoe - np.atleast_2d(taken), 0)
        return no_natural(shoes) if self.rules.peek else np.ones((len(shoes), 10))

    def deal_chance(self, hand: Ranks) -> Array:
        """The chance of being dealt these two cards, with each upcard."""
        first, second = hand
        ways = self.shoe[first] * (
            self.shoe[second] - 1 if first == second else 2 * self.shoe[second]
        )
        cards = int(self.shoe.sum())
        upcards = np.maximum(self.shoe - counts_of(hand), 0)
        chances: Array = ways * upcards / (cards * (cards - 1) * (cards - 2))
        return chances

    def split_trees(self, hits: Array) -> dict[int, Tree]:
        """By rank, the hands that a split can lead to when play follows `hits`."""
        draws = (hits.any(axis=1) | (HANDS.size <= 2)) & (HANDS.total < 21)
        if draws.tobytes() not in self._split_trees:
            reachable, trees = HANDS.reachable(draws), {}
            for rank in self.pairs:
                wanted = reachable[:, rank] & (HIT in self.legal((rank, 1), 1) or HANDS.size <= 2)
                layers = range(1, 2 * self.most_hands(rank) - 2)  # the other half is always aside
                trees[rank] = Tree(self.shoe, wanted, rank=rank, layers=layers)
            self._value_standing(list(trees.values()))
            self._split_trees[draws.tobytes()] = trees
        return self._split_trees[draws.tobytes()]

    def _value_standing(self, trees: list[Tree]) -> None:
        value_standing(self.shoe, trees, self.rules.dealer_hits_soft_17, self.payouts.standing)


class Play:
    """Values when play goes on by a chart or, with none, by the best move for the cards held."""

    def __init__(self, solver: Solver, chart: Chart | None = None) -> None:
        self._solver, self._chart = solver, chart
        tree = solver.tree
        if chart is None:
            self._hit = tree.hit()
            self.hits = np.zeros((HANDS.bust, 10), dtype=bool)
            self.hits[tree.hands] = (self._hit > tree.stand)[:-1]
        else:
            self.hits = hits_by(chart)
            self._hit = tree.hit(tree.by_column(self.hits))
        self._double = np.zeros_like(self._hit)
        two_cards = np.flatnonzero(HANDS.size[tree.hands] == 2)
        self._double[two_cards] = tree.after_a_card(tree.stand, two_cards)
        self._at_risk = solver.chance_to_move(HANDS.counts[np.append(tree.hands, 0)])

    def values(self, hand: Ranks) -> Values:
        """The weighted value of each legal move."""
        solver = self._solver
        legal = solver.legal(hand, solver.splits)
        values = self._unsplit(hand)
        if SURRENDER in legal:
            values[SURRENDER] = self._settled_at_once(hand, surrendered=True)
        if is_natural(hand) and not solver.splits:
            values[STAND] = self._settled_at_once(hand, natural=True)
        if SPLIT in legal:
            values[SPLIT] = self._split(hand[0])
        return {move: values[move] for move in legal}

    def hit_and_stand(self) -> Array:
        """The two values after the peek, by the tree's hand and upcard."""
        returns = np.stack([self._hit, self._solver.tree.stand], axis=-1)
        values: Array = returns[:-1] / self._at_risk[:-1, :, None] + self._solver.payouts.bust
        return values

    def choices(self, hand: Ranks, splits: int) -> list[Action]:
        """By upcard, how a two-card hand is played when it is not to be split."""
        legal = [move for move in self._solver.legal(hand, splits) if move is not SPLIT]
        if self._chart is not None:
            cards = cards_of(hand)
            return [self._chart.move(cards, upcard, legal) for upcard in CARDS]
        values = self._unsplit(hand)
        legal.sort(key=(STAND, HIT, DOUBLE).index)  # a tie goes to the quieter move
        return [legal[best] for best in np.argmax([values[move] for move in legal], axis=0)]

    def _settled_at_once(
        self, hand: Ranks, *, natural: bool = False, surrendered: bool = False
    ) -> Array:
        """The value of a hand to which nothing matters but whether the dealer has a natural."""
        solver, taken = self._solver, counts_of(hand)
        net = partial(solver.payouts.net, total_of(hand), natural=natural, surrendered=surrendered)
        usually, against_natural = net(dealer_natural=False), net(dealer_natural=True)
        clear, at_risk = no_natural((solver.shoe - taken)[None]), solver.chance_to_move(taken)
        value: Array = (usually - against_natural) * clear[0] + against_natural * at_risk[0]
        return value

    def _unsplit(self, hand: Ranks) -> Values:
        tree = self._solver.tree
        row = tree.rows([HANDS.number(hand)])[0]
        return self._nets(tree.stand[row], self._hit[row], self._double[row], self._at_risk[row])

    def _split(self, rank: int) -> Array:
        solver = self._solver
        tree, most_hands = solver.split_trees(self.hits)[rank], solver.most_hands(rank)
        shape = (10, len(tree.aside), 10)  # second card, layer, upcard
        hands = HANDS.after_drawing[HANDS.number([rank])]
        rows = tree.rows(hands)
        double = np.zeros((10, tree.stand.shape[1]))
        held = rows < len(tree.hands)
        double[held] = tree.after_a_card(tree.stand, rows[held])
        taken = HANDS.counts[hands, None] + tree.aside
        nets = self._nets(
            tree.stand[rows].reshape(shape),
            tree.hit(tree.by_column(self.hits))[rows].reshape(shape),
            double.reshape(shape),
            solver.chance_to_move(taken.reshape(-1, 10)).reshape(shape),
        )
        chosen = np.array([self.choices((rank, second), solver.splits + 1) for second in range(10)])
        played = sum(net * (chosen == move)[:, None] for move, net in nets.items())

        left = np.maximum(solver.shoe - ONE_CARD[rank] - tree.aside[:, None] - ONE_CARD, 0)
        draws = left / np.maximum(left.sum(axis=2, keepdims=True), 1)  # layer, upcard, second card
        set_aside = np.cumprod(np.vstack([np.ones(10), draws[:-1, :, rank]]), axis=0)
        by_second_card = set_aside * draws.transpose(2, 0, 1) * played
        any_card = by_second_card.sum(axis=0)
        other_card = by_second_card[rank != RANKS].sum(axis=0)

        once = 2 * any_card[0]
        for_any, for_other = resplit_weights(most_hands)
        always = for_any @ any_card + for_other @ other_card
        if self._chart is None:
            best: Array = np.maximum(once, always)
            return best
        row = pair_row(CARDS[rank])
        again = [SPLIT in CODES[self._chart[row, column_of(upcard)]] for upcard in CARDS]
        return np.asarray(np.where(again, always, once))

    def _nets(self, stand: Array, hit: Array, double: Array, at_risk: Array) -> Values:
        bust = self._solver.payouts.bust * at_risk
        return {STAND: stand + bust, HIT: hit + bust, DOUBLE: 2 * (double + bust)}


def hits_by(chart: Chart) -> Array:
    """By hand and upcard, whether the chart hits when it can only hit or stand."""
    by_row = [
        [HIT in CODES[chart.get((row, column_of(upcard)), "S")] for upcard in CARDS]
        for row in ROW_NAMES.tolist()
    ]
    hits: Array = np.array(by_row)[ROW_OF_HAND]
    return hits
