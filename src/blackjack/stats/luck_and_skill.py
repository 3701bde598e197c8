"""Luck parted from skill: net = expected + mistakes + luck."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from blackjack.engine.cards import parse_cards
from blackjack.engine.hands import Hand
from blackjack.engine.money import money
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store, from_cents
from blackjack.strategy.chart import upcard_name
from blackjack.text.narration import Line

Stretch = tuple[int, int]  # the first and the last of some rounds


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


def stretches(numbers: Iterable[int]) -> list[Stretch]:
    """Round numbers as unbroken runs."""
    runs: list[Stretch] = []
    for number in sorted(numbers):
        first = runs.pop()[0] if runs and runs[-1][1] == number - 1 else number
        runs.append((first, number))
    return runs


def parts(
    store: Store, profile: Profile, *, among: Sequence[Stretch] = (), for_money: bool = True
) -> Parts:
    """Over the rounds with bets, or else those without: all, or those `among` some stretches."""
    with store.transaction() as db:
        rows = [
            db.execute(
                "SELECT count(*), total(net), total(expected), total(mistakes) FROM rounds"
                " WHERE profile = ? AND number BETWEEN ? AND ? AND for_money = ?",
                [profile.id, first, min(last, profile.rounds), for_money],
            ).fetchone()
            for first, last in among or [(1, profile.rounds)]
        ]
    rounds, net, *figures = map(sum, zip(*rows, strict=True))
    return Parts(
        rounds, from_cents(round(net)), *(from_cents(round(100 * each)) for each in figures)
    )


def recap(store: Store, profile: Profile, played: Sequence[Stretch]) -> list[Line]:
    """What to tell a player who leaves. The last round that they played may be unfinished."""
    if not played:
        return []
    lines = []
    for for_money, kind in ((True, "for money"), (False, "for points")):
        if (figures := parts(store, profile, among=played, for_money=for_money)).rounds:
            rounds = f"{figures.rounds:,} round{'s' * (figures.rounds > 1)}"
            lines.append(Line(f"{rounds} {kind}: {figures}."))
    with store.transaction() as db:
        worst = [
            db.execute(
                "SELECT * FROM decisions WHERE profile = ? AND round BETWEEN ? AND ? AND mistake"
                " ORDER BY for_money DESC, cost LIMIT 1",
                [profile.id, *stretch],
            ).fetchone()
            for stretch in played
        ]
    dearest = min(
        filter(None, worst), key=lambda row: (-row["for_money"], row["cost"]), default=None
    )
    if dearest is None:
        return [*lines, Line("You made no mistakes.", "good")] if lines else []
    hand = Hand(tuple(parse_cards(dearest["cards"])))
    text = (
        f"Your dearest mistake: {dearest['move']} with {hand.label} against "
        f"{upcard_name(dearest['upcard'])} cost {money(-dearest['cost'])}"
        f"{'' if dearest['for_money'] else ' of a point'}. Better to {dearest['chart_move']}."
    )
    return [*lines, Line(text, "coach")]
