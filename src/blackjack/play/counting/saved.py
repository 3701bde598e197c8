"""A player's counting sessions, each kept under a name."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.play.counting.session import CountingSession
from blackjack.play.counting.setup import Setup, Typed
from blackjack.play.session import Session
from blackjack.storage import counting
from blackjack.text.names import name_key

MOST_SESSIONS = 30


def saved_setups(host: Session) -> list[Setup]:
    """The latest first. One that this release cannot read is left out."""
    found = []
    for typed in counting.setups(host.store, host.profile.id).values():
        with suppress(BlackjackError):
            found.append(Setup.read(typed))
    return found


def session_named(host: Session, name: str) -> CountingSession:
    return CountingSession(host, Setup.read(_typed_under(host, name)))


def setup_for(host: Session, typed: Typed) -> Setup:
    """That of the saved session which these fields name or describe, or else a new one's.

    With a saved session's name, the fields that are left out stay as they were.
    """
    kept = counting.setups(host.store, host.profile.id)
    known = _find(kept, typed.get("name", ""))
    if not known and [*typed] == ["name"]:
        raise _no_such_session(typed["name"], kept)
    setup = Setup.read({**kept[known], **typed, "name": known} if known else typed)
    if known and not setup.is_same_game(Setup.read(kept[known])):
        raise BlackjackError(
            f"{known} has another table, system or bankroll. Give this session a new name."
        )
    name = setup.name or _name_for(setup, host, kept)
    if name not in kept and len(kept) >= MOST_SESSIONS:
        raise BlackjackError(f"You have {len(kept)} counting sessions. Forget one, in their menu.")
    return replace(setup, name=name)


def start(host: Session, typed: Typed) -> CountingSession:
    with host.store.as_one():
        setup = setup_for(host, typed)
        if setup.name not in counting.setups(host.store, host.profile.id):
            counting.forget(host.store, host.profile.id, setup.name)  # any remains of a namesake
        counting.keep_setup(host.store, host.profile.id, setup.name, setup.as_typed())
    return CountingSession(host, setup)


def forget(host: Session, name: str) -> None:
    counting.forget(host.store, host.profile.id, _typed_under(host, name)["name"])


def _typed_under(host: Session, name: str) -> dict[str, str]:
    kept = counting.setups(host.store, host.profile.id)
    if known := _find(kept, name):
        return {**kept[known], "name": known}
    raise _no_such_session(name, kept)


def _find(kept: dict[str, dict[str, str]], name: str) -> str:
    return next((each for each in kept if name_key(each) == name_key(" ".join(name.split()))), "")


def _name_for(setup: Setup, host: Session, kept: dict[str, dict[str, str]]) -> str:
    same = (each.name for each in saved_setups(host) if each.is_same_game(setup))
    numbered = (f"{setup.usual_name} {number}" for number in count(1))
    return next(same, "") or next(name for name in numbered if not _find(kept, name))


def _no_such_session(name: str, kept: dict[str, dict[str, str]]) -> BlackjackError:
    known = f" You have {either(kept, 'and')}." if kept else ""
    return BlackjackError(f"You have no counting session called {quote(name)}.{known}")
