"""The index plays for a table and a count: where two moves cross, and what knowing it earns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from blackjack.analysis.catalogue import ACE, ONE_CARD, TEN, Array
from blackjack.analysis.charting import study
from blackjack.analysis.count_spread import COUNTS, CountSpread
from blackjack.analysis.count_values import CountValues, count_values
from blackjack.analysis.index_gains import worth_of
from blackjack.analysis.solver import CARDS, Ranks, cards_of, legal_by_upcard
from blackjack.engine.cards import PACK
from blackjack.engine.moves import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, Action
from blackjack.engine.payouts import INSURANCE_SHARE, insurance_net
from blackjack.engine.rules import Rules, check_ordinary
from blackjack.strategy.chart import CODES, Cell, Chart, column_of, pair_row, total_row
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.indices import INSURANCE_ROW, QUESTIONS, Index
from blackjack.strategy.published_indices import are_published, published_indices

LEAST_WORTH = 1e-6  # a unit in a million rounds
_RAREST_SIDE = 1e-4  # of the money bet: an index that is all but never crossed is none

Worths = dict[Index, float]
_Moves = dict[Action, Array]  # each one's earnings by count


def usual_indices(rules: Rules, count: CountSystem) -> tuple[Index, ...]:
    """A table's one set of plays: the published set where there is one, or else ours."""
    if are_published(rules, count):
        return published_indices(rules)
    return tuple(generated_indices(rules, count))


def with_worths(rules: Rules, count: CountSystem, indices: Iterable[Index]) -> Worths:
    """Each with what it adds to the chart, in units a round. The most valuable is first."""
    values, chart = count_values(rules, count), study(rules).chart
    known = {} if are_published(rules, count) else generated_indices(rules, count)
    worths = {each: known.get(each) or worth_of(each, values, chart, rules) for each in indices}
    return dict(sorted(worths.items(), key=lambda each: -each[1]))


def generated_indices(rules: Rules, count: CountSystem) -> Worths:
    check_ordinary(rules, "Index plays are worked out")
    return dict(_generate(replace(rules, bet_limits=None, side_bets=()), count))


def insurance_break_even(rules: Rules, count: CountSystem) -> float | None:
    """The true count, not floored, at which insurance is a fair bet. Some counts have none."""
    spread = CountSpread(rules, count)
    at_zero, slope = _insurance_by_mean_tag(spread)
    if count.imbalance or not rules.insurance or abs(slope) < 1e-9:
        return None
    return len(PACK) * at_zero / slope


@lru_cache(maxsize=16)
def _generate(rules: Rules, count: CountSystem) -> list[tuple[Index, float]]:
    values, chart = count_values(rules, count), study(rules).chart
    spread = values.spread
    money = spread.moments(0)[0]
    below = np.cumsum(money)[:-1] / money.sum()
    crossed = np.minimum(below, 1 - below) > _RAREST_SIDE
    found = []
    if rules.insurance:
        gain = _insurance(spread)
        found.append(_index((INSURANCE_ROW, "A"), INSURE, {DECLINE: gain}, gain, False, crossed))
    found += _plays(rules, values, chart, crossed)
    return sorted((each for each in found if each[1] >= LEAST_WORTH), key=lambda each: -each[1])


def _insurance_by_mean_tag(spread: CountSpread) -> tuple[float, float]:
    """Its value is a straight line in the unseen cards' mean tag: at a mean of 0, and the slope."""
    won = float(insurance_net(INSURANCE_SHARE, dealer_natural=True))
    lost = float(insurance_net(INSURANCE_SHARE, dealer_natural=False))
    shares = (spread.shoe - ONE_CARD[ACE]) / (spread.shoe.sum() - 1)
    mean = shares @ spread.tags
    slope = shares[TEN] * (spread.tags[TEN] - mean) / (shares @ (spread.tags - mean) ** 2)
    return float((won - lost) * (shares[TEN] - slope * mean) + lost), float((won - lost) * slope)


