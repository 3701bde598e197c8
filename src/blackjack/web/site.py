"""What all requests share: the store, the limits, and the work that is kept between them."""

import time
from functools import lru_cache, partial

from blackjack.casino.usual_table import UsualTable
from blackjack.coach import analyses
from blackjack.counting.plan_runs import PlanRuns
from blackjack.storage import pulse
from blackjack.storage.store import Store
from blackjack.web.dispatch import Dispatcher
from blackjack.web.limits import Limit
from blackjack.web.open_rooms import OpenRooms
from blackjack.web.settings import Rate, Settings

MOST_TABLES_KEPT = 2000  # one for each connection, at the usual limit


class Site:
    def __init__(self, store: Store, settings: Settings) -> None:
        def limit(rate: Rate | None, what: str, counted_in: Store | None = store) -> Limit:
            return Limit(rate if settings.public else None, what, counted_in)

        analyses.use_threads()
        self.store, self.settings, self.public = store, settings, settings.public
        self.dispatcher = Dispatcher(store, when_lost=self._forget_games)
        self.rooms = OpenRooms(store, self.dispatcher, settings)
        self.seen: set[int] = set()  # the profiles whose latest visit is yet to be stored
        # Only to save rebuilding a seat for every move: the store has the last word.
        self.usual_table = lru_cache(MOST_TABLES_KEPT)(partial(UsualTable, store))
        self.plan_runs = None if self.public else PlanRuns()
        self.latest_plans: dict[str, dict[str, str]] = {}  # what each player last sent to /plan
        self.requests = limit(settings.requests, "requests", None)
        self.new_profiles = limit(settings.new_profiles, "new players")
        self.new_rooms = limit(settings.new_rooms, "new rooms")
        self.wrong_codes = limit(settings.wrong_codes, "wrong room codes")
        self.analyses = limit(settings.analyses, "new sets of rules")
        self._saved_at = 0.0

    async def check_health(self) -> None:
        if await self.dispatcher.call("health", self._try_the_store):
            self._saved_at = time.time()

    def _try_the_store(self) -> bool:
        """Says whether it wrote. Anyone may ask, so the disk is tried at most once a second."""
        self.store.check_reading()
        if is_due := time.time() - self._saved_at > 1:
            pulse.check_saving(self.store)
        return is_due

    def _forget_games(self) -> None:
        self.usual_table.cache_clear()
        self.rooms.forget_games()
