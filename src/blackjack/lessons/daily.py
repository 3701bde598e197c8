"""The day's hands: the same for everyone, with one scored try."""

from collections.abc import Sequence
from datetime import date

from blackjack.engine.cards import Card
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.hosting import Moment
from blackjack.lessons import daily_cards, days
from blackjack.lessons import daily_words as daily
from blackjack.lessons.course import Course
from blackjack.record.bests import bests_after_a_day
from blackjack.screens.actions import action
from blackjack.screens.felt import Notice
from blackjack.screens.lines import Line
from blackjack.screens.parts import Offer
from blackjack.storage import results
from blackjack.storage.profiles import STAKE
from blackjack.table.session import Act, GameOwner
from blackjack.table.visit import Visit


def read_date(text: str) -> date:
    try:
        year, month, day = map(int, text.strip().replace("/", "-").replace(".", "-").split("-"))
        if year >= 1000:
            return date(year, month, day)
    except (OverflowError, ValueError):
        pass
    raise BlackjackError(f"{quote(text)} is not a date. Write the year first, like 2027-01-31.")


def check_dealt(day: date, today: date) -> None:
    if day > today:
        raise BlackjackError(f"The hands of {day} are not dealt yet. Today is {today}.")


class Daily(Course):
    length = results.HANDS_IN_A_DAY
    _again_label = daily.AGAIN

    def __init__(self, host: GameOwner, day: date, today: date) -> None:
        """`today` is by the player's own calendar."""
        check_dealt(day, today)
        self._day, self._is_today = day, day == today
        super().__init__(host, daily_cards.RULES, results.DAILY, day.isoformat())

    @property
    def title(self) -> str:
        return daily.title(self._day, is_today=self._is_today)

    @property
    def is_scored(self) -> bool:
        """A try that was begun on its day stays scored, even past midnight."""
        if self.progress.dealt:
            return self.progress.is_scored
        return self._is_today and self._score is None

    @property
    def has_hints(self) -> bool:
        return not self.is_scored

    def own_tools(self, act: Act, *, has_keyboard: bool) -> list[Offer]:
        return [Offer("Earlier days", action("lessons.days"), "e", "quiet")]

    @property
    def notice(self) -> Notice | None:
        progress, scored = self.progress, self.is_scored
        if not progress.dealt:
            lines = [daily.introduction(self.length), daily.SCORED if scored else daily.PRACTICE]
            said = tuple(map(Line, lines + self._earlier_score()))
            return Notice(self.title, said, share=self._line_to_share())
        if not self.is_over:
            return None
        net = self.table.bankroll - STAKE
        lines = [daily.luck(net, float(net) - progress.par)]
        lines += self._bests() if scored else [daily.PRACTICE, *self._earlier_score()]
        lines += days.among_others(self.store, self.profile, self._day)
        return Notice(
            daily.score(self._right, self.length),
            tuple(map(Line, lines)),
            None if progress.missed else "robot",
            self._line_to_share(),
        )

    def farewell(self) -> list[Line]:
        return [Line(share)] if (share := self._line_to_share()) else []

    @property
    def briefing(self) -> list[Line]:
        """In the middle of a replay, no notice has the line to share."""
        return [] if self.notice else self.farewell()

    @property
    def _right(self) -> int:
        return self.length - len(self.progress.missed)

    @property
    def _score(self) -> int | None:
        return results.scores(self.store, self.profile.id, results.DAILY).get(str(self._day))

    def _line_to_share(self) -> str:
        """Always of the scored try, however much practice has followed."""
        bits = results.scores(self.store, self.profile.id, results.DAILY_MISSES).get(str(self._day))
        missed = [number for number in range(1, self.length + 1) if (bits or 0) >> number & 1]
        return "" if bits is None else daily.to_share(self._day, self.length, missed)

    def _earlier_score(self) -> list[str]:
        return [] if (score := self._score) is None else [daily.scored_try(score, self.length)]

    def _bests(self) -> list[str]:
        return bests_after_a_day(self.store, self.profile)

    def _cards(self, number: int) -> Sequence[Card]:
        return daily_cards.shoe_for(self._day, number)

    def _place(self, bet: str) -> Sequence[Moment]:
        self.progress.is_scored = self.is_scored
        return super()._place(bet)

    def _keep_score(self) -> None:
        if self.is_scored:
            bits = sum(1 << number for number in self.progress.missed)
            for kind, score in ((results.DAILY, self._right), (results.DAILY_MISSES, bits)):
                results.keep_best(self.store, self.profile.id, kind, str(self._day), score)


def open_game(visit: Visit, name: str) -> Daily:
    return Daily(visit, read_date(name) if name else visit.today, visit.today)
