"""The shapes of the JSON API. Amounts of money are decimal strings."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from blackjack.engine.moves import Action
from blackjack.screens.lines import Tone

Words = Annotated[str, Field(max_length=400)]
CoachMode = Literal["off", "hint", "review"]


class Problem(BaseModel):
    detail: str
    offer: str = Field(
        "",
        description="To accept it, name the player with `drop_damaged_hand`; or, for a table's "
        "name, send the table again with `replace`.",
    )


class Naming(BaseModel):
    name: Words
    drop_damaged_hand: bool = False
    player: Words = Field(
        "",
        description='In public: "new" for someone else, or the id of one of the lobby\'s `players` '
        "to switch to. Without it, the cookie's player is renamed.",
    )


class Command(BaseModel):
    revision: Words = Field(description="From the state, so that a move goes to the hand on show.")


class Sitting(Command):
    rules: Words
    others: int = Field(0, description="How many computer players sit there too.")
    after_hand: bool = Field(False, description="With a hand in play, ask again once it is over.")


class MovingOn(Command):
    go: bool = Field(description="To the table chosen during the last hand; or else stay.")


class Betting(Command):
    bet: Words = Field("", description='An amount for each box, and any side bets: "10 25 PP=5".')


class Moving(Command):
    move: Action


class Coaching(BaseModel):
    mode: CoachMode
    revision: Words | None = None


class Line(BaseModel):
    text: str
    tone: Tone


class Hand(BaseModel):
    cards: list[str | None] = Field(description='Such as "Th". A card face down is null.')
    label: str
    description: str


class PlayerHand(Hand):
    box: int
    stake: Decimal | None
    stake_label: str
    amount_label: str = Field(description="The part of `stake_label` that is the stake alone.")
    insurance_label: str = Field(description='The rest: "insured 5", and then "insurance -5".')
    side_label: str = Field(description='Its side bets: "side 5", and then "side +125".')
    net: Decimal | None
    result: str
    tone: Tone
    player: str = Field(description="Whose it is. It is empty for the asker's own.")


class Table(BaseModel):
    dealer: Hand
    hands: list[PlayerHand]
    active: int | None
    bankroll: Decimal
    bankroll_label: str
    cards_left: int = Field(description="In a counting session, only to an eighth of a deck.")
    share_dealt: float


class Reading(BaseModel):
    """More than fits beside the table."""

    title: str
    lines: list[Line]
    cards: list[tuple[str, str]] = Field(description="Each card, and the count after it.")


class Step(BaseModel):
    event: str | None = Field(description="The name of the engine's event, such as CardDealt.")
    hand: int | None
    table: Table
    line: Line | None
    cheer: Literal["robot", "sweep"] | None
    celebration: str = Field(description="As `cheer`, or blackjack, big win, side bet or empty.")
    brisk: bool = Field(description="It is about a computer player's hand.")
    reading: Reading | None


class Move(BaseModel):
    move: Action
    key: str


class SideBet(BaseModel):
    word: str = Field(description='For a typed bet, such as "10 PP=5".')
    name: str
    about: str
    pays: dict[str, int] = Field(description="To one, by prize.")
    price: str = Field(description="Its house edge.")
    limits: str


class Limits(BaseModel):
    least: Decimal
    most: Decimal
    boxes: int
    label: str
    side_bets: list[SideBet]


class Match(BaseModel):
    wins: int
    losses: int = Field(description="The dealer's wins; or in company, the best of the others'.")
    needed: int


class Seat(BaseModel):
    name: str = Field(description="It is empty for the asker's own.")
    standing: str = Field(description="Its chips, or else its wins.")


class Asking(BaseModel):
    kind: str = Field(
        description="move, bet, deal, next, chips, wait, next table, count or nothing."
    )
    text: str
    usual_bet: str
    usual_side: dict[str, str] = Field(description="The side bets that went with it, by word.")
    about: str = Field(description="It changes when the hand or the question does.")


class Bet(BaseModel):
    amounts: list[Decimal] = Field(description="One for each box; none if the text is no bet.")
    problem: str = Field(description="Why the table would not take it, if it would not.")


class MenuEntry(BaseModel):
    key: str
    choice: str
    label: str


class Notice(BaseModel):
    """A lesson before the first hand, or an ending after the last."""

    title: str
    lines: list[Line]
    celebration: str = Field(description="robot, sweep, trophy or empty.")
    share: str = Field(description="A line to copy, if there is one.")
    again: str = Field(description="A label for POST /again, if that is on offer.")
    onward: str = Field(description="A label for going on to `onward_game`, if there is one.")
    onward_game: str


class Place(BaseModel):
    """What it takes to draw any table, for one player."""

    player: str = Field(description="An id, for the Blackjack-Player header.")
    name: str
    revision: str
    rounds: int
    rules: str
    title: str
    subtitle: str
    lettering: str
    limits: Limits | None
    match: Match | None
    table: Table
    moves: list[Move]
    other_moves: list[Move] = Field(description="Not legal now. Sending one gets the reason.")
    asking: Asking
    seats: list[Seat]
    tools: list[str] = Field(description="Of hint, coach, count, chart, peek, summary and tray.")
    notice: Notice | None


class State(Place):
    game: str = Field(description="For the `game` parameter. It is empty at the usual table.")
    greeting: str
    briefing: list[Line] = Field(description="What to read on sitting down.")
    casino_rules: str
    table_name: str
    question: str
    last_bets: list[Decimal]
    is_broke: bool
    coach: CoachMode
    next_coach: CoachMode
    decks: int
    pace: float | None = Field(description="Seconds a card, where the player has chosen that.")


class Update(BaseModel):
    steps: list[Step]
    state: State


class Preset(BaseModel):
    name: str
    rules: str
    blurb: str
    title: str


class NextStep(BaseModel):
    text: str
    drill: dict[str, str] | None = Field(description="The fields to start the drill with.")
    choice: str = Field("practice", description="classic, tour, casino or practice.")


class KnownPlayer(BaseModel):
    id: str
    name: str


class Lobby(BaseModel):
    next_step: NextStep | None
    state: State | None
    usual_name: str
    classic: Preset
    tables: list[Preset]
    own_tables: list[Preset] = Field(description="The one typed last has an empty name.")
    players: list[KnownPlayer] = Field(description="Those whom this browser can switch to.")
    public: bool
    menu: list[MenuEntry]
    most_others: int
    saving: bool = Field(description="False if the server plays on in memory alone.")
    trouble: Problem | None = Field(description="Why the cookie's player has no `state`.")


class MoveValue(BaseModel):
    move: Action
    value: float
    label: str


class Advice(BaseModel):
    move: Action
    text: str
    values: list[MoveValue]
    figures: str


class Count(BaseModel):
    running: float
    true: int
    text: str
    values: list[MoveValue]


class Section(BaseModel):
    heading: str
    text: str


class Grid(BaseModel):
    title: str
    rows: dict[str, list[str]]


class Chart(BaseModel):
    rules: str
    upcards: list[str]
    grids: list[Grid]
    legend: dict[str, str]
    current: tuple[str, str] | None
    labels: dict[str, str] = Field(description="Words for the codes of rows and upcards.")
