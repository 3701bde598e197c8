"""How a room's game came out: by chips, and beside that by skill."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from blackjack.play.game_in_play import stack_for
from blackjack.play.rooms.game import RoomGame
from blackjack.play.rooms.roster import Member
from blackjack.text import rooms as text


class Place(NamedTuple):
    rank: int
    """Those who are level share one."""
    name: str
    result: str
    note: str


class Standings(NamedTuple):
    title: str
    by_result: list[Place]
    by_skill: list[Place]
    remark: str


def standings_of(game: RoomGame) -> Standings:
    """Of the people who have played. New chips are taken off again."""
    members = [
        each for each in game.roster.members if each.name in game.people or each.tally.decisions
    ]
    has_bets, top_ups = game.engine.rules.has_bets, game.details.top_ups
    wins = game.all_wins

    def gain(member: Member) -> Decimal:
        given = stack_for(game.engine.rules) * (1 + top_ups.get(member.name, 0))
        return game.chips_of(member) - given if has_bets else Decimal(wins.get(member.name, 0))

    def result(member: Member) -> tuple[str, str]:
        if not has_bets:
            return text.wins(wins.get(member.name, 0)), ""
        luck = float(gain(member)) - member.tally.par
        return text.gain(gain(member)), text.chips_note(luck, top_ups.get(member.name, 0))

    by_result = _ranked(members, gain, result)
    by_skill = _ranked(
        [member for member in members if member.tally.decisions],
        lambda member: Decimal(member.tally.right) / member.tally.decisions,
        lambda member: text.skill(member.tally.right, member.tally.decisions),
    )
    leaders, best = (
        [each.name for each in places if each.rank == 1] for places in (by_result, by_skill)
    )
    match = None if has_bets or not game.match.is_over else game.match
    return Standings(
        text.ending(leaders, match), by_result, by_skill, text.remark(leaders, best, len(members))
    )


def _ranked(
    members: Sequence[Member],
    merit: Callable[[Member], Decimal],
    words: Callable[[Member], tuple[str, str]],
) -> list[Place]:
    return [
        Place(
            1 + sum(merit(other) > merit(member) for other in members), member.name, *words(member)
        )
        for member in sorted(members, key=merit, reverse=True)
    ]
