"""The real server on loopback, and a visit to it in a real browser."""

import re
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.program import COMMAND

expect.set_options(timeout=20_000)
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# The page's clock moves only when a test says so, so that no test depends on the machine's speed.
_CLOCK = "window.clock = 0; performance.now = () => clock"
# Playwright's own waiting looks only now and then, which adds up over hundreds of moves.
_AT_REST = """new Promise((done, fail) => {
    setTimeout(() => fail(new Error("The page is still busy.")), 30000);
    const isClosing = () => history.state?.behind && !document.querySelector("dialog").open;
    const isBusy = () => document.querySelector("[aria-busy]") || isClosing();
    const look = () => setTimeout(isBusy() ? look : done, 5);
    look();
})"""
# Without a graphics card, the cloth and the shadows take most of a test's time. They move no box.
_UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.insertRule("main, .felt { background-image: none !important }");
    sheet.insertRule("* { box-shadow: none !important; filter: none !important }");
    document.adoptedStyleSheets = [sheet];
}"""
_HOLD_BACK = """route => {
    const [plain, gate] = [fetch, new Promise(resolve => { window.release = resolve; })];
    window.fetch = async (path, options) => {
        if (!path.startsWith(`api/v1/${route}`)) return plain(path, options);
        window.fetch = plain;
        const reply = await (await plain(path, options)).json();
        await gate;
        return {ok: true, json: () => reply};
    };
}"""


class Server:
    def __init__(self, *args):
        self._args, self.port = args, 0

    def start(self):
        command = [*COMMAND, "web", "--no-browser", "--port", str(self.port), *self._args]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.pid = self._process.pid
        self.url, self.port = re.search(
            r"(http://.*:(\d+))/", self._process.stdout.readline()
        ).groups()
        return self

    def stop(self, *_):
        self._process.kill()
        self._process.communicate()

    def stop_with(self, signal):
        self._process.send_signal(signal)
        self._process.wait(30)

    __enter__, __exit__ = start, stop


class Visit:
    def __init__(self, browser, server, name, *, beside=None, address="", painted=False, **options):
        """With `beside`, it is another tab in that visit's browser."""
        self.errors = []
        options = {"reduced_motion": "reduce"} | options
        context = beside.page.context if beside else browser.new_context(**options)
        self.page = page = context.new_page()
        page.add_init_script(_CLOCK if painted else f"{_CLOCK}; {_UNPAINTED}")
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "request", lambda sent: sent.url.startswith(server.url) or self.errors.append(sent.url)
        )
        if name and not beside:
            assert page.request.post(f"{server.url}/api/v1/player", data={"name": name}).ok
        page.goto(server.url + address)
        expect(page.locator(".page, .table")).to_be_visible()
        self.settle()

    def sees(self, *texts):
        for text in texts:
            expect(self.page.locator("body")).to_contain_text(text)

    def settle(self, milliseconds=1000):
        """Wait for the page to come to rest, and then look at it for this long."""
        self.page.evaluate(_AT_REST)
        self.let_pass(milliseconds)

    def let_pass(self, milliseconds):
        self.page.evaluate(f"clock += {milliseconds}")

    @contextmanager
    def slow_reply(self, route="do"):
        """The server answers the next such request at once, but the page hears only afterwards."""
        self.page.evaluate(_HOLD_BACK, route)
        yield
        self.page.evaluate("release()")

    def lose_reply(self):
        self.page.route("**/do", lambda sent: (sent.fetch(), sent.abort()), times=1)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def click(self, *names):
        for name in names:
            self.unfold(name)
            self.page.get_by_role("button", name=re.compile(rf"^{name}\b")).click()
            self.settle()

    def unfold(self, name):
        """Bring a table's tool into view, if it is one of those behind "More"."""
        folded = self.page.locator("body:not(:has(dialog[open])) details:not([open]) .folded")
        if folded.locator("button", has_text=re.compile(f"^{name}")).count():
            self.page.locator(".tools summary").click()

    def go(self, address):
        self.page.evaluate("address => { location.hash = address }", address)
        self.page.evaluate("new Promise(done => setTimeout(done))")  # for the page to hear of it
        self.settle()

    def reload(self):
        self.page.reload()
        expect(self.page.locator("#view > :not(noscript)")).to_be_visible()
        self.settle()

    def cards(self, where=".hands"):
        return self.page.locator(f"{where} .card").evaluate_all(
            "cards => cards.map(card => card.dataset.card ?? '??').join(' ')"
        )

    def forgive(self, text):
        """Chromium logs every refusal as an error; these ones are expected."""
        assert any(text in error for error in self.errors)
        self.errors[:] = [error for error in self.errors if text not in error]

    def fits_sideways(self):
        return self.page.evaluate(
            """[...document.querySelectorAll('.card, button, input, table')].every(part => {
                // A hand that is not in play may be scrolled away, in a row that must itself fit.
                const row = part.closest('.hand:not([aria-current], :only-child)')?.closest('.row');
                const { left, right } = (row ?? part).getBoundingClientRect();
                return left >= 0 && right <= screen.width;
            }) && document.documentElement.scrollWidth <= screen.width"""
        )
