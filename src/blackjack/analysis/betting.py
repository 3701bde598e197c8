"""What standing, hitting and doubling net, for a hand with a real bet or with a free one."""

from typing import NamedTuple

import numpy as np

from blackjack.analysis.catalogue import HANDS, Array
from blackjack.analysis.payout_table import PayoutTable
from blackjack.analysis.tree import Tree
from blackjack.engine.moves import DOUBLE, FREE_TOTALS, HIT, STAND, Action
from blackjack.engine.rules import Rules

Values = dict[Action, Array]  # by upcard


class Policy(NamedTuple):
    """How hands of three cards or more are played, by catalogue number and upcard."""

    hits: Array
    """Where it does not double."""
    doubles: Array
    rescues: Array
    """Of a hand that has been doubled."""


class Betting(NamedTuple):
    rules: Rules
    payouts: PayoutTable
    is_free: bool = False

    def nets(self, tree: Tree, may_double: Array, policy: Policy | None, rows: Array) -> Values:
        """For these rows of a tree, as hands that are not the first of their box."""
        natural, stand = tree.natural(rows), tree.free if self.is_free else tree.stand
        stop, hits = stand, policy and tree.by_column(policy.hits)
        if may_double.any():
            every, at_every = np.arange(len(stand)), tree.natural()
            double = self._double(tree, policy, every, at_every) - self._bust(at_every)
            wanted = tree.by_column(policy.doubles) if policy else (double > stand)[:-1]
            doubles = wanted & may_double[tree.hands, None]
            stop = np.where(np.vstack([doubles, np.zeros_like(doubles[0])]), double, stand)
            hits = None if hits is None else hits & ~doubles
        single = self._bust(natural) + self.payouts.single_spared * natural
        return {
            STAND: stand[rows] + single,
            HIT: tree.hit(hits, stop)[rows] + single,
            DOUBLE: self._double(tree, policy, rows, natural),
        }

    def best_policy(self, tree: Tree, may_double: Array, nets: Values) -> Policy:
        """`nets` are for every row."""
        policy = Policy(*np.zeros((3, HANDS.bust, 10), dtype=bool))
        policy.hits[tree.hands] = (nets[HIT] > nets[STAND])[:-1]
        doubles = nets[DOUBLE] > np.maximum(nets[HIT], nets[STAND])
        policy.doubles[tree.hands] = doubles[:-1] & may_double[tree.hands, None]
        if self.rules.rescue:
            policy.rescues[tree.hands] = (rescued(tree) > tree.plain)[:-1]
        return policy

    def _bust(self, natural: Array) -> Array:
        lost = 0 if self.is_free else self.payouts.bust
        return np.asarray(lost * (1 - self.rules.peek * natural))

    def _double(self, tree: Tree, policy: Policy | None, rows: Array, natural: Array) -> Array:
        rules, payouts = self.rules, self.payouts
        size = np.append(HANDS.size[tree.hands], 0)[rows]
        may = size >= 2 if rules.double_any_cards else size == 2
        bust = payouts.bust * (1 - natural if rules.peek else 1)

        def after_a_card(returns: Array) -> Array:
            mean = np.zeros_like(natural)
            mean[may] = tree.after_a_card(returns, rows[may])
            return mean

        doubled = tree.plain
        # A doubled hand that does not bust may be spared more than one that does.
        if more_spared := payouts.double_spared - payouts.bust_double_spared:
            doubled = doubled + more_spared / 2 * tree.natural()
        if rules.rescue and policy:
            rescues = np.vstack([tree.by_column(policy.rescues), np.zeros(doubled.shape[1])])
            doubled = np.where(rescues, rescued(tree), doubled)
        elif rules.rescue:
            doubled = np.maximum(doubled, rescued(tree))
        both_real: Array = 2 * (after_a_card(doubled) + bust) + payouts.bust_double_spared * natural
        if not (rules.free_doubles or self.is_free):
            return both_real
        wins, total = after_a_card(tree.wins), np.append(HANDS.total[tree.hands], 0)[rows]
        one_free = both_real / 2 + wins
        is_given = (rules.free_doubles & (size == 2) & np.isin(total, FREE_TOTALS))[:, None]
        if self.is_free:
            return np.where(is_given, 2 * wins, one_free)
        return np.where(is_given, one_free, both_real)


def rescued(tree: Tree) -> Array:
    """The return of giving up a doubled hand, for each unit on it: half comes back."""
    may = np.append(HANDS.total[tree.hands] < 21, False)[:, None]
    returns: Array = may * (1 - tree.natural()) / 2
    return returns
