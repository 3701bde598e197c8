"""The tables that a player has made, each kept under a name."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.screens.names import LONGEST_NAME, name_key
from blackjack.storage import tables
from blackjack.table.rulebook import table_title
from blackjack.table.session import GameOwner

MOST_TABLES = 20


class TableOffer(NamedTuple):
    title: str
    rules: Rules


class NameTakenError(BlackjackError):
    def __init__(self, name: str) -> None:
        super().__init__(f"You already have a table called {name}, with other rules.")


def named_tables(player: GameOwner) -> dict[str, Rules]:
    """One with a rule from a later release is left out, and left alone."""
    found = {}
    for name, text in tables.kept(player.store, player.profile.id).items():
        with suppress(BlackjackError):
            found[name] = Rules.parse(text)
    return found


def tables_on_offer(player: GameOwner, presets: Sequence[str]) -> list[TableOffer]:
    """The presets, those with names, and the one that was typed last."""
    own = named_tables(player)
    latest = own.pop(tables.LATEST, None)
    offers = [TableOffer(table_title(rules), rules) for rules in map(Rules.parse, presets)]
    offers += [TableOffer(name, rules) for name, rules in own.items()]
    if latest and not any(offer.rules == latest for offer in offers):
        offers.append(offer_of(latest, offers))
    return offers


def offer_of(rules: Rules, offers: Sequence[TableOffer]) -> TableOffer:
    """The first that has these rules, or else a new one."""
    new = TableOffer(table_title(rules), rules)
    return next((offer for offer in offers if offer.rules == rules), new)


def keep_table(player: GameOwner, typed_name: str, rules: Rules, *, replace: bool = False) -> None:
    """Only with `replace` does it take the name of a table that has other rules."""
    name = " ".join(typed_name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise BlackjackError(f"A table's name has 1 to {LONGEST_NAME} ordinary characters.")
    with player.store.as_one():
        for other, its_rules in tables.kept(player.store, player.profile.id).items():
            if other and name_key(other) == name_key(name):
                if its_rules != str(rules) and not replace:
                    raise NameTakenError(other)
                forget_table(player, other)
        if sum(map(bool, named_tables(player))) >= MOST_TABLES:
            raise BlackjackError(f"You have {MOST_TABLES} tables. Use one of their names again.")
        tables.keep(player.store, player.profile.id, name, str(rules))


def forget_table(player: GameOwner, name: str) -> None:
    if name in tables.kept(player.store, player.profile.id):
        tables.forget(player.store, player.profile.id, name)
