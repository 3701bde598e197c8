"""A stored game, with its seats, chips, shoe and score. It belongs to no one front end."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal

from blackjack.engine.bets import MOST_BOXES, checked_bets, parse_bets
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hosting import HostedGame, Moment
from blackjack.engine.match import Match
from blackjack.engine.money import STEP
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.engine.saves import NewerSaveError
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.engine.side_stakes import SideStakes, check_affordable, checked_stakes, part_bet
from blackjack.engine.table import Table, net_of, seen_by
from blackjack.storage import games
from blackjack.storage.errors import UNREADABLE, DamagedGameError, NewerGameError
from blackjack.storage.games import Slot, StoredGame
from blackjack.storage.profiles import STAKE
from blackjack.storage.store import Store
from blackjack.strategy.bots import Bot
from blackjack.table import computers, prompts
from blackjack.table.details import Bets, Details

_MINIMUMS_IN_A_STACK = 20


def stack_for(rules: Rules) -> Decimal:
    """The chips that a seat starts with, where they come from nobody's bankroll."""
    return max(STAKE, _MINIMUMS_IN_A_STACK * rules.bet_limits[0]) if rules.bet_limits else STAKE


class GameInPlay:
    """Seats that are not `people` are the computer's. Change it inside `all_or_nothing`."""

    stored: StoredGame
    engine: HostedGame
    details: Details
    bots: Mapping[str, Bot] = {}
    """By seat. They come only from the command line, and are never stored."""

    def __init__(
        self, store: Store, slot: Slot, people: Sequence[str], start: Callable[[], HostedGame]
    ) -> None:
        self._store, self.slot, self.people, self._start = store, slot, people, start

    @property
    def table(self) -> Table:
        return self.engine.table

    @property
    def computers(self) -> list[str]:
        return [name for name in self.table.bankrolls if name not in self.people]

    @property
    def all_wins(self) -> Mapping[str, int]:
        """With those of anyone who has left."""
        return self._stored_match.wins

    @property
    def match(self) -> Match:
        wins, dealer = self._stored_match
        return Match({name: wins.get(name, 0) for name in self.table.bankrolls}, dealer)

    @property
    def is_followed(self) -> bool:
        """Whether past rounds are kept, for `moments_after`."""
        return len(self.people) > 1

    @property
    def yet_to_bet(self) -> list[str]:
        return [name for name in self.people if name not in self.details.placed]

    @property
    def awaited(self) -> str:
        """The person who is to move, or else the first who is to bet."""
        return self.table.player or [*self.yet_to_bet, *self.people][0]

    @property
    def round_just_ended(self) -> bool:
        return self._new_steps > 0 and not self.table.actions

    @property
    def round_id(self) -> str:
        return f"{self.stored.id}.{self.stored.steps - len(self.engine.moments)}"

    def boxes_for(self, player: str) -> int:
        """Everyone yet to bet keeps one box. Computer players make room."""
        others = (self.details.placed.get(name, [1]) for name in self.people if name != player)
        return min(MOST_BOXES, BOXES_ON_A_TABLE - sum(map(len, others)))

    def checked(self, player: str, bets: Bets | None) -> Bets:
        stakes = checked_bets(bets, self.engine.rules, self.table.bankrolls[player])
        if len(stakes) > (room := self.boxes_for(player)):
            raise BlackjackError(f"The table is busy: there is room for {room} of your hands.")
        return stakes

    def read_bet(self, player: str, text: str) -> Bets | None:
        """The stakes that a typed bet comes to, if the table would take it. Nothing repeats."""
        has_bets = self.engine.rules.has_bets
        last = self.details.last_bets.get(player) if has_bets else None
        stakes = self.checked(player, self._typed_bets(player, text) or last or None)
        check_affordable(stakes, self.read_side_bets(player, text), self.table.bankrolls[player])
        return stakes if has_bets else None

    def read_side_bets(self, player: str, text: str) -> SideStakes:
        """Those that are typed after the bet. Nothing at all repeats the last."""
        side = part_bet(text)[1] if text.strip() else self.details.side_bets.get(player, {})
        return checked_stakes(side, self.engine.rules)

    def bet_as_typed(self, player: str, text: str) -> Sequence[Moment]:
        return self.bet(player, self.read_bet(player, text), self.read_side_bets(player, text))

    def sits_out(self, player: str, text: str) -> bool:
        stakes = self._typed_bets(player, text)
        return bool(stakes) and not any(stakes)

    def latest(self) -> StoredGame:
        return games.find(self._store, self.slot) or games.create(self._store, self.slot)

    def open(self, stored: StoredGame, owner: str) -> None:
        """Stand where `stored` does. `owner` is the name to give if it cannot be read."""
        details = None
        try:
            details = Details.read(stored.details)
            engine = self._start() if stored.saved is None else HostedGame.load(stored.saved)
            if (
                not engine.table.bankrolls.keys() >= {*self.people}
                or stored.revision + stored.steps < 0
            ):
                raise ValueError(stored.id)
        except NewerSaveError as error:
            raise NewerGameError(str(error), owner) from error
        except UNREADABLE as error:
            raise DamagedGameError(owner, self.slot, details is not None) from error
        self.stored, self.engine, self.details, self._owner = stored, engine, details, owner

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If anything fails meanwhile, the game is put back as it was."""
        before, self._new_steps, self.just_topped_up = self.stored, 0, False
        try:
            yield
        except BaseException:
            self.open(before, self._owner)
            raise

    def note_advice(self, move: Action) -> None:
        """It is stored, so that the move is no mistake in any window, nor after a restart."""
        if self.stored.advised != move:
            games.note_advice(self._store, self.stored, str(move))
            self.stored = self.stored._replace(advised=move)

    def save(self) -> None:
        self.stored = self.stored._replace(
            revision=self.stored.revision + 1,
            steps=self.stored.steps + self._new_steps,
            details=self.details.written(),
            saved=self.engine.save(),
            advised=None,
        )
        games.save(self._store, self.stored)
        if self.is_followed and self.round_just_ended:
            games.keep_round(self._store, self.stored)

    def bet(
        self, player: str, bets: Bets | None, side: SideStakes | None = None
    ) -> Sequence[Moment]:
        """No bets sit the round out; None is for a table that takes none. The last bet deals."""
        self.engine.check_between_rounds()
        placed = self.details.placed
        placed[player] = () if bets == () else self.checked(player, bets)
        if bets:
            self.details.last_bets[player] = bets
            self.details.side_bets[player] = side or {}
        return self.deal_if_ready()

    def deal_if_ready(self) -> Sequence[Moment]:
        if self.yet_to_bet:
            return ()
        placed, self.details.placed = self.details.placed, {}
        playing = {name: stakes for name, stakes in placed.items() if stakes}
        return self._deal(playing) if playing else ()

    def deal_to_computers(self) -> Sequence[Moment]:
        """A whole round, which the people watch."""
        return self._deal({})

    def play(self, player: str, move: Action | str) -> Sequence[Moment]:
        before = len(self.engine.moments)
        self.engine.play(move, player=player)
        return self._go_on(before)

    def top_up(self, player: str, amount: Decimal) -> None:
        self.engine.add_chips(player, amount)
        self.just_topped_up = True
        self.details.top_ups[player] = self.details.top_ups.get(player, 0) + 1

    def move_to(self, rules: Rules, seats: Sequence[str]) -> None:
        chips = self.table.bankrolls
        players = {name: chips[name] if name in self.people else stack_for(rules) for name in seats}
        self.engine, self.details.side_bets = self.engine.moved(rules, players), {}

    def moments_after(self, step: int) -> list[Moment] | None:
        """All that has happened since that step; or None, if it is no longer all kept."""
        current, wanted = self.engine.moments, self.stored.steps - step
        if 0 <= wanted <= len(current):
            return list(current[len(current) - wanted :])
        if not 0 <= step <= self.stored.steps:
            return None
        earlier = games.kept_rounds(
            self._store, self.stored.id, step, self.stored.steps - len(current)
        )
        moments = [each for saved in earlier for each in HostedGame.load(saved).moments] + [
            *current
        ]
        return moments[-wanted:] if wanted <= len(moments) else None

    @property
    def _match_key(self) -> str:
        """So that a match alone outlasts a game in company."""
        return str(len(self.table.bankrolls))

    @property
    def _stored_match(self) -> Match:
        return self.details.matches.get(self._match_key) or Match({})

    def _typed_bets(self, player: str, text: str) -> Bets:
        text = part_bet(text)[0]
        if (limits := self.engine.rules.bet_limits) and prompts.means_the_most(text):
            chips = self.table.bankrolls[player]
            return (min(limits[1], chips - chips % STEP),)
        return parse_bets(text) if text.strip() else ()

    def _deal(self, bets: Mapping[str, Bets]) -> Sequence[Moment]:
        rules, room = self.engine.rules, BOXES_ON_A_TABLE - sum(map(len, bets.values()))
        for name in self.computers:
            if rules.bet_limits and self.table.bankrolls[name] < stack_for(rules) / 2:
                self.engine.add_chips(name, stack_for(rules))
        for name in self.computers[:room]:
            if stakes := computers.bets_of(self._bot_at(name), seen_by(self.table, name)):
                bets = {**bets, name: stakes}
        if self.match.is_over and not rules.has_bets:
            del self.details.matches[self._match_key]
        self.details.next_table = None
        side = {name: own for name, own in self.details.side_bets.items() if own and name in bets}
        wagers = {name: own if rules.has_bets else None for name, own in bets.items()}
        self.engine.deal(bet=wagers, side=side)
        return self._go_on(0)

    def _bot_at(self, seat: str) -> Bot:
        return self.bots.get(seat) or computers.house_bot(seat)

    def _go_on(self, shown: int) -> Sequence[Moment]:
        """Let the computer players move, and score the round if that ends it."""
        while (seat := self.table.player) and seat not in self.people:
            self.engine.play(self._bot_at(seat).move(seen_by(self.table, seat)))
        table = self.table
        if not table.actions and not table.rules.has_bets:
            nets = {name: net_of(table, name) for name in table.bankrolls}
            wins, dealer = self.match.after(nets)
            self.details.matches[self._match_key] = Match({**self.all_wins, **wins}, dealer)
        self._new_steps += len(self.engine.moments) - shown
        return self.engine.moments[shown:]
