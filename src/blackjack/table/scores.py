"""How a game stands: a match's score, or everyone's chips."""

from collections.abc import Mapping

from blackjack.engine.errors import either
from blackjack.engine.match import WINS_NEEDED, Match
from blackjack.engine.money import money
from blackjack.engine.table import Table
from blackjack.screens.lines import Line


def score(match: Match, you: str | None, your_name: str) -> str:
    each = [f"{your_name if name == you else name} {wins}" for name, wins in match.wins.items()]
    return ", ".join([*each, f"dealer {match.dealer}"] if match.is_against_dealer else each)


def scored(match: Match, you: str | None, your_name: str) -> Line:
    standing = f"Score: {score(match, you, your_name)}."
    if not match.is_over:
        return Line(f"{standing} First to {WINS_NEEDED}.")
    return Line(
        f"{standing} {ending(match, you)}", "bad" if you and you not in match.winners else "good"
    )


def ending(match: Match, you: str | None) -> str:
    if len(match.winners) > 1:
        return f"{either(match.winners, 'and')} share the match!"
    if you in match.winners:
        swept = you and match.result_for(you) == "sweep"
        return (
            "A clean sweep! You take the match without one loss."
            if swept
            else "You take the match!"
        )
    if match.winners:
        return f"{match.winners[0]} takes the match{'.' if you else '!'}"
    return "The dealer takes the match."


def chips(table: Table, top_ups: Mapping[str, int] | None = None) -> str:
    def entry(name: str) -> str:
        times = (top_ups or {}).get(name)
        note = f" (new chips {'once' if times == 1 else f'{times} times'})" if times else ""
        return f"{name} {money(table.bankrolls[name])}{note}"

    return f"Chips: {'; '.join(map(entry, table.bankrolls))}."


def standings(table: Table, match: Match) -> dict[str, str]:
    """Each seat's chips, or else its wins."""
    if table.rules.has_bets:
        return {name: money(chips) for name, chips in table.bankrolls.items()}
    return {name: str(match.wins.get(name, 0)) for name in table.bankrolls}
