"""One tab with the pocket edition in it."""

import re

from playwright.sync_api import expect

PATIENCE = 90_000  # Python is slow to start on a busy machine
# The page ignores a tap that comes too soon after a question, so its clock is put forward.
_CLOCK = "window.clock = 0; performance.now = () => clock"
_AT_REST = "!document.querySelector('[aria-busy], .pocket-start, #view > noscript')"
_OWN_MODULE = "import(new URL(name, document.querySelector('script[src]').src))"
_PLAY = """async ({show, act}, moves) => {
    let screen = await show("table.show");
    const times = [];
    while (times.length < moves) {
        const {offers, prompt} = screen;
        const move = offers.find(({style, is_enabled}) => is_enabled && /move|main/.test(style));
        const bet = prompt.takes === "bet" && {...prompt.action.fields, answer: "5"};
        const start = Date.now();
        screen = await act(bet ? {...prompt.action, fields: bet} : move.action);
        times.push(Date.now() - start);
    }
    return times;
}"""


class Tab:
    def __init__(self, page, url):
        self.page = page
        page.set_default_timeout(PATIENCE)
        page.add_init_script(_CLOCK)
        page.goto(url)

    def sees(self, text):
        expect(self.page.locator("body")).to_contain_text(text, timeout=PATIENCE)
        return self

    def settle(self):
        self.page.wait_for_function(_AT_REST, polling=20)
        self.page.evaluate("clock += 1000")

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(rf"^{name}\b"))

    def click(self, *names):
        for name in names:
            self.settle()
            self.button(name).click()
        self.settle()

    def go(self, address):
        self.page.evaluate("address => { location.hash = address }", address)
        self.page.evaluate("new Promise(done => setTimeout(done))")
        self.settle()

    def deal_a_hand(self):
        """At the classic table, until there is a move to make."""
        while not self.button("Stand").is_visible():
            self.click("(Deal|New match)")

    def cards(self):
        self.settle()
        cards = self.page.locator(".hands .card[data-card]")
        return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def with_host(self, function, *arguments):
        """Run JavaScript that is given the page's own host.js."""
        return self.page.evaluate(
            f"async ([name, ...rest]) => ({function})(await {_OWN_MODULE}, ...rest)",
            ["host.js", *arguments],
        )

    def play_unseen(self, moves):
        """At the usual table, with nothing drawn. Returns the milliseconds that each took."""
        return self.with_host(_PLAY, moves)

    def wait_until_kept(self):
        self.page.wait_for_function("navigator.serviceWorker.controller")

    def choose_backup(self, file):
        self.go("backup")
        self.page.locator("input[type=file]").set_input_files(file)

    def export(self, file, button="Export a backup"):
        self.go("backup")
        with self.page.expect_download() as download:
            self.click(button)
        download.value.save_as(file)
        return file
