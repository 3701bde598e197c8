import os
import shutil

import pytest

from tests.web.site import Server, Visit


def unavailable(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    names = (os.environ.get("BLACKJACK_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, filter(None, names))), None)
    if path is None:
        unavailable("The browser tests need Chromium, on PATH or named by BLACKJACK_CHROMIUM.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, server):
    """Opens the page. The test fails if the page has logged an error that it did not expect."""
    visits = []

    def open_page(name="Joe", **options):
        visits.append(Visit(chromium, server, name, **options))
        return visits[-1]

    yield open_page
    for each in visits:
        each.page.context.close()
    assert [error for each in visits for error in each.errors] == []


@pytest.fixture
def axe():
    from tests.helpers import ROOT

    script = ROOT / "tools" / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        unavailable("The accessibility check needs axe-core: run npm --prefix tools install.")

    def check(page):
        page.evaluate(script.read_text("utf-8"))
        found = page.evaluate("axe.run({preload: false})")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []

    return check
