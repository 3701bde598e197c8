"""The shapes that several of the API's routes share."""

from datetime import date
from typing import Annotated, Literal

from fastapi import Query
from pydantic import AfterValidator, BaseModel, Field

from blackjack.engine.errors import quote
from blackjack.engine.moves import Action
from blackjack.web.plain_table import PlainStep, PlainTable

LONGEST_TEXT = 400
_FILE = "index_file"


def _short_but_for_a_file(fields: dict[str, str]) -> dict[str, str]:
    for name, text in fields.items():
        if name != _FILE and len(text) > LONGEST_TEXT:
            raise ValueError(f"{quote(name)} may have {LONGEST_TEXT} characters at most")
    return fields


ShortText = Annotated[str, Field(max_length=LONGEST_TEXT)]
# Only a str with a constraint is checked for being Unicode, which a reply must be.
TypedFields = Annotated[
    dict[ShortText, Annotated[str, Field(min_length=0)]], AfterValidator(_short_but_for_a_file)
]
InQuery = Annotated[str, Query(max_length=LONGEST_TEXT)]
GameName = Annotated[str, Query(max_length=100, description="The state's `game`.")]
Today = Annotated[date | None, Query(description="By the player's own calendar.")]
CoachMode = Literal["off", "hint", "review"]


class Problem(BaseModel):
    detail: str
    offer: str = Field("", description="To accept it, name the player with `drop_damaged_hand`.")


class Command(BaseModel):
    revision: ShortText = Field(description="From the state, so that it goes to the hand on show.")


class Moving(Command):
    move: Action


class MoveView(BaseModel):
    move: Action
    key: str


class AskingView(BaseModel):
    kind: str = Field(
        description="move, bet, deal, next, chips, wait, next table, count or nothing."
    )
    text: str
    usual_bet: str
    usual_side: dict[str, str] = Field(description="The side bets that went with it, by word.")
    about: str = Field(description="It changes when the hand or the question does.")


class PlaceView(BaseModel):
    """Any table, as one player sees it. Amounts of money are decimal strings."""

    player: str = Field(description="An id, for the Blackjack-Player header.")
    name: str
    revision: str
    rounds: int
    rules: str
    moves: list[MoveView]
    asking: AskingView


class State(PlaceView):
    table: PlainTable
    game: str = Field(description="For the `game` parameter. It is empty at the usual table.")


class Update(BaseModel):
    steps: list[PlainStep]
    state: State


class MoveValue(BaseModel):
    move: Action
    value: float
    label: str


class AdviceView(BaseModel):
    move: Action
    text: str
    values: list[MoveValue]
    figures: str
