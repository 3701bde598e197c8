"""The record, for a program."""

from decimal import Decimal
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from blackjack.record.overview import record_of
from blackjack.record.past_rounds import PastRound
from blackjack.record.round_pages import page_of
from blackjack.screens.parts import codes_of
from blackjack.web import views
from blackjack.web.caller import TheCaller, slow
from blackjack.web.models import MoveValue

router = APIRouter(prefix="/record")


class PointView(BaseModel):
    round: int
    actual: float
    expected: float
    played: int = Field(description="How many of the rounds in `scope` had been played by then.")


class NetPart(BaseModel):
    name: str
    amount: Decimal


class Leak(BaseModel):
    text: str
    drill: dict[str, str] = Field(description="The options of `blackjack practice` for it.")


class RecordView(BaseModel):
    rounds: int
    scope: str = Field(description="The rounds that `bankroll`, `parts` and `leaks` cover.")
    bankroll: list[PointView]
    parts: list[NetPart]
    leaks: list[Leak]


class PastMoveView(BaseModel):
    text: str
    values: list[MoveValue]
    is_mistake: bool


class PastRoundView(BaseModel):
    number: int
    at: str
    rules: str
    dealer: list[str]
    hands: list[list[str]]
    description: str
    bet: str
    result: str
    moves: list[PastMoveView]


class RoundsView(BaseModel):
    rounds: list[PastRoundView]
    older: int | None = Field(description="The `before` of the next page, if there is one.")


@router.get("")
@slow
def record(caller: TheCaller) -> RecordView:
    found = record_of(caller.site.store, caller.visitor().profile)
    return RecordView(
        rounds=found.totals.rounds,
        scope=found.totals.scope,
        bankroll=[PointView(**point._asdict()) for point in found.bankroll],
        parts=[NetPart(name=name, amount=amount) for name, amount in found.bars.items()],
        leaks=[Leak(**hand._asdict()) for hand in found.costly_hands],
    )


@router.get("/rounds")
@slow
def rounds(
    caller: TheCaller,
    before: Annotated[int | None, Query(ge=1, le=10**15)] = None,
    mistakes: bool = False,
) -> RoundsView:
    """Ten past rounds, the latest first: those before a round, or only those with a mistake."""
    page = page_of(caller.site.store, caller.visitor().profile, before, only_mistakes=mistakes)
    return RoundsView(rounds=[*map(_past_round, page.rounds)], older=page.older)


def _past_round(past: PastRound) -> PastRoundView:
    return PastRoundView(
        number=past.number,
        at=past.at,
        rules=past.rules,
        dealer=codes_of(past.dealer),
        hands=[*map(codes_of, past.hands)],
        description=past.description,
        bet=past.bet,
        result=past.result,
        moves=[
            PastMoveView(text=text, values=views.move_values(values), is_mistake=is_mistake)
            for text, values, is_mistake, _ in past.moves
        ],
    )
