"""The screens that only this host has."""

from blackjack.app.recovery import Remedy, remedies
from blackjack.screens.actions import COUNT, MENU, PLAY, YOUR_PLACE, ScreenAction
from blackjack.screens.parts import Choices, Form, FormField, Offer, Paragraph, Part, paragraphs
from blackjack.screens.screen import Screen
from blackjack.storage import profiles
from blackjack.storage.errors import DamagedError, DamagedGameError, StoreError
from blackjack.table.visit import Visit

PLAY_AS, RENAME, REPAIR = (ScreenAction(f"pocket.{each}") for each in ("play", "rename", "repair"))
_PLAYERS = ScreenAction("name")  # the page's own links lead there

_GET_IT = "Get Blackjack's source on a computer with Python, and in its folder run"
_ELSEWHERE = {
    "pocket.rooms": (
        "Friends",
        PLAY,
        "A room needs a server, and this edition runs all by itself in your browser.",
        f"{_GET_IT}: make web ARGS=--friends",
        "Your friends then join from their phones.",
    ),
    "pocket.plan": (
        "Plan your bets",
        COUNT,
        "A plan needs the simulator, which cannot run in a browser.",
        f'{_GET_IT}: pipx install ".[sim]"',
        "Then run: blackjack plan",
    ),
}


def own_screen(visit: Visit, address: ScreenAction) -> Screen | None:
    if address.name in _ELSEWHERE:
        title, back, *lines = _ELSEWHERE[address.name]
        return Screen(title, address, [*paragraphs(lines)], back=back)
    return _players(visit) if address == _PLAYERS else None


def _players(visit: Visit) -> Screen:
    mine = visit.profile.name
    ways = [Offer("That is my name", RENAME, style="main"), Offer("Start a new player", PLAY_AS)]
    parts: list[Part] = [
        Paragraph(f"You are playing as {mine}. A change of name keeps your game."),
        Form([FormField("answer", "Name", "")], ways),
    ]
    if others := [name for name in profiles.names(visit.store) if name != mine]:
        parts.append(Choices([Offer(f"Play as {n}", PLAY_AS.given(answer=n)) for n in others]))
    return Screen("Who is playing?", _PLAYERS, parts, back=YOUR_PLACE)


def remedy_for(error: StoreError) -> Remedy | None:
    """The others are for a disk's troubles, and the worker answers for the browser's storage."""
    return remedies(error)[0] if isinstance(error, DamagedError | DamagedGameError) else None


def trouble(error: StoreError) -> Screen:
    parts: list[Part] = [Paragraph(str(error), "bad")]
    offers = [Offer("Import a backup", MENU, link="backup")]
    if remedy := remedy_for(error):
        parts.append(Paragraph(remedy.question))
        offers.insert(0, Offer("Yes", REPAIR, "y"))
    return Screen("Your game cannot be opened", MENU, [*parts, Choices(offers)])
