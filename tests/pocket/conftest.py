import shutil

import pytest

from scripts.site.folder import page_files, site_files
from scripts.site.packs import made_packs
from tests.pocket.hosting import FileHost
from tests.pocket.tab import Tab
from tests.web.conftest import chromium, unavailable  # noqa: F401


@pytest.fixture(scope="session")
def packs():
    if not shutil.which("npm"):
        unavailable("The pocket edition's tests need Node.js and npm.")
    return made_packs()


@pytest.fixture
def host(packs, tmp_path):
    with FileHost(tmp_path / "www") as running:
        running.publish(site_files(page_files(), packs))
        yield running


@pytest.fixture
def open_tab(chromium, host):  # noqa: F811
    """In one browser. The test fails on any error, and on any request that leaves the site."""
    context = chromium.new_context(reduced_motion="reduce", viewport={"width": 360, "height": 640})
    faults, ours = [], (host.url, "blob:")
    context.on("weberror", lambda fault: faults.append(str(fault.error)))
    context.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
    yield lambda address="": Tab(context.new_page(), host.url + address)
    context.close()
    assert faults == []
