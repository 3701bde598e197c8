"""All that is kept of one visitor: reading it out, erasing it, and when they last came.

SQLite gives a new profile the highest id plus one, and rooms know their members by id. So an erased
profile's row stays, blank, while it has the highest id or a room of its making is open.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from blackjack.storage.games import ROOM
from blackjack.storage.sql import reading, update, writing
from blackjack.storage.store import Store

ROWS_AT_ONCE = 500
_AN_HOUR = 3600
# A range, unlike LIKE, uses the index on keys: ";" follows ":".
_IS_ERASED = "key > 'erased:' AND key < 'erased;'"
_IS_IDLE = (
    "key LIKE 'visitor:%' AND seen_at < ?"
    # Earlier releases noted a visit only when the profile changed.
    " AND NOT EXISTS (SELECT 1 FROM games WHERE owner = profiles.id"
    f" AND kind != '{ROOM}' AND played_at >= ?)"
    " AND NOT EXISTS (SELECT 1 FROM practice WHERE profile = profiles.id AND at >= ?)"
)


class OwnRows(NamedTuple):
    table: str
    order: str
    """The columns that tell one of a profile's rows from another."""
    others: str
    whose: str = "profile = ?"


# A game's `saved` and a drill's `state` are left out, as they hold cards yet to be seen.
PARTS = (
    OwnRows("tables", "name", "rules"),
    OwnRows("results", "kind name", "score"),
    OwnRows("games", "kind name", "played_at details", f"owner = ? AND kind != '{ROOM}'"),
    OwnRows("counting_setups", "name", "used_at setup"),
    OwnRows("counting_shoes", "name shoe", "at peeks figures"),
    OwnRows("summaries", "name", "up_to figures checksum"),
    OwnRows("drills", "id", "answered"),
    OwnRows("practice", "drill id", "at after_round row upcard code correct"),
    OwnRows(
        "rounds",
        "number",
        "at for_money bet net bankroll naturals match_result expected mistakes rules dealer"
        " hands moves side_bet side_net side_expected",
    ),
    OwnRows(
        "decisions",
        "round number",
        "for_money row upcard mistake cost stake cards move chart_move move_values",
    ),
)
PROFILE = OwnRows(
    "profiles",
    "name",
    "seen_at bankroll fresh_stakes rounds casino_table coach animations",
    "id = ?",
)


def page(
    store: Store, profile: int, part: OwnRows, after: dict[str, Any] | None = None
) -> list[dict[str, Any]]:
    """Some of a profile's rows: the first, or those after one that was given before."""
    names, order = f"{part.order} {part.others}", _listed(part.order)
    place = [after[name] for name in part.order.split()] if after else []
    later = f"AND ({order}) > ({_marks(place)})" if after else ""
    with reading(store) as db:
        rows = db.execute(
            f"SELECT {_listed(names)} FROM {part.table} WHERE {part.whose} {later}"
            f" ORDER BY {order} LIMIT ?",
            [profile, *place, ROWS_AT_ONCE],
        )
        return [dict(zip(names.split(), row, strict=True)) for row in rows]


def rooms_of(store: Store, profile: int) -> list[str]:
    """The codes of the open rooms whose roster has this profile."""
    with reading(store) as db:
        rows = db.execute(
            "SELECT code FROM rooms WHERE (SELECT details FROM games WHERE id = game) LIKE ?",
            [f'%{{"profile": {profile},%'],
        )
        return [row["code"] for row in rows]


def note_visits(store: Store, profiles: Sequence[int], now: float) -> None:
    """To the nearest hour, so that few rows are written."""
    for start in range(0, len(profiles), ROWS_AT_ONCE):
        some = profiles[start : start + ROWS_AT_ONCE]
        with writing(store) as db:
            db.execute(
                f"UPDATE profiles SET seen_at = ? WHERE seen_at < ? AND id IN ({_marks(some)})"
                " AND key LIKE 'visitor:%'",
                [now, now - _AN_HOUR, *some],
            )


def idle(store: Store, since: float) -> list[int]:
    """Some of the visitors who have not come since then."""
    with reading(store) as db:
        query = f"SELECT id FROM profiles WHERE {_IS_IDLE} LIMIT ?"
        return [row["id"] for row in db.execute(query, [since, since, since, ROWS_AT_ONCE])]


def erase_if_idle(store: Store, profile: int, since: float) -> bool:
    with writing(store) as db:
        query = f"SELECT 1 FROM profiles WHERE id = ? AND {_IS_IDLE}"
        if is_idle := bool(db.execute(query, [profile, since, since, since]).fetchone()):
            erase(store, profile)
    return is_idle


def erase(store: Store, profile: int) -> None:
    """Nothing opens the profile after this. Of a long history, `sweep` deletes the rest."""
    blank = dict.fromkeys(("seen_at", "bankroll", "fresh_stakes", "rounds", "animations"), 0)
    unset = dict.fromkeys(("casino_table", "coach"))
    with writing(store) as db:
        update(db, "profiles", {"id": profile}, key=f"erased:{profile}", name="", **blank, **unset)
        sweep(store, profile)


def erased(store: Store) -> list[int]:
    with reading(store) as db:
        return [row["id"] for row in db.execute(f"SELECT id FROM profiles WHERE {_IS_ERASED}")]


def is_erased(store: Store, profile: int) -> bool:
    with reading(store) as db:
        query = f"SELECT 1 FROM profiles WHERE id = ? AND NOT ({_IS_ERASED})"
        return not db.execute(query, [profile]).fetchone()


def sweep(store: Store, profile: int) -> bool:
    """Delete a few of an erased profile's rows, as others wait. Returns whether any may be left."""
    with writing(store) as db:
        db.execute(
            "DELETE FROM game_rounds WHERE game IN"
            " (SELECT id FROM games WHERE owner = ? AND kind != ?)",
            [profile, ROOM],
        )
        deleted = [
            db.execute(
                f"DELETE FROM {table} WHERE {whose} AND ({_listed(order)}) IN"
                f" (SELECT {_listed(order)} FROM {table} WHERE {whose} LIMIT ?)",
                [profile, profile, ROWS_AT_ONCE],
            ).rowcount
            for table, order, _, whose in PARTS
        ]
        if ROWS_AT_ONCE in deleted:
            return True
        db.execute(
            f"DELETE FROM profiles WHERE id = ? AND {_IS_ERASED}"
            " AND id < (SELECT max(id) FROM profiles)"
            " AND NOT EXISTS (SELECT 1 FROM games WHERE owner = ?)",
            [profile, profile],
        )
    return False


def _listed(names: str) -> str:
    return ", ".join(f'"{name}"' for name in names.split())


def _marks(values: Sequence[Any]) -> str:
    return ", ".join("?" * len(values))
