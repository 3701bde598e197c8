"""What is to be simulated: the table, and how the player plays and counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from blackjack.engine.cards import Card
from blackjack.engine.hands import score
from blackjack.engine.moves import DECLINE, HIT, STAND, Action
from blackjack.engine.players import dealer_hits
from blackjack.engine.rules import Rules
from blackjack.strategy.bots import Bot
from blackjack.strategy.chart import Chart
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.indices import Index, index_move

DECK_ESTIMATES = {"exact": 1, "quarter": 13, "half": 26, "full": 52}  # in cards
STRATEGIES = ("basic", "random", "mimic-dealer", "never-bust")
DIE_FACES = 60  # divides evenly among one to five moves
DIE_ROLLS = 2 * DIE_FACES  # and the insurance has a coin of its own


@dataclass(frozen=True)
class Plan:
    rules: Rules
    strategy: Chart | Bot | str
    """A chart, a bot, or the name of a strategy that needs neither."""
    count: CountSystem | None = None
    indices: tuple[Index, ...] = ()
    others: int = 0
    """Players of basic strategy, each with one box, who sit before this one."""
    boxes: tuple[int, ...] = ()
    """How many the player takes at each count that is tallied. Empty for one throughout."""
    deck_estimate: str = "exact"
    unit: Decimal | None = None
    """What a bot's unit is worth."""
    leave_below: int | None = None
    walk: int = 0

    @property
    def in_lockstep(self) -> bool:
        """Whether the kernel for one box can play it."""
        is_plain = not self.others and not self.boxes and self.deck_estimate == "exact"
        return is_plain and self.leave_below is None and not (self.bot or self.rules.is_variant)

    @property
    def bot(self) -> Bot | None:
        return self.strategy if isinstance(self.strategy, Bot) else None

    @property
    def guesses(self) -> bool:
        return self.strategy == "random"

    def move(
        self,
        cards: Sequence[Card],
        upcard: Card,
        legal: Sequence[Action],
        count_or_roll: int,
        free: bool = False,
    ) -> Action:
        """A player who guesses goes by a roll of the die, and any other by the count."""
        if isinstance(self.strategy, Chart):
            if self.indices:
                return index_move(
                    self.strategy, self.indices, cards, upcard, legal, count_or_roll, free
                )
            return self.strategy.move(cards, upcard, legal, free=free)
        if DECLINE in legal:
            return legal[count_or_roll // DIE_FACES] if self.guesses else DECLINE
        if self.guesses:
            return legal[count_or_roll % DIE_FACES * len(legal) // DIE_FACES]
        total, soft = score(cards)
        if self.strategy == "mimic-dealer":
            hits = dealer_hits(total, soft, hits_soft_17=self.rules.dealer_hits_soft_17)
        else:
            hits = total <= (17 if soft else 11)
        return HIT if hits and HIT in legal else STAND

    def same_as(self, count_or_roll: int) -> int:
        """The one count or roll that stands for all those on which every move is the same."""
        if self.guesses:
            coin, face = divmod(count_or_roll, DIE_FACES)
            first = max(face - face % (DIE_FACES // moves) for moves in range(1, 6))
            return coin * DIE_FACES + first
        turns = [index.turns_at for index in self.indices]
        return min(max(count_or_roll, min(turns) - 1), max(turns)) if self.indices else 0
