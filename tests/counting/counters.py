"""Scripted counters. They know only the cards that they are shown, and keep their own count."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal

from blackjack import Deck, Game
from blackjack.analysis import basic_strategy
from blackjack.analysis.index_search import usual_indices
from blackjack.casino.usual_table import UsualTable
from blackjack.counting.grading import grade_bet, grade_move
from blackjack.counting.saved import start
from blackjack.counting.tally import Tally
from blackjack.engine import events as ev
from blackjack.engine.cards import parse_cards
from blackjack.storage.store import Store
from blackjack.strategy.indices import index_move
from blackjack.table import computers
from blackjack.table.session import Trial
from tests.helpers import by_the_chart

RAMP = "1:1,2:4,3:8,4:12"
# A lone player doubles 11, and loses to 18. It adds 7 to Hi-Lo.
LOW_CARDS = "5 4 6 4 6 5 5 "


def counting(cards="", *, store=None, seed=1, **fields):
    stack = parse_cards(f"{cards} 8") if cards else ()  # a stack that runs out is shuffled
    host = UsualTable.enter(store or Store(), "Joe", Trial(seed, stack))
    return start(
        host, {"count": "hi-lo", "ramp": RAMP, "bankroll": "1,000,000", "ask_every": "0"} | fields
    )


def after_low_cards(rounds, cards="", **fields):
    """At two decks, with no errors so far. Each of the rounds adds about 4 to the true count."""
    session = counting(LOW_CARDS * rounds + cards, **{"rules": "2D 90%"} | fields)
    script = Script(session.setup.game)
    script.play(session, rounds)
    return session, script


def coaching(steps):
    return [step.line.text for step in steps if step.line and step.line.tone == "coach"]


@dataclass
class Script:
    """A perfect counter, unless told otherwise."""

    counter: object
    deck_step: int = 1
    """The cards left are judged to the nearest so many."""
    bets_flat: bool = False
    deviates: bool = True
    slip: int = 0
    """What is wrongly added to the running count."""
    shown: list = field(default_factory=list)

    def __post_init__(self):
        rules, given = self.counter.rules, self.counter.indices
        self.chart = basic_strategy(rules)
        self.indices = usual_indices(rules, self.counter.count) if given is None else given
        self._tags = 0

    def watch(self, events):
        for event in events:
            if isinstance(event, ev.Shuffled):
                self.shown, self._tags = [], 0
            elif card := getattr(event, "card", None):
                self.shown.append(card)
                self._tags += self.counter.count.tags[card.value - 1]

    @property
    def running(self):
        off_the_top = -self.counter.count.imbalance * (self.counter.rules.packs - 1)
        return off_the_top + self._tags + self.slip

    @property
    def cards_left(self):
        left = 52 * self.counter.rules.packs - len(self.shown)
        return max(round(left / self.deck_step), 1) * self.deck_step

    @property
    def count(self):
        if self.counter.count.imbalance:
            return math.floor(self.running)
        return math.floor(52 * self.running / self.cards_left)

    def bets(self):
        ramp, count = self.counter.ramp, -60 if self.bets_flat else self.count
        amount = self.counter.unit * Decimal(ramp.units(count))
        return (amount,) * ramp.boxes(count) if amount else ()

    def move(self, table):
        hand, indices = table.hands[table.active].cards, self.indices if self.deviates else ()
        upcard = table.dealer.cards[0]
        return index_move(self.chart, indices, hand, upcard, table.actions, self.count)

    def answer(self, question):
        if "decks" in question:
            return f"{self.cards_left / 52:.3f}"
        return f"{self.running if 'running' in question else self.count:g}"

    def play(self, session, rounds):
        """Returns every step."""
        steps, last = [], session.rounds_played + rounds
        while session.rounds_played < last or session.asking.kind == "count":
            match (asking := session.asking).kind:
                case "move":
                    new = session.play(self.move(session.table))
                case "count":
                    new = session.answer(self.answer(asking.text))
                case _:
                    new = session.deal(" ".join(map(str, self.bets())) or "0")
            self.watch(step.event for step in new)
            steps += new
        return steps

    def graded(self, rounds, others=0):
        """Each shoe's tally, from the engine and the graders alone, which is many times faster."""
        rules, shoes = self.counter.rules, defaultdict(Tally)
        seats = [*computers.names(avoiding=[])[:others], "You"]
        deck = Deck.shuffled(packs=rules.packs, seed=1)
        game = Game(rules, deck=deck, players=dict.fromkeys(seats, 10**9))
        for _ in range(rounds):
            tally = shoes[len(shoes) - bool(self.shown)]
            tally.rounds += 1
            tally.note(grade_bet(self.counter, game.table, bets := self.bets()))
            wagers = dict.fromkeys(seats, 5) | {"You": bets}
            self.watch(game.deal(bet={seat: bet for seat, bet in wagers.items() if bet}))
            while (table := game.table).actions:
                move = self.move(table) if table.player == "You" else by_the_chart(table)
                if table.player == "You":
                    tally.note(grade_move(self.counter, table, move))
                self.watch(game.play(move))
        return list(shoes.values())
