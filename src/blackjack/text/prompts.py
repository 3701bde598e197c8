"""The keys and questions that every front end uses."""

from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.storage.profiles import STAKE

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
ASK_FRESH_STAKE = f"You cannot cover the minimum bet. Take a fresh stake of {money(STAKE)}?"
ASK_SET_ASIDE = "Set the file aside and start afresh?"
ASK_DROP_HAND = "Drop that one hand, and take its stakes back?"
ASK_RETRY = "Try again?"
ASK_UNSAVED = "Play without saving?"
RESUMING = "You left a hand unfinished. It comes first."
TRIAL = "This game is a trial: nothing is saved."
OWN_RULES = "Or write your own rules, such as: 2D S17 LS 10-200"
THANKS = "Thank you for playing!"

COACH_NEWS = {
    "off": "The coach is off.",
    "hint": "The coach answers ? with a hint.",
    "review": "The coach answers ? with a hint, and speaks after a mistake.",
}

MENU = {
    "1": "Play the classic game",
    "2": "Read the rules",
    "3": "Sit at a casino table",
    "4": "Practice drills",
    "5": "See your record",
}


def with_keys(question: str, moves: tuple[Action, ...]) -> str:
    keys = "/".join(MOVE_KEYS[move] for move in moves)
    return f"{question} ({keys})" if keys else question


def read_move(text: str) -> str:
    """The move that a key or word means. Anything else is left for the game to refuse."""
    word = text.strip().lower()
    return _MOVES.get(word, word)
