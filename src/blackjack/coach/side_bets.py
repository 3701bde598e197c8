"""What side bets are expected to cost."""

from blackjack.engine.rules import Rules
from blackjack.engine.table import Table, hands_of


def side_bet_returns(rules: Rules) -> dict[str, float]:
    """By word, for each unit staked from a full shoe."""
    if not rules.side_bets:
        return {}  # and the analysis, which is slow to import, is left alone
    from blackjack.analysis.side_bet_odds import side_bet_return

    return {bet.word: side_bet_return(bet, rules.packs, rules.pack) for bet in rules.side_bets}


def side_bets_expected(table: Table, player: str) -> float:
    """The average net of the side bets that this player has on the table."""
    returns = side_bet_returns(table.rules)
    placed = (side for hand in hands_of(table, player) for side in hand.side_bets)
    return sum(float(side.stake) * returns[side.bet] for side in placed)
