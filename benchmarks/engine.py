from functools import partial

from benchmarks.timing import show, timed
from blackjack import Game, Rules

ROUNDS = 1000


def play(game: Game) -> None:
    """Hit below 17, reading the table before every move."""
    bet = 10 if game.rules.bet_limits else None
    for _ in range(ROUNDS):
        game.deal(bet=bet)
        while (table := game.table).actions:
            if "decline" in table.actions:
                game.play("decline")
            else:
                game.play("hit" if table.hands[0].total < 17 else "stand")


def main() -> None:
    for table in ("vegas", "classic"):
        game = Game(Rules.parse(table), bankroll=10**9)
        best = min(timed(partial(play, game)) for _ in range(50))
        show(f"rounds a second at {table}", f"{ROUNDS / best:,.0f}", "25,000")
