"""The guided tour: a short course for each new idea."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.engine.cards import PACK, Card
from blackjack.engine.deck import Shuffler
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.hosting import Moment
from blackjack.lessons import tour_stops as tour
from blackjack.lessons.course import Course
from blackjack.lessons.tour_stops import MOST_STARS, STOPS
from blackjack.screens.actions import action
from blackjack.screens.felt import Notice, Step
from blackjack.screens.lines import Line
from blackjack.screens.parts import Offer
from blackjack.storage import results
from blackjack.table.session import Act, GameOwner


class StopOnMap(NamedTuple):
    name: str
    title: str
    stars: int | None
    """None until it has been finished."""


def tour_map(host: GameOwner) -> list[StopOnMap]:
    scores = results.scores(host.store, host.profile.id, results.TOUR)
    return [StopOnMap(stop.name, stop.title, scores.get(stop.name)) for stop in STOPS]


def next_stop(stops: Sequence[StopOnMap]) -> int:
    """The place of the first that is unfinished, or else of the one with most to gain."""
    stars = [-1 if stop.stars is None else stop.stars for stop in stops]
    return stars.index(min(stars))


class TourStop(Course):
    _again_label = "Play it again"

    def __init__(self, host: GameOwner, name: str) -> None:
        if name not in (names := [stop.name for stop in STOPS]):
            raise BlackjackError(f"The tour has no stop called {quote(name)}.")
        self._place_on_tour = names.index(name)
        self._stop = STOPS[self._place_on_tour]
        self._arranged = len(self._stop.examples)
        self.length = self._arranged + self._stop.free_hands
        super().__init__(host, self._stop.rules, results.TOUR, name)

    @property
    def title(self) -> str:
        return f"Tour {self._place_on_tour + 1} of {len(STOPS)}: {self._stop.title}"

    def own_tools(self, act: Act, *, has_keyboard: bool) -> list[Offer]:
        return [Offer("All stops", action("lessons.tour"), "l", "quiet")]

    @property
    def stars(self) -> int:
        return max(MOST_STARS - self._misses, 0)

    @property
    def notice(self) -> Notice | None:
        if not self.progress.dealt:
            how = tour.how_it_goes(self._stop)
            return Notice(self._stop.title, (Line(" ".join(self._stop.lesson), "coach"), Line(how)))
        if not self.is_over:
            return None
        asked = sum(example.has_a_decision for example in self._stop.examples)
        later_slips = len(self.progress.missed) - self._misses
        lines = [Line(tour.verdict(asked - self._misses, asked, later_slips))]
        if self._stop is STOPS[-1]:
            lines.append(Line(tour.the_end(sum(each.stars is None for each in tour_map(self)))))
        return Notice(
            f"{self._stop.title}: {self.stars} of {MOST_STARS} stars",
            tuple(lines),
            None if self.progress.missed else "robot",
        )

    @property
    def briefing(self) -> list[Line]:
        return self._guidance

    @property
    def _guidance(self) -> list[Line]:
        if not (self._stop.is_guided and self.in_round):
            return []
        return [Line(tour.guidance(self.table.hands[0].total), "coach")]

    @property
    def _onward(self) -> Offer:
        for stop in STOPS[self._place_on_tour + 1 :]:
            begin = action("lessons.begin", game=f"{results.TOUR}:{stop.name}")
            return Offer(f"Next stop: {stop.title}", begin, "enter", "main")
        return Offer("Sit at a casino table", action("casino.tables"), "enter", "main")

    @property
    def _misses(self) -> int:
        """Only the arranged hands count, so that luck has no part in the stars."""
        return sum(number <= self._arranged for number in self.progress.missed)

    def _cards(self, number: int) -> Sequence[Card]:
        shoe, first = Shuffler()(PACK * self.rules.packs), []
        for rank in (
            self._stop.examples[number - 1].cards.split() if number <= self._arranged else ()
        ):
            first.append(shoe.pop(next(i for i, card in enumerate(shoe) if card.rank == rank)))
        return first + [card for card in shoe if self._stop.has_aces or card.rank != "A"]

    def _before_hand(self) -> str:
        kind = tour.ARRANGED if self.progress.dealt <= self._arranged else tour.SHUFFLED
        return f"{super()._before_hand()} {kind}"

    def _steps(self, moments: Sequence[Moment]) -> list[Step]:
        steps, number = super()._steps(moments), self.progress.dealt
        if not self.in_round and number <= self._arranged:
            steps += self._said(Line(self._stop.examples[number - 1].note))
        return steps + [step for line in self._guidance for step in self._said(line)]

    def _keep_score(self) -> None:
        results.keep_best(self.store, self.profile.id, results.TOUR, self._stop.name, self.stars)


open_game = TourStop
