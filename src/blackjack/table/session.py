"""One screen's place at a game. It gives out only tables and events."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from blackjack.coach.advice import Advice, Verdict, advise, grade_at
from blackjack.coach.analyses import Work, table_work
from blackjack.coach.spot import Spot
from blackjack.engine.cards import Card
from blackjack.engine.deck import Deck
from blackjack.engine.errors import BlackjackError, either
from blackjack.engine.hosting import HostedGame, Moment
from blackjack.engine.match import Match
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.engine.table import Table
from blackjack.screens.actions import ScreenAction
from blackjack.screens.felt import Cheer, Notice, Step
from blackjack.screens.lines import Line
from blackjack.screens.names import LONGEST_NAME
from blackjack.screens.parts import Offer
from blackjack.screens.screen import Prompt
from blackjack.storage import profiles, tables
from blackjack.storage.errors import StaleError
from blackjack.storage.games import Slot
from blackjack.storage.profiles import COACH_MODES, Profile
from blackjack.storage.store import Store
from blackjack.table import insurance, narration, prompts, rulebook, scores
from blackjack.table.asking import Asking, asking_at
from blackjack.table.details import Bets
from blackjack.table.game_in_play import GameInPlay, stack_for
from blackjack.table.steps import steps_of, view_of

if TYPE_CHECKING:
    from blackjack.coach.count_panel import CountPanel


class NoSuchPlayerError(BlackjackError):
    def __init__(self) -> None:
        super().__init__("There is no such player. Give a name to begin.")


class Setting(NamedTuple):
    """A table, and how many computer players sit at it."""

    rules: Rules
    others: int = 0


class Trial(NamedTuple):
    """A game with chosen cards, which starts afresh and saves nothing."""

    seed: int | None = None
    cards: Sequence[Card] = ()

    def game(self, rules: Rules, players: Mapping[str, Decimal]) -> HostedGame:
        if self.cards:
            return HostedGame(rules, deck=Deck.stacked(self.cards, seed=self.seed), players=players)
        deck = Deck.shuffled(packs=rules.packs, seed=self.seed)
        return HostedGame(rules, deck=deck, players=players)


class GameOwner(Protocol):
    """Whose a game is."""

    @property
    def store(self) -> Store: ...
    @property
    def key(self) -> str: ...
    @property
    def trial(self) -> Trial: ...
    @property
    def profile(self) -> Profile: ...


Act = Callable[..., ScreenAction]
"""Makes an action at this table, from its name and any more fields."""


class TableSession(ABC):
    """An action is committed before it returns. One that raises has changed nothing."""

    you: str | None = None
    """The seat that the screen speaks to; None where several people share it."""
    purse = "Chips"
    """What the player's money is called here."""
    pace: float | None = None
    """Seconds a card, where the player has chosen that."""
    profile: Profile
    has_coach_modes = takes_bets = True
    has_tray = False
    way_out = ""
    """The name of an action on the way back to the menu."""

    def __init__(
        self, store: Store, key: str, trial: Trial | None, people: Sequence[str], *slot: str
    ) -> None:
        self.store, self.key, self.trial = store, key, trial or Trial()
        self.rounds_played = 0
        self.last_correction: Verdict | None = None
        self.profile = self._stored_profile()
        self._game = GameInPlay(store, Slot(self.profile.id, *slot), people, self._start)
        stored, self.profile = self._game.latest(), self._stored_profile()
        self._game.open(stored, self.profile.name)

    @property
    def table(self) -> Table:
        return view_of(self._game.table, self.you)

    @property
    def rules(self) -> Rules:
        return self._game.engine.rules

    @property
    def setting(self) -> Setting:
        return Setting(self.rules, len({*self._game.computers} - {*self._game.bots}))

    @property
    def people(self) -> Sequence[str]:
        return self._game.people

    @property
    def match(self) -> Match:
        return self._game.match

    @property
    def in_round(self) -> bool:
        return bool(self._game.table.actions)

    @property
    def insurance_settled(self) -> bool:
        """Asked of the whole table: a seat's own view has no moves on another's turn."""
        return insurance.is_settled(self._game.table)

    @property
    def revision(self) -> str:
        """It names the game too, since another tab may change whose cookie a browser has."""
        return f"{self._game.stored.id}.{self._game.stored.revision}"

    @property
    def name(self) -> str:
        """What tells it from the profile's other games, such as "tour:doubling"."""
        _, kind, name = self._game.slot
        return f"{kind}:{name}" if name else ""

    @property
    def has_played(self) -> bool:
        return self._game.stored.revision > 0

    @property
    def last_bets(self) -> Bets:
        return self._game.details.last_bets.get(self._game.awaited, ())

    @property
    def asking(self) -> Asking:
        return asking_at(self._game, self.you, self._new_chips)

    @property
    def title(self) -> str:
        title, text = rulebook.table_title(self.rules), str(self.rules)
        kept = tables.kept(self.store, self.profile.id)
        # A game knows only its rules, which several names may share.
        names = " / ".join(name for name, rules in kept.items() if name and rules == text)
        return names if 0 < len(names) <= LONGEST_NAME else title

    @property
    def subtitle(self) -> str:
        return rulebook.in_brief(self.rules)

    @property
    def has_hints(self) -> bool:
        """And the chart."""
        return True

    @property
    def has_count(self) -> bool:
        return self.rules.has_bets and not self.rules.no_tens

    @property
    def analyses(self) -> list[Work[Any]]:
        """What the coach needs here."""
        return [table_work(self.rules)]

    def own_prompt(self, act: Act) -> tuple[Prompt, list[Offer]] | None:
        """For an `asking` of a kind that only this game has, with its answers."""
        return None

    def own_tools(self, act: Act, *, has_keyboard: bool) -> list[Offer]:
        return []

    @property
    def briefing(self) -> list[Line]:
        """What a player should be told on sitting down."""
        return []

    @property
    def notice(self) -> Notice | None:
        """It comes from the stored game, so a reload shows it again."""
        match, you = self.match, self.you
        if self.rules.has_bets or self.in_round or not match.is_over:
            return None
        score = Line(f"{scores.score(match, you, self.profile.name)}.")
        cheer: Cheer | None = "trophy" if you is None or you in match.winners else None
        swept = you and match.result_for(you) == "sweep"
        return Notice(scores.ending(match, you), (score,), "sweep" if swept else cheer)

    @property
    def coach_mode(self) -> str:
        return self.profile.coach or ("review" if self.rules.has_bets else "hint")

    @property
    def next_coach_mode(self) -> str:
        return COACH_MODES[(COACH_MODES.index(self.coach_mode) + 1) % len(COACH_MODES)]

    def catch_up(self) -> bool:
        """Take in whatever another program has saved, and say whether the game had moved on."""
        # The game is read first. If it is then the older of the two, the next save is refused.
        stored, self.profile = self._game.latest(), self._stored_profile()
        if moved_on := stored[:2] != self._game.stored[:2]:
            self._game.open(stored, self.profile.name)
        self._game.stored = stored
        return moved_on

    def read_bet(self, text: str) -> Bets | None:
        return self._game.read_bet(self._game.awaited, text)

    def deal(self, bet: str = "") -> list[Step]:
        """Place the awaited bet, as it was typed; nothing repeats the last. The last one deals."""
        with self._all_or_nothing():
            self._game.engine.check_between_rounds()
            steps = self._steps(self._place(bet))
            self._commit()
        return steps

    def play(self, move: Action | str) -> list[Step]:
        before = self._game.table
        with self._all_or_nothing():
            steps = self._steps(self._game.play(self._game.awaited, move))
            verdict = grade_at(before, Action(move.strip().lower()), self._game.stored.advised)
            is_notable = verdict.is_mistake or verdict.is_close or verdict.suits_the_shoe
            if is_notable and self.coach_mode == "review":
                self.last_correction = verdict
                remark = narration.review(verdict.text, before, self.you)
                steps.insert(1, Step(None, steps[0].table, remark))
            self._commit(verdict)
        return steps

    def take_fresh_stake(self) -> list[Step]:
        player = self._game.awaited
        with self._all_or_nothing():
            if asking_at(self._game, self.you, self._new_chips).kind != "chips":
                raise BlackjackError(prompts.NOT_BROKE)
            self._game.top_up(player, self._new_chips)
            self._commit()
        return self._said(narration.topped_up(self.table, player, self.you, self._new_chips))

    def hint(self) -> Advice:
        self._check_up_to_date()
        self.check_hints()
        if self.coach_mode == "off":
            raise BlackjackError(prompts.NO_COACH)
        if not self.in_round:
            raise BlackjackError(prompts.NO_HAND_TO_HINT)
        advice = advise(Spot.at(self.table), by_chart=True)
        return advice._replace(text=f"Coach: {advice.text}")

    def check_hints(self) -> None:
        if not self.has_hints:
            raise BlackjackError(prompts.NO_HINTS)

    def count(self) -> "CountPanel":
        from blackjack.coach.count_panel import count_panel  # it would slow every start

        self._check_up_to_date()
        if not self.has_count:
            raise BlackjackError(prompts.NO_COUNT)
        if (panel := count_panel(self.table)).move:
            self._game.note_advice(panel.move)
        return panel

    def prefer(self, **preferences: Any) -> None:
        changed = self.profile._replace(**preferences)
        profiles.save_preferences(self.store, changed)
        self.profile = changed

    def switch_animations(self) -> list[Step]:
        self.prefer(animations=not self.profile.animations)
        return self._said(Line(f"Animation is {'on' if self.profile.animations else 'off'}."))

    def switch_coach(self, mode: str | None = None) -> list[Step]:
        """Go to `mode`, or else to the next one."""
        if not self.has_coach_modes:
            raise BlackjackError(prompts.COACH_STAYS)
        if mode not in (None, *COACH_MODES):
            raise BlackjackError(f"The coach can be {either(COACH_MODES)}.")
        self.prefer(coach=mode or self.next_coach_mode)
        return self._said(Line(prompts.COACH_NEWS[self.coach_mode]))

    @abstractmethod
    def farewell(self) -> list[Line]: ...

    @abstractmethod
    def _start(self) -> HostedGame:
        """The game before anything has happened in it."""

    @property
    def _new_chips(self) -> Decimal:
        return stack_for(self.rules)

    def _place(self, bet: str) -> Sequence[Moment]:
        return self._game.bet_as_typed(self._game.awaited, bet)

    def _save(self, verdict: Verdict | None) -> None:
        """All that an action writes. It is called inside the action's one transaction."""
        self._game.save()

    def _commit(self, verdict: Verdict | None = None) -> None:
        with self.store.as_one():
            self._save(verdict)
        self.rounds_played += self._game.round_just_ended

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        profile = self.profile
        try:
            with self._game.all_or_nothing():
                yield
        except BaseException as error:
            self.profile = profile
            if isinstance(error, StaleError | BlackjackError):
                self._check_up_to_date()  # a refusal may be about a hand that is gone
            raise

    def _steps(self, moments: Sequence[Moment]) -> list[Step]:
        steps, table = steps_of(moments, self.you, self.people), self.table
        if steps and not self.in_round and not self.rules.has_bets:
            result = self.match.result_for(self.you) if self.you else None
            won = table.net and table.net > 0 if self.you else self.match.is_over
            line = scores.scored(self.match, self.you, self.profile.name)
            steps.append(
                Step(None, table, line, "sweep" if result == "sweep" else "robot" if won else None)
            )
        return steps

    def _said(self, line: Line) -> list[Step]:
        return [Step(None, self.table, line)]

    def _check_up_to_date(self) -> None:
        if self.catch_up():
            raise StaleError

    def _stored_profile(self) -> Profile:
        if profile := profiles.find(self.store, self.key):
            return profile
        raise NoSuchPlayerError
