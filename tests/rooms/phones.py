"""People in a room, each in a browser of a phone's size."""

from tests.rooms.live import Friend
from tests.web.screens import Display
from tests.web.site import PHONE, Visit

# Notes each hand's owner, stake and cards after each step that the page draws.
_RECORDER = """async (you) => {
    const { Telling } = await import(new URL("telling.js", document.scripts[0].src));
    const tell = Telling.prototype.tell;
    const texts = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    const cardsOf = (hand) => [...hand.querySelectorAll(".card")].map((c) => c.dataset.card);
    Telling.prototype.tell = function (steps, before) {
        const told = tell.call(this, steps, before);
        const hands = texts(".felt .layout .hand", (hand) => {
            const wager = hand.querySelector(".wager")?.textContent.trim();
            const owner = hand.closest(".seat")?.querySelector("bdi").textContent ?? you;
            return [hand.closest(".dealer") ? "dealer" : owner, wager, ...cardsOf(hand)].join(" ");
        });
        noteShown([steps.map((step) => step.event).join(), ...hands.sort()]);
        return told;
    };
}"""
# A stream that meets a cut stays open, and never brings anything more.
_CUTTABLE = """{
    const plain = fetch;
    window.fetch = async (path, options) => {
        const reply = await plain(path, options);
        if (!path.includes("/events") || !reply.ok) return reply;
        let isDead = false;
        const transform = (chunk, out) => (isDead ||= window.isCut) || out.enqueue(chunk);
        return new Response(reply.body.pipeThrough(new TransformStream({transform})));
    };
}"""


class Phone(Visit):
    def __init__(self, browser, server, address, **options):
        super().__init__(browser, server, None, address=f"/#{address}", **PHONE | options)
        self.url, self.shown = server.url, []
        self.page.expose_function("noteShown", self.shown.append)
        self.page.evaluate(f"() => {_CUTTABLE}")

    def cut_off(self, is_cut=True):
        self.page.evaluate("value => { window.isCut = value; }", is_cut)

    def open(self, address):
        self.page.goto(f"{self.url}/#{address}")

    def give_name(self, name):
        """A guest is asked for one on the way into a room."""
        self.name = name
        self.page.get_by_label("What is your name?").fill(name)
        self.click("Take a seat")

    def record(self):
        Display(self.page)  # which leaves out the slow painting
        self.page.evaluate(_RECORDER, self.name)

    def tap(self, *names):
        """As someone who has looked at the screen first."""
        for name in names:
            self.unfold(name)
            button = self.page.get_by_role("button", name=name, exact=True).last
            button.wait_for()
            self.settle()
            button.tap()
            self.settle()

    def bet(self, amount):
        self.page.locator("#bet").fill(str(amount))
        self.tap("Place bet")

    def chips(self):
        """Everyone's, as this screen has them."""
        plates = self.page.locator(".seat .plate").evaluate_all(
            "plates => plates.map(plate => [...plate.children].map(part => part.textContent))"
        )
        return dict(plates) | {self.name: self.page.locator("#standing b").text_content()}

    def by_proxy(self, server, code):
        """The same player, without the page."""
        friend = Friend(server, "Proxy")
        friend.cookies = {each["name"]: each["value"] for each in self.page.context.cookies()}
        friend.enter(code)
        return friend

    def hide(self, is_hidden=True):
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    def forgive_lost_requests(self):
        self.errors[:] = [error for error in self.errors if "net::ERR_" not in error]
