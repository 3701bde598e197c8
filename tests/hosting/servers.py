"""Real servers on one database, and players who go from one to another."""

import os
import time
from contextlib import ExitStack, contextmanager

import httpx2 as httpx
import psycopg

from tests.program import PATIENCE
from tests.web.site import Server

# So that a test can give each player an address, and so an allowance, of their own.
PUBLIC = ("--public", "--trusted-proxy", "127.0.0.1")


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


def rows(statement, *values):
    with psycopg.connect(os.environ["BLACKJACK_DATABASE_URL"]) as db:
        cursor = db.execute(statement, values)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def serving(count):
    """They are ready once each is listening for the others' news."""
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(*PUBLIC)) for _ in range(count)]
        listening = (
            "SELECT 1 FROM pg_stat_activity"
            " WHERE datname = current_database() AND starts_with(query, 'LISTEN')"
        )
        until(lambda: len(rows(listening)) == count)
        yield servers


class Traveller(httpx.Client):
    """One browser behind a load balancer: each request goes to the next server."""

    def __init__(self, servers, number=1):
        super().__init__(
            trust_env=False, timeout=PATIENCE, headers={"X-Forwarded-For": f"127.1.0.{number}"}
        )
        self._urls, self._sent = [server.url for server in servers], 0

    def ask(self, path, **body):
        """With a body it is a POST."""
        self._sent += 1
        url = f"{self._urls[self._sent % len(self._urls)]}/api/v1{path}"
        return self.post(url, json=body) if body else self.get(url)

    def do(self, path, **body):
        return self.ask(path, **body).raise_for_status().json()

    def sit(self):
        revision = self.do("/player", name="Joe")["revision"]
        return self.do("/table", rules="vegas", revision=revision)["state"]


def next_command(state):
    """The path and the body of something that can be done at this table."""
    moves, body = [each["move"] for each in state["moves"]], {"revision": state["revision"]}
    if not moves:
        return "/deal", body | {"bet": "5"}
    takes_a_card = "hit" in moves and len(state["table"]["hands"][0]["cards"]) == 2
    move = "decline" if "decline" in moves else "hit" if takes_a_card else "stand"
    return "/move", body | {"move": move}


def broken_ledgers():
    """Call it between rounds."""
    return rows(
        "SELECT id FROM profiles WHERE bankroll != 100000 * (1 + fresh_stakes)"
        " + (SELECT coalesce(sum(net * for_money), 0) FROM rounds WHERE profile = profiles.id)"
        " OR rounds != (SELECT count(*) FROM rounds WHERE profile = profiles.id)"
    )
