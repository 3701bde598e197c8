"""What is asked and said at any table."""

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

ASK_AGAIN = "Play again?"
ASK_DEAL = "Ready?"
SITTING_OUT = "A bet of 0 sits a round out."
FINISH_FIRST = "Finish this hand before you change tables."
NOT_BROKE = "New chips are for a player who cannot cover the minimum bet."
NO_HINTS = "The scored try has no hints."
COACH_STAYS = "Here the coach always speaks after a mistake."
FIRST_HAND, NEXT_HAND = "Start", "Next hand"
FINISH_COURSE = "Finish these hands first."
COURSE_IS_OVER = "These hands are all played."
NO_COACH = "The coach is off. Switch it on for hints."
NO_HAND_TO_HINT = "The coach gives hints while a hand is in play."
NO_COUNT = "The count is kept at casino tables whose decks have their tens."
ASK_SET_ASIDE = "Set the file aside and start afresh?"
ASK_DROP_HAND = "Drop that one hand, and take its bets back?"
ASK_RETRY = "Try again?"
ASK_UNSAVED = "Play without saving?"
RESUMING = "You left a hand unfinished. It comes first."
THE_AIM = "Get nearer to 21 than the dealer, but not over. Hit takes a card, and stand stops."
TRIAL = "This game is a trial: nothing is saved."
YES_OR_NO = "Please answer y or n."
BETTING = "Bet an amount, or max; 10 25 plays two hands. Enter makes the bet on offer."
CHART = "Your hand is down the side, and the dealer's card is along the top."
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
