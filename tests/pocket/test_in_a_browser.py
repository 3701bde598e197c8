"""The built site, from a plain file server. Python is slow to start, so each test tells a story."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from blackjack.storage.schema import MIGRATIONS
from scripts.site.folder import page_files, site_files
from tests.helpers import ROOT
from tests.program import run

_PUT_IN_STORAGE = """async bytes => {
    const name = `blackjack ${new URL("..", location).pathname}`;
    const opening = indexedDB.open(name);
    await new Promise(done => { opening.onsuccess = done });
    const db = opening.result;
    const store = db.transaction("files", "readwrite").objectStore("files");
    store.clear();
    store.put([0, new Uint8Array(bytes)], ["blackjack.db", 0]);
    store.put({stamp: "earlier", sizes: {"blackjack.db": bytes.length}}, "listing");
    await new Promise(done => { store.transaction.oncomplete = done });
}"""
_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise(done => { worker.onstatechange = done });
    return worker.state;
}"""


def query(file, statement):
    with closing(sqlite3.connect(file)) as db:
        return db.execute(statement).fetchall()


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        return list(db.iterdump())


def old_database(file, source):
    with closing(sqlite3.connect(file)) as db:
        db.executescript((ROOT / "tests" / "data" / source).read_text("utf-8"))
    return file


def at_a_hand(tab):
    tab.click("Play the classic game")
    tab.deal_a_hand()
    return tab


