"""A room with a clock that the test moves."""

from blackjack import Rules
from blackjack.engine.cards import PACK, parse_cards
from blackjack.rooms.room import Room
from blackjack.rooms.roster import RoomSettings
from blackjack.storage import profiles
from tests.helpers import open_store

ANN, BOB, CY = 1, 2, 3
# Against the dealer's 18, the first player has 20 and the second 17.
FIRST_WINS = "T 9 9 T 8 9 "


class Evening:
    def __init__(self, cards="", table="vegas", names=("Ann", "Bob"), **settings):
        self.store, self.now = open_store(flush=False), 1000.0
        self.guests = 0
        maker, *others = map(self.newcomer, names)
        self.room = Room.make(
            self.store, maker, Rules.parse(table), RoomSettings(**settings), self.clock
        )
        if cards:
            self.room.game.engine = self.room.game.engine.restacked([*parse_cards(cards), *PACK])
            self.room.join(maker)
        for each in others:
            self.room.join(each)

    def clock(self):
        return self.now

    def newcomer(self, name):
        self.guests += 1
        profiles.enter(self.store, f"guest {self.guests}", name)
        return profiles.find(self.store, f"guest {self.guests}")

    def reopened(self):
        return Room(open_store(), self.room.code, self.clock)

    def wait(self, seconds):
        self.now += seconds
        self.room.tick()

    def move(self, player, move="stand"):
        self.room.move(player, move, self.room.revision)

    def round(self, *bets):
        for player, bet in enumerate(bets, 1):
            self.room.bet(player, bet)
        while name := self.table.player:
            self.move(self.room.game.roster.named(name).profile)

    @property
    def table(self):
        return self.room.game.table
