"""Draw docs/browser.jpg, in Chromium: python -m scripts.browser_picture"""

import os
import shutil
import tempfile

from playwright.sync_api import sync_playwright

from tests.helpers import ROOT, seated
from tests.web.site import Server, Visit

with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
    os.environ["BLACKJACK_HOME"] = home
    seated("8h Ac Qd 8s Jh 7c 3d Kh 7d", "vegas", name="Ada", rounds=["25 130 split double"])
    with Server() as server:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        size = {"width": 1200, "height": 780}
        visit = Visit(browser, server, "Ada", painted=True, viewport=size)
        visit.press("?")
        visit.sees("Coach: Hit")
        visit.page.screenshot(path=ROOT / "docs" / "browser.jpg", quality=85)
