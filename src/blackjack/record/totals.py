"""A player's totals."""

from decimal import Decimal
from typing import NamedTuple

from blackjack.engine.money import CENT, ZERO
from blackjack.record import words
from blackjack.record.luck_and_skill import breakdown_of
from blackjack.storage.history import cached_sums, runs
from blackjack.storage.profiles import STAKE, Profile
from blackjack.storage.store import Store


class Totals(NamedTuple):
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
    """What an unfinished round has taken from the bankroll. Zero if damage hides it."""
    fresh_stakes: int
    expected: Decimal
    mistakes: Decimal
    luck: Decimal
    rounds_for_money: int
    """The rounds that `net`, `expected`, `mistakes` and `luck` cover."""
    rounds_for_points: int
    points: Decimal
    """The net of the rounds without bets."""
    side_bets: Decimal
    """All that was staked on them. No figure above includes them, but for the bankroll."""
    side_net: Decimal
    side_expected: Decimal

    @property
    def damaged_rounds(self) -> int:
        """Those that no figure covers."""
        return self.rounds - self.rounds_for_money - self.rounds_for_points

    @property
    def scope(self) -> str:
        """The rounds that the record's amounts cover. Points and money are never added up."""
        rounds = self.rounds_for_money or self.rounds_for_points
        return words.rounds_played(rounds, for_money=self.rounds_for_money > 0)

    def facts(self) -> list[words.Fact]:
        nets = []
        if self.rounds_for_money:
            nets.append(words.net_fact(self.net, self.rounds_for_money, for_money=True))
        if self.rounds_for_points:
            nets.append(words.net_fact(self.points, self.rounds_for_points, for_money=False))
        if self.side_bets:
            nets.append(words.side_bets_fact(self.side_bets, self.side_net, self.side_expected))
        return [
            words.rounds_fact(self.rounds, self.damaged_rounds),
            words.results_fact(self.wins, self.losses, self.pushes),
            words.naturals_fact(self.naturals),
            words.streaks_fact(
                self.longest_winning_streak, self.longest_losing_streak, self.streak
            ),
            words.matches_fact(self.matches_won, self.sweeps, self.matches_lost),
            *nets,
            words.bankroll_fact(self.bankroll, self.in_play),
            words.fresh_stakes_fact(self.fresh_stakes),
        ]


def totals_of(store: Store, profile: Profile) -> Totals:
    money, points = (
        cached_sums.total(
            cached_sums.rounds(store, profile.id, profile.rounds, for_money=for_money)
        )
        for for_money in (True, False)
    )
    winnings, both = breakdown_of(money), money.then(points)
    streaks = runs.streaks(store, profile.id, profile.rounds)
    settled = STAKE * (1 + profile.fresh_stakes) + winnings.net + money.side_net
    return Totals(
        name=profile.name,
        rounds=profile.rounds,
        wins=both.wins,
        losses=both.losses,
        pushes=both.pushes,
        naturals=int(both.naturals),
        longest_winning_streak=streaks.longest_good,
        longest_losing_streak=streaks.longest_bad,
        streak=streaks.latest,
        matches_won=both.matches_won,
        matches_lost=both.matches_lost,
        sweeps=both.sweeps,
        net=winnings.net,
        bankroll=profile.bankroll,
        in_play=settled - profile.bankroll if both.rounds == profile.rounds else ZERO,
        fresh_stakes=profile.fresh_stakes,
        expected=winnings.expected,
        mistakes=winnings.mistakes,
        luck=winnings.luck,
        rounds_for_money=money.rounds,
        rounds_for_points=points.rounds,
        points=points.net,
        side_bets=int(money.side_bet_cents) * CENT,
        side_net=money.side_net,
        side_expected=round(100 * money.side_expected) * CENT,
    )
