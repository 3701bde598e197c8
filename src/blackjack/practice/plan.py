"""What a drill is to be."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from blackjack.engine.errors import BlackjackError, either, quote, whole_number
from blackjack.engine.money import parse_amount
from blackjack.engine.rules import Rules, check_ordinary
from blackjack.practice.drills import DRILLS
from blackjack.practice.drills.countdown import MOST_DECKS, WAYS
from blackjack.practice.ideas import Idea
from blackjack.practice.kind import DrillKind
from blackjack.screens.typed_numbers import read_pace
from blackjack.strategy.chart import ALL_ROWS, SPECIAL_ROWS, UPCARDS, Cell
from blackjack.strategy.counters_game import USUAL_TABLE, CountersGame
from blackjack.strategy.counting import HI_LO, SYSTEMS, CountSystem
from blackjack.strategy.indices import INSURANCE_ROW, Index, hand_name
from blackjack.strategy.ramp import Ramp

PARTS = ("hard", "soft", "pairs", "surrender", "dearest")
LONGEST_DRILL = 1000
_NOT_FOR_EVERY_DRILL = {field for kind in DRILLS.values() for field in kind.takes}


def _without_articles(name: str) -> str:
    words = name.lower().replace("against 10", "against ten").replace("a 10", "ten").split()
    return " ".join(word for word in words if word not in ("a", "an"))


_CELLS = [
    (INSURANCE_ROW, "A"),
    *((row, upcard) for row in ALL_ROWS + SPECIAL_ROWS for upcard in UPCARDS),
]
_HANDS = {_without_articles(hand_name(cell)): cell for cell in _CELLS}


@dataclass(frozen=True)
class DrillPlan:
    drill: str = "strategy"
    rules: Rules = Rules.parse(USUAL_TABLE)  # noqa: RUF009
    only: str | None = None
    """One of PARTS, a row of the chart, or the name of one hand."""
    against: Rules | None = None
    """Ask only the cells in which this table's chart differs."""
    length: int | None = None
    count: CountSystem = HI_LO
    pace: float = 1.0
    """Seconds a card."""
    seed: int | None = None
    decks: int | None = None
    way: str | None = None
    """One of WAYS: what each turn of a countdown shows."""
    ramp: Ramp | None = None
    bet: Decimal | None = None
    """A unit. With it, bets are asked in money."""
    indices: tuple[Index, ...] | None = None
    """The player's own, in place of the table's."""

    def __post_init__(self) -> None:
        if self.drill not in DRILLS:
            raise BlackjackError(f"{quote(self.drill)} is not a drill: {either(DRILLS)}.")
        if self.length is not None:
            whole_number(self.length, "A drill's length", 1, LONGEST_DRILL)
        if self.decks is not None:
            whole_number(self.decks, "The number of decks", 1, MOST_DECKS)
        for field in _NOT_FOR_EVERY_DRILL - {*self.kind.takes}:
            if getattr(self, field):
                drills = [name for name, kind in DRILLS.items() if field in kind.takes]
                raise BlackjackError(
                    f"The {self.drill} drill takes no {field}. Choose the drill {either(drills)}."
                )
        if self.kind.is_for_counters:
            check_ordinary(self.rules, "The counting drills are")
        if self.only in PARTS and self.kind.is_for_counters:
            raise BlackjackError("Index plays can be narrowed only to a row or a hand.")
        if self.kind.needs_a_true_count and self.count.imbalance:
            raise BlackjackError(
                f"The count {self.count.name} is unbalanced: it has no true count."
            )

    @property
    def game(self) -> CountersGame:
        return CountersGame.of(
            self.rules, self.count, indices=self.indices, ramp=self.ramp, unit=self.bet
        )

    @property
    def hand(self) -> Cell | None:
        """The one hand that this drill is about, if there is one."""
        return _HANDS.get(_without_articles(self.only or ""))

    @property
    def kind(self) -> DrillKind:
        return DRILLS[self.drill]

    @property
    def ideas(self) -> list[Idea]:
        """Those that it covers. A drill of a row, a hand or two tables' differences has none."""
        topics = [] if self.against else self.kind.topics
        covered = (t for t in topics if (t.only == self.only if self.only else t.next_step))
        return [idea for topic in covered for idea in topic.ideas]

    @property
    def questions(self) -> int:
        return self.length or self.kind.length(self)

    def given(self, **typed: str | None) -> "DrillPlan":
        """This plan with some fields as a player typed them. An empty one stays as it is."""
        texts = {name: (text or "").strip() for name, text in typed.items()}
        if unknown := sorted(texts.keys() - _READERS):
            raise BlackjackError(f"A drill has no setting called {quote(unknown[0])}.")
        changes = {name: _READERS[name](text) for name, text in texts.items() if text}
        if changes.get("only") == INSURANCE_ROW:  # without a count, the answer is always no
            changes["drill"] = "indices"
        plan = replace(self, **changes)
        if plan.only == "surrender":  # there is nothing to ask at a table without it
            return replace(plan, rules=replace(plan.rules, surrender=True))
        if plan.only == "insurance":
            return replace(plan, rules=replace(plan.rules, insurance=True))
        return plan

    def as_typed(self) -> dict[str, str]:
        """What `given` makes this plan from, but for its seed and indices."""
        typed = {name: str(getattr(self, name) or "") for name in _READERS}
        named = self.count.name in SYSTEMS
        return typed | {"count": self.count.name if named else " ".join(map(str, self.count.tags))}


def _only(text: str) -> str:
    if text.lower() in PARTS:
        return text.lower()
    if text.upper() in (*ALL_ROWS, INSURANCE_ROW):
        return text.upper()
    if cell := _HANDS.get(_without_articles(text)):
        return hand_name(cell)
    others = ["a row such as H16", 'a hand such as "hard 11 against 7"']
    raise BlackjackError(f"{quote(text)} is not {either([*PARTS, 'insurance', *others])}.")


def _way(text: str) -> str:
    if text.lower() in WAYS:
        return text.lower()
    raise BlackjackError(f"{quote(text)} is not a way to turn the cards: {either(WAYS)}.")


def _ramp(text: str) -> Ramp:
    ramp = Ramp.parse(text)
    if ramp.is_flat:
        raise BlackjackError("That ramp has one bet for every count, so there is nothing to drill.")
    return ramp


def _unit(text: str) -> Decimal:
    if (unit := parse_amount(text)) <= 0:
        raise BlackjackError(f"A unit must be above 0, not {quote(text)}.")
    return unit


def _whole(text: str) -> int | str:
    """Anything else is left for the plan to refuse, which knows the range."""
    return int(text) if text.isdecimal() and len(text) < 9 else text


_READERS: dict[str, Callable[[str], Any]] = {
    "drill": str.lower,
    "rules": Rules.parse,
    "only": _only,
    "against": Rules.parse,
    "length": _whole,
    "count": CountSystem.parse,
    "pace": read_pace,
    "decks": _whole,
    "way": _way,
    "ramp": _ramp,
    "bet": _unit,
}