def test_one_visit_deals_before_numpy_and_then_everything_works_offline(open_tab, host):
    (listing,) = host.folder.glob("*/workers/packs.json")
    host.held_back = json.loads(listing.read_bytes())["packs"]["numpy"]["path"]
    tab = at_a_hand(open_tab())
    assert 5e6 < sum(size for _, size in host.sent) <= 8e6
    dealt = tab.cards()
    tab.button("Hint").click()
    tab.sees("Fetching the coach")
    host.released.set()
    tab.wait_until_kept()
    large = [path for path, _ in host.sent if "/packs/" in path]
    assert len(large) == len({*large})
    session = tab.page.context.new_cdp_session(tab.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    session.send("Network.clearBrowserCache")

    host.is_reachable = False
    tab.page.close()
    tab = open_tab()
    assert tab.cards() == dealt
    tab.click("Stand")
    tab.sees("You stand")
    wandered = tab.with_host((Path(__file__).parent / "wander.js").read_text("utf-8"))
    assert wandered["crashes"] == []
    features = {name.partition(".")[0] for name in wandered["taken"]}
    assert features >= {"casino", "counting", "lessons", "pocket", "practice", "record", "trip"}
    plays = (ROOT / "tests" / "data" / "index_files" / "threshold-column.csv").read_text("utf-8")
    start = {"name": "counting.start", "fields": {"indices": "file", "index_file": plays}}
    assert tab.with_host("({act}, action) => act(action)", start)["felt"]


def test_two_tabs_never_fork_a_game_and_full_storage_loses_nothing(open_tab, host, tmp_path):
    first = at_a_hand(open_tab())
    second = open_tab()
    assert second.cards() == first.cards()
    at_once = """async ({show, act}, answer) => {
        const {name, fields} = (await show("table.show")).prompt.action;
        window.move = () => { window.moved = act({name, fields: {...fields, answer}}) };
    }"""
    for tab, answer in ((first, "stand"), (second, "hit")):
        tab.with_host(at_once, answer)
    for tab in (first, second):
        tab.page.evaluate("move()")
    news = [str(tab.page.evaluate("moved")["news"]) for tab in (first, second)]
    assert sorted("moved on" in each for each in news) == [False, True]
    assert len(query(second.export(tmp_path / "one.db"), "SELECT * FROM decisions")) == 1
    first.play_unseen(300)  # enough for SQLite to fold its log in, and start it again
    in_memory = first.export(tmp_path / "memory.db")
    assert dump(second.export(tmp_path / "loaded.db")) == dump(in_memory)
    second.page.close()

    first.go("menu.show")
    first.go("table.show")
    first.deal_a_hand()
    dealt = first.cards()
    first.wait_until_kept()
    (worker,) = first.page.workers
    worker.evaluate("""() => {
        const {put} = IDBObjectStore.prototype;
        self.makeRoom = () => { IDBObjectStore.prototype.put = put };
        IDBObjectStore.prototype.put = function (value, key) {
            if (key === "listing") throw new DOMException("", "QuotaExceededError");
            return put.call(this, value, key);
        };
    }""")
    first.click("Stand")
    first.sees("storage is full, so nothing was done")
    decisions = "SELECT count(*) FROM decisions"
    assert query(first.export(tmp_path / "full.db"), decisions) == query(in_memory, decisions)
    worker.evaluate("makeRoom()")
    first.go("table.show")
    assert first.cards() == dealt
    first.click("Stand")
    first.sees("You stand")


def test_an_update_is_whole_waits_for_the_round_and_migrates(open_tab, host, packs, tmp_path):
    tab = at_a_hand(open_tab())
    tab.wait_until_kept()
    page = page_files()
    page["index.html"] = page["index.html"].replace(b"<main", b"<p>Second edition</p><main")
    page["js/dom.js"] += b"// changed"
    files = site_files(page, packs)
    (changed,) = (name for name in files if name.endswith("/js/dom.js"))
    host.publish(files | {changed: files[changed][:100]})
    assert tab.page.evaluate(_UPDATE) == "redundant"

    host.publish(files)
    host.sent.clear()
    assert tab.page.evaluate(_UPDATE) == "installed"
    assert [path for path, _ in host.sent if "/packs/" in path] == []
    host.is_reachable = False
    tab.click("Hint")
    assert not tab.button("Update").is_visible()
    tab.click("Stand")
    last = tab.cards()
    tab.button("Update").click()
    assert tab.sees("Second edition").cards() == last

    earlier = old_database(tmp_path / "earlier.db", "format-3.sql")
    tab.page.goto(host.url + "licences/index.txt")
    tab.sees("Pyodide").page.evaluate(_PUT_IN_STORAGE, list(earlier.read_bytes()))
    tab.page.goto(host.url + "#record.show")
    tab.settle()
    now = tab.export(tmp_path / "now.db")
    assert query(now, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    bankrolls = "SELECT name, bankroll FROM profiles ORDER BY id"
    assert query(now, bankrolls) == query(earlier, bankrolls)


def test_a_record_moves_both_ways_even_where_storage_is_refused(open_tab, host, packs, tmp_path):
    page = page_files()
    page["workers/saving.js"] += b"indexedDB.open = () => { throw new DOMException('') };"
    host.publish(site_files(page, packs))
    tab = open_tab().sees("This browser refuses to store anything")
    at_a_hand(tab).click("Stand")
    run("restore", str(tab.export(tmp_path / "phone.db")), "--yes")
    assert "Guest" in run("stats").stdout

    (tmp_path / "photo.jpg").write_bytes(b"no database" * 100)
    tab.choose_backup(tmp_path / "photo.jpg")
    tab.sees("in that file are damaged")
    for number in (1, 2, 3):
        tab.choose_backup(old_database(tmp_path / f"{number}.db", f"format-{number}.sql"))
        tab.sees(f"{number}.db holds").click("Replace them")
        tab.sees("Play the classic game")

    run("--name", "Laptop", "--table", "classic", "--rounds", "1", typed="s\n")
    run("backup", str(laptop := tmp_path / "laptop.db"))
    tab.choose_backup(laptop)
    tab.sees("laptop.db holds 2 players").click("Replace them")
    tab.sees("Laptop").sees("Play the classic game")
    replaced = tab.export(tmp_path / "replaced.db", "Export what the last import replaced")
    names = "SELECT name FROM profiles ORDER BY id"
    assert query(replaced, names) == query(tmp_path / "3.db", names)
