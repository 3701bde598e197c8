"""How a room's game came out: by chips, and beside that by skill."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from blackjack.rooms import words as text
from blackjack.rooms.game import RoomGame
from blackjack.rooms.roster import Member
from blackjack.table.game_in_play import stack_for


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
    if not has_bets:  # they can take the match, so they have a place
        members += [Member(0, name) for name in game.computers]

    def gain(member: Member) -> Decimal:
        given = stack_for(game.engine.rules) * (1 + top_ups.get(member.name, 0))
        return game.chips_of(member) - given if has_bets else Decimal(wins.get(member.name, 0))

    def luck(member: Member) -> float:
        return float(gain(member)) - member.tally.par

    def result(member: Member) -> tuple[str, str]:
        if not has_bets:
            return text.wins(wins.get(member.name, 0)), ""
        return text.gain(gain(member)), text.chips_note(luck(member), top_ups.get(member.name, 0))

    by_result = _ranked(members, gain, result)
    by_skill = _ranked(
        [member for member in members if member.tally.decisions],
        lambda member: Decimal(member.tally.right) / member.tally.decisions,
        lambda member: text.skill(member.tally.right, member.tally.decisions),
    )
    leaders, best = (
        [each.name for each in places if each.rank == 1] for places in (by_result, by_skill)
    )
    fortunes = {member.name: luck(member) for member in members}
    ordinary = max([0, *(fortunes[name] for name in best)])
    graded = {place.name for place in by_skill} - {*best}
    lucky = [name for name in leaders if name in graded and fortunes[name] > ordinary]
    remark = text.remark(best, lucky, also_won=best == leaders) if len(by_skill) > 1 else ""
    match = None if has_bets or not game.match.is_over else game.match
    return Standings(text.ending(leaders, match), by_result, by_skill, remark)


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
