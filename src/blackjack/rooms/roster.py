"""A room's settings, and who has come to it."""

from dataclasses import asdict, dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from blackjack.engine.errors import BlackjackError, whole_number
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.rooms import words as text
from blackjack.screens.names import name_key
from blackjack.table.computers import MOST_OTHERS

USUAL_ROUNDS, MOST_ROUNDS = 20, 200
USUAL_SECONDS, FEWEST_SECONDS, MOST_SECONDS = 30, 5, 300
MISSES_UNTIL_AWAY = 2
MOST_EVER_JOINED = 50
_REACTIONS_KEPT = 5

Status = Literal["seated", "arriving", "left", "removed"]


class RoomSettings(NamedTuple):
    rounds: int | None = None
    """If not given, a table with bets has the usual number, and a match goes on to ten wins."""
    seconds: int = USUAL_SECONDS
    others: int = 0
    hints: bool = True

    def check(self) -> None:
        if self.rounds is not None:
            whole_number(self.rounds, "The number of rounds", 1, MOST_ROUNDS)
        whole_number(self.seconds, "The seconds for a turn", FEWEST_SECONDS, MOST_SECONDS)
        whole_number(self.others, "The number of computer players", 0, MOST_OTHERS)


@dataclass
class PlayRecord:
    """How one player has played."""

    decisions: int = 0
    """Their own: not the clock's, nor those that followed a hint."""
    right: int = 0
    par: float = 0.0
    """What their bets and moves would net on average."""
    rounds: int = 0
    helped: int = 0
    """The moves that followed a hint."""

    @property
    def has_played(self) -> bool:
        return self != PlayRecord()


@dataclass
class Member:
    profile: int
    name: str
    status: Status = "arriving"
    misses: int = 0
    """Turns in a row on which the clock ran out."""
    chips: str | None = None
    """While they have no seat, so that leaving and coming back gains nothing."""
    tally: PlayRecord = field(default_factory=PlayRecord)
    hinted_at: int | None = None
    """The game's steps when they last took a hint."""
    games_won: int = 0
    """In this room, across its rematches."""
    done_for_them: str = ""
    """What the clock last did in their place, until they next act."""

    @property
    def is_here(self) -> bool:
        return self.status in ("seated", "arriving")

    @property
    def is_awaited(self) -> bool:
        return self.status == "seated" and self.misses < MISSES_UNTIL_AWAY


class Reaction(NamedTuple):
    number: int
    name: str
    text: str


@dataclass
class Finish:
    """How one player stood when the game ended."""

    name: str
    gain: str
    """In chips, or else in wins."""
    top_ups: int
    tally: PlayRecord


@dataclass
class Roster:
    settings: RoomSettings
    members: list[Member] = field(default_factory=list)
    rounds: int = 0
    reactions: list[Reaction] = field(default_factory=list)
    result: list[Finish] | None = None
    """Fixed when the game ends, whoever comes or goes afterwards."""
    games: int = 0
    """Those that have ended."""

    @classmethod
    def read(cls, data: dict[str, Any]) -> "Roster":
        (settings := RoomSettings(*data["settings"])).check()
        members = [
            Member(**each | {"tally": PlayRecord(**each["tally"])}) for each in data["members"]
        ]
        for member in members:
            Decimal(member.chips or 0)
        reactions = [Reaction(*each) for each in data["reactions"]]
        result = data.get("result") and [
            Finish(**each | {"tally": PlayRecord(**each["tally"])}) for each in data["result"]
        ]
        return cls(settings, members, int(data["rounds"]), reactions, result, data.get("games", 0))

    def written(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if member.is_here]

    @property
    def maker(self) -> Member | None:
        """The role is the earliest member's who is still playing."""
        return min(
            self.present, key=lambda member: member.misses >= MISSES_UNTIL_AWAY, default=None
        )

    def member(self, profile: int) -> Member | None:
        return next((member for member in self.members if member.profile == profile), None)

    def named(self, name: str | None) -> Member | None:
        return next((member for member in self.members if member.name == name), None)

    def objection_to(self, profile: int) -> str:
        """Why this person cannot join, if they cannot."""
        member = self.member(profile)
        if member and member.status != "left":
            return "" if member.is_here else text.REMOVED
        if len(self.present) >= BOXES_ON_A_TABLE:
            return text.FULL
        is_one_too_many = not member and len(self.members) >= MOST_EVER_JOINED
        return text.too_many_joined(MOST_EVER_JOINED) if is_one_too_many else ""

    def admit(self, profile: int, name: str, taken: list[str]) -> None:
        """`taken` has the names of the computer players."""
        if objection := self.objection_to(profile):
            raise BlackjackError(objection)
        member = self.member(profile) or Member(profile, self._unique(name, taken), "left")
        member.misses, member.done_for_them = 0, ""
        if not member.is_here:
            member.status = "arriving"
            self.members = [*(each for each in self.members if each is not member), member]

    def react(self, name: str, reaction: str) -> None:
        number = self.reactions[-1].number + 1 if self.reactions else 1
        self.reactions = [*self.reactions, Reaction(number, name, reaction)][-_REACTIONS_KEPT:]

    def make_nameless(self, member: Member, taken: list[str]) -> None:
        old, member.name = member.name, self._unique(text.NAMELESS, taken)
        self.reactions = [each for each in self.reactions if each.name != old]
        for finish in self.result or ():
            finish.name = member.name if finish.name == old else finish.name

    def _unique(self, name: str, taken: list[str]) -> str:
        used = {
            name_key(each) for each in ("You", "Dealer", *taken, *(m.name for m in self.members))
        }
        names = (name, *(f"{name} {number}" for number in range(2, len(used) + 2)))
        return next(each for each in names if name_key(each) not in used)
