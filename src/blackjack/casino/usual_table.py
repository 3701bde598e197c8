"""A player at their usual table: the game that uses their bankroll, and adds to their record."""

from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal

from blackjack.casino.farewell import farewell, stretches
from blackjack.coach.advice import Verdict
from blackjack.coach.analyses import study_of
from blackjack.coach.side_bets import side_bets_expected
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hosting import HostedGame
from blackjack.engine.rule_words import PRESETS
from blackjack.engine.rules import Rules
from blackjack.engine.table import hands_of
from blackjack.screens.felt import Step
from blackjack.screens.lines import Line
from blackjack.screens.names import checked_name, name_key
from blackjack.screens.parts import Offer
from blackjack.screens.screen import Prompt
from blackjack.storage import profiles, rounds, tables
from blackjack.storage.profiles import STAKE
from blackjack.storage.store import Store
from blackjack.strategy.bots import Bot
from blackjack.table import computers, prompts
from blackjack.table.asking import Asking
from blackjack.table.narration import YOU
from blackjack.table.rulebook import table_name
from blackjack.table.session import Act, Setting, TableSession, Trial
from blackjack.table.visit import Visit


class UsualTable(TableSession):
    you, purse = YOU, "Bankroll"
    way_out = "casino.get_up"

    def __init__(self, store: Store, key: str, trial: Trial | None = None) -> None:
        self._own_rounds: set[int] = set()  # those finished here, and the one in play
        super().__init__(store, key, trial, [YOU])

    @classmethod
    def enter(cls, store: Store, name: str, trial: Trial | None = None) -> "UsualTable":
        """The session of the player called `name`, who may be new."""
        name = checked_name(name)
        profiles.enter(store, name_key(name), name)
        return cls(store, name_key(name), trial)

    @property
    def asking(self) -> Asking:
        if not self.in_round and (setting := self._next_setting):
            return Asking("next table", prompts.on_to(setting.rules), about="next table")
        return super().asking

    @property
    def casino_table(self) -> Rules:
        return self.profile.casino_rules

    def own_prompt(self, act: Act) -> tuple[Prompt, list[Offer]] | None:
        if not self._next_setting or (asking := self.asking).kind != "next table":
            return None
        go = Offer("Change tables", act("casino.move_on"), "enter", "main")
        stay = Offer("Stay here", act("casino.move_on", stay="yes"), "n")
        return Prompt(asking.text, about=asking.about), [go, stay]

    def catch_up(self) -> bool:
        unfinished = self.profile.rounds + 1
        if moved_on := super().catch_up():
            self._own_rounds.discard(unfinished)
        return moved_on

    def deal(self, bet: str = "") -> list[Step]:
        is_a_newcomer = self.profile.rounds < 2 and self.rules == Rules() and self.trial == Trial()
        steps = super().deal(bet)
        if is_a_newcomer and self.in_round:
            steps.append(Step(None, self.table, Line(prompts.THE_AIM, "coach")))
        return steps

    def invite(self, bots: Sequence[Bot]) -> None:
        """They take their seats when the player next sits down."""
        self._game.bots = computers.by_seat(bots, avoiding=[YOU, self.profile.name])

    def sit(self, rules: Rules, others: int = 0) -> None:
        seats = self._seats_with(others)
        if self._is_at(Setting(rules, others)):
            return
        with self._all_or_nothing():
            if self.in_round:
                raise BlackjackError(prompts.FINISH_FIRST)
            if rules.bet_limits and rules.bet_limits[0] > max(self.table.bankroll, STAKE):
                raise BlackjackError(prompts.too_high(rules.bet_limits[0], self.table.bankroll))
            self._game.move_to(rules, seats)
            self.last_correction = None
            self._game.details.next_table = None
            with self.store.as_one():
                if table_name(rules) not in PRESETS:
                    tables.keep(self.store, self.profile.id, tables.LATEST, str(rules))
                self._commit()

    def head_for(self, setting: Setting) -> None:
        """Sit there now; or, if a hand is unfinished, be asked to once it is over."""
        self.catch_up()
        self._seats_with(setting.others)
        self._remember(setting if self.in_round and not self._is_at(setting) else None)
        if not self.in_round:
            self.sit(*setting)

    def move_on(self) -> None:
        setting = self._next_setting or self.setting
        self._remember(None)  # first, so that a table which refuses the player is not offered again
        self.sit(*setting)

    def farewell(self) -> list[Line]:
        return farewell(self.store, self.profile, stretches(self._own_rounds))

    def _seats_with(self, others: int) -> list[str]:
        bots = [*self._game.bots]
        return computers.seat_order([YOU], others, avoiding=[self.profile.name], bots=bots)

    def _is_at(self, setting: Setting) -> bool:
        return setting == self.setting and {*self._game.bots} <= {*self._game.computers}

    @property
    def _next_setting(self) -> Setting | None:
        if chosen := self._game.details.next_table:
            with suppress(BlackjackError):  # a later release may have chosen it
                return Setting(Rules.parse(chosen[0]), chosen[1])
        return None

    def _remember(self, setting: Setting | None) -> None:
        if setting != self._next_setting:
            with self._all_or_nothing():
                self._game.details.next_table = setting and (str(setting.rules), setting.others)
                self._commit()

    @property
    def _new_chips(self) -> Decimal:
        return STAKE

    def _start(self) -> HostedGame:
        return self.trial.game(Rules(), {YOU: self.profile.bankroll})

    def _commit(self, verdict: Verdict | None = None) -> None:
        number = self.profile.rounds + 1
        if self._game.round_just_ended:
            study_of(self.rules)  # wait for it here, where no other program is kept waiting
        super()._commit(verdict)
        if self.in_round or self._game.round_just_ended:
            self._own_rounds.add(number)

    def _save(self, verdict: Verdict | None) -> None:
        super()._save(verdict)
        game, table, profile = self._game, self.table, self.profile
        number, moves = profile.rounds + 1, game.engine.moves_of(YOU)
        if verdict:
            rounds.add_decision(self.store, profile.id, number, len(moves), verdict)
        if game.round_just_ended:
            bets = game.engine.bets_of(YOU)
            result = None if self.rules.has_bets else self.match.result_for(YOU)
            expected = float(sum(bets)) * study_of(self.rules).expected_return
            finished = rounds.FinishedRound(
                table,
                hands_of(table, YOU),
                bets,
                moves,
                result,
                expected,
                side_bets_expected(table, YOU),
            )
            rounds.add_round(self.store, profile.id, number, finished)
        self.profile = profile._replace(
            bankroll=table.bankroll,
            rounds=profile.rounds + game.round_just_ended,
            fresh_stakes=profile.fresh_stakes + game.just_topped_up,
            casino_table=str(self.rules) if self.rules.has_bets else profile.casino_table,
        )
        if self.profile != profile:
            profiles.save_progress(self.store, self.profile)


def open_game(visit: Visit, name: str) -> UsualTable:
    session = UsualTable(visit.store, visit.key, visit.trial)
    session.invite(visit.bots)
    return session
