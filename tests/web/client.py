import os

from fastapi.testclient import TestClient

from blackjack.web.application import create_app
from blackjack.web.server import open_store
from blackjack.web.settings import Settings


def settings_here(**settings):
    """With the database that this test has been given."""
    return Settings(database=os.environ.get("BLACKJACK_DATABASE_URL"), **settings)


def application(**settings):
    return create_app(open_store(settings_here(**settings)), settings_here(**settings))


class Client(TestClient):
    def __init__(self, app, name=None, *, address="127.0.0.1", site="http://localhost", **options):
        super().__init__(app, f"{site}/api/v1", client=(address, 1), **options)
        if name:
            self.post("/player", json={"name": name}).raise_for_status()

    @property
    def state(self):
        return self.get("/state").json()

    def command(self, path, **body):
        return self.post(path, json={"revision": self.state["revision"]} | body)

    def screen(self, address="", **query):
        return self.get("/screen", params={"address": address, **query}).raise_for_status().json()

    def do(self, name, /, **fields):
        return self.post("/do", json={"name": name, "fields": fields}).raise_for_status().json()
