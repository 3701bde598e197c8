"""The keys and questions that every front end uses."""

from collections.abc import Iterable
from decimal import Decimal

from blackjack.engine.errors import either
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.table.rulebook import table_title

MOVE_KEYS = {
    Action.HIT: "h",
    Action.STAND: "s",
    Action.DOUBLE: "d",
    Action.SPLIT: "p",
    Action.SURRENDER: "r",
    Action.INSURE: "y",
    Action.DECLINE: "n",
}
_MOVES = {key: move for move, key in MOVE_KEYS.items()} | {
    "yes": Action.INSURE,
    "no": Action.DECLINE,
}

ASK_NAME = "What is your name?"
ASK_AGAIN = "Play again?"
ASK_DEAL = "Ready?"
ASK_TABLE_NAME = "Give this table a name to keep it, or leave this empty."
ASK_REPLACE_TABLE = "Replace it?"
ASK_GUESTS = "Who is playing with you? Put commas between names."
ASK_START_AFRESH = "You have a game saved at this table. Start again from the beginning?"
SITTING_OUT = "A bet of 0 sits a round out."
FINISH_FIRST = "Finish this hand before you change tables."
NOT_BROKE = "New chips are for a player who cannot cover the minimum bet."
DRILL_MOVED_ON = "This drill has gone on in another window."
NO_HINTS = "The scored try has no hints."
NO_CHART = "A counting session is played without the chart."
COACH_STAYS = "Here the coach always speaks after a mistake."
FIRST_HAND, NEXT_HAND = "Start", "Next hand"
FINISH_COURSE = "Finish these hands first."
COURSE_IS_OVER = "These hands are all played."
NO_COACH = "The coach is off. Switch it on for hints."
NO_HAND_TO_HINT = "The coach gives hints while a hand is in play."
NO_COUNT = "The count is kept at casino tables."
ASK_SET_ASIDE = "Set the file aside and start afresh?"
ASK_DROP_HAND = "Drop that one hand, and take its bets back?"
ASK_RETRY = "Try again?"
ASK_UNSAVED = "Play without saving?"
RESUMING = "You left a hand unfinished. It comes first."
TRIAL = "This game is a trial: nothing is saved."
OWN_RULES = "Or write your own rules, such as: 2 decks, late surrender, 10-200"
THANKS = "Thank you for playing!"

COACH_NEWS = {
    "off": "The coach is off.",
    "hint": "The coach gives a hint when you ask.",
    "review": "The coach gives a hint when you ask, and speaks after a mistake.",
}


def greeting(name: str, *, again: bool) -> str:
    return f"Welcome back, {name}!" if again else f"Welcome, {name}!"


def ask_bet(name: str | None, limits: tuple[Decimal, Decimal]) -> str:
    whose = f"{name}'s" if name else "Your"
    return f"{whose} bet ({money(limits[0])} to {money(limits[1])})"


def ask_chips(name: str | None, amount: Decimal) -> str:
    return f"{name or 'You'} cannot cover the minimum bet. Take {money(amount)} in new chips?"


def too_high(least: Decimal, bankroll: Decimal) -> str:
    return (
        f"That table's minimum bet is {money(least)}, and your bankroll is {money(bankroll)}. "
        "Choose a table with lower limits."
    )


def waiting_for(names: Iterable[str]) -> str:
    return f"Waiting for {either(names, 'and')}."


def turn_of(name: str | None) -> str:
    return f"{name}'s turn" if name else ""


def on_to(rules: Rules) -> str:
    return f"On to {table_title(rules)}:"


def go_on_with(standing: str) -> str:
    return f"Go on with your drill ({standing.lower()})"


def others(count: int) -> str:
    return f"Computer players: {count or 'none'}"


def ask_others(most: int) -> str:
    return f"How many computer players (0 to {most})?"


def seated(names: Iterable[str], you: str | None) -> str:
    return f"At the table: {either(['you' if name == you else name for name in names], 'and')}."


def with_keys(question: str, moves: tuple[Action, ...]) -> str:
    keys = "/".join(MOVE_KEYS[move] for move in moves)
    return f"{question} ({keys})" if keys else question


def read_move(text: str) -> str:
    """The move that a key or word means. Anything else is left for the game to refuse."""
    word = text.strip().lower()
    return _MOVES.get(word, word)


def means_the_most(bet: str) -> bool:
    return "".join(bet.lower().replace("-", " ").split()) in ("max", "maximum", "all", "allin")


def which_keys(moves: tuple[Action, ...]) -> str:
    """For a player who has pressed Enter alone."""
    names = {Action.INSURE: "insure", Action.DECLINE: "say no"}
    return f"Use {either(f'{MOVE_KEYS[move]} to {names.get(move, move)}' for move in moves)}."
