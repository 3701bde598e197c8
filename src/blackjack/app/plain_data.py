"""A screen for a front end that is not written in Python: `dataclasses.asdict` makes it JSON."""

from dataclasses import dataclass

from blackjack.engine.money import money
from blackjack.screens.actions import ScreenAction
from blackjack.screens.parts import Offer, Paragraph, Part
from blackjack.screens.screen import Prompt, Screen
from blackjack.storage.profiles import Profile
from blackjack.table.felt_view import FeltView, felt_view


@dataclass(frozen=True)
class ScreenView:
    """A `Screen`, with its felt ready to draw, and whose it is."""

    title: str
    address: ScreenAction
    parts: list[Part]
    felt: FeltView | None
    prompt: Prompt | None
    offers: list[Offer]
    back: ScreenAction | None
    news: list[Paragraph]
    layout: str
    then: ScreenAction | None
    is_a_pause: bool
    player: str
    """The host's id for the player."""
    name: str
    bankroll: str
    """At their usual table, as it is written."""


def screen_view(screen: Screen, player: str, profile: Profile) -> ScreenView:
    fields = vars(screen).copy()
    fields["felt"] = felt_view(screen.felt) if screen.felt else None
    return ScreenView(**fields, player=player, name=profile.name, bankroll=money(profile.bankroll))