def _insurance(spread: CountSpread) -> Array:
    at_zero, slope = _insurance_by_mean_tag(spread)
    at_no_lean, at_lean_1 = (at_zero + slope * spread.shares_at(x) @ spread.tags for x in (0, 1))
    money, leaning = spread.moments(float(spread.tags[ACE]))[:2]
    gain: Array = at_no_lean * money + (at_lean_1 - at_no_lean) * leaning
    return np.asarray(gain * spread.shares_at(0)[ACE])


def _plays(
    rules: Rules, values: CountValues, chart: Chart, crossed: Array
) -> Iterator[tuple[Index, float]]:
    legal = {hand: legal_by_upcard(rules, hand) for hand in values.first_moves}
    earned = {
        hand: {move: values.by_count(curves) for move, curves in moves.items()}
        for hand, moves in values.first_moves.items()
    }
    standing_later = {
        row: np.sum([*map(values.by_count, hands)], axis=0)
        for row, hands in values.standing_later.items()
    }
    for upcard, card in enumerate(CARDS):
        column = column_of(card)
        first_moves = {
            hand: {move: moves[move][upcard] for move in legal[hand][upcard]}
            for hand, moves in earned.items()
        }
        rows, only_to_split = _rows(first_moves, chart, column)
        for row, moves in rows.items():
            code = CODES[chart[row, column]]
            later = standing_later.get(row)
            for question, others, gain in _questions(moves):
                if row in only_to_split and question is not SPLIT:
                    continue
                if question in (DOUBLE, STAND) and SPLIT in code:
                    continue  # the split's own index names the other move
                if question is STAND and DOUBLE in code:
                    continue  # it would overrule the double
                if question is STAND and later is not None:
                    gain = gain + later[upcard]
                yield _index((row, column), question, others, gain, question in code, crossed)
        for row in filter(standing_later.__contains__, chart.sized_rows):
            gain, stands = standing_later[row][upcard], chart[row, column] == "S"
            yield _index((row, column), STAND, {HIT: -gain}, gain, stands, crossed)


def _rows(
    first_moves: dict[Ranks, _Moves], chart: Chart, column: str
) -> tuple[dict[str, _Moves], set[str]]:
    """Each row's earnings on two cards; and the pairs that, unless split, go by their total."""
    rows: dict[str, _Moves] = defaultdict(lambda: defaultdict(lambda: np.zeros(len(COUNTS))))
    as_totals = set()
    for hand, values in first_moves.items():
        total, pair = total_row(cards_of(hand)), pair_row(CARDS[hand[0]])
        own = [total]
        if hand[0] == hand[1]:
            own = [pair]
            if chart[pair, column] == chart[total, column]:
                own = [pair, total]
                as_totals.add(pair)
        for row in own:
            for move, value in values.items():
                if move is not SPLIT or row == pair:
                    rows[row][move] += value
    return rows, as_totals


def _questions(moves: _Moves) -> Iterator[tuple[Action, _Moves, Array]]:
    """Each move that a player weighs in turn, those left after it, and its gain on their best."""
    left, reached = dict(moves), np.ones(len(COUNTS), dtype=bool)
    for question in QUESTIONS:
        if question in left and HIT in left:
            gain = left.pop(question) - np.max(list(left.values()), axis=0)
            yield question, dict(left), gain * reached
            reached = reached & (gain <= 0)


def _index(
    cell: Cell, move: Action, others: _Moves, gain: Array, is_usual: bool, crossed: Array
) -> tuple[Index, float]:
    """The best count at which to begin or to stop making `move`, and what that adds."""
    if_below = np.cumsum(gain)[:-1]
    usual = gain.sum() if is_usual else 0
    worths = np.where(crossed, np.array([gain.sum() - if_below, if_below]) - usual, 0)
    stops, place = np.unravel_index(worths.argmax(), worths.shape)
    other = max(others, key=lambda each: others[each][place + stops])
    above, below = (other, move) if stops else (move, other)
    return Index(*cell, above, below, int(COUNTS[place + 1])), float(worths[stops, place])
