"""The API's shapes for practice and the record."""

from decimal import Decimal

from pydantic import BaseModel, Field

from blackjack.web.models import Grid, Line, Move, MoveValue, NextStep, Words


class DrillRequest(BaseModel):
    """The options of `blackjack practice`, as text. An empty one takes its default."""

    drill: Words = ""
    rules: Words = ""
    only: Words = ""
    against: Words = ""
    length: Words = ""
    count: Words = ""
    pace: Words = ""
    decks: Words = ""
    way: Words = ""
    ramp: Words = ""
    bet: Words = ""
    session: Words = ""


class Sequel(BaseModel):
    drill: int = Field(ge=0, le=10**15)
    again: bool = Field(description="The same drill once more, rather than the next step.")


class Idea(BaseModel):
    name: str
    is_learned: bool


class DrillOffer(BaseModel):
    label: str
    fields: dict[str, str]
    asks: list[str]
    about: str
    standing: str
    ideas: list[Idea]
    group: str = Field(description="The heading that it comes under.")


class DrillSetting(BaseModel):
    question: str
    usual: str
    choices: list[tuple[str, str]] = Field(
        description="Each a value and its label. With none, it takes any text."
    )


class Answer(BaseModel):
    number: int = Field(description="The question's number, so that none is answered twice.")
    answer: Words
    drill: int | None = Field(
        None, ge=0, le=10**15, description="Its id. The latest, if not given."
    )
    run: int | None = Field(None, description="For a countdown, the run that was counted.")


class RunRequest(BaseModel):
    drill: int = Field(ge=0, le=10**15, description="Its id.")
    number: int = Field(description="The question's number.")


class Run(BaseModel):
    run: int
    turns: list[list[list[str]]] = Field(
        description="Each is hands to show together. Of several, the first is the dealer's."
    )
    names: list[str] = Field(description="Each turn's cards, in words.")


class Question(BaseModel):
    number: int
    text: str
    cards: list[str]
    upcard: str | None
    moves: list[Move]
    flashed: list[str]
    flashed_names: list[str]
    pace: float
    before_the_run: str | None = Field(
        description="For a countdown, whose cards come from `/practice/run`."
    )
    tray: tuple[float, int] | None = Field(description="The decks discarded, and those in all.")


class Feedback(BaseModel):
    right: bool
    text: str
    values: list[MoveValue]
    replay: list[tuple[str, str]]
    recap: str = Field(description="In short, for showing beside the next question.")


class Drill(BaseModel):
    id: int
    introduction: str
    standing: str
    question: Question | None
    feedback: Feedback | None
    summary: list[Line]
    next_step: NextStep | None = Field(description="Once the drill is over.")


class PracticeRoom(BaseModel):
    offers: list[DrillOffer]
    questions: dict[str, tuple[str, str]] = Field(description="By field: a prompt and a default.")
    drill: Drill | None
    settings: dict[str, DrillSetting]
    next_step: NextStep


class Point(BaseModel):
    round: int
    actual: float
    expected: float
    played: int = Field(description="How many of the rounds in `scope` had been played by then.")


class Part(BaseModel):
    name: str
    amount: Decimal
    label: str


class PastMove(BaseModel):
    text: str
    values: list[MoveValue]
    is_mistake: bool


class PastRound(BaseModel):
    number: int
    at: str
    rules: str
    dealer: list[str]
    hands: list[list[str]]
    description: str
    result: str
    moves: list[PastMove]
    table: str
    bet: str
    payouts: list[str] = Field(description="What each hand won, and any insurance.")


class RoundsPage(BaseModel):
    title: str
    rounds: list[PastRound]
    older: int | None = Field(description="The `before` of the next page, if there is one.")


class Record(BaseModel):
    rounds: int
    if_empty: str
    next_step: NextStep
    bankroll_title: str
    bankroll: list[Point]
    parts: list[Part]
    luck: str
    accuracy: list[tuple[int, float]]
    upcards: list[str]
    mastery: list[Grid] = Field(description='A cell is a place in `levels`, or "" if not met.')
    levels: list[str]
    leaks: list[NextStep]
    recent: list[PastRound]
    facts: list[tuple[str, str]]
    scope: str = Field(description="The rounds that `bankroll`, `parts` and `leaks` cover.")
    bests: list[str]
    mastery_axes: str
    labels: dict[str, str] = Field(description="The rows and upcards of `mastery`, in words.")
