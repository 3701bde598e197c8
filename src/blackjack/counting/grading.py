"""Grading a counter's bets, moves and answers against their own system, and pricing each."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import zip_longest
from typing import Literal

from blackjack.coach.analyses import edges_of, plays_of, study_of
from blackjack.coach.spot import Spot
from blackjack.counting.count import Count
from blackjack.counting.long_run import variance_of
from blackjack.engine.cards import PACK
from blackjack.engine.errors import BlackjackError
from blackjack.engine.moves import Action
from blackjack.engine.table import Table
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.indices import LARGEST_INDEX, index_move

Skill = Literal["running", "decks", "true", "bets", "indices", "chart"]
QUESTIONS: tuple[Skill, ...] = ("running", "decks", "true")
PLAYS: tuple[Skill, ...] = ("indices", "chart")
SKILLS: tuple[Skill, ...] = (*QUESTIONS, "bets", *PLAYS)

_FURTHEST_OUT = 15  # a count this far from the real one explains no error


@dataclass(frozen=True)
class Grade:
    skill: Skill
    count: Count
    is_right: bool
    """For some fair estimate of the decks. It may still have a cost."""
    cost: float = 0.0
    """In money. A play's may be below zero by luck of the cards left, but not on average."""
    right_at: tuple[int, ...] = ()
    """For an error, the counts at which it would have been right."""
    win_lost: float = 0.0
    """What it takes from the expected result, whatever the risk."""
    variance_added: float = 0.0


def grade_bet(game: CountersGame, table: Table, bets: Sequence[Decimal]) -> Grade:
    """`table` is as the player sees it before the bet. No bets sit the round out."""
    count = Count.at(table, game.count)
    wanted = () if game.leaves_at(count.exact) else game.bets(count.exact)
    if sum(wanted) > table.bankroll:  # the ramp has nothing to say to one who cannot cover it
        return Grade("bets", count, True)
    lost = float(sum(wanted) - sum(bets)) * edges_of(game).at(count.running, count.unseen)
    added = variance_of(bets, game) - variance_of(wanted, game)
    grade = _graded(
        "bets", count, lost, lambda at: not game.leaves_at(at) and game.bets(at) == tuple(bets)
    )
    price_of_risk = 1 / (2 * float(game.bankroll))  # Kelly's
    cost = lost + price_of_risk * added
    if not grade.is_right:
        # The ramp is the player's own choice of win and risk, so no other bet is better for them.
        gaps = [abs(made - due) for made, due in zip_longest(bets, wanted, fillvalue=Decimal(0))]
        cost = max(cost, lost, price_of_risk * variance_of(gaps, game))
    return replace(grade, cost=cost, variance_added=added)


def grade_leaving(game: CountersGame, count: Count) -> Grade:
    """Leaving too soon costs at least what the next bet stood to win."""
    edge = edges_of(game).at(count.running, count.unseen)
    lost = 0 if game.leaves_at(count.exact) else float(sum(game.bets(count.exact))) * max(edge, 0)
    return _graded("bets", count, lost, game.leaves_at)


def grade_move(game: CountersGame, table: Table, move: Action) -> Grade:
    count, spot = Count.at(table, game.count), Spot.at(table)
    wanted = move_at(game, spot, count.exact)
    ends = {move_at(game, spot, end) for end in (-LARGEST_INDEX - 1, LARGEST_INDEX)}
    choices = {wanted, *ends}
    skill: Skill = "indices" if len(choices) > 1 and move in choices else "chart"
    cost = 0.0 if move is wanted else _price(spot, table, wanted, move)
    return _graded(skill, count, cost, lambda at: move_at(game, spot, at) is move)


def move_at(game: CountersGame, spot: Spot, count: int) -> Action:
    chart = study_of(spot.rules).chart
    return index_move(chart, plays_of(game), spot.cards, spot.upcard, spot.legal, count)


def grade_answer(count: Count, question: Skill, answer: float) -> Grade:
    if question == "running":
        return Grade(question, count, answer == count.running)
    if question == "decks":
        return Grade(question, count, abs(answer * len(PACK) - count.unseen) <= count.leeway)
    return Grade(question, count, math.floor(answer) in count.by_eye)


def is_explained(count: Count, right_at: Sequence[int], slip: float) -> bool:
    """Whether an error was right for a player whose running count was out by `slip`."""
    return any(at in right_at for at in count._replace(running=count.running + slip).by_eye)


def _graded(skill: Skill, count: Count, cost: float, is_right_at: Callable[[int], bool]) -> Grade:
    if is_right_at(count.exact) or any(map(is_right_at, count.by_eye)):
        return Grade(skill, count, True, cost, win_lost=cost)
    near = range(count.exact - _FURTHEST_OUT, count.exact + _FURTHEST_OUT + 1)
    return Grade(skill, count, False, cost, tuple(filter(is_right_at, near)), cost)


def _price(spot: Spot, table: Table, wanted: Action, move: Action) -> float:
    """For the cards really left; or, where those cannot be played out, for a fresh shoe."""
    for shoe in (spot.shoe_after(table.seen), None):
        with suppress(BlackjackError):
            values = spot.values(shoe, by_chart=True)
            return (values[wanted] - values[move]) * float(spot.stake or 1)
    return 0.0
