import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from blackjack.storage.store import close_all
from tests.postgres import Cluster, programs

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the workers already fill the cores
gc.set_threshold(50_000)  # a worker holds every library, so each collection is slow

# A background job starts with some signals ignored, and the programs under test would inherit that.
for name in ("SIGINT", "SIGHUP", "SIGQUIT"):
    if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_IGN:
        signal.signal(getattr(signal, name), lambda *_: None)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    """A browser or PostgreSQL makes any test slow."""
    is_slow = {"chromium", "cluster"} & set(item.fixturenames) or "postgres" in item.name
    if is_slow and not item.get_closest_marker("smoke"):
        item.add_marker("thorough")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and a terminal with no preferences."""
    monkeypatch.setenv("BLACKJACK_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PORT", "BLACKJACK_DATABASE_URL"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def cluster():
    if not programs():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("These tests need PostgreSQL's server programs, such as initdb, on PATH.")
    with Cluster() as running:
        yield running


@pytest.fixture
def postgres(cluster, home, monkeypatch):
    """The URL of an empty database, which every store and server in the test then uses."""
    monkeypatch.setenv("BLACKJACK_DATABASE_URL", url := cluster.new_database())
    yield url
    close_all()
    cluster.drop(url)


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request, home):
    if request.param == "postgres":
        request.getfixturevalue("postgres")
    return request.param
