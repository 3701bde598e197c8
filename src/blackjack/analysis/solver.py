"""The value of every move, for one table and one shoe.

Values here are *weighted*: the net per unit bet, counting only the deals in which the player gets
to move. Dividing by `chance_to_move` gives the value after the peek.
"""

from collections.abc import Sequence
from functools import partial
from itertools import combinations_with_replacement

import numpy as np

from blackjack.analysis.catalogue import ACE, HANDS, ONE_CARD, RANKS, TEN, Array
from blackjack.analysis.chart_rows import hits_by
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


def cards_of(ranks: Ranks) -> list[Card]:
    return [CARDS[rank] for rank in ranks]


def is_natural(ranks: Ranks) -> bool:
    return sorted(ranks) == [ACE, TEN]


def total_of(ranks: Ranks) -> int:
    return score(cards_of(ranks))[0]


def counts_of(ranks: Sequence[int]) -> Array:
    return np.bincount(np.array(ranks, dtype=np.intp), minlength=10)


def legal_by_upcard(rules: Rules, hand: Ranks, splits: int = 0) -> list[tuple[Action, ...]]:
    cards = cards_of(hand)
    return [legal_moves(Turn(cards, splits, upcard=up.value), rules) or (STAND,) for up in CARDS]


class Solver:
    """For the whole game, or for one `hand` on a box already split `splits` times."""

    def __init__(self, rules: Rules, shoe: Array, hand: Ranks = (), splits: int = 0) -> None:
        self.rules, self.splits = rules, splits
        self.shoe = shoe.astype(np.int64)  # three counts are multiplied, which can pass 32 bits
        self.payouts = PayoutTable(rules)
        self._legal: dict[tuple[Ranks, int], tuple[Action, ...]] = {}
        self.pairs = [
            each[0]
            for each in ([hand] if hand else STARTING_HANDS)
            if SPLIT in self.legal(each, splits) and shoe[each[0]] >= 2
        ]
        # Split hands play as the same cards would unsplit, so a pair needs all of its rank's hands.
        root = counts_of(hand[:1] if self.pairs else hand)
        most_cards = rules.charlie or HANDS.size.max()
        self.may_hit: Array = (HANDS.total < 21) & (HANDS.size < most_cards)
        wanted = (root <= HANDS.counts).all(axis=1) & (HANDS.size <= most_cards)
        self.tree = Tree(shoe, wanted, self.may_hit)
        self._value_standing([self.tree])
        self._split_trees: dict[bytes, dict[int, Tree]] = {}

    def legal(self, hand: Ranks, splits: int) -> tuple[Action, ...]:
        """The moves that some upcard allows. Only surrender can depend on which."""
        if (hand, splits) not in self._legal:
            moves = legal_moves(Turn(cards_of(hand), splits), self.rules)
            self._legal[hand, splits] = moves or (STAND,)
        return self._legal[hand, splits]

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
        draws = (hits.any(axis=1) | (HANDS.size <= 2)) & self.may_hit
        if draws.tobytes() not in self._split_trees:
            reachable, trees = HANDS.reachable(draws), {}
            for rank in self.pairs:
                wanted = reachable[:, rank] & (HIT in self.legal((rank, 1), 1) or HANDS.size <= 2)
                layers = range(1, 2 * self.most_hands(rank) - 2)  # the other half is always aside
                trees[rank] = Tree(self.shoe, wanted, self.may_hit, rank=rank, layers=layers)
            self._value_standing(list(trees.values()))
            self._split_trees[draws.tobytes()] = trees
        return self._split_trees[draws.tobytes()]

    def _value_standing(self, trees: list[Tree]) -> None:
        value_standing(self.shoe, trees, self.rules.dealer_hits_soft_17, self.payouts)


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
        self._unsplit_nets = self._nets(tree, self._hit, np.arange(len(self._hit)))

    def values(self, hand: Ranks) -> Values:
        """The weighted value of each move that is legal against some upcard."""
        solver, row = self._solver, self._row_of(hand)
        legal = solver.legal(hand, solver.splits)
        values = {move: nets[row] for move, nets in self._unsplit_nets.items()}
        if SPLIT in legal:
            values[SPLIT] = self._split(hand[0])
        # Split hands share what their box loses to a natural. No move can change it.
        if share := solver.payouts.first_hand_bears / (solver.splits + 1):
            borne = share * solver.tree.natural(np.array([row]))[0]
            values = {move: value - borne for move, value in values.items()}
        if SURRENDER in legal:
            values[SURRENDER] = self._settled_at_once(hand, surrendered=True)
        if is_natural(hand) and not solver.splits:
            values[STAND] = self._settled_at_once(hand, natural=True)
        return {move: values[move] for move in legal}

    def by_upcard(self, hand: Ranks) -> list[dict[Action, float]]:
        """The weighted value of each legal move."""
        values = {move: value.tolist() for move, value in self.values(hand).items()}
        legal = [tuple(values)] * 10
        if SURRENDER in values:
            legal = legal_by_upcard(self._solver.rules, hand, self._solver.splits)
        return [{move: values[move][up] for move in moves} for up, moves in enumerate(legal)]

    def hit_and_stand(self) -> Array:
        """The two values after the peek, by the tree's hand and upcard."""
        tree, payouts = self._solver.tree, self._solver.payouts
        returns = np.stack([self._hit, tree.stand], axis=-1)[:-1]
        at_risk = self._solver.chance_to_move(HANDS.counts[tree.hands])
        values: Array = returns / at_risk[..., None] + payouts.bust
        return values

    def choices(self, hand: Ranks, splits: int) -> list[Action]:
        """By upcard, how a two-card hand is played when it is not to be split."""
        legal = [move for move in self._solver.legal(hand, splits) if move is not SPLIT]
        if self._chart is not None:
            cards = cards_of(hand)
            return [self._chart.move(cards, upcard, legal) for upcard in CARDS]
        row, nets = self._row_of(hand), self._unsplit_nets
        legal.sort(key=(STAND, HIT, DOUBLE).index)  # a tie goes to the quieter move
        return [legal[best] for best in np.argmax([nets[move][row] for move in legal], axis=0)]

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

    def _row_of(self, hand: Ranks) -> int:
        return int(self._solver.tree.rows([HANDS.number(hand)])[0])

    def _split(self, rank: int) -> Array:
        solver = self._solver
        tree, most_hands = solver.split_trees(self.hits)[rank], solver.most_hands(rank)
        shape = (10, len(tree.aside), 10)  # second card, layer, upcard
        rows = tree.rows(HANDS.after_drawing[HANDS.number([rank])])
        nets = self._nets(tree, tree.hit(tree.by_column(self.hits)), rows)
        chosen = np.array([self.choices((rank, second), solver.splits + 1) for second in range(10)])
        played = sum(net.reshape(shape) * (chosen == move)[:, None] for move, net in nets.items())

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

    def _nets(self, tree: Tree, hit: Array, rows: Array) -> Values:
        """For these rows of a tree, as hands that are not the first of their box."""
        payouts, natural = self._solver.payouts, tree.natural(rows)
        bust = payouts.bust * (1 - natural if self._solver.rules.peek else 1)
        # A doubled hand that does not bust may be spared more than one that does.
        doubled = tree.stand
        if more_spared := payouts.double_spared - payouts.bust_double_spared:
            doubled = doubled + more_spared / 2 * tree.natural()
        double = np.zeros_like(natural)
        two_cards = np.append(HANDS.size[tree.hands], 0)[rows] == 2
        double[two_cards] = tree.after_a_card(doubled, rows[two_cards])
        single = bust + payouts.single_spared * natural
        return {
            STAND: tree.stand[rows] + single,
            HIT: hit[rows] + single,
            DOUBLE: 2 * (double + bust) + payouts.bust_double_spared * natural,
        }
