"""A player's totals."""

from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from blackjack.engine.money import money
from blackjack.stats.luck_and_skill import Parts, parts
from blackjack.storage.profiles import STAKE, Profile
from blackjack.storage.store import Store, from_cents


class Summary(NamedTuple):
    name: str
    rounds: int
    wins: int
    losses: int
    pushes: int
    naturals: int
    longest_winning_streak: int
    longest_losing_streak: int
    streak: int
    """The run in progress: wins if positive, losses if negative. Pushes do not break it."""
    matches_won: int
    matches_lost: int
    sweeps: int
    net: Decimal
    bankroll: Decimal
    in_play: Decimal
    """What an unfinished round has taken from the bankroll."""
    fresh_stakes: int
    expected: Decimal
    mistakes: Decimal
    luck: Decimal
    rounds_for_money: int
    """The rounds that `net`, `expected`, `mistakes` and `luck` cover."""
    rounds_for_points: int
    points: Decimal
    """The net of the rounds without bets."""

    @property
    def scope(self) -> str:
        """The rounds that the record's amounts cover. Points and money are never added up."""
        if self.rounds_for_money:
            return f"{_rounds(self.rounds_for_money)} for money"
        return f"{_rounds(self.rounds_for_points)} for points"

    def facts(self) -> list[tuple[str, str]]:
        """Labels and values, for people."""
        sweeps = f", {self.sweeps:,} of them without a loss" * bool(self.sweeps)
        in_play = f", and {money(self.in_play)} in an unfinished round" * bool(self.in_play)
        now = f"; now {abs(self.streak)} {'won' if self.streak > 0 else 'lost'}" * bool(self.streak)
        longest = f"longest {self.longest_winning_streak} won, {self.longest_losing_streak} lost"
        nets = [
            (label, f"{money(net, signed=True)} in {_rounds(rounds)}")
            for label, net, rounds in (
                ("Net in money", self.net, self.rounds_for_money),
                ("Net in points", self.points, self.rounds_for_points),
            )
            if rounds
        ]
        return [
            ("Rounds", f"{self.rounds:,}"),
            ("Results", f"{self.wins:,} won, {self.losses:,} lost, {self.pushes:,} pushed"),
            ("Naturals", f"{self.naturals:,}"),
            ("Streaks", longest + now),
            ("Matches", f"{self.matches_won:,} won{sweeps}; {self.matches_lost:,} lost"),
            *nets,
            ("Bankroll", money(self.bankroll) + in_play),
            ("Fresh stakes", f"{self.fresh_stakes:,}"),
        ]


def _rounds(count: int) -> str:
    return f"{count:,} {'round' if count == 1 else 'rounds'}"


def summarise(store: Store, profile: Profile, winnings: Parts | None = None) -> Summary:
    """Pass `winnings` if they are already added up: that takes a pass over every round."""
    winnings = winnings or parts(store, profile)
    with store.transaction() as db:
        mine = "FROM rounds WHERE profile = ? AND number <= ?"
        chosen = [profile.id, profile.rounds]  # another program may be playing on
        naturals, won, lost, sweeps, points = db.execute(
            "SELECT sum(naturals), sum(match_result IN ('won', 'sweep')),"
            " sum(match_result = 'lost'), sum(match_result = 'sweep'),"
            f" sum(net * NOT for_money) {mine}",
            chosen,
        ).fetchone()
        results = db.execute(f"SELECT net > 0 {mine} AND net != 0 ORDER BY number", chosen)
        runs = [len([*run]) * (1 if win else -1) for win, run in groupby(r[0] for r in results)]
    wins, losses = sum(run for run in runs if run > 0), -sum(run for run in runs if run < 0)
    return Summary(
        name=profile.name,
        rounds=profile.rounds,
        wins=wins,
        losses=losses,
        pushes=profile.rounds - wins - losses,
        naturals=naturals or 0,
        longest_winning_streak=max([0, *runs]),
        longest_losing_streak=-min([0, *runs]),
        streak=runs[-1] if runs else 0,
        matches_won=won or 0,
        matches_lost=lost or 0,
        sweeps=sweeps or 0,
        net=winnings.net,
        bankroll=profile.bankroll,
        in_play=STAKE * (1 + profile.fresh_stakes) + winnings.net - profile.bankroll,
        fresh_stakes=profile.fresh_stakes,
        expected=winnings.expected,
        mistakes=winnings.mistakes,
        luck=winnings.luck,
        rounds_for_money=winnings.rounds,
        rounds_for_points=profile.rounds - winnings.rounds,
        points=from_cents(points or 0),
    )
