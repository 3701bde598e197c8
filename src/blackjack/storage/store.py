"""Profiles and their rounds, in the database. Money is stored as whole cents."""

import json
import re
import sqlite3
import time
from decimal import Decimal
from pathlib import Path
from typing import Any

from blackjack.engine.cards import codes
from blackjack.engine.errors import BlackjackError
from blackjack.engine.match import Match
from blackjack.engine.money import ZERO
from blackjack.engine.rules import Rules
from blackjack.storage.database import Database
from blackjack.storage.errors import UNREADABLE, DamagedGameError, NewerGameError, StaleError
from blackjack.storage.profiles import STAKE, Decision, FinishedRound, Profile

_HISTORY_TABLES = ("rounds", "decisions", "practice")
# Every release writes at least thirteen words, the number of decks first.
_RULES_IN_FULL = re.compile(r"\d+D( [0-9A-Z][0-9A-Z:+=%./-]*){12,}")


def stored_rules(text: str) -> Rules:
    """Text that is well formed and yet refused has a word from a later release."""
    try:
        return Rules.parse(text)
    except BlackjackError:
        if _RULES_IN_FULL.fullmatch(text):
            raise NewerGameError(f"its table is {text}") from None
        raise


def cents(amount: Decimal) -> int:
    return int(amount * 100)


def from_cents(stored: int) -> Decimal:
    return Decimal(stored).scaleb(-2)


def insert(db: sqlite3.Connection, table: str, **values: Any) -> None:
    marks = ", ".join("?" * len(values))
    db.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})", [*values.values()])


class Store(Database):
    @classmethod
    def unsaved(cls, path: Path | None = None) -> "Store":
        """A store in memory, which starts from whatever can be read at `path`."""
        return cls(copy_of=path)

    def find(self, key: str) -> Profile | None:
        with self.transaction() as db:
            row = db.execute("SELECT * FROM profiles WHERE key = ?", [key]).fetchone()
        try:
            return _profile(row) if row else None
        except UNREADABLE as error:
            raise DamagedGameError(key, row["name"]) from error

    def drop_hand(self, key: str) -> None:
        """Go back to the end of the last finished round. The history says how things stood."""
        with self.transaction(writing=True) as db:
            row = db.execute("SELECT * FROM profiles WHERE key = ?", [key]).fetchone()
            rounds, net = db.execute(
                "SELECT coalesce(max(number), 0), total(net * for_money) FROM rounds"
                " WHERE profile = ?",
                [row["id"]],
            ).fetchone()
            counts = ("revision", "fresh_stakes", "match_wins", "match_losses")
            sound = {name: row[name] if isinstance(row[name], int) else 0 for name in counts}
            sound["revision"] += 1
            sound["bankroll"] = cents(STAKE) * (1 + sound["fresh_stakes"]) + int(net)
            _update(db, "key = ?", [key], **sound, rounds=rounds, last_bets="", seat=None)
            db.execute("DELETE FROM decisions WHERE profile = ? AND round > ?", [row["id"], rounds])

    def names(self, limit: int = 20) -> list[str]:
        """The latest players, the very latest first."""
        with self.transaction() as db:
            rows = db.execute("SELECT name FROM profiles ORDER BY seen_at DESC LIMIT ?", [limit])
            return [row["name"] for row in rows]

    def enter(self, key: str, name: str) -> None:
        """Note that a player has arrived, making their profile if they are new."""
        with self.transaction(writing=True) as db:
            if not _update(db, "key = ?", [key], seen_at=time.time()):
                insert(db, "profiles", key=key, name=name, **_progress(Profile(0, name)))

    def save(
        self,
        profile: Profile,
        decision: Decision | None = None,
        finished: FinishedRound | None = None,
    ) -> None:
        """Commit one action, unless another program has acted since the previous revision."""
        with self.transaction(writing=True) as db:
            unchanged = [profile.id, profile.revision - 1]
            if not _update(db, "id = ? AND revision = ?", unchanged, **_progress(profile)):
                raise StaleError
            if decision:
                _insert_decision(db, profile, decision)
            if finished:
                _insert_round(db, profile, finished)

    def rename(self, profile: Profile, name: str) -> None:
        with self.transaction(writing=True) as db:
            _update(db, "id = ?", [profile.id], name=name)

    def save_preferences(self, profile: Profile) -> None:
        with self.transaction(writing=True) as db:
            _update(db, "id = ?", [profile.id], coach=profile.coach, animations=profile.animations)

    def reset(self, profile: Profile) -> None:
        with self.transaction(writing=True) as db:
            (revision,) = db.execute(
                "SELECT revision FROM profiles WHERE id = ?", [profile.id]
            ).fetchone()
            fresh = Profile(profile.id, profile.name, revision + 1)
            _update(db, "id = ?", [profile.id], **_progress(fresh))
            for table in _HISTORY_TABLES:
                db.execute(f"DELETE FROM {table} WHERE profile = ?", [profile.id])


