"""The tables that a player has made, each kept under a name."""

from collections.abc import Sequence
from contextlib import suppress

from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.play.sitting import Sitting
from blackjack.storage import tables
from blackjack.text.names import LONGEST_NAME, name_key
from blackjack.text.rulebook import table_title

MOST_TABLES = 20


def named_tables(player: Sitting) -> dict[str, Rules]:
    """One with a rule from a later release is left out, and left alone."""
    found = {}
    for name, text in tables.kept(player.store, player.profile.id).items():
        with suppress(BlackjackError):
            found[name] = Rules.parse(text)
    return found


def tables_on_offer(player: Sitting, presets: Sequence[str]) -> dict[Rules, str]:
    """Each table's title: the presets, those with names, and the one that was typed last."""
    offers = {rules: table_title(rules) for rules in map(Rules.parse, presets)}
    for name, rules in sorted(named_tables(player).items(), key=lambda each: not each[0]):
        offers.setdefault(rules, name or table_title(rules))
    return offers


def keep_table(player: Sitting, typed_name: str, rules: Rules) -> None:
    """A table with the same name, or with the same rules, is replaced."""
    name = " ".join(typed_name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise BlackjackError(f"A table's name has 1 to {LONGEST_NAME} ordinary characters.")
    with player.store.as_one():
        for other, its_rules in named_tables(player).items():
            if other and (name_key(other) == name_key(name) or its_rules == rules):
                forget_table(player, other)
        if sum(map(bool, named_tables(player))) >= MOST_TABLES:
            raise BlackjackError(f"You have {MOST_TABLES} tables. Use one of their names again.")
        tables.keep(player.store, player.profile.id, name, str(rules))


def forget_table(player: Sitting, name: str) -> None:
    if name in tables.kept(player.store, player.profile.id):
        tables.forget(player.store, player.profile.id, name)
