"""A set number of hands, each with its own cards, scored for decisions alone."""

from abc import abstractmethod
from collections.abc import Sequence
from decimal import Decimal

from blackjack.coach.advice import Verdict
from blackjack.engine.cards import Card
from blackjack.engine.errors import BlackjackError
from blackjack.engine.events import RoundEnded, RoundStarted
from blackjack.engine.hosting import HostedGame, Moment
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.screens.actions import MENU
from blackjack.screens.felt import Step
from blackjack.screens.lines import Line
from blackjack.screens.parts import Offer
from blackjack.screens.screen import Prompt
from blackjack.storage import games
from blackjack.storage.profiles import STAKE
from blackjack.table import prompts
from blackjack.table.asking import Asking
from blackjack.table.details import CourseProgress
from blackjack.table.narration import YOU
from blackjack.table.session import Act, GameOwner, TableSession

BET = Decimal(10)


class Course(TableSession):
    """It has chips of its own, and adds nothing to the record."""

    you = YOU
    length: int
    _again_label: str
    has_coach_modes = takes_bets = False

    def __init__(self, host: GameOwner, rules: str, kind: str, name: str) -> None:
        self._rules = Rules.parse(f"{rules} CSM {BET}-{BET}")
        super().__init__(host.store, host.key, None, [YOU], kind, name)

    @property
    def progress(self) -> CourseProgress:
        return self._game.details.progress

    @property
    def is_over(self) -> bool:
        return self.progress.dealt >= self.length and not self.in_round

    @property
    def coach_mode(self) -> str:
        return "review"

    @property
    def subtitle(self) -> str:
        return f"Hand {max(self.progress.dealt, 1)} of {self.length}. The bet is always {BET}."

    @property
    def asking(self) -> Asking:
        asking = super().asking
        if self.in_round:
            return asking
        text = prompts.NEXT_HAND if self.progress.dealt else prompts.FIRST_HAND
        return (
            Asking("nothing", "", about="over")
            if self.is_over
            else Asking("next", text, about=asking.about)
        )

    @property
    def has_count(self) -> bool:
        return False

    def own_prompt(self, act: Act) -> tuple[Prompt, list[Offer]] | None:
        if not self.is_over:
            return None
        again = Offer(self._again_label, act("lessons.begin"), "g")
        return Prompt("", about="over"), [
            self._onward or Offer("The menu", MENU, "enter", "main"),
            again,
        ]

    @property
    def _onward(self) -> Offer | None:
        return None

    def again(self) -> None:
        self._check_up_to_date()
        if not self.is_over:
            raise BlackjackError(prompts.FINISH_COURSE)
        games.clear(self.store, self._game.slot)
        self.catch_up()

    def play(self, move: Action | str) -> list[Step]:
        steps = super().play(move)
        if self.progress.dealt in self.progress.missed:  # a win would then teach the wrong thing
            return [step._replace(celebration=None) for step in steps]
        return steps

    def farewell(self) -> list[Line]:
        notice = self.notice
        return [Line(notice.title), *notice.lines] if notice and self.is_over else []

    @abstractmethod
    def _cards(self, number: int) -> Sequence[Card]:
        """A whole shoe for one hand, which is numbered from 1."""

    @abstractmethod
    def _keep_score(self) -> None: ...

    def _start(self) -> HostedGame:
        return HostedGame(self._rules, players={YOU: STAKE})

    def _place(self, bet: str) -> Sequence[Moment]:
        if self.is_over:
            raise BlackjackError(prompts.COURSE_IS_OVER)
        self.progress.dealt += 1
        self._game.engine = self._game.engine.restacked(self._cards(self.progress.dealt))
        return self._game.bet(YOU, (BET,))

    def _before_hand(self) -> str:
        return f"Hand {self.progress.dealt} of {self.length}."

    def _steps(self, moments: Sequence[Moment]) -> list[Step]:
        steps = super()._steps(moments)
        if isinstance(steps[0].event, RoundStarted):
            steps[0] = steps[0]._replace(line=Line(self._before_hand()))
        # The round's total speaks of the bankroll, which a course leaves alone.
        return [
            each._replace(line=None) if isinstance(each.event, RoundEnded) else each
            for each in steps
        ]

    def _save(self, verdict: Verdict | None) -> None:
        progress = self.progress
        if verdict:
            if len(self._game.engine.moves_of(YOU)) == 1:
                progress.par += float(BET) * verdict.values.get(verdict.chart_move, 0)
            progress.par += verdict.cost
            if verdict.is_mistake and progress.dealt not in progress.missed:
                progress.missed.append(progress.dealt)
        super()._save(verdict)
        if self.is_over:
            self._keep_score()
