"""What is said in a room."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from blackjack.engine.errors import either, so_many
from blackjack.engine.money import money
from blackjack.engine.moves import STAND, Action

REACTIONS = ("Good luck!", "Well played!", "Ouch!", "Lucky!", "Your turn!")
THIS_ROOM = "This room"
FULL = "This room is full: seven are playing. You can watch, and join if someone leaves."
REMOVED = "You were removed from this room."
JOIN_FIRST = "Join this room first."
NEXT_ROUND = "You are in from the next round."
EMPTY = "Nobody is at the table."
OVER = "This game is over. Start a rematch to play on."
NOT_OVER = "This game is not over yet."
MOVED_ON = "The hand has moved on. Here is how it stands now."
NO_HINTS = "This room plays without hints."
HINTS_ON_YOUR_TURN = "The coach gives hints on your turn."
ONLY_THE_MAKER = "Only the room's host can remove a player."
SAT_OUT_FOR_YOU = "Your time ran out, so you sat that round out."
BET_MOVED_ON = "That bet was for an earlier round, so it was not placed."
NAMELESS = "A guest"
STATUS_NOTES = {"away": "away", "arriving": "next round", "left": "leaving", "removed": "leaving"}


def no_such_room(idle_hours: int) -> str:
    return (
        "There is no room with that code. Check it, or make a new one: "
        f"a room closes after {idle_hours} hours with no play."
    )


def too_many_rooms(most: int) -> str:
    return f"This server has its {most:,} rooms open. Try again later."


def too_many_watchers(most: int) -> str:
    return f"This room has its {most} watchers. Try again later."


def too_many_streams(most: int) -> str:
    return f"This server is showing rooms on {most:,} screens, which is its limit. Try again soon."


def placed(bets: Sequence[Decimal], *, has_bets: bool) -> str:
    if not bets:
        return "sits out"
    return f"bets {either(map(money, bets), 'and')}" if has_bets else "ready"


def you_placed(bets: Sequence[Decimal], *, has_bets: bool) -> str:
    if not bets:
        return "You sit this round out."
    return f"You bet {either(map(money, bets), 'and')}." if has_bets else "You are ready."


def too_many_joined(most: int) -> str:
    return f"{most} people have joined this room, which is its limit. Make a new one."


def nobody_to_remove(name: str) -> str:
    return f"No other person here is called {name}."


def progress(rounds: int, length: int | None) -> str:
    return f"Round {min(rounds + 1, length)} of {length}" if length else "First to ten"


def moved_for_you(move: Action, hand: str) -> str:
    done = f"you stood on {hand}" if move is STAND else "you took no insurance"
    return f"Your time ran out, so {done}."


def wins(number: int) -> str:
    return so_many(number, "win")


def gain(amount: Decimal) -> str:
    return f"{'up' if amount > 0 else 'down'} {money(abs(amount))}" if amount else "even"


def chips_note(luck: float, top_ups: int) -> str:
    notes = (
        [f"Luck {'gave' if luck > 0 else 'cost'} about {abs(round(luck)):,}."]
        if round(luck)
        else []
    )
    if top_ups:
        notes.append(f"New chips {'once' if top_ups == 1 else f'{top_ups} times'}.")
    return " ".join(notes)


def skill(right: int, decisions: int, helped: int) -> tuple[str, str]:
    hints = f" Another {helped} followed a hint." if helped else ""
    return f"{100 * right // decisions}% right", f"{right} of {decisions} moves.{hints}"


def not_judged(names: Sequence[str], enough: int) -> str:
    who = either(names, "and") if names else ""
    return who and f"Skill is judged on {enough} moves of your own, and {who} made fewer."


def had_help(names: Sequence[str]) -> str:
    return f"{either(names, 'and')} had help from hints." if names else ""


def running_tally(games: int, won: Mapping[str, int]) -> str:
    winners = sorted(filter(won.get, won), key=won.__getitem__, reverse=True)
    each = ", ".join(f"{name} {won[name]}" for name in winners) or "none"
    return f"Games won, of {games} here: {each}." if games > 1 else ""


def ending(leaders: Sequence[str]) -> str:
    if len(leaders) == 1:
        return f"{leaders[0]} finishes on top!"
    return f"{either(leaders, 'and')} finish level!" if leaders else "The game is over."


def remark(best: Sequence[str], lucky: Sequence[str], *, also_won: bool) -> str:
    if lucky:
        return f"{either(best, 'and')} played best, and {either(lucky, 'and')} had the luck."
    return f"{either(best, 'and')} played best{' too' if also_won else ''}."
