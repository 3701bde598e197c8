"""What the people in a room can do. Any process may do it: the stored game has the last word."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from blackjack.coach.advice import Advice, advise
from blackjack.coach.spot import Spot
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.hosting import HostedGame
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.rooms import words as text
from blackjack.rooms.codes import new_code
from blackjack.rooms.game import RoomGame
from blackjack.rooms.roster import Member, RoomSettings, Roster
from blackjack.screens.felt import Step
from blackjack.storage import games, rooms, visitors
from blackjack.storage.errors import StaleError, UnreadableGameError
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.table import prompts, side_bets
from blackjack.table.asking import Asking, asking_at
from blackjack.table.details import Bets
from blackjack.table.game_in_play import stack_for
from blackjack.table.steps import steps_of

MOST_ROOMS = 1000
IDLE_HOURS = 24
WATCHER = "(watching)"  # no name has brackets, so this seat has no hands

Clock = Callable[[], float]


class NoSuchRoomError(BlackjackError):
    def __init__(self) -> None:
        super().__init__(text.no_such_room(IDLE_HOURS))


def _never_started() -> tuple[HostedGame, Roster]:
    raise NoSuchRoomError


class Room:
    """An action is committed before it returns. One that raises has changed nothing."""

    def __init__(
        self,
        store: Store,
        code: str,
        clock: Clock = time.time,
        start: Callable[[], tuple[HostedGame, Roster]] = _never_started,
    ) -> None:
        if not (stored := rooms.find(store, code)):
            raise NoSuchRoomError
        self.code, self._store, self._clock, self._due = code, store, clock, stored.due
        self.game = RoomGame(store, stored.slot, start)
        self.game.open(self._stored_game(), text.THIS_ROOM)

    @classmethod
    def make(
        cls,
        store: Store,
        maker: Profile,
        rules: Rules,
        settings: RoomSettings,
        clock: Clock = time.time,
    ) -> "Room":
        settings.check()
        with store.as_one():
            if rooms.count(store) >= MOST_ROOMS:
                raise BlackjackError(text.too_many_rooms(MOST_ROOMS))
            while rooms.find(store, code := new_code()):
                pass
            rooms.create(store, code, maker.id, settings.seconds)
            room = cls(
                store, code, clock, lambda: (HostedGame(rules, players={}), Roster(settings))
            )
            room.join(maker)
        return room

    @property
    def revision(self) -> str:
        return f"{self.game.stored.revision}.{self.game.stored.steps}"

    @property
    def seconds_left(self) -> float | None:
        return None if self._due is None else max(self._due - self._clock(), 0)

    def catch_up(self) -> bool:
        """Take in whatever another process has saved, and say whether there was any."""
        # The game is read first. If it is then older than the clock, the next save is refused.
        stored, room = self._stored_game(), rooms.find(self._store, self.code)
        if moved_on := stored[:2] != self.game.stored[:2]:
            self.game.open(stored, text.THIS_ROOM)
        self._due = room.due if room else None
        return moved_on

    def name_of(self, profile: int) -> str:
        member = self.game.roster.member(profile)
        return member.name if member else WATCHER

    def asking(self, profile: int) -> Asking:
        game, member = self.game, self.game.roster.member(profile)
        if game.is_over:
            return Asking("nothing", "", about="over")
        if member and member.status == "arriving":
            return Asking("wait", text.NEXT_ROUND, about="arriving")
        if not game.people:
            return Asking("wait", text.EMPTY, about="empty")
        you = member.name if member and member.is_here else WATCHER
        asking = asking_at(game, you, stack_for(game.engine.rules))
        if you not in game.details.placed:
            return asking
        bets, side = game.details.placed[you], game.details.side_bets.get(you)
        placed = text.you_placed(bets, has_bets=game.engine.rules.has_bets)
        if bets and side:
            placed = f"{placed} {side_bets.standing(side)}"
        return asking._replace(text=f"{placed} {asking.text}")

    def steps_after(self, number: int, profile: int) -> list[Step] | None:
        """As this player sees them. None if they are no longer all kept."""
        moments = self.game.moments_after(number)
        people = [member.name for member in self.game.roster.members]
        return None if moments is None else steps_of(moments, self.name_of(profile), people)

    def read_bet(self, profile: int, typed: str) -> Bets | None:
        name = self._seated(profile).name
        return () if self.game.sits_out(name, typed) else self.game.read_bet(name, typed)

    def hint(self, profile: int) -> Advice:
        if not self.game.roster.settings.hints:
            raise BlackjackError(text.NO_HINTS)
        if (member := self._seated(profile)).name != self.game.table.player:
            raise BlackjackError(text.HINTS_ON_YOUR_TURN)
        if member.hinted_at != self.game.stored.steps:
            with self._action():
                member.hinted_at = self.game.stored.steps
        return advise(Spot.at(self.game.table), by_chart=True)

    def done_for(self, profile: int) -> str:
        """What the clock last did in this person's place, if they have not acted since."""
        member = self.game.roster.member(profile)
        return member.done_for_them if member else ""

    def join(self, profile: Profile) -> None:
        """It is also how someone who has been sat out comes back."""
        with self._action():
            self.game.roster.admit(profile.id, profile.name, self.game.computers)

    def leave(self, profile: int) -> None:
        with self._action():
            self._here(profile).status = "left"

    def forget(self, profile: int) -> None:
        """For someone whose data is erased: they leave, and the room keeps no name of theirs."""
        with self._store.as_one():
            with self._action():
                if member := self.game.roster.member(profile):
                    member.status = "left" if member.is_here else member.status
                    self.game.make_nameless(member)
            games.forget_rounds(self._store, self.game.stored.id)

    def remove(self, profile: int, name: str) -> None:
        with self._action():
            maker, member = self._here(profile), self.game.roster.named(name)
            if maker is not self.game.roster.maker:
                raise BlackjackError(text.ONLY_THE_MAKER)
            if member is None or member is maker:
                raise BlackjackError(text.nobody_to_remove(quote(name)))
            member.status = "removed"

    def bet(self, profile: int, typed: str, revision: str | None = None) -> None:
        """Until the cards are dealt, another takes its place."""
        with self._action():
            member = self._seated(profile)
            if not self._is_current(revision):
                raise StaleError(text.BET_MOVED_ON)
            if self.game.is_over:
                raise BlackjackError(text.OVER)
            self.game.engine.check_between_rounds()
            member.misses, member.done_for_them = 0, ""
            if self.game.sits_out(member.name, typed):
                self.game.bet(member.name, ())
            else:
                self.game.bet_as_typed(member.name, typed)

    def move(self, profile: int, move: Action | str, revision: str) -> None:
        with self._action():
            member = self._seated(profile)
            if not self._is_current(revision):
                raise StaleError(text.MOVED_ON)
            member.misses, member.done_for_them = 0, ""
            self.game.play_own(member, move)

    def top_up(self, profile: int) -> None:
        with self._action():
            member = self._seated(profile)
            if self.asking(profile).kind != "chips":
                raise BlackjackError(prompts.NOT_BROKE)
            self.game.top_up(member.name, stack_for(self.game.engine.rules))

    def react(self, profile: int, reaction: str) -> None:
        if reaction not in text.REACTIONS:
            raise BlackjackError(f"The reactions are {either(text.REACTIONS)}")
        with self._action():
            self.game.roster.react(self._here(profile).name, reaction)

    def rematch(self, profile: int, revision: str | None = None) -> None:
        """Anyone may ask, so that nobody can keep the others waiting."""
        with self._action():
            self._here(profile)
            if not self._is_current(revision):
                raise StaleError(text.MOVED_ON)
            if not self.game.is_over:
                raise BlackjackError(text.NOT_OVER)
            self.game.start_again()

    def tick(self) -> bool:
        """Go on without whoever has run out of time. Returns whether anyone had."""
        if self.seconds_left != 0:
            return False
        with self._action():
            self.game.time_out()
        return True

    @contextmanager
    def _action(self) -> Iterator[None]:
        game, steps, was_due = self.game, self.game.stored.steps, self.seconds_left == 0
        with game.all_or_nothing():
            yield
            game.settle()
            with self._store.as_one():
                game.save()
                rooms.announce_change(self._store, self.code)
                due = self._due if game.is_waiting else None
                if game.is_waiting and (due is None or was_due or game.stored.steps != steps):
                    due = self._clock() + game.roster.settings.seconds
                if due != self._due:
                    rooms.set_clock(self._store, self.code, due)
        self._due = due

    def _is_current(self, revision: str | None) -> bool:
        """Only the cards make one out of date: a reaction or a newcomer does not."""
        return revision is None or revision.partition(".")[2] == str(self.game.stored.steps)

    def _stored_game(self) -> games.StoredGame:
        if stored := games.find(self._store, self.game.slot):
            return stored
        raise NoSuchRoomError

    def _here(self, profile: int) -> Member:
        member = self.game.roster.member(profile)
        if member is None or not member.is_here:
            raise BlackjackError(
                text.REMOVED if member and member.status == "removed" else text.JOIN_FIRST
            )
        return member

    def _seated(self, profile: int) -> Member:
        if (member := self._here(profile)).name not in self.game.people:
            raise BlackjackError(text.NEXT_ROUND)
        return member


def rooms_with(store: Store, profile: int) -> list[str]:
    """The codes of those that this person has joined, and not left."""
    found = []
    for code in visitors.rooms_of(store, profile):
        with suppress(NoSuchRoomError, UnreadableGameError):
            member = Room(store, code).game.roster.member(profile)
            found += [code] if member and member.is_here else []
    return found
