"""The one way in: an action goes in, and the next screen comes out.

It is plain synchronous Python. Whoever hosts it decides where slow work runs.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from blackjack.engine.errors import BlackjackError, quote
from blackjack.screens.actions import CHANGING, MENU, SHOWING, ScreenAction, call_with
from blackjack.screens.screen import Screen
from blackjack.storage.errors import StaleError
from blackjack.storage.store import Store
from blackjack.table.session import TableSession
from blackjack.table.visit import Visit

# Each is imported when it is first chosen, so that the first card is quick.
_SCREENS = {
    "menu": "app.menu",
    "table": "table.screens",
    "casino": "casino.screens",
    "lessons": "lessons.screens",
    "practice": "practice.screens",
    "counting": "counting.screens",
    "plan": "counting.plan_screens",
    "record": "record.screens",
    "trip": "trip.screens",
}
_GAMES = {
    "": "casino.usual_table",
    "party": "casino.party",
    "tour": "lessons.tour",
    "daily": "lessons.daily",
    "counting": "counting.saved",
}


def visit_of(store: Store, key: str, **more: Any) -> Visit:
    """`key` is a profile's. The rest are fields of `Visit`."""
    return Visit(store, key, _open_game, **more)


def do(visit: Visit, action: ScreenAction) -> Screen:
    """A refusal is a `BlackjackError`: nothing has changed, and the screen in view still holds."""
    return _follow(visit, action, may_change=True)


def show(visit: Visit, address: ScreenAction) -> Screen:
    """For a link or a reload, which must change nothing."""
    return _follow(visit, address, may_change=False)


def first_address(visit: Visit) -> ScreenAction:
    """For a page that is opened with none: an unfinished hand, or else the menu."""
    return ScreenAction("table.show") if visit.game().in_round else MENU


def _follow(visit: Visit, action: ScreenAction, *, may_change: bool) -> Screen:
    function = _function(action)
    if not (function and (function in SHOWING or (may_change and function in CHANGING))):
        raise BlackjackError(f"There is no {quote(action.name)} to go to.")
    news = visit.news[:]
    try:
        outcome: Screen | ScreenAction = call_with(function, visit, action.fields)
    except BaseException as error:
        visit.news = news
        if isinstance(error, StaleError):
            raise BlackjackError(str(error)) from error
        raise
    if isinstance(outcome, ScreenAction):
        return show(visit, outcome)
    outcome.news, visit.news = visit.news, []
    return outcome


def _function(action: ScreenAction) -> Callable[..., Any] | None:
    feature, _, name = action.name.partition(".")
    module = import_module(f"blackjack.{_SCREENS[feature]}") if feature in _SCREENS else None
    function = getattr(module, name, None)
    return function if callable(function) else None


def _open_game(visit: Visit, name: str) -> TableSession:
    kind, _, rest = name.partition(":")
    if kind not in _GAMES:
        raise BlackjackError(f"{quote(name)} is not a game.")
    session: TableSession = import_module(f"blackjack.{_GAMES[kind]}").open_game(visit, rest)
    return session
