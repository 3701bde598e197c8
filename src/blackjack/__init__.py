"""Blackjack: the cards, the rules and the game."""

from blackjack import events
from blackjack.engine.cards import Card
from blackjack.engine.deck import Deck
from blackjack.engine.errors import BlackjackError
from blackjack.engine.game import Game
from blackjack.engine.hands import Hand, Outcome, PlayerHand
from blackjack.engine.moves import Action
from blackjack.engine.players import Dealer, Player
from blackjack.engine.rules import Rules
from blackjack.engine.table import Table

__version__ = "1.0.0"

__all__ = [
    "Action",
    "BlackjackError",
    "Card",
    "Dealer",
    "Deck",
    "Game",
    "Hand",
    "Outcome",
    "Player",
    "PlayerHand",
    "Rules",
    "Table",
    "events",
]
