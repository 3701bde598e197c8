"""What a drill asks, and what it says of an answer."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from blackjack.counting.tray import Tray
from blackjack.engine.cards import Card
from blackjack.engine.moves import Action
from blackjack.practice.ideas import Idea
from blackjack.practice.schedule import Item

_MOST_TRIES = 50  # a player's own count may never go below zero

Turn = tuple[tuple[Card, ...], ...]  # hands that are shown together; of several, the dealer's first


class Question(NamedTuple):
    text: str
    cards: tuple[Card, ...] = ()
    upcard: Card | None = None
    moves: tuple[Action, ...] = ()
    """The answer is one of these, or with none, a number."""
    flashed: tuple[Card, ...] = ()
    """Cards to show one at a time, before asking."""
    item: Item = ("", "", "")
    figures: tuple[float, ...] = ()
    """The numbers in the text. A question holds all that it takes to judge an answer."""
    turns: tuple[Turn, ...] = ()
    """Cards that the player turns against the clock, before being asked."""
    tray: Tray | None = None


class Feedback(NamedTuple):
    right: bool
    text: str
    recap: str
    """In short, for showing beside the next question."""
    item: Item = ("", "", "")
    values: dict[Action, float] | None = None
    replay: tuple[tuple[Card, str], ...] = ()
    """The flashed cards, each with the count after it."""


class Drill(Protocol):
    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        """About `idea`, if there is one. `last` is what was asked before."""

    def judge(self, question: Question, answer: str) -> Feedback:
        """Raises BlackjackError if `answer` is no answer to the question."""


def about(idea: Idea | None, any_question: Callable[[], Question]) -> Question:
    """A question that the idea covers, if one can be found."""
    questions = (any_question() for _ in range(_MOST_TRIES))
    suited = (each for each in questions if idea is None or idea.covers(each.item))
    return next(suited, None) or any_question()
