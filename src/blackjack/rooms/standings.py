"""How a room's game came out: by chips, and beside that by skill."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from blackjack.engine.match import Match
from blackjack.rooms import words as text
from blackjack.rooms.game import RoomGame
from blackjack.rooms.roster import Finish
from blackjack.table import scores

_FEWEST_MOVES = 5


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
    """Of a game that is over, and of those who played in it."""
    played, has_bets = game.roster.result or [], game.engine.rules.has_bets

    def luck(each: Finish) -> float:
        return float(each.gain) - each.tally.par

    def result(each: Finish) -> tuple[str, str]:
        notes = [text.chips_note(luck(each), each.top_ups)] if has_bets else []
        if 0 < each.tally.rounds < game.roster.rounds:
            notes.append(f"Played {each.tally.rounds} of {game.roster.rounds} rounds.")
        outcome = text.gain(Decimal(each.gain)) if has_bets else text.wins(int(each.gain))
        return outcome, " ".join(filter(None, notes))

    # A few lucky guesses must not beat a whole game with one slip.
    enough = max(_FEWEST_MOVES, game.roster.rounds // 2)
    by_result = _ranked(played, lambda each: Decimal(each.gain), result)
    by_skill = _ranked(
        [each for each in played if each.tally.decisions >= enough],
        lambda each: Decimal(each.tally.right) / each.tally.decisions,
        lambda each: text.skill(each.tally.right, each.tally.decisions, each.tally.helped),
    )
    leaders, best = (
        [each.name for each in ranks if each.rank == 1] for ranks in (by_result, by_skill)
    )
    fortunes = {each.name: luck(each) for each in played}
    ordinary = max([0, *(fortunes[name] for name in best)])
    graded = {place.name for place in by_skill}
    lucky = [name for name in leaders if name in graded - {*best} and fortunes[name] > ordinary]
    remarks = [
        text.remark(best, lucky, also_won=best == leaders) if len(by_skill) > 1 else "",
        text.not_judged(
            [e.name for e in played if e.tally.has_played and e.name not in graded], enough
        ),
        text.had_help([e.name for e in played if e.tally.helped]),
        text.running_tally(game.roster.games, {m.name: m.games_won for m in game.roster.members}),
    ]
    return Standings(
        _title(game, by_result, leaders), by_result, by_skill, " ".join(filter(None, remarks))
    )


def _title(game: RoomGame, places: list[Place], leaders: list[str]) -> str:
    if not game.engine.rules.has_bets:
        wins = {each.name: int(each.gain) for each in game.roster.result or ()}
        if (match := Match(wins, game.match.dealer)).is_over:
            return scores.ending(match, None)
    if len(places) == 1:
        return f"The game is over. {places[0].name} played alone: {places[0].result}."
    return text.ending(leaders)


def _ranked(
    played: Sequence[Finish],
    merit: Callable[[Finish], Decimal],
    words: Callable[[Finish], tuple[str, str]],
) -> list[Place]:
    return [
        Place(1 + sum(merit(other) > merit(each) for other in played), each.name, *words(each))
        for each in sorted(played, key=merit, reverse=True)
    ]
