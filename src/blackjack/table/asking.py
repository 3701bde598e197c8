"""What a player is asked next. It is decided here alone."""

from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Literal, NamedTuple

from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.table import narration, prompts, side_bets
from blackjack.table.game_in_play import GameInPlay

Kind = Literal["move", "bet", "deal", "next", "chips", "wait", "next table", "count", "nothing"]


class Asking(NamedTuple):
    kind: Kind
    """At a table without bets, "deal" stands for "bet". "next" is a course's next hand.
    "count" is a counting session's question, for `TableSession.answer`."""
    text: str
    player: str = ""
    moves: tuple[Action, ...] = ()
    usual_bet: str = ""
    """The last bet if this table would take it now, and else the minimum."""
    about: str = ""
    """It stays the same as long as the same thing is asked of the same hand."""
    usual_side: Mapping[str, Decimal] = {}
    """The side bets to offer again with `usual_bet`."""


def asking_at(game: GameInPlay, you: str | None, new_chips: Decimal) -> Asking:
    """With `you` as None, several people share the screen, and each is asked by name."""
    asking, table = _asking(game, you, new_chips), game.table
    parts = (
        game.round_id,
        asking.kind,
        asking.player,
        table.active,
        len(table.hands),
        Action.INSURE in table.actions,
    )
    return asking._replace(about=" ".join(map(str, parts)))


def _asking(game: GameInPlay, you: str | None, new_chips: Decimal) -> Asking:
    table, player = game.table, game.awaited
    if you and you in game.people and not table.actions and you not in game.details.placed:
        player = you  # on screens of their own, people bet at the same time
    if you and you != player:
        names = [player] if table.actions else game.yet_to_bet or [player]
        return Asking("wait", prompts.waiting_for(names), player)
    if table.actions:
        return Asking("move", narration.question(table, you), player, table.actions)
    limits, name = table.rules.bet_limits, None if you else player
    if limits is None:
        return Asking("deal", prompts.ASK_AGAIN if table.hands else prompts.ASK_DEAL, player)
    if table.bankrolls[player] >= limits[0]:
        usual = _usual_bet(game, player, limits[0])
        side = _usual_side(game, player, usual)
        return Asking("bet", prompts.ask_bet(name, limits), player, (), usual, usual_side=side)
    if new_chips >= limits[0]:
        return Asking("chips", prompts.ask_chips(name, new_chips), player)
    return Asking("nothing", prompts.too_high(limits[0], table.bankrolls[player]), player)


def _usual_bet(game: GameInPlay, player: str, least: Decimal) -> str:
    with suppress(BlackjackError, KeyError):
        last = game.details.last_bets[player]
        return " ".join(map(money, game.checked(player, last)))
    return money(least)


def _usual_side(game: GameInPlay, player: str, bet: str) -> Mapping[str, Decimal]:
    if side := game.details.side_bets.get(player):
        with suppress(BlackjackError):
            game.read_bet(player, side_bets.with_bet(bet, side))
            return side
    return {}
