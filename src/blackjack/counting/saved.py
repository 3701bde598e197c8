"""A player's counting sessions, each kept under a name."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from blackjack.counting.fields import Typed, notes_on_fields
from blackjack.counting.session import CountingSession
from blackjack.counting.setup import Setup
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.screens.names import name_key
from blackjack.storage import counting
from blackjack.table.session import GameOwner

MOST_SESSIONS = 30


def saved_setups(host: GameOwner) -> list[Setup]:
    """The latest first. One that this release cannot read is left out."""
    found = []
    for typed in counting.setups(host.store, host.profile.id).values():
        with suppress(BlackjackError):
            found.append(Setup.read(typed))
    return found


def setup_named(host: GameOwner, name: str) -> Setup:
    return Setup.read(_typed_under(host, name))


def open_game(host: GameOwner, name: str) -> CountingSession:
    return CountingSession(host, setup_named(host, name))


def setup_for(host: GameOwner, typed: Typed, *, is_new: bool = False) -> Setup:
    """That of the saved session which these fields name or describe, or else a new one's.

    A saved session's fields that are left out stay as they were.
    """
    kept = counting.setups(host.store, host.profile.id)
    name = typed.get("name", "").strip()
    known = _find(kept, name)
    if is_new and known:
        raise BlackjackError(f"You have a session called {known}. Give this one another name.")
    if not known and [*typed] == ["name"]:
        raise _no_such_session(name, kept)
    if not (name or is_new):
        game = Setup.read(typed).game
        known = next((each.name for each in saved_setups(host) if each.game == game), "")
    setup = Setup.read({**kept[known], **typed, "name": known} if known else typed)
    if known and setup.game != Setup.read(kept[known]).game:
        raise BlackjackError(
            f"{known} has another table, system or bankroll. Give this session a new name."
        )
    if not known and len(kept) >= MOST_SESSIONS:
        raise BlackjackError(f"You have {len(kept)} counting sessions. Forget one, in their menu.")
    numbered = (f"{setup.usual_name} {number}" for number in count(1))
    return replace(setup, name=setup.name or next(n for n in numbered if not _find(kept, n)))


def start(host: GameOwner, typed: Typed, *, is_new: bool = False) -> CountingSession:
    with host.store.as_one():
        setup = setup_for(host, typed, is_new=is_new)
        if setup.name not in counting.setups(host.store, host.profile.id):
            counting.forget(host.store, host.profile.id, setup.name)  # any remains of a namesake
        counting.keep_setup(host.store, host.profile.id, setup.name, setup.as_typed())
    return CountingSession(host, setup, notes_on_fields(typed, setup.game))


def is_renamed(first: Typed, typed: Typed) -> bool:
    """Whether a form that began as `first` asks for a new session."""
    name = name_key(first.get("name", ""))
    return not name or name != name_key(" ".join(typed.get("name", "").split()))


def forget(host: GameOwner, name: str) -> None:
    counting.forget(host.store, host.profile.id, _typed_under(host, name)["name"])


def _typed_under(host: GameOwner, name: str) -> dict[str, str]:
    kept = counting.setups(host.store, host.profile.id)
    if known := _find(kept, name):
        return {**kept[known], "name": known}
    raise _no_such_session(name, kept)


def _find(kept: dict[str, dict[str, str]], name: str) -> str:
    return next((each for each in kept if name_key(each) == name_key(" ".join(name.split()))), "")


def _no_such_session(name: str, kept: dict[str, dict[str, str]]) -> BlackjackError:
    known = f" You have {either(kept, 'and')}." if kept else ""
    return BlackjackError(f"You have no counting session called {quote(name)}.{known}")
