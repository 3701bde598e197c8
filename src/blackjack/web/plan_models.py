"""What the page for planning bets asks, and what it is told."""

from pydantic import BaseModel, Field

from blackjack.strategy.counters_game import UNITS_IN_A_BANKROLL, USUAL_SPREAD, USUAL_TABLE
from blackjack.strategy.counting import HI_LO
from blackjack.web.models import Words

Pairs = list[tuple[str, str]]


class PlanRequest(BaseModel):
    """The options of `blackjack plan`, as typed. An empty one is left out."""

    rules: Words = USUAL_TABLE
    count: Words = HI_LO.name
    others: int | None = None
    indices: bool = False
    rounds: Words = ""
    seed: Words = ""
    bankroll: Words = f"{UNITS_IN_A_BANKROLL:,} units"
    risk: Words = "5%"
    spread: Words = f"1-{USUAL_SPREAD}"
    chip: Words = ""
    hours: Words = ""


class PlanAnswer(BaseModel):
    verdict: str
    meets_risk: bool
    remedies: list[str]
    setting: str = Field(description="The table and the count that it is for.")
    count_name: str
    bets: Pairs = Field(description="Each range of counts, and its bet.")
    figures: Pairs
    alternatives: list[tuple[str, list[str]]]
    indices: list[str]
    about_indices: str
    edges: list[tuple[int, float, float]] = Field(description="Count, edge and standard error.")
    bankrolls: list[tuple[float, float, float, float]] = Field(
        description="Hours played, and the bankroll's 5th, 50th and 95th percentiles."
    )
    assumptions: list[str]
    practise: list[tuple[str, dict[str, str]]] = Field(
        description="Each way to play, and the fields of a counting session for it."
    )


class Planning(BaseModel):
    asked: PlanRequest = Field(description="The latest request, or else one to begin with.")
    counts: list[str]
    companies: list[tuple[int, str]] = Field(description="The choices of `others`.")
    progress: float | None = Field(description="The share done, while a run is going on.")
    problem: str = Field(description="Why no plan can be made: a missing extra, or a failed run.")
    answer: PlanAnswer | None
