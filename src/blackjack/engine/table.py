"""What anyone at the table can see."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal, localcontext
from typing import Any, NoReturn

from blackjack.engine.hands import Hand, PlayerHand
from blackjack.engine.money import EXACT, ZERO
from blackjack.engine.moves import Action
from blackjack.engine.payouts import insurance_net
from blackjack.engine.plain_data import fields_as_data
from blackjack.engine.rendering import as_html
from blackjack.engine.rules import Rules


class Bankrolls(dict[str, Decimal]):
    """A dict that cannot change, so that a `Table` can be hashed."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Bankrolls, (dict(self),)

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("A table cannot be changed.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


@dataclass(frozen=True, slots=True)
class Table:
    """A frozen view of the table. A settled round stays on it until the next deal."""

    rules: Rules
    bankroll: Decimal
    """What is not staked on the table."""
    hands: tuple[PlayerHand, ...]
    dealer: Hand
    """The dealer's visible cards."""
    hole_card_down: bool
    active: int | None
    """The position in `hands` of the hand to be played."""
    actions: tuple[Action, ...]
    net: Decimal | None
    """The round's net, once it has ended."""
    cards_left: int
    seen: tuple[int, ...]
    """The cards shown since the shuffle: ten counts, ace to ten."""
    player: str | None = None
    """Whose turn it is, in a game that has players."""
    bankrolls: Mapping[str, Decimal] = Bankrolls()
    """Each player's, in seat order. `bankroll` is their sum."""

    def as_dict(self) -> dict[str, Any]:
        """Its fields, ready for JSON."""
        return fields_as_data(self)

    def _repr_html_(self) -> str:
        return as_html(self, hand_titles(self))


def hands_of(table: Table, player: str | None) -> list[PlayerHand]:
    return [hand for hand in table.hands if hand.player == player]


def place_among_own(table: Table, index: int) -> int:
    """Which of its player's hands this is, from 1; or 0 if it is their only one."""
    players = [hand.player for hand in table.hands]
    own = players[index]
    return players[: index + 1].count(own) if players.count(own) > 1 else 0


def hand_titles(table: Table) -> list[str]:
    titles = []
    for index, hand in enumerate(table.hands):
        place = place_among_own(table, index)
        if hand.player is None:
            titles.append(f"Hand {place}" if place else "Player")
        else:
            titles.append(f"{hand.player}, hand {place}" if place else hand.player)
    return titles


def net_of(table: Table, player: str | None) -> Decimal:
    """One player's part of the net of a round that has ended."""
    net = ZERO
    with localcontext(EXACT):
        for hand in hands_of(table, player):
            net += (hand.net or ZERO) + sum(side.net or ZERO for side in hand.side_bets)
            if hand.insurance:
                net += insurance_net(hand.insurance, dealer_natural=table.dealer.is_natural)
    return net


def seen_by(table: Table, player: str) -> Table:
    """The table with this player's own bankroll and net, and with moves only on their turn."""
    if [*table.bankrolls] == [player] and all(hand.player == player for hand in table.hands):
        return table
    return replace(
        table,
        bankroll=table.bankrolls.get(player, ZERO),
        net=None if table.net is None else net_of(table, player),
        actions=table.actions if table.player == player else (),
    )
