"""The value of every move, for one table and one shoe.

Values here are *weighted*: the net per unit bet, counting only the deals in which the player gets
to move. Dividing by `chance_to_move` gives the value after the peek.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import combinations_with_replacement

import numpy as np

from blackjack.analysis.betting import Betting, Policy, Values, rescued
from blackjack.analysis.catalogue import ACE, HANDS, ONE_CARD, RANKS, TEN, Array
from blackjack.analysis.chart_rows import cells_with
from blackjack.analysis.payout_table import PayoutTable
from blackjack.analysis.splits import resplit_weights
from blackjack.analysis.suits import expected_bonus
from blackjack.analysis.tree import Tree, no_natural, value_standing
from blackjack.engine.cards import Card
from blackjack.engine.hands import score
from blackjack.engine.moves import (
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    Action,
    Turn,
    is_free,
    legal_moves,
)
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import CARD_OF_VALUE, CODES, DOUBLED, FREE, Chart, column_of, pair_row

Ranks = tuple[int, ...]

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


def _doubles_on(rules: Rules) -> Array:
    totals = [
        total
        for total in range(4, 21)
        if DOUBLE in legal_moves(Turn(cards_of((total // 2 - 1, (total - 1) // 2))), rules)
    ]
    return np.isin(HANDS.total, totals)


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
        self.doubles_on = _doubles_on(rules)
        """By catalogue number, whether the table doubles on that total."""
        self.may_double = self.may_double_later(hand[0] if splits else None)
        self._split_trees: dict[bytes, dict[int, Tree]] = {}

    def legal(self, hand: Ranks, splits: int) -> tuple[Action, ...]:
        """The moves that some upcard allows. Only surrender can depend on which."""
        if (hand, splits) not in self._legal:
            moves = legal_moves(Turn(cards_of(hand), splits), self.rules)
            self._legal[hand, splits] = moves or (STAND,)
        return self._legal[hand, splits]

    def may_double_later(self, split_rank: int | None) -> Array:
        """By catalogue number, for three cards or more."""
        is_allowed = self.rules.double_any_cards
        if is_allowed and split_rank is not None:
            is_allowed = DOUBLE in legal_moves(Turn(cards_of((split_rank, 1)), 1), self._any_total)
        may: Array = is_allowed & self.doubles_on & self.may_hit & (HANDS.size > 2)
        return may

    @property
    def _any_total(self) -> Rules:
        return replace(self.rules, double_on="any")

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

    def split_trees(self, drawing: Array) -> dict[int, Tree]:
        """By rank, the hands that a split can lead to, if those that are `drawing` take a card."""
        draws = (drawing.any(axis=1) | (HANDS.size <= 2)) & self.may_hit
        if draws.tobytes() not in self._split_trees:
            reachable, trees = HANDS.orders(draws) > 0, {}
            for rank in self.pairs:
                wanted = reachable[:, rank] & (HIT in self.legal((rank, 1), 1) or HANDS.size <= 2)
                layers = range(1, 2 * self.most_hands(rank) - 2)  # the other half is always aside
                trees[rank] = Tree(self.shoe, wanted, draws, rank=rank, layers=layers)
            self._value_standing(list(trees.values()))
            self._split_trees[draws.tobytes()] = trees
        return self._split_trees[draws.tobytes()]

    def _value_standing(self, trees: list[Tree]) -> None:
        value_standing(self.shoe, trees, self.rules, self.payouts)


class Play:
    """Values when play goes on by a chart or, with none, by the best move for the cards held."""

    def __init__(
        self, solver: Solver, chart: Chart | None = None, *, is_free: bool = False
    ) -> None:
        """`is_free` says that the hand has only a free bet on it."""
        self._solver, self._chart, self._is_free = solver, chart, is_free
        self._betting = betting = Betting(solver.rules, solver.payouts, is_free)
        tree, policy = solver.tree, _policy_of(chart, solver.rules, is_free) if chart else None
        self.nets = betting.nets(tree, solver.may_double, policy, np.arange(len(tree.stand)))
        """By row of the tree."""
        self._policy = policy or betting.best_policy(tree, solver.may_double, self.nets)
        self.hits = self._policy.hits

    def doubled(self, hand: Ranks, upcard: int) -> dict[Action, float]:
        """The weighted values of a hand that has been doubled, for each unit of its first bet."""
        tree, row = self._solver.tree, self._row_of(hand)
        lost = self._solver.chance_to_move(counts_of(hand))[0, upcard]
        returns = {STAND: tree.plain, SURRENDER: rescued(tree)}
        moves = legal_moves(Turn(cards_of(hand), doubled=True), self._solver.rules) or (STAND,)
        return {move: 2 * float(returns[move][row, upcard] - lost) for move in moves}

    def with_suits(
        self, values: dict[Action, float], cards: Sequence[Card], upcard: Card
    ) -> dict[Action, float]:
        """`values` take the suits as unknown. These heed them."""
        solver, hand, up = self._solver, tuple(card.value - 1 for card in cards), upcard.value - 1
        if not (pays := solver.rules.bonuses and expected_bonus(cards, upcard, solver.rules.packs)):
            return values
        third = () if len(hand) == 3 else (20 - total_of(hand),)
        left = solver.shoe - counts_of([*hand, up])
        chance = left[third[0]] / left.sum() if third else 1
        more = pays - solver.payouts.prizes[HANDS.number(hand + third)]
        gain = float(chance * more * solver.tree.wins[self._row_of(hand + third), up])
        move = HIT if third else STAND
        return {each: value + gain * (each is move) for each, value in values.items()}

    def values(self, hand: Ranks) -> Values:
        """The weighted value of each move that is legal against some upcard."""
        solver, row = self._solver, self._row_of(hand)
        legal = solver.legal(hand, solver.splits)
        values = {move: nets[row] for move, nets in self.nets.items()}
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

    def after_the_peek(self, moves: Sequence[Action]) -> Array:
        """The values of these moves, by the tree's hand and upcard."""
        solver, tree = self._solver, self._solver.tree
        borne = solver.payouts.first_hand_bears * tree.natural()[:-1, :, None]
        nets = np.stack([self.nets[move] for move in moves], axis=-1)[:-1] - borne
        values: Array = nets / solver.chance_to_move(HANDS.counts[tree.hands])[..., None]
        return values

    def choices(self, hand: Ranks, splits: int) -> list[Action]:
        """By upcard, how a two-card hand is played when it is not to be split."""
        legal = [move for move in self._solver.legal(hand, splits) if move is not SPLIT]
        if self._chart is not None:
            cards = cards_of(hand)
            return [self._chart.move(cards, upcard, legal, free=self._is_free) for upcard in CARDS]
        row, nets = self._row_of(hand), self.nets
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

    @cached_property
    def _with_a_free_bet(self) -> "Play":
        return self if self._is_free else Play(self._solver, self._chart, is_free=True)

    @cached_property
    def _split_trees(self) -> dict[int, Tree]:
        plays = [self, self._with_a_free_bet] if self._solver.rules.free_splits else [self]
        drawing = np.any([[each.hits, each._policy.doubles] for each in plays], axis=(0, 1))
        return self._solver.split_trees(drawing)

    def _split(self, rank: int) -> Array:
        solver, most_hands = self._solver, self._solver.most_hands(rank)
        tree, is_given = (
            self._split_trees[rank],
            is_free(SPLIT, cards_of((rank, rank)), solver.rules),
        )
        others = self._with_a_free_bet if is_given else self
        any_card, other_card = others._split_hand(tree, rank)
        once = 2 * any_card[0]
        for_any, for_other = resplit_weights(most_hands)
        always = for_any @ any_card + for_other @ other_card
        if others is not self:  # the first hand keeps the real bet, however often it is split
            any_real, other_real = self._split_hand(tree, rank)
            last = most_hands - 2
            once += (any_real - any_card)[0]
            always += (any_real - any_card)[last] + (other_real - other_card)[:last].sum(axis=0)
        if self._chart is None:
            best: Array = np.maximum(once, always)
            return best
        row = pair_row(CARDS[rank])
        again = [SPLIT in CODES[self._chart[row, column_of(upcard)]] for upcard in CARDS]
        return np.asarray(np.where(again, always, once))

    def _split_hand(self, tree: Tree, rank: int) -> tuple[Array, Array]:
        """`x` and `n` of splits.py, by layer and upcard."""
        solver = self._solver
        shape = (10, len(tree.aside), 10)  # second card, layer, upcard
        rows = tree.rows(HANDS.after_drawing[HANDS.number([rank])])
        nets = self._betting.nets(tree, solver.may_double_later(rank), self._policy, rows)
        chosen = np.array([self.choices((rank, second), solver.splits + 1) for second in range(10)])
        played = sum(net.reshape(shape) * (chosen == move)[:, None] for move, net in nets.items())

        left = np.maximum(solver.shoe - ONE_CARD[rank] - tree.aside[:, None] - ONE_CARD, 0)
        draws = left / np.maximum(left.sum(axis=2, keepdims=True), 1)  # layer, upcard, second card
        set_aside = np.cumprod(np.vstack([np.ones(10), draws[:-1, :, rank]]), axis=0)
        by_second_card = set_aside * draws.transpose(2, 0, 1) * played
        return by_second_card.sum(axis=0), by_second_card[rank != RANKS].sum(axis=0)


def _policy_of(chart: Chart, rules: Rules, is_free: bool) -> Policy:
    kind, never = FREE if is_free else "", np.zeros((HANDS.bust, 10), dtype=bool)
    return Policy(
        cells_with(chart, HIT, kind),
        cells_with(chart, DOUBLE, kind) if rules.double_any_cards else never,
        cells_with(chart, SURRENDER, DOUBLED) if rules.rescue else never,
    )
