"""The tables that a player has written, each under a name."""

from blackjack.storage.sql import insert, reading, update, writing
from blackjack.storage.store import Store

LATEST = ""  # the name of the table that was typed last


def keep(store: Store, profile: int, name: str, rules: str) -> None:
    with writing(store) as db:
        if not update(db, "tables", {"profile": profile, "name": name}, rules=rules):
            insert(db, "tables", profile=profile, name=name, rules=rules)


def kept(store: Store, profile: int) -> dict[str, str]:
    """Each table's rules, by its name."""
    with reading(store) as db:
        rows = db.execute("SELECT name, rules FROM tables WHERE profile = ? ORDER BY 1", [profile])
        return {str(row["name"]): str(row["rules"]) for row in rows}


def forget(store: Store, profile: int, name: str) -> None:
    with writing(store) as db:
        db.execute("DELETE FROM tables WHERE profile = ? AND name = ?", [profile, name])
