"""The pocket edition in Chromium: its start beside bare Pyodide's, and what a move writes."""

import os
import shutil
import statistics
from pathlib import Path

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks.store import player
from benchmarks.timing import medians, scratch_home, show, show_ratio
from blackjack.storage.files import FILE_NAME
from scripts.site.folder import build
from scripts.site.packs import unpack_pyodide
from tests.pocket.hosting import FileHost
from tests.pocket.tab import Tab

BARE = {
    "index.html": """<script>
        window.done = new Promise(resolve => {
            new Worker("bare.js", {type: "module"}).onmessage = () => resolve(performance.now());
        });
    </script>""",
    "bare.js": 'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0);',
}
# It taps the main offer as soon as the page will hear of it.
FIRST_DEAL = """window.done = new Promise(resolve => {
    const timer = setInterval(() => {
        if (!document.querySelector(".hands .card[data-card]")) {
            const offers = [...document.querySelectorAll(".front button")];
            return offers.find(each => /Play the classic/.test(each.textContent))?.click();
        }
        clearInterval(timer);
        resolve(performance.now());
    }, 20);
})"""
FORGET_GAMES = """new Promise(done => {
    indexedDB.deleteDatabase(`blackjack ${new URL("..", location).pathname}`).onsuccess = done;
})"""
COUNT_WRITES = """() => {
    self.put ??= IDBObjectStore.prototype.put;
    self.written = 0;
    IDBObjectStore.prototype.put = function (value, key) {
        written += value[1]?.length ?? 0;
        return put.call(this, value, key);
    };
}"""
MOVES, ROUNDS = 200, 10_000


def seconds_until_done(browser: BrowserContext, url: str, script: str = "") -> float:
    with browser.new_page() as page:
        page.add_init_script(script)
        page.goto(url)
        return page.evaluate("done") / 1000


def first_deal(browser: BrowserContext, url: str) -> float:
    with browser.new_page() as page:
        page.goto(url + "licences/index.txt")
        page.evaluate(FORGET_GAMES)
    return seconds_until_done(browser, url, FIRST_DEAL)


def first_visit(browser: BrowserContext, host: FileHost, home: Path) -> None:
    player(home, ROUNDS).store.close()
    with browser.new_page() as page:
        tab = Tab(page, host.url)
        tab.settle()
        show("fetched before the first deal", megabytes(host), "at most 8 MB")
        tab.with_host("({act}) => act({name: 'casino.sit', fields: {rules: 'vegas'}})")
        tab.wait_until_kept()
        show("fetched in all", megabytes(host))
        show_saving(tab, "a new profile")
        tab.choose_backup(home / FILE_NAME)
        tab.click("Replace them")
        tab.sees("Back to your table")
        show_saving(tab, f"{ROUNDS:,} rounds")


def show_saving(tab: Tab, record: str) -> None:
    tab.play_unseen(10)
    (worker,) = tab.page.workers
    worker.evaluate(COUNT_WRITES)
    wait = statistics.median(tab.play_unseen(MOVES))
    size = worker.evaluate("written") / MOVES / 1000
    show(f"a saved move with {record}", f"{wait:.0f} ms, {size:.0f} kB written")


def megabytes(host: FileHost) -> str:
    return f"{sum(size for _, size in host.sent) / 1e6:.1f} MB"


def lay_out_bare_pyodide(folder: Path) -> None:
    unpack_pyodide(folder)
    for name, text in BARE.items():
        (folder / name).write_text(text, "utf-8")
    for file in folder.iterdir():
        os.utime(file, (0, 0))  # a browser takes an old file from its cache without asking


def main() -> None:
    if not (chromium := shutil.which(os.environ.get("BLACKJACK_CHROMIUM", "chromium"))):
        return show("skipped", "it needs Chromium")
    with scratch_home() as home, FileHost(home / "www") as host, sync_playwright() as playwright:
        build(host.folder)
        lay_out_bare_pyodide(host.folder.parent / "bare")
        with playwright.chromium.launch_persistent_context(
            home / "browser", executable_path=chromium, reduced_motion="reduce"
        ) as browser:
            first_visit(browser, host, home)
            seconds_until_done(browser, host.url + "../bare/")
            ours, bare = medians(
                lambda: first_deal(browser, host.url),
                lambda: seconds_until_done(browser, host.url + "../bare/"),
                turns=3,
            )
    return show_ratio("the first deal, beside bare Pyodide's start", ours, bare, "at most 2")
