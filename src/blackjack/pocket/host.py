"""What the browser's worker calls: a request goes in as JSON, and a reply comes out.

The worker owns the data folder. It saves whatever a request has changed before it passes the reply
on, and calls `close` before it puts other files there.
"""

import json
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from typing import Any

from blackjack import app
from blackjack.app.plain_data import screen_view
from blackjack.engine.errors import BlackjackError
from blackjack.pocket import presets, screens
from blackjack.screens.actions import MENU, ScreenAction
from blackjack.screens.names import GUEST, checked_name, name_key
from blackjack.screens.screen import Screen
from blackjack.storage import profiles
from blackjack.storage.errors import StoreError
from blackjack.storage.files import data_path
from blackjack.storage.store import Store, close_all
from blackjack.table.visit import Host, Visit


class Pocket(Host):
    abilities = frozenset({"players", "pocket"})

    def __init__(self) -> None:
        self._visit: Visit | None = None
        self._key = ""
        """Whose tab this is. Another tab may have another player."""
        self._failure: StoreError | None = None

    def answer(self, request: str) -> str:
        """The reply has a `value`; or a `refusal`; or `needs_numpy`, and is then asked again."""
        kind, *details = json.loads(request)
        try:
            return json.dumps({"value": self._answer(kind, *details)})
        except (BlackjackError, StoreError) as error:
            return json.dumps({"refusal": str(error)})
        except ModuleNotFoundError as error:
            if error.name != "numpy":
                raise
            return json.dumps({"needs_numpy": True})

    def close(self) -> None:
        self._visit = None
        close_all()

    def warm_up(self) -> None:
        """While the player looks at their cards, do what their move would wait for."""
        if self._visit:
            with suppress(BlackjackError, StoreError):
                presets.finish(self._visit.game().rules)

    def _answer(self, kind: str, *details: Any) -> object:
        if kind == "show":
            return self._screen(ScreenAction.at(*details), may_change=False)
        if kind == "do":
            return self._screen(ScreenAction(*details), may_change=True)
        from blackjack.pocket import backups

        if kind == "restore":
            self.close()
            self._key = ""
        return backups.REQUESTS[kind]()

    def _screen(self, action: ScreenAction, *, may_change: bool) -> dict[str, Any]:
        try:
            screen = self._follow(action, may_change)
            visit = self._open()
            profile, in_round = visit.profile, visit.game().in_round
        except StoreError as error:
            self.close()
            self._failure = error
            screen, profile, in_round = screens.trouble(error), profiles.Profile(0, ""), False
        is_asked = screen.layout == "stage" or bool(screen.felt and screen.felt.table.actions)
        return {
            "screen": asdict(screen_view(screen, self._key, profile)),
            "is_guest": profile.name == GUEST,
            "is_between_rounds": not (in_round or is_asked),
        }

    def _follow(self, action: ScreenAction, may_change: bool) -> Screen:
        if may_change and action == screens.REPAIR:
            return self._repair()
        visit = self._open()
        if may_change and action.name in (screens.PLAY_AS.name, screens.RENAME.name):
            return self._take_name(visit, action)
        if own := screens.own_screen(visit, action):
            return own
        if not action.name:
            action = app.first_address(visit)
        return (app.do if may_change else app.show)(visit, action)

    def _open(self) -> Visit:
        if not self._visit:
            store = Store(data_path())
            if not profiles.find(store, self._key):
                name = next(iter(profiles.names(store, 1)), GUEST)
                self._key = name_key(name)
                if not profiles.find(store, self._key):  # full storage must not stop a look
                    profiles.enter(store, self._key, name)
            self._visit = app.visit_of(store, self._key, host=self)
        now = datetime.now().astimezone()  # a tab may stay open for days, and travel
        self._visit.today, self._visit.zone = now.date(), now.tzinfo
        return self._visit

    def _take_name(self, visit: Visit, action: ScreenAction) -> Screen:
        name = checked_name(action.fields.get("answer", ""))
        key = name_key(name)
        if action.name == screens.RENAME.name:
            if key != visit.key and profiles.find(visit.store, key):
                raise BlackjackError(f"{name} already has a game here.")
            profiles.move(visit.store, visit.profile, key, name)
        profiles.enter(visit.store, key, name)
        self._key, self._visit = key, app.visit_of(visit.store, key, host=self)
        return app.show(self._visit, MENU)

    def _repair(self) -> Screen:
        remedy, self._failure = self._failure and screens.remedy_for(self._failure), None
        news = [remedy.apply()[1]] if remedy else []
        self.close()
        visit = self._open()
        visit.tell(*news)
        return app.show(visit, MENU)
