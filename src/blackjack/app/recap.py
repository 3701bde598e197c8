"""Luck parted from skill: net = expected + mistakes + luck."""

from decimal import Decimal
from typing import NamedTuple

from blackjack.app.narration import Line
from blackjack.app.profile import Profile
from blackjack.app.store import Store, from_cents
from blackjack.engine.cards import parse_cards
from blackjack.engine.hands import Hand
from blackjack.engine.money import money
from blackjack.strategy.chart import upcard_name


class Parts(NamedTuple):
    rounds: int
    net: Decimal
    expected: Decimal
    mistakes: Decimal

    @property
    def luck(self) -> Decimal:
        return self.net - self.expected - self.mistakes

    def __str__(self) -> str:
        net, expected, mistakes, luck = (money(x, signed=True) for x in (*self[1:], self.luck))
        return f"net {net} = expected {expected}, mistakes {mistakes}, luck {luck}"


def parts(store: Store, profile: Profile, *, after: int = 0, for_money: bool = True) -> Parts:
    """Over the rounds numbered above `after`: those with bets, or else those without."""
    with store.transaction() as db:
        rounds, net, *figures = db.execute(
            "SELECT count(*), coalesce(sum(net), 0), total(expected), total(mistakes) FROM rounds"
            " WHERE profile = ? AND number > ? AND number <= ? AND for_money = ?",
            [profile.id, after, profile.rounds, for_money],
        ).fetchone()
    return Parts(rounds, from_cents(net), *(from_cents(round(100 * each)) for each in figures))


def recap(store: Store, profile: Profile, after: int) -> list[Line]:
    """What to tell a player who leaves, having arrived with `after` rounds behind them."""
    lines = []
    for for_money, kind in ((True, "for money"), (False, "for points")):
        if (figures := parts(store, profile, after=after, for_money=for_money)).rounds:
            rounds = f"{figures.rounds:,} round{'s' * (figures.rounds > 1)}"
            lines.append(Line(f"{rounds} {kind}: {figures}."))
    if not lines:
        return []
    with store.transaction() as db:
        dearest = db.execute(
            "SELECT * FROM decisions WHERE profile = ? AND round > ? AND round <= ? AND mistake"
            " ORDER BY for_money DESC, cost LIMIT 1",
            [profile.id, after, profile.rounds],
        ).fetchone()
    if dearest is None:
        return [*lines, Line("You made no mistakes.", "good")]
    hand = Hand(tuple(parse_cards(dearest["cards"])))
    text = (
        f"Your dearest mistake: {dearest['move']} with {hand.label} against "
        f"{upcard_name(dearest['upcard'])} cost {money(-dearest['cost'])}"
        f"{'' if dearest['for_money'] else ' of a point'}. Better to {dearest['chart_move']}."
    )
    return [*lines, Line(text, "coach")]
