"""Stored rounds and decisions, read one by one. Each is checked here, and nowhere later."""

import json
import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.hands import Outcome, SideStake
from blackjack.engine.moves import Action
from blackjack.engine.saves import NewerSaveError, saved_rules
from blackjack.storage.errors import UNREADABLE
from blackjack.storage.integrity import is_cell, sound
from blackjack.storage.sql import Row, from_cents, reading
from blackjack.storage.store import Store

SOUND_ROUND = sound(
    flags="for_money",
    numbers="net bankroll naturals expected mistakes side_bet side_net side_expected",
)
SOUND_DECISION = sound(flags="for_money mistake", numbers="cost")
_ROUNDS = f"SELECT *, CASE WHEN {SOUND_ROUND} THEN 1 ELSE 0 END AS sound FROM rounds"
_DECISIONS = f"SELECT *, CASE WHEN {SOUND_DECISION} THEN 1 ELSE 0 END AS sound FROM decisions"
_SOME_ROUNDS = "WHERE profile = ? AND round BETWEEN ? AND ?"


class Damaged(NamedTuple):
    """Stands for a round or a decision that cannot be read."""

    number: int


class HandAsText(NamedTuple):
    cards: str
    staked: Decimal
    """With its insurance, and without its side bets."""
    outcome: str
    insurance: Decimal
    net: Decimal
    """Without either."""
    side_bets: list[SideStake]


class RoundAsText(NamedTuple):
    """A round for export: its amounts are checked, and its words are passed on as stored."""

    number: int
    at: str
    rules: str
    for_money: bool
    dealer: str
    hands: list[HandAsText]
    moves: str
    bet: Decimal
    net: Decimal
    """With any side bets."""
    bankroll: Decimal


class StoredHand(NamedTuple):
    cards: list[Card]
    stake: Decimal
    insurance: Decimal
    net: Decimal
    is_surrendered: bool
    side_bets: list[SideStake]


class StoredRound(NamedTuple):
    number: int
    at: str
    rules: str
    """They may have a word from a later release."""
    for_money: bool
    dealer: list[Card]
    hands: list[StoredHand]
    bet: Decimal
    net: Decimal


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


def rounds(store: Store, profile_id: int, first: int, last: int) -> list[StoredRound | Damaged]:
    found = rounds_as_text(store, profile_id, first, last)
    return [each if isinstance(each, Damaged) else _round(each) for each in found]


def rounds_as_text(
    store: Store, profile_id: int, first: int, last: int
) -> Iterator[RoundAsText | Damaged]:
    with reading(store) as db:
        query = f"{_ROUNDS} WHERE profile = ? AND number BETWEEN ? AND ? ORDER BY number"
        yield from map(_round_as_text, db.execute(query, [profile_id, first, last]))


def playable_rules(store: Store, profile_id: int, number: int) -> str | None:
    """A round's rules, unless they are damaged or have a word from a later release."""
    with reading(store) as db:
        query = "SELECT rules FROM rounds WHERE profile = ? AND number = ?"
        row = db.execute(query, [profile_id, number]).fetchone()
    try:
        return str(saved_rules(row["rules"])) if row else None
    except UNREADABLE:
        return None


def with_mistakes(store: Store, profile_id: int, last: int, most: int) -> list[int]:
    """The numbers of the latest rounds that had a mistake, from `last` back."""
    with reading(store) as db:
        rows = db.execute(
            "SELECT DISTINCT round FROM decisions WHERE profile = ? AND mistake = 1"
            " AND round <= ? ORDER BY round DESC LIMIT ?",
            [profile_id, last, most],
        )
        return [number for (number,) in rows]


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


def _round_as_text(row: Row) -> RoundAsText | Damaged:
    try:
        _require(row["sound"])
        return RoundAsText(
            number=row["number"],
            at=_text(row["at"]),
            rules=_text(row["rules"]),
            for_money=bool(row["for_money"]),
            dealer=_text(row["dealer"]),
            hands=[_hand_as_text(**hand) for hand in json.loads(row["hands"])],
            moves=_text(row["moves"]),
            bet=_amount(row["bet"]),
            net=_amount(row["net"] + row["side_net"]),
            bankroll=_amount(row["bankroll"]),
        )
    except UNREADABLE:
        return Damaged(row["number"])


def _hand_as_text(
    cards: str,
    stake: int,
    insurance: int,
    outcome: str,
    net: int,
    side: Iterable[tuple[str, int, int]] = (),
    **_: object,
) -> HandAsText:
    staked = _amount(stake + insurance)
    side_bets = [SideStake(_text(word), _amount(bet), _amount(won)) for word, bet, won in side]
    return HandAsText(
        _text(cards), staked, _text(outcome), _amount(insurance), _amount(net), side_bets
    )


def _hand(text: HandAsText) -> StoredHand:
    stake, is_surrendered = text.staked - text.insurance, text.outcome == Outcome.SURRENDER
    return StoredHand(
        _cards(text.cards), stake, text.insurance, text.net, is_surrendered, text.side_bets
    )


def _round(text: RoundAsText) -> StoredRound | Damaged:
    try:
        _require(text.hands)
        datetime.fromisoformat(text.at)
        with suppress(NewerSaveError):
            saved_rules(text.rules)
        dealer, hands = _cards(text.dealer), [_hand(hand) for hand in text.hands]
    except UNREADABLE:
        return Damaged(text.number)
    return StoredRound(
        text.number, text.at, text.rules, text.for_money, dealer, hands, text.bet, text.net
    )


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


def _text(stored: str) -> str:
    _require(isinstance(stored, str))
    return stored


def _cards(text: str) -> list[Card]:
    _require(cards := parse_cards(text))
    return cards


def _amount(stored: int) -> Decimal:
    _require(isinstance(stored, int))
    return from_cents(stored)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("a stored value is damaged")
