"""Stored rounds, move by move, with the coach's figures as they were at the time."""

import json
import sqlite3
from typing import NamedTuple

from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.hands import Hand
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store, from_cents


class PastMove(NamedTuple):
    text: str
    values: dict[Action, float]
    is_mistake: bool


class PastRound(NamedTuple):
    number: int
    at: str
    rules: str
    dealer: list[Card]
    hands: list[list[Card]]
    result: str
    moves: list[PastMove]


def past_rounds(store: Store, profile: Profile, first: int, last: int) -> list[PastRound]:
    """The rounds with these numbers, the latest first."""
    with store.transaction() as db:
        rounds = db.execute(
            "SELECT * FROM rounds WHERE profile = ? AND number BETWEEN ? AND ?"
            " ORDER BY number DESC",
            [profile.id, min(first, profile.rounds + 1), min(last, profile.rounds)],
        ).fetchall()
        decided = "SELECT * FROM decisions WHERE profile = ? AND round = ? ORDER BY number"
        return [
            _round(row, db.execute(decided, [profile.id, row["number"]]).fetchall())
            for row in rounds
        ]


def _round(row: sqlite3.Row, decisions: list[sqlite3.Row]) -> PastRound:
    net = from_cents(row["net"])
    result = "won" if net > 0 else "lost" if net < 0 else "push"
    return PastRound(
        number=row["number"],
        at=row["at"],
        rules=row["rules"],
        dealer=parse_cards(row["dealer"]),
        hands=[parse_cards(hand["cards"]) for hand in json.loads(row["hands"])],
        result=f"{result} {money(abs(net))}" if net and row["for_money"] else result,
        moves=[_move(decision) for decision in decisions],
    )


def _move(row: sqlite3.Row) -> PastMove:
    cards = parse_cards(row["cards"])
    hand = f"{' '.join(card.index for card in cards)} ({Hand(tuple(cards)).label})"
    values = {Action(move): value for move, value in json.loads(row["move_values"]).items()}
    basis = " The figures are from a fresh shoe." if values else ""
    text = f"{hand}: {row['move']}. {_verdict(row, values)}{basis}"
    return PastMove(text, values, bool(row["mistake"]))


def _verdict(row: sqlite3.Row, values: dict[Action, float]) -> str:
    move, chart_move = row["move"], row["chart_move"]
    if row["mistake"]:
        cost = money(-row["cost"]) if row["cost"] < -0.005 else "under 0.01"
        unit = "" if row["for_money"] else " of a point"
        return f"A mistake that cost {cost}{unit}: better to {chart_move}."
    if move == chart_move:
        return "Right."
    # Only the count panel's move is worth less from a fresh shoe, and yet costs nothing.
    if not row["cost"] and values.get(move, 0) < values.get(chart_move, 0):
        return f"Right for the cards that were left, though the chart says {chart_move}."
    return "Fine for these cards."
