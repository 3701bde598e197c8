"""The real server on loopback, and a visit to it in a real browser."""

import re
import subprocess

from playwright.sync_api import expect

from tests.program import COMMAND

expect.set_options(timeout=20_000)
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


class Server:
    def __init__(self, *args):
        self._args, self.port = args, 0

    def start(self):
        command = [*COMMAND, "web", "--no-browser", "--port", str(self.port), *self._args]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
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
    def __init__(self, browser, server, name, **options):
        self.errors = []
        self.page = page = browser.new_context(**{"reduced_motion": "reduce"} | options).new_page()
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "request", lambda sent: sent.url.startswith(server.url) or self.errors.append(sent.url)
        )
        page.goto(server.url)
        self.sees("What is your name?")
        if name:
            page.keyboard.type(f"{name}\n")
            expect(page.locator(".lobby, .table")).to_be_visible()

    def sees(self, *texts):
        for text in texts:
            expect(self.page.locator("body")).to_contain_text(text)

    def settle(self):
        expect(self.page.locator("[aria-busy]")).to_have_count(0)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def click(self, *names):
        for name in names:
            self.page.get_by_role("button", name=re.compile(rf"^{name}\b")).click()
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
                const { left, right } = part.getBoundingClientRect();
                return left >= 0 && right <= screen.width;
            }) && document.documentElement.scrollWidth <= screen.width"""
        )