def _update(db: sqlite3.Connection, where: str, matching: list[Any], **values: Any) -> int:
    columns = ", ".join(f"{name} = ?" for name in values)
    statement = f"UPDATE profiles SET {columns} WHERE {where}"
    return db.execute(statement, [*values.values(), *matching]).rowcount


def _progress(profile: Profile) -> dict[str, Any]:
    return {
        "seen_at": time.time(),
        "revision": profile.revision,
        "bankroll": cents(profile.bankroll),
        "fresh_stakes": profile.fresh_stakes,
        "rounds": profile.rounds,
        "match_wins": profile.match.wins,
        "match_losses": profile.match.losses,
        "last_bets": " ".join(str(cents(bet)) for bet in profile.last_bets),
        "casino_table": profile.casino_table,
        "seat": profile.seat,
    }


def _profile(row: sqlite3.Row) -> Profile:
    return Profile(
        id=row["id"],
        name=row["name"],
        revision=int(row["revision"]),
        bankroll=from_cents(row["bankroll"]),
        fresh_stakes=int(row["fresh_stakes"]),
        rounds=int(row["rounds"]),
        match=Match(int(row["match_wins"]), int(row["match_losses"])),
        last_bets=tuple(from_cents(int(bet)) for bet in row["last_bets"].split()),
        casino_table=row["casino_table"],
        seat=row["seat"],
        coach=row["coach"],
        animations=bool(row["animations"]),
    )


def _insert_decision(db: sqlite3.Connection, profile: Profile, decision: Decision) -> None:
    verdict = decision.verdict
    row, upcard = verdict.spot.cell
    insert(
        db,
        "decisions",
        profile=profile.id,
        round=decision.round,
        number=decision.number,
        for_money=verdict.spot.stake is not None,
        row=row,
        upcard=upcard,
        mistake=verdict.is_mistake,
        cost=verdict.cost,
        stake=cents(verdict.spot.stake or Decimal(1)),
        cards=codes(verdict.spot.cards),
        move=verdict.move,
        chart_move=verdict.chart_move,
        move_values=json.dumps({move: round(value, 6) for move, value in verdict.values.items()}),
    )


def _insert_round(db: sqlite3.Connection, profile: Profile, finished: FinishedRound) -> None:
    table = finished.table
    hands = [
        {
            "box": hand.box,
            "cards": codes(hand.cards),
            "stake": cents(hand.stake),
            "insurance": cents(hand.insurance),
            "outcome": hand.outcome,
            "net": cents(hand.net or ZERO),
        }
        for hand in table.hands
    ]
    (mistakes,) = db.execute(
        "SELECT total(cost) FROM decisions WHERE profile = ? AND round = ?",
        [profile.id, profile.rounds],
    ).fetchone()
    insert(
        db,
        "rounds",
        profile=profile.id,
        number=profile.rounds,
        at=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        for_money=table.rules.bet_limits is not None,
        bet=sum(map(cents, finished.bets)),
        net=cents(table.net or ZERO),
        bankroll=cents(table.bankroll),
        naturals=sum(hand.is_natural for hand in table.hands),
        match_result=finished.match_result,
        expected=finished.expected,
        mistakes=mistakes,
        rules=str(table.rules),
        dealer=codes(table.dealer.cards),
        hands=json.dumps(hands, separators=(",", ":")),
        moves=" ".join(finished.moves),
    )
