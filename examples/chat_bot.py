"""The core of a chat bot. All that it keeps between messages is one piece of text for a channel.

python examples/chat_bot.py     then type lines such as "Ann: join" and "Ann: bet 10"
"""

import json
import sys

from blackjack import BlackjackError, Game, Rules
from blackjack.coach import advise


def reply(saved: str | None, player: str, message: str) -> tuple[str, str]:
    """The text to keep, which holds the shoe and so is secret, and the answer to post."""
    state = json.loads(saved) if saved else {"bets": {}}
    game = Game.load(state["game"]) if saved else Game(Rules.parse("vegas"), players={})
    try:
        answer = obey(game, state["bets"], player, message.lower().split())
    except BlackjackError as refusal:
        answer = str(refusal)
    return json.dumps({"game": game.save(), "bets": state["bets"]}), answer


def obey(game: Game, bets: dict[str, int], player: str, words: list[str]) -> str:
    match words:
        case ["join"]:
            game.join(player, bankroll=100)
            return f"{player} sits down with 100."
        case ["bet", amount] if amount.isdecimal() and len(amount) < 9:
            Game.load(game.save()).deal(bet={player: int(amount)})  # a copy refuses a bad bet now
            bets[player] = int(amount)
            return f"{player} bets {amount}. Say deal when all have bet."
        case ["deal"]:
            game.deal(bet=bets)
            bets.clear()
        case ["hint"]:
            return advise(game.table).text
        case [move]:
            game.play(move, player=player)
        case _:
            return "Say join, bet 10, deal, hint, or a move such as hit."
    table = game.table
    turn = f"\n{table.player}: {' / '.join(table.actions)}?" if table.actions else ""
    return game.render() + turn


if __name__ == "__main__":
    channel = None
    for line in sys.stdin:
        name, _, said = line.partition(":")
        channel, text = reply(channel, name.strip(), said)
        print(text)
