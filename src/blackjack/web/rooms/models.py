"""The API's shapes for rooms."""

from decimal import Decimal

from pydantic import BaseModel, Field

from blackjack.rooms.roster import USUAL_SECONDS
from blackjack.table.felt_view import LimitsView, MatchView, SeatView, TableView
from blackjack.web.models import MoveView, PlaceView, ShortText


class Preset(BaseModel):
    name: str
    rules: str
    blurb: str
    title: str


class RoomChoices(BaseModel):
    tables: list[Preset]
    most_others: int


class BetView(BaseModel):
    amounts: list[Decimal] = Field(description="One for each box; none if the text is no bet.")
    side: dict[str, Decimal] = Field(description="Its side bets, by word.")
    problem: str = Field(description="Why the table would not take it, if it would not.")


class RulesSection(BaseModel):
    heading: str
    text: str


class NewRoom(BaseModel):
    rules: ShortText
    rounds: int | None = Field(None, description="If not given, 20; or without bets, first to ten.")
    seconds: int = Field(USUAL_SECONDS, description="For each bet or move.")
    others: int = Field(0, description="Computer players. They give up their seats to people.")
    hints: bool = True


class RoomRevision(BaseModel):
    revision: ShortText | None = Field(
        None, description="Of the room that was in view. If play has moved on, it is refused."
    )


class RoomBet(RoomRevision):
    bet: ShortText = Field("", description='As typed. "0" sits out; without bets, empty is ready.')


class Removal(BaseModel):
    name: ShortText


class Reacting(BaseModel):
    text: ShortText = Field(description="One of the room's `reactions_on_offer`.")


class RoomPlayer(BaseModel):
    name: str
    chips: Decimal
    is_you: bool
    is_host: bool
    is_computer: bool
    is_awaited: bool = Field(description="It is their move, or they have yet to bet.")
    note: str = Field(description='Such as "ready", "bets 10" or "away".')


class ReactionView(BaseModel):
    number: int
    name: str
    text: str


class Rank(BaseModel):
    rank: int
    name: str
    result: str
    note: str


class StandingsView(BaseModel):
    title: str
    by_result: list[Rank]
    by_skill: list[Rank]
    remark: str


class RoomView(PlaceView):
    table: TableView
    title: str
    subtitle: str
    lettering: str
    limits: LimitsView | None
    match: MatchView | None
    move_labels: dict[str, str]
    other_moves: list[MoveView] = Field(description="Not legal now. Sending one gets the reason.")
    seats: list[SeatView]
    tools: list[str] = Field(description='It has "hint" if hints are allowed.')
    code: str
    link: str
    steps: int = Field(description="The id of the latest step, to follow on from.")
    length: int | None = Field(description="In rounds. Null is first to ten.")
    status: str = Field(description="The asker's: seated, away, arriving, watching or removed.")
    cannot_join: str = Field(description="Why not, for a watcher who cannot.")
    done_for_you: str = Field(description="What the clock last did, until the asker next acts.")
    may_change_bet: bool = Field(description="They have bet, and the cards are yet to come.")
    players: list[RoomPlayer]
    seconds: int
    seconds_left: float | None
    reactions: list[ReactionView] = Field(description="The latest few.")
    reactions_on_offer: list[str]
    standings: StandingsView | None = Field(description="Once the game is over.")
