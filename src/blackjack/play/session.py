"""One player's game. Every front end drives this, and sees only tables and events."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from blackjack.coach import studies
from blackjack.coach.advice import Advice, advise, grade_at
from blackjack.coach.count_panel import CountPanel, count_panel
from blackjack.coach.drill_plan import DrillPlan
from blackjack.coach.spot import Spot
from blackjack.engine.bets import parse_bets
from blackjack.engine.cards import Card
from blackjack.engine.deck import Shuffler
from blackjack.engine.errors import BlackjackError, either
from blackjack.engine.events import Event
from blackjack.engine.match import Match
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.engine.table import Table
from blackjack.play.practice import Practice
from blackjack.play.seat import Moment, Seat
from blackjack.stats.farewell import farewell, stretches
from blackjack.stats.learning import NextStep, next_step
from blackjack.storage.errors import UNREADABLE, DamagedGameError, StaleError
from blackjack.storage.profiles import COACH_MODES, STAKE, Decision, FinishedRound, Profile
from blackjack.storage.store import Store, stored_rules
from blackjack.text.names import checked_name, name_key
from blackjack.text.narration import Line, narrate, review, scored
from blackjack.text.prompts import COACH_NEWS


class Step(NamedTuple):
    """One thing to show: an event, the table after it, and what to say or celebrate."""

    event: Event | None
    table: Table
    line: Line | None
    cheer: Literal["robot", "sweep"] | None = None


class NoSuchPlayerError(BlackjackError):
    pass


class Trial(NamedTuple):
    """A game with chosen cards, which starts afresh and saves nothing."""

    seed: int | None = None
    cards: Sequence[Card] = ()


class Session:
    """An action is committed before it returns. One that raises has changed nothing."""

    profile: Profile
    _seat: Seat
    _seat_revision = -1  # the revision of the profile that `_seat` stands at

    def __init__(self, store: Store, key: str, trial: Trial | None = None) -> None:
        self.store = store
        self._key = key
        self._trial = trial or Trial()
        self._shuffle = Shuffler(self._trial.seed)
        self._own_rounds: set[int] = set()  # those finished here, and the one in play
        self.catch_up()

    @classmethod
    def enter(cls, store: Store, name: str, trial: Trial | None = None) -> "Session":
        """The session of the player called `name`, who may be new."""
        name = checked_name(name)
        store.enter(name_key(name), name)
        return cls(store, name_key(name), trial)

    @property
    def table(self) -> Table:
        return self._seat.table

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def in_round(self) -> bool:
        return bool(self.table.actions)

    @property
    def rounds_played(self) -> int:
        return len(self._own_rounds) - (self.profile.rounds + 1 in self._own_rounds)

    @property
    def greeting(self) -> str:
        return f"Welcome{' back' if self.profile.revision else ''}, {self.profile.name}!"

    @property
    def coach_mode(self) -> str:
        return self.profile.coach or ("review" if self.rules.bet_limits else "hint")

    @property
    def is_broke(self) -> bool:
        limits = self.rules.bet_limits
        return bool(limits and not self.in_round and self.table.bankroll < limits[0] <= STAKE)

    @property
    def casino_table(self) -> Rules:
        """The table with bets that the player last sat at."""
        try:
            return stored_rules(self.profile.casino_table or "vegas")
        except UNREADABLE:
            return Rules.parse("vegas")

    @property
    def usual_bet(self) -> str:
        """The last opening bet, as the player would type it; empty if there is none."""
        return " ".join(map(money, self.profile.last_bets))

    def catch_up(self) -> None:
        """Take in whatever another program has saved."""
        profile = self.store.find(self._key)
        if profile is None:
            raise NoSuchPlayerError("There is no such player. Give a name to begin.")
        if profile.revision != self._seat_revision:
            if self._own_rounds:
                self._own_rounds.discard(self.profile.rounds + 1)
            self._seat, self._seat_revision = self._seat_of(profile), profile.revision
        self.profile = profile

    def sit(self, rules: Rules) -> None:
        if rules == self.rules:
            return
        if self.in_round:
            raise BlackjackError("Finish this hand before you change tables.")
        if rules.bet_limits and rules.bet_limits[0] > max(self.table.bankroll, STAKE):
            raise BlackjackError(
                f"That table's minimum bet is {money(rules.bet_limits[0])}, and your bankroll is "
                f"{money(self.table.bankroll)}. Choose lower limits."
            )
        with self._all_or_nothing():
            self._seat = self._seat.moved(rules, self.table.bankroll)
            self._commit(casino_table=str(rules) if rules.bet_limits else self.profile.casino_table)

    def deal(self, bet: str = "") -> list[Step]:
        """Start a round. `bet` is as the player typed it, and nothing repeats the last bet."""
        bets: tuple[Decimal, ...] | None = parse_bets(bet) if bet.strip() else None
        if self.rules.bet_limits:
            bets = bets or self.profile.last_bets or None
        match = self.profile.match
        if match.result and not self.rules.bet_limits:
            match = Match()
        with self._all_or_nothing():
            return self._advance(
                self._seat.deal(bets), match, last_bets=bets or self.profile.last_bets
            )

    def play(self, move: Action | str) -> list[Step]:
        before = self.table
        with self._all_or_nothing():
            moments = self._seat.play(move)
            verdict = grade_at(before, self._seat.moves[-1])
            decision = Decision(self.profile.rounds + 1, len(self._seat.moves), verdict)
            speaks = (verdict.is_mistake or verdict.suits_the_shoe) and self.coach_mode == "review"
            remark = review(verdict.text, before) if speaks else None
            steps = self._advance(moments, self.profile.match, decision)
        if remark:
            steps.insert(1, Step(None, steps[0].table, remark))
        return steps

    def hint(self) -> Advice:
        self._check_up_to_date()
        if self.coach_mode == "off":
            raise BlackjackError("The coach is off. Switch it on for hints.")
        if not self.in_round:
            raise BlackjackError("The coach gives hints while a hand is in play.")
        advice = advise(Spot.at(self.table), by_chart=True)
        return advice._replace(text=f"Coach: {advice.text}")

    def hint_steps(self) -> list[Step]:
        return [Step(None, self.table, Line(self.hint().text, "coach"))]

    def count(self) -> CountPanel:
        self._check_up_to_date()
        if not self.rules.bet_limits:
            raise BlackjackError("The count is kept at casino tables.")
        return count_panel(self.table)

    def practise(self, plan: DrillPlan) -> Practice:
        return Practice(self.store, self.profile, plan)

    def next_step(self) -> NextStep:
        return next_step(self.store, self.profile)

    def warm_up(self) -> None:
        """Start on the table's analysis. Call it when the player has something to read."""
        studies.begin(self.rules)

    def recap(self) -> list[Line]:
        return farewell(self.store, self.profile, stretches(self._own_rounds))

    def take_fresh_stake(self) -> list[Step]:
        if not self.is_broke:
            raise BlackjackError("A fresh stake is for a player who cannot cover the minimum bet.")
        with self._all_or_nothing():
            self._seat = self._seat.moved(self.rules, self.table.bankroll + STAKE)
            self._commit(fresh_stakes=self.profile.fresh_stakes + 1)
        line = Line(f"Here is {money(STAKE)}. Bankroll: {money(self.table.bankroll)}.", "good")
        return [Step(None, self.table, line)]

    def prefer(self, **preferences: Any) -> None:
        changed = self.profile._replace(**preferences)
        self.store.save_preferences(changed)
        self.profile = changed

    def switch_animations(self) -> list[Step]:
        self.prefer(animations=not self.profile.animations)
        line = Line(f"Animation is {'on' if self.profile.animations else 'off'}.")
        return [Step(None, self.table, line)]

    def switch_coach(self, mode: str | None = None) -> list[Step]:
        """Go to `mode`, or else to the next one."""
        if mode is None:
            mode = COACH_MODES[(COACH_MODES.index(self.coach_mode) + 1) % len(COACH_MODES)]
        if mode not in COACH_MODES:
            raise BlackjackError(f"The coach can be {either(COACH_MODES)}.")
        self.prefer(coach=mode)
        return [Step(None, self.table, Line(COACH_NEWS[mode]))]

    def _advance(
        self, moments: list[Moment], match: Match, decision: Decision | None = None, **changes: Any
    ) -> list[Step]:
        steps = [Step(event, table, narrate(event, table)) for event, table in moments]
        table, finished = self.table, None
        if table.net is not None:
            result = None
            if not self.rules.bet_limits:
                match = match.after(table.net)
                result = match.result
                line = scored(match, self.profile.name)
                cheer: Any = "sweep" if result == "sweep" else "robot" if table.net > 0 else None
                steps.append(Step(None, table, line, cheer))
            bets, moves = self._seat.bets, tuple(self._seat.moves)
            expected = float(sum(bets)) * studies.study_of(self.rules).expected_return
            finished = FinishedRound(table, bets, moves, result, expected)
            changes["rounds"] = self.profile.rounds + 1
        number = self.profile.rounds + 1
        self._commit(decision, finished, match=match, **changes)
        self._own_rounds.add(number)
        return steps

    def _commit(
        self,
        decision: Decision | None = None,
        finished: FinishedRound | None = None,
        **changes: Any,
    ) -> None:
        changed = self.profile._replace(
            revision=self.profile.revision + 1,
            bankroll=self.table.bankroll,
            seat=self._seat.dump(),
            **changes,
        )
        self.store.save(changed, decision, finished)
        self.profile, self._seat_revision = changed, changed.revision

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self._seat = self._seat_of(self.profile)
            if isinstance(error, StaleError | BlackjackError):
                self._check_up_to_date()  # a refusal may be about a hand that is gone
            raise

    def _check_up_to_date(self) -> None:
        known = self.profile.revision
        self.catch_up()
        if self.profile.revision != known:
            raise StaleError

    def _seat_of(self, profile: Profile) -> Seat:
        if profile.seat is None:
            cards = self._trial.cards or None
            return Seat(Rules(), profile.bankroll, self._shuffle, cards=cards, stacked=bool(cards))
        try:
            return Seat.load(profile.seat, self._shuffle)
        except UNREADABLE as error:
            raise DamagedGameError(self._key, profile.name) from error
