"""Home, its four places, and leaving."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError, quote
from blackjack.lessons import days
from blackjack.practice.learning import next_step
from blackjack.screens.actions import LEAVE, MENU, ScreenAction, action, place_called, shows
from blackjack.screens.parts import Choices, Offer, Part, paragraphs
from blackjack.screens.screen import Screen
from blackjack.storage import results
from blackjack.storage.errors import StoreError
from blackjack.table import prompts
from blackjack.table.visit import Visit


class MenuEntry(NamedTuple):
    key: str
    """One of the label's letters."""
    label: str
    address: str
    about: str = ""
    needs: str = ""
    """Of the host. Without a dot, the address is then one of the host's own pages."""

    @property
    def offer(self) -> Offer:
        if "." in self.address:
            return Offer(self.label, ScreenAction.at(self.address), self.key, about=self.about)
        return Offer(self.label, MENU, self.key, about=self.about, link=self.address)


_CLASSIC = MenuEntry(
    "c", "Classic game", "casino.sit?rules=classic", "One deck. Hit or stand. First to ten wins."
)
PLACES = {
    "Play": (
        _CLASSIC,
        MenuEntry("t", "Table with bets", "casino.tables", "As in a casino, for play money."),
        MenuEntry("h", "Today's hands", "lessons.daily", "Ten hands, the same for everyone."),
        MenuEntry("f", "Friends", "casino.gather", "Take turns at this keyboard.", "keyboard"),
        MenuEntry("f", "Friends", "friends", "Each on their own phone.", "rooms"),
        MenuEntry("f", "Friends", "pocket.rooms", "Needs a server: how to get one.", "pocket"),
    ),
    "Learn": (
        MenuEntry("t", "Tour", "lessons.tour", "From your first hand, one idea at a time."),
        MenuEntry("d", "Drills", "practice.show", "Practise until the right move is a habit."),
        MenuEntry("w", "What do I do with this hand?", "trip.hands", "The best move, at once."),
        MenuEntry("c", "Casino trip", "trip.tables", "Its cost, its chart, and a card to take."),
        MenuEntry("r", "Rules", "table.rules", "How your table is played."),
    ),
    "Count": (
        MenuEntry("d", "Drills", "practice.counting", "Keep the count, then bet and play by it."),
        MenuEntry("s", "Sessions", "counting.sessions", "Count at a table, and be graded."),
        MenuEntry("p", "Plan your bets", "plan.show", "What a game wins, and risks.", "plans"),
        MenuEntry("p", "Plan your bets", "plan.by_command", "Has its own command.", "keyboard"),
        MenuEntry("p", "Plan your bets", "pocket.plan", "Needs a computer: see how.", "pocket"),
    ),
    "You": (
        MenuEntry("r", "Record", "record.show", "Your results, your luck and your skill."),
        MenuEntry("p", "Past rounds", "record.rounds", "Any hand again, with the coach's view."),
        MenuEntry("b", "Backup", "backup", "Move your record to another device.", "pocket"),
        MenuEntry("c", "Change player", "name", needs="players"),
    ),
}
_ABOUT = {
    "Play": "Casino tables, today's hands, friends",
    "Learn": "The tour, drills, a casino trip",
    "Count": "For card counters",
    "You": "Your record",
}


@shows
def show(visit: Visit) -> Screen:
    if not visit.has_menu:
        return leave(visit)
    session = visit.game()
    classic = replace(_CLASSIC.offer, label="Play the classic game", key="1", cards=["Kh", "As"])
    first, *others = [*_under_way(visit), classic]
    if session.has_played or results.scores(visit.store, session.profile.id, results.DAILY):
        news = days.standing(visit.store, session.profile, visit.today)
        others.append(Offer("Today's hands", action("lessons.daily"), "h", standing=news))
    places = [
        Offer(name, place_called(name), name[0].lower(), "place", _ABOUT[name]) for name in PLACES
    ]
    tools = [Offer("Rules", action("table.rules"), "2", "quiet")]
    tools += [Offer("Quit", LEAVE, "q", "quiet")] if "leaving" in visit.host.abilities else []
    return Screen(
        prompts.greeting(session.profile.name, again=session.has_played),
        MENU,
        [Choices([replace(first, style="main"), *others], 0), Choices(places)],
        offers=tools,
        layout="front",
    )


@shows
def place(visit: Visit, name: str) -> Screen:
    if name not in PLACES:
        raise BlackjackError(f"There is no {quote(name)} to go to.")
    if not visit.has_menu:
        return leave(visit)
    able = {"", *visit.host.abilities, *(["plans"] if visit.host.plan_runs else [])}
    offers = [each.offer for each in PLACES[name] if each.needs in able]
    if step := next_step(visit.store, profile := visit.profile).in_place(name):
        offers.insert(0, replace(step.offer(profile.name), style="main"))
    return Screen(name, place_called(name), [Choices(offers, 0)], back=MENU)


@shows
def leave(visit: Visit) -> Screen:
    if "leaving" not in visit.host.abilities:
        return show(visit)
    parts: list[Part] = []
    for session in visit.games.values():
        with suppress(StoreError):
            parts += paragraphs(session.farewell())
    return Screen(prompts.THANKS, LEAVE, parts, layout="last")


def _under_way(visit: Visit) -> list[Offer]:
    """What the player has left in the middle, the most pressing first."""
    session, offers = visit.game(), []
    if "rooms" in visit.host.abilities:
        from blackjack.rooms.room import rooms_with

        codes = rooms_with(visit.store, session.profile.id)
        offers += [Offer(f"Back to room {code}", MENU, link=f"room/{code}") for code in codes]
    if session.in_round:
        offers.append(Offer("Finish your hand", action("table.show"), "f"))
    elif session.rules.has_bets:
        about = f"{session.title}. {session.subtitle}"
        offers.append(Offer("Back to your table", action("table.show"), "b", about=about))
    return offers
