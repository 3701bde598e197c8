"""What is kept of a player."""

import time
from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple

from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.storage import games
from blackjack.storage.errors import UNREADABLE, DamagedGameError
from blackjack.storage.sql import (
    cents,
    from_cents,
    insert_with_id,
    reading,
    update,
    writing,
)
from blackjack.storage.store import Store

STAKE = Decimal(1000)
COACH_MODES = ("off", "hint", "review")
_EMPTIED_BY_RESET = (
    "rounds decisions practice drills results tables summaries counting_setups counting_shoes"
).split()


class Profile(NamedTuple):
    id: int
    name: str
    bankroll: Decimal = STAKE
    fresh_stakes: int = 0
    rounds: int = 0
    casino_table: str | None = None
    coach: str | None = None
    """None leaves it to the table."""
    animations: bool = True

    @property
    def casino_rules(self) -> Rules:
        """The table with bets that the player last sat at, if this release knows its rules."""
        with suppress(BlackjackError):
            return Rules.parse(self.casino_table or "vegas")
        return Rules.parse("vegas")


def find(store: Store, key: str) -> Profile | None:
    with reading(store) as db:
        row = db.execute(
            "SELECT id, name, bankroll, fresh_stakes, rounds, casino_table, coach, animations"
            " FROM profiles WHERE key = ?",
            [key],
        ).fetchone()
    if row is None:
        return None
    try:
        return Profile(
            id=row["id"],
            name=row["name"],
            bankroll=from_cents(int(row["bankroll"])),
            fresh_stakes=int(row["fresh_stakes"]),
            rounds=int(row["rounds"]),
            casino_table=row["casino_table"],
            coach=row["coach"] if row["coach"] in COACH_MODES else None,
            animations=bool(row["animations"]),
        )
    except UNREADABLE as error:
        raise DamagedGameError(row["name"], games.Slot(row["id"])) from error


def names(store: Store, limit: int = 20) -> list[str]:
    """The latest players, the very latest first."""
    with reading(store) as db:
        rows = db.execute("SELECT name FROM profiles ORDER BY seen_at DESC LIMIT ?", [limit])
        return [row["name"] for row in rows]


def enter(store: Store, key: str, name: str) -> None:
    """Note that a player has arrived, making their profile if they are new."""
    with writing(store) as db:
        if not update(db, "profiles", {"key": key}, seen_at=time.time()):
            number = insert_with_id(
                db, "profiles", key=key, name=name, **_progress(Profile(0, name))
            )
            games.create(store, games.Slot(number))


def save_progress(store: Store, profile: Profile) -> None:
    _change(store, profile.id, **_progress(profile))


def save_preferences(store: Store, profile: Profile) -> None:
    _change(store, profile.id, coach=profile.coach, animations=int(profile.animations))


def rename(store: Store, profile: Profile, name: str) -> None:
    _change(store, profile.id, name=name)


def move(store: Store, profile: Profile, key: str, name: str) -> None:
    """Rename one that is opened by its name."""
    _change(store, profile.id, key=key, name=name)


def reset(store: Store, profile: Profile) -> None:
    with writing(store) as db:
        save_progress(store, Profile(profile.id, profile.name))
        games.forget_all(store, profile.id)
        for table in _EMPTIED_BY_RESET:
            db.execute(f"DELETE FROM {table} WHERE profile = ?", [profile.id])


def drop_hand(store: Store, damage: DamagedGameError) -> None:
    """Go back to the end of the last finished round. The history says how things stood."""
    owner = damage.slot.owner
    with writing(store) as db:
        games.clear(store, damage.slot, keep_details=damage.details_are_sound)
        if damage.slot != games.Slot(owner):
            return
        rounds, net = db.execute(
            "SELECT coalesce(max(number), 0), coalesce(sum((net + side_net) * for_money), 0)"
            " FROM rounds WHERE profile = ?",
            [owner],
        ).fetchone()
        (stakes,) = db.execute("SELECT fresh_stakes FROM profiles WHERE id = ?", [owner]).fetchone()
        stakes = stakes if isinstance(stakes, int) else 0
        bankroll = cents(STAKE) * (1 + stakes) + int(net)
        _change(store, owner, bankroll=bankroll, fresh_stakes=stakes, rounds=rounds)
        db.execute("DELETE FROM decisions WHERE profile = ? AND round > ?", [owner, rounds])


def _change(store: Store, profile_id: int, **values: Any) -> None:
    with writing(store) as db:
        update(db, "profiles", {"id": profile_id}, **values)


def _progress(profile: Profile) -> dict[str, Any]:
    return {
        "seen_at": time.time(),
        "bankroll": cents(profile.bankroll),
        "fresh_stakes": profile.fresh_stakes,
        "rounds": profile.rounds,
        "casino_table": profile.casino_table,
    }
