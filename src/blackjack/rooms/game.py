"""A room's game: people come and go, bet at the same time, and may not answer at all."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from blackjack.coach import analyses
from blackjack.coach.advice import Verdict, grade_at
from blackjack.coach.side_bets import side_bets_expected
from blackjack.engine import saves
from blackjack.engine.hosting import HostedGame
from blackjack.engine.match import Match
from blackjack.engine.moves import DECLINE, STAND, Action
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.rooms import words as text
from blackjack.rooms.roster import USUAL_ROUNDS, Finish, Member, PlayRecord, Roster
from blackjack.storage.errors import UNREADABLE, DamagedGameError
from blackjack.storage.games import Slot, StoredGame
from blackjack.storage.store import Store
from blackjack.table import computers
from blackjack.table.details import Details
from blackjack.table.game_in_play import GameInPlay, stack_for


class RoomGame(GameInPlay):
    roster: Roster

    def __init__(
        self, store: Store, slot: Slot, start: Callable[[], tuple[HostedGame, Roster]]
    ) -> None:
        def start_both() -> HostedGame:
            engine, self.roster = start()
            return engine

        super().__init__(store, slot, [], start_both)

    @property
    def is_followed(self) -> bool:
        return True

    @property
    def length(self) -> int | None:
        return self.roster.settings.rounds or (USUAL_ROUNDS if self.engine.rules.has_bets else None)

    @property
    def is_over(self) -> bool:
        return self.roster.result is not None

    @property
    def yet_to_bet(self) -> list[str]:
        awaited = {member.name for member in self.roster.members if member.is_awaited}
        return [name for name in super().yet_to_bet if name in awaited]

    @property
    def is_waiting(self) -> bool:
        """Whether someone is kept waiting, so that the clock should run."""
        return bool(self.table.actions or self.details.placed)

    def open(self, stored: StoredGame, owner: str) -> None:
        self.people = []
        super().open(stored, owner)
        try:
            if stored.saved is not None:
                self.roster = Roster.read(self.details.room)
        except UNREADABLE as error:
            raise DamagedGameError(owner, self.slot) from error
        self._note_people()
        self._end_if_decided()  # an earlier release kept no result

    def save(self) -> None:
        self.details.room = self.roster.written()
        super().save()

    def play_own(self, member: Member, move: Action | str) -> None:
        had_help, verdict = member.hinted_at == self.stored.steps, self._play_for(member, move)
        member.tally.helped += had_help
        member.tally.decisions += not had_help
        member.tally.right += not (had_help or verdict.is_mistake)

    def time_out(self) -> None:
        """A hand stands or declines, and a bet sits out."""
        for name in [self.table.player] if self.table.player else self.yet_to_bet:
            if member := self.roster.named(name):
                member.misses += 1
            if self.table.player:
                self._pass()
            else:
                self.details.placed[name] = ()
                if member:
                    member.done_for_them = text.SAT_OUT_FOR_YOU

    def settle(self) -> None:
        """Do whatever now needs nobody's say. Call it after every change."""
        if not self.table.actions and not self.round_just_ended:
            self._reseat()
            self.deal_if_ready()
        while (member := self.roster.named(self.table.player)) and not member.is_awaited:
            self._pass()
        if self.round_just_ended:
            self._count_round()
            self._end_if_decided()
            self._reseat()

    def start_again(self) -> None:
        rules, stack = self.engine.rules, stack_for(self.engine.rules)
        self.engine = HostedGame(rules, players=dict.fromkeys(self.table.bankrolls, stack))
        self.details, self.roster.rounds, self.roster.result = Details(), 0, None
        for member in self.roster.members:
            member.chips, member.tally, member.done_for_them = None, PlayRecord(), ""

    def make_nameless(self, member: Member) -> None:
        """Wherever the room has their name. Save it afterwards."""
        old = member.name
        self.roster.make_nameless(member, self.computers)
        self.details.rename(old, member.name)
        self.engine = HostedGame.load(saves.renamed(self.engine.save(), old, member.name))
        self._note_people()

    def chips_of(self, member: Member) -> Decimal:
        unseated = Decimal(member.chips) if member.chips else stack_for(self.engine.rules)
        return self.table.bankrolls.get(member.name, unseated)

    @property
    def _match_key(self) -> str:
        return "room"  # the score outlasts comings and goings

    def _play_for(self, member: Member, move: Action | str) -> Verdict:
        before = self.table
        self.play(member.name, move)
        verdict = grade_at(before, Action(move.strip().lower()))
        member.tally.par += verdict.cost
        return verdict

    def _pass(self) -> None:
        table, member = self.table, self.roster.named(self.table.player)
        assert member
        assert table.active is not None
        move = STAND if STAND in table.actions else DECLINE
        self._play_for(member, move)
        member.done_for_them = text.moved_for_you(move, table.hands[table.active].label)

    def _end_if_decided(self) -> None:
        has_bets = self.engine.rules.has_bets
        is_won = not has_bets and Match(self.all_wins, self.match.dealer).is_over
        if self.is_over or self.table.actions or not (is_won or self.roster.rounds == self.length):
            return
        members = [each for each in self.roster.members if each.tally.has_played]
        if not has_bets:  # they can take the match, so they have a place
            members += [Member(0, name) for name in self.computers]

        def finish(member: Member) -> Finish:
            top_ups = self.details.top_ups.get(member.name, 0)
            chips = self.chips_of(member) - stack_for(self.engine.rules) * (1 + top_ups)
            gain = chips if has_bets else self.all_wins.get(member.name, 0)
            return Finish(member.name, str(gain), top_ups, replace(member.tally))

        self.roster.result = result = [*map(finish, members)]
        self.roster.games += 1
        if has_bets or not is_won:
            best = max((Decimal(each.gain) for each in result), default=0)
            winners = [each.name for each in result if Decimal(each.gain) == best]
        else:
            winners = [*Match(self.all_wins, self.match.dealer).winners]
        for member in members:
            member.games_won += member.name in winners

    def _count_round(self) -> None:
        self.roster.rounds += 1
        expected = analyses.study_of(self.engine.rules).expected_return
        for member in self.roster.members:
            member.tally.rounds += bool(self.engine.bets_of(member.name))
            member.tally.par += expected * float(sum(self.engine.bets_of(member.name)))
            member.tally.par += side_bets_expected(self.table, member.name)

    def _reseat(self) -> None:
        """Between rounds. Computer players give up their seats to people, and take them back."""
        members, engine = self.roster.members, self.engine
        for member in members:
            if member.name in self.people and not member.is_here:
                member.chips = str(self.chips_of(member))
                self.details.placed.pop(member.name, None)
                engine.leave(member.name)
        self._note_people()
        others = min(self.roster.settings.others, BOXES_ON_A_TABLE - len(self.roster.present))
        for name in self.computers[others:]:
            engine.leave(name)
        for member in self.roster.present:
            if member.name not in self.people:
                engine.join(member.name, self.chips_of(member))
            member.status = "seated"
        self._note_people()
        free = computers.names(avoiding=[*self.computers, *(member.name for member in members)])
        for name in free[: others - len(self.computers)]:
            engine.join(name, stack_for(engine.rules))

    def _note_people(self) -> None:
        self.people = [name for name in self.table.bankrolls if self.roster.named(name)]
