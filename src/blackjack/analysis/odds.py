"""The questions that the analysis answers, with their arguments checked."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from numbers import Integral

import numpy as np

from blackjack.analysis.catalogue import HANDS, TEN, Array
from blackjack.analysis.charting import study
from blackjack.analysis.dealer import final_chances, finals_at, natural_chances
from blackjack.analysis.running_out import check_dealer, check_hand, check_round, too_small
from blackjack.analysis.solver import CARDS, Play, Ranks, Solver, counts_of
from blackjack.analysis.whole_game import round_return
from blackjack.engine.cards import Card, as_card, as_cards
from blackjack.engine.errors import BlackjackError, whole_number
from blackjack.engine.hands import score
from blackjack.engine.moves import Action
from blackjack.engine.payouts import INSURANCE_SHARE, insurance_net
from blackjack.engine.rules import Rules, as_rules
from blackjack.engine.shoe import full_shoe
from blackjack.strategy.chart import Chart

Cards = str | Iterable[Card]
Shoe = Sequence[int] | None

_MOST_OF_A_RANK = 100_000


def dealer_odds(rules: Rules, upcard: str | Card, *, shoe: Shoe = None) -> dict[str, float]:
    """The chance of each way the dealer can finish, before any peek."""
    counts, rank = _shoe(rules, shoe), _upcard(upcard)
    left = _without(counts, [rank])
    check_dealer(tuple(left.tolist()), HANDS.number([rank]), rules.dealer_hits_soft_17)
    finals = finals_at(rules)
    chances = final_chances(counts, rules)[:, rank]
    odds = {str(total): abs(float(p)) for total, p in zip(finals, chances, strict=True)}
    odds["blackjack"] = float(natural_chances(counts[None])[rank, 0])
    return odds | {"bust": max(0.0, 1 - sum(odds.values()))}


def action_values(
    rules: Rules,
    hand: Cards,
    upcard: str | Card,
    *,
    shoe: Shoe = None,
    splits: int = 0,
    chart: Chart | None = None,
    free: bool = False,
    doubled: bool = False,
) -> dict[Action, float]:
    """The value of each legal move, per unit bet, after any peek.

    On 21 or a Charlie there is only STAND.
    With `splits`, the hand came from that many splits of its first card's rank, and the other
    halves leave the shoe too. With `chart`, later moves follow it rather than best play.
    A hand may have only a `free` bet on it, or have been `doubled`.
    """
    cards = as_cards(hand)
    check_cards(rules, cards, upcard, shoe=shoe, splits=splits)
    ranks, up = _hand(cards), _upcard(upcard)
    solver = _hand_solver(rules, tuple(_shoe(rules, shoe).tolist()), ranks, splits)
    if free and not (rules.free_splits and splits):
        raise BlackjackError("Only a hand from a free split has a free bet.")
    if doubled and not (rules.rescue and len(cards) > 2):
        raise BlackjackError("Only with rescue (DDR) has a doubled hand of three cards a choice.")
    play = Play(solver, _chart(chart), is_free=free)
    check_hand(solver, play, ranks, up)
    chance = solver.chance_to_move(counts_of(ranks))[0, up]
    if chance <= 0:
        raise BlackjackError("With that shoe the dealer must have a natural, so there is no move.")
    if doubled:
        values = play.doubled(ranks, up)
    else:
        values = play.with_suits(play.by_upcard(ranks)[up], cards, as_card(upcard))
    return {move: float(value / chance) for move, value in values.items()}


def insurance_value(rules: Rules, hand: Cards, *, shoe: Shoe = None) -> float:
    """What insuring `hand` against an ace adds, per unit of the main bet."""
    left = _without(_shoe(rules, shoe), [*_hand(hand), 0])
    if not left.any():
        raise too_small()
    won = float(insurance_net(INSURANCE_SHARE, dealer_natural=True))
    lost = float(insurance_net(INSURANCE_SHARE, dealer_natural=False))
    return float((won - lost) * left[TEN] / left.sum() + lost)


def expected_return(rules: Rules, *, shoe: Shoe = None, chart: Chart | None = None) -> float:
    """Per unit bet, before the deal, never insuring: with best play, or else playing `chart`."""
    solver = Solver(rules, _shoe(rules, shoe))
    if solver.shoe.sum() < 4:
        raise too_small()
    play = Play(solver, _chart(chart))
    check_round(solver, play)
    return round_return(solver, play, chart)


def basic_strategy(rules: Rules) -> Chart:
    """The best chart by totals, for a fresh shoe."""
    return study(as_rules(rules)).chart


def check_cards(
    rules: Rules,
    hand: Cards,
    upcard: str | Card,
    *,
    shoe: Shoe = None,
    splits: int = 0,
    seen: Iterable[Card] = (),
) -> None:
    """Refuse a hand that could not have been dealt from this shoe at this table."""
    counts, ranks = _shoe(rules, shoe), _hand(hand)
    halves = ranks[:1] * whole_number(splits, "The number of splits", 0, rules.max_splits)
    if splits and ranks[0] == 0 and len(ranks) > 2 and not rules.hit_split_aces:
        raise BlackjackError("At this table a split ace takes one card only.")
    if rules.charlie and len(ranks) > rules.charlie:
        raise BlackjackError(f"At this table a hand takes {rules.charlie} cards at most.")
    _without(counts, [*ranks, *halves, _upcard(upcard), *(card.value - 1 for card in seen)])


@lru_cache(maxsize=1)  # a move is graded with the chart's play, and then with best play
def _hand_solver(rules: Rules, shoe: tuple[int, ...], ranks: Ranks, splits: int) -> Solver:
    return Solver(rules, np.array(shoe) - counts_of(ranks[:1] * splits), ranks, splits)


def _chart(chart: object) -> Chart | None:
    if chart is not None and not isinstance(chart, Chart):
        raise BlackjackError("chart must be a Chart, such as basic_strategy() returns.")
    return chart


def _shoe(rules: Rules, shoe: Shoe) -> Array:
    full = full_shoe(as_rules(rules))
    counts = full if shoe is None else list(shoe) if isinstance(shoe, Sequence | np.ndarray) else []
    if len(counts) != 10 or not all(
        isinstance(count, Integral) and 0 <= int(count) <= _MOST_OF_A_RANK for count in counts
    ):
        raise BlackjackError(
            f"A shoe is ten whole counts, ace to ten, of 0 to {_MOST_OF_A_RANK:,}."
        )
    return np.array(counts, dtype=np.int64)


def _upcard(upcard: str | Card) -> int:
    return as_card(upcard).value - 1


def _hand(hand: Cards) -> tuple[int, ...]:
    cards = as_cards(hand)
    if len(cards) < 2:
        raise BlackjackError('A hand has at least two cards, such as "A 7".')
    if (total := score(cards)[0]) > 21:
        raise BlackjackError(f"That hand is bust, with {total}. Give one of 21 or less.")
    return tuple(card.value - 1 for card in cards)


def _without(shoe: Array, ranks: list[int]) -> Array:
    left: Array = shoe - counts_of(ranks)
    if left.min() < 0:
        rank = int(left.argmin())
        name = "tens" if rank == TEN else f"{CARDS[rank].rank}s" if rank else "aces"
        raise BlackjackError(
            f"The shoe has too few {name} for those cards: {shoe[rank]}, "
            f"and they need {ranks.count(rank)}."
        )
    return left
