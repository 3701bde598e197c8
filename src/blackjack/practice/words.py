"""What practice says: its menu, its steps and its summaries."""

from collections.abc import Sequence

from blackjack.engine.errors import either
from blackjack.engine.rules import Rules
from blackjack.screens.lines import Line
from blackjack.table.rulebook import OWN_TABLE, table_title

WHICH_BETS = "Your bets, as count:units, such as 1:1,2:4,3:2x6? Leave it empty for your usual ones."
COUNTING = "Counting cards"
AGAIN, NEXT = "again", "next step"
_MOST_NAMED = 3


def ideas_learned(learned: int, ideas: int, name: str = "ideas") -> str:
    return f"{learned} of {ideas} {name} learned"


def idea(name: str) -> str:
    return name[0].upper() + name[1:]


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
