"""The menu, and leaving."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from blackjack.practice.learning import next_step
from blackjack.screens.actions import LEAVE, MENU, Action, action, shows
from blackjack.screens.parts import Choices, Offer, Part, Section, paragraphs
from blackjack.screens.screen import Screen
from blackjack.storage.errors import StoreError
from blackjack.table import prompts
from blackjack.table.visit import Visit


class MenuEntry(NamedTuple):
    key: str
    label: str
    action: Action
    about: str = ""
    needs: str = ""
    """Of the host."""
    link: str = ""


FOR_PLAYERS = (
    MenuEntry(
        "1",
        "Play the classic game",
        action("casino.sit", rules="classic"),
        "One deck. Hit or stand. First to ten wins.",
    ),
    MenuEntry("2", "Read the rules", action("table.rules")),
    MenuEntry(
        "3", "Sit at a casino table", action("casino.tables"), "Bet play money, with every move."
    ),
    MenuEntry("4", "Practice drills", action("practice.show")),
    MenuEntry("5", "See your record", action("record.show")),
    MenuEntry("6", "Take the tour", action("lessons.tour"), "Learn the game, one idea at a time."),
    MenuEntry(
        "7", "Play today's hands", action("lessons.daily"), "Ten hands, the same for everyone."
    ),
    MenuEntry("8", "Play with friends at this keyboard", action("casino.gather"), needs="keyboard"),
    MenuEntry("8", "Play with friends", MENU, "Each on their own phone.", "rooms", "friends"),
)
FOR_COUNTERS = (
    MenuEntry("9", "Count cards", action("counting.sessions")),
    MenuEntry("0", "Plan your bets", action("plan.show"), needs="plans"),
)
LAST = (
    MenuEntry("", "Change player", MENU, needs="players", link="name"),
    MenuEntry("q", "Leave", LEAVE, needs="leaving"),
)


@shows
def show(visit: Visit) -> Screen:
    if not visit.has_menu:
        return leave(visit)
    session, able = visit.game(), {"", *visit.host.abilities}
    able |= {"plans"} if visit.host.plan_runs else set()

    def offers(entries: tuple[MenuEntry, ...]) -> list[Offer]:
        return [
            Offer(each.label, each.action, each.key, about=each.about, link=each.link)
            for each in entries
            if each.needs in able
        ]

    first, *others = offers(FOR_PLAYERS)
    classic = replace(first, style="main", cards=["Kh", "As"])
    step = next_step(visit.store, session.profile).offer(session.profile.name)
    parts: list[Part] = [
        Choices([classic, *others, step], 0),
        Section("For card counters", [Choices(offers(FOR_COUNTERS))]),
    ]
    if session.in_round:
        parts.insert(0, Choices([Offer("Finish your hand", action("table.show"), "f", "main")]))
    if "rooms" in able:
        parts[:0] = _ways_back_to_rooms(visit, session.profile.id)
    greeting = prompts.greeting(session.profile.name, again=session.has_played)
    return Screen(greeting, MENU, parts, offers=offers(LAST), layout="front")


@shows
def leave(visit: Visit) -> Screen:
    if "leaving" not in visit.host.abilities:
        return show(visit)
    parts: list[Part] = []
    for session in visit.games.values():
        with suppress(StoreError):
            parts += paragraphs(session.farewell())
    return Screen(prompts.THANKS, LEAVE, parts, layout="last")


def _ways_back_to_rooms(visit: Visit, profile: int) -> list[Part]:
    from blackjack.rooms.room import rooms_with

    offers = [
        Offer(f"Back to room {code}", MENU, style="main", link=f"room/{code}")
        for code in rooms_with(visit.store, profile)
    ]
    return [Choices(offers)] if offers else []
