"""Stored rounds and decisions, read one by one. Each is checked here, and nowhere later."""

import json
import math
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.moves import Action
from blackjack.storage.errors import UNREADABLE, NewerGameError
from blackjack.storage.soundness import is_cell, sound
from blackjack.storage.sql import Row, from_cents, reading
from blackjack.storage.store import Store, stored_rules

SOUND_ROUND = sound(flags="for_money", numbers="net bankroll naturals expected mistakes")
SOUND_DECISION = sound(flags="for_money mistake", numbers="cost")
_ROUNDS = f"SELECT *, CASE WHEN {SOUND_ROUND} THEN 1 ELSE 0 END AS sound FROM rounds"
_DECISIONS = f"SELECT *, CASE WHEN {SOUND_DECISION} THEN 1 ELSE 0 END AS sound FROM decisions"
_SOME_ROUNDS = "WHERE profile = ? AND round BETWEEN ? AND ?"


class Damaged(NamedTuple):
    """Stands for a round or a decision that cannot be read."""

    number: int


class StoredHand(NamedTuple):
    cards: list[Card]
    staked: Decimal
    """With its insurance."""
    outcome: str


class StoredRound(NamedTuple):
    number: int
    at: str
    rules: str
    """They may have a word from a later release."""
    for_money: bool
    dealer: list[Card]
    hands: list[StoredHand]
    moves: list[Action]
    bet: Decimal
    net: Decimal
    bankroll: Decimal


class StoredDecision(NamedTuple):
    for_money: bool
    cards: list[Card]
    upcard: str
    move: Action
    chart_move: Action
    values: dict[Action, float]
    is_mistake: bool
    cost: float
    """Negative, for a move that is worse than the chart's."""


def rounds(store: Store, profile_id: int, first: int, last: int) -> Iterator[StoredRound | Damaged]:
    with reading(store) as db:
        query = f"{_ROUNDS} WHERE profile = ? AND number BETWEEN ? AND ? ORDER BY number"
        yield from map(_round, db.execute(query, [profile_id, first, last]))


def playable_rules(store: Store, profile_id: int, number: int) -> str | None:
    """A round's rules, unless they are damaged or have a word from a later release."""
    with reading(store) as db:
        query = "SELECT rules FROM rounds WHERE profile = ? AND number = ?"
        row = db.execute(query, [profile_id, number]).fetchone()
    try:
        return str(stored_rules(row["rules"])) if row else None
    except (*UNREADABLE, NewerGameError):
        return None


def decisions(store: Store, profile_id: int, number: int) -> list[StoredDecision | Damaged]:
    """Those of one round, in order."""
    with reading(store) as db:
        query = f"{_DECISIONS} WHERE profile = ? AND round = ? ORDER BY number"
        return [_decision(row) for row in db.execute(query, [profile_id, number])]


def costliest_mistake(
    store: Store, profile_id: int, first: int, last: int
) -> StoredDecision | None:
    """In these rounds. Any mistake for money goes before those for points."""
    with reading(store) as db:
        query = f"{_DECISIONS} {_SOME_ROUNDS} AND mistake = 1 ORDER BY for_money DESC, cost"
        found = map(_decision, db.execute(query, [profile_id, first, last]))
        return next((each for each in found if isinstance(each, StoredDecision)), None)


def is_faultless(store: Store, profile_id: int, first: int, last: int) -> bool:
    """Whether these rounds are known to have no mistake. A damaged decision may have been one."""
    with reading(store) as db:
        query = f"SELECT 1 FROM decisions {_SOME_ROUNDS} AND mistake <> 0 LIMIT 1"
        return db.execute(query, [profile_id, first, last]).fetchone() is None


def _round(row: Row) -> StoredRound | Damaged:
    try:
        _require(row["sound"])
        datetime.fromisoformat(row["at"])
        hands = [_hand(**hand) for hand in json.loads(row["hands"])]
        _require(hands)
        return StoredRound(
            number=row["number"],
            at=row["at"],
            rules=_rules(row["rules"]),
            for_money=bool(row["for_money"]),
            dealer=_cards(row["dealer"]),
            hands=hands,
            moves=[Action(move) for move in row["moves"].split()],
            bet=_amount(row["bet"]),
            net=_amount(row["net"]),
            bankroll=_amount(row["bankroll"]),
        )
    except UNREADABLE:
        return Damaged(row["number"])


def _hand(cards: str, stake: int, insurance: int, outcome: str, **_: object) -> StoredHand:
    _require(outcome.isprintable())
    return StoredHand(_cards(cards), _amount(stake + insurance), outcome)


def _decision(row: Row) -> StoredDecision | Damaged:
    try:
        _require(row["sound"] and is_cell(row["row"], row["upcard"]))
        values = {Action(move): value for move, value in json.loads(row["move_values"]).items()}
        _require(all(map(math.isfinite, values.values())))
        return StoredDecision(
            for_money=bool(row["for_money"]),
            cards=_cards(row["cards"]),
            upcard=row["upcard"],
            move=Action(row["move"]),
            chart_move=Action(row["chart_move"]),
            values=values,
            is_mistake=bool(row["mistake"]),
            cost=row["cost"],
        )
    except UNREADABLE:
        return Damaged(row["number"])


@lru_cache(maxsize=64)  # an export meets the same few tables in every round
def _rules(text: str) -> str:
    with suppress(NewerGameError):
        stored_rules(text)
    return text


def _cards(text: str) -> list[Card]:
    _require(cards := parse_cards(text))
    return cards


def _amount(stored: int) -> Decimal:
    _require(isinstance(stored, int))
    return from_cents(stored)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("a stored value is damaged")
