"""Several people taking turns at one keyboard, with chips that are the game's own."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError
from blackjack.engine.hosting import HostedGame, Moment
from blackjack.engine.rules import Rules
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.screens.lines import Line
from blackjack.screens.names import checked_label, name_key
from blackjack.storage import games
from blackjack.storage.errors import UNREADABLE
from blackjack.table import computers, scores
from blackjack.table.game_in_play import stack_for
from blackjack.table.prompts import SITTING_OUT
from blackjack.table.session import GameOwner, Setting, TableSession
from blackjack.table.visit import Visit

_KIND = "party"
_MOST_GUESTS = BOXES_ON_A_TABLE - 1


class Gathering(NamedTuple):
    """Each group of guests has a saved game of its own at each table."""

    guests: tuple[str, ...]
    setting: Setting

    def is_of(self, guests: Sequence[str]) -> bool:
        return {*map(name_key, guests)} == {*map(name_key, self.guests)}

    def written(self) -> str:
        return json.dumps([self.guests, str(self.setting.rules), self.setting.others])


def checked_guests(host: str, names: Sequence[str]) -> tuple[str, ...]:
    if not 1 <= len(names) <= _MOST_GUESTS:
        raise BlackjackError(f"Name 1 to {_MOST_GUESTS} others: a table seats {BOXES_ON_A_TABLE}.")
    guests, taken = tuple(map(checked_label, names)), {name_key(host)}
    for guest in guests:
        if name_key(guest) in taken:
            raise BlackjackError(f"Two players are called {guest}. Try {guest} 2 for one of them.")
        taken.add(name_key(guest))
    return guests


def read_guests(host: str, text: str) -> tuple[str, ...]:
    """Names as people list them: "Bob, Jo and Sam 2"."""
    names = text.replace(" and ", ",").replace("&", ",").split(",")
    return checked_guests(host, [name for name in names if name.strip()])


def saved_gatherings(host: GameOwner) -> list[Gathering]:
    """The latest first. One at a table from a later release is left out."""
    found = []
    for name in games.names(host.store, host.profile.id, _KIND):
        with suppress(*UNREADABLE):
            guests, rules, others = json.loads(name)
            found.append(Gathering(tuple(guests), Setting(Rules.parse(rules), others)))
    return found


def usual_guests(host: GameOwner) -> str:
    return next((", ".join(each.guests) for each in saved_gatherings(host)), "")


class Party(TableSession):
    def __init__(self, host: GameOwner, guests: Sequence[str], setting: Setting) -> None:
        guests = checked_guests(host.profile.name, guests)
        saved = (each for each in saved_gatherings(host) if each.is_of(guests))
        same = next((each for each in saved if each.setting == setting), None)
        gathering, self.is_resumed = same or Gathering(guests, setting), same is not None
        people = [host.profile.name, *gathering.guests]
        self._rules, self._seats = setting.rules, computers.seat_order(people, setting.others)
        super().__init__(host.store, host.key, host.trial, people, _KIND, gathering.written())

    @property
    def briefing(self) -> list[Line]:
        return [Line(SITTING_OUT)] if self.rules.has_bets else []

    def start_afresh(self) -> None:
        games.clear(self.store, self._game.slot)
        self.catch_up()

    def farewell(self) -> list[Line]:
        if self.rules.has_bets:
            return [Line(scores.chips(self.table, self._game.details.top_ups))]
        return [Line(f"Score: {scores.score(self.match, None, '')}.")]

    def _start(self) -> HostedGame:
        return self.trial.game(self._rules, dict.fromkeys(self._seats, stack_for(self._rules)))

    def _place(self, bet: str) -> Sequence[Moment]:
        if not self.rules.has_bets:  # one key deals for all
            return [each for name in self.people for each in self._game.bet(name, None)]
        if self._game.sits_out(self._game.awaited, bet):
            return self._game.bet(self._game.awaited, ())
        return super()._place(bet)


def party_of(visit: Visit, guests: Sequence[str], setting: Setting) -> Party:
    if "keyboard" not in visit.host.abilities:
        raise BlackjackError("Friends take turns only at a terminal. Here, make a room.")
    return Party(visit, guests, setting)


def open_game(visit: Visit, name: str) -> Party:
    for gathering in saved_gatherings(visit):
        if gathering.written() == name:
            return party_of(visit, *gathering)
    raise BlackjackError("That game with friends is gone.")
