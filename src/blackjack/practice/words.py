"""What practice says: its menu, its steps and its summaries."""

from collections.abc import Sequence

from blackjack.engine.errors import either
from blackjack.engine.rules import Rules
from blackjack.screens.lines import Line
from blackjack.table.rulebook import OWN_TABLE, table_title

NEXT_STEPS = {
    "classic": "Next step: play the classic game",
    "tour": "Next step: take the tour",
    "hard": "Next step: practise hard hands",
    "soft": "Next step: practise soft hands",
    "pairs": "Next step: practise pairs",
    "running-count": "Next step: learn to keep the running count",
    "countdown": "Next step: count down a deck",
    "decks-left": "Next step: judge the decks left",
    "true-count": "Next step: practise the true count",
    "bets": "Next step: learn the bet for each count",
    "indices": "Next step: learn the index plays",
    "counting": "Next step: play a counting session",
}
TRUE_COUNT = "Divide the running count by the decks unseen, and round down: -0.5 is -1."
BETS = "Give the bet for each count, from memory. A wrong answer shows all your bets again."
WHICH_BETS = "Your bets, as count:units, such as 1:1,2:4,3:2x6? Leave it empty for your usual ones."
STRATEGY, COUNTING = "Playing your hand", "Counting cards"
ABOUT_COUNTING = "From keeping the count to betting and playing by it."
NOT_TIMED = "Only a right answer is timed."
TOO_FAST = "That was too fast to have been counted, so the time is not kept."
WAYS = {"singles": "one card at a time", "pairs": "in pairs", "tables": "a table at a time"}
AGAIN, NEXT = "again", "next step"
_MOST_NAMED = 3


def next_step(step: str, learned: int = 0, ideas: int = 0) -> str:
    so_far = f" ({ideas_learned(learned, ideas)})" if learned else ""
    return f"{NEXT_STEPS[step]}{so_far}."


def ideas_learned(learned: int, ideas: int, name: str = "ideas") -> str:
    return f"{learned} of {ideas} {name} learned"


def idea(name: str) -> str:
    return name[0].upper() + name[1:]


def ticked(ideas: Sequence[tuple[str, bool]]) -> list[str]:
    return [f"[{'x' if is_learned else ' '}] {name}" for name, is_learned in ideas]


def decks_left(tolerance: str) -> str:
    return f"The tray holds the cards played, with a mark for each deck. Be within {tolerance}."


def before_a_countdown(decks: int, way: str, held_back: int, start: str, best: float | None) -> str:
    return (
        f"Count down {_shoe(decks, way)}, starting from {start}. "
        f"The last {held_back} cards are held back, and the clock stops when you answer."
        f"{f' Your best is {_time(best)}.' if best else ''}"
    )


def time_taken(seconds: float, best_before: float | None) -> str:
    if best_before is None or seconds < best_before:
        return f"You took {_time(seconds)}: your best time!"
    return f"You took {_time(seconds)}, and your best is {_time(best_before)}."


def best_countdown(decks: int, way: str, seconds: float) -> str:
    return f"Fastest count of {_shoe(decks, way)}: {_time(seconds)}."


def _shoe(decks: int, way: str) -> str:
    return f"{'a deck' if decks == 1 else f'{decks} decks'}, {WAYS[way]}"


def _time(seconds: float) -> str:
    return f"{seconds:,.1f} seconds"


def at_table(rules: Rules, other: Rules | None) -> str:
    here = f"Table: {table_title(rules)}."
    return f"{here} These hands are played differently at {_other(other)}." if other else here


def elsewhere(other: Rules, move: str) -> str:
    return f"At {_other(other)}, you would {move}."


def _other(rules: Rules) -> str:
    title = table_title(rules)
    return "the other table" if title == OWN_TABLE else f"the other table ({title})"


def score(right: int, answered: int, *, is_good: bool) -> Line:
    return Line(
        f"{right} of {answered} right ({right / answered:.0%}).", "good" if is_good else "plain"
    )


def to_work_on(hands: Sequence[str]) -> Line:
    return Line(f"To work on: {either(_first_few(hands), 'and')}.")


def left_to_learn(left: Sequence[str], ideas: int) -> Line:
    if not left:
        return Line(f"You have learned all {ideas} ideas here.", "good")
    named = "; ".join(_first_few(left))
    return Line(f"{ideas_learned(ideas - len(left), ideas)}. Left: {named}.")


def _first_few(names: Sequence[str]) -> list[str]:
    more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED + 1 else []
    return [*names[:_MOST_NAMED], *more] if more else list(names)
