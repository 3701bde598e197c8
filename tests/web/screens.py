"""The screens that the page must fit, and a look at it on each."""

from pathlib import Path
from typing import NamedTuple

FAULTS = Path(__file__).with_name("geometry.js").read_text("utf-8")
NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


class Screen(NamedTuple):
    width: int
    height: int
    text: int = 16
    """The browser's own setting for the size of text, in pixels."""


SMALLEST, ON_ITS_SIDE, DESKTOP = Screen(320, 568), Screen(568, 320), Screen(1280, 720)
SCREENS = [
    SMALLEST,
    Screen(393, 780),
    ON_ITS_SIDE,
    Screen(844, 390),
    Screen(768, 1024),
    DESKTOP,
    Screen(2200, 1200),
    Screen(320, 568, text=24),
    Screen(393, 780, text=32),
    Screen(1280, 720, text=24),
]


class Display:
    """Shows a Chromium page on one screen after another."""

    def __init__(self, page):
        self._page, self._browser = page, page.context.new_cdp_session(page)
        # Painting the cloth, shadows and pictures for each screen is slow, and changes no box.
        page.evaluate(
            """() => {
                const [sheet] = document.styleSheets;
                sheet.insertRule("* { background: none !important; box-shadow: none !important }");
                sheet.insertRule("svg > * { display: none }");
            }"""
        )

    def use(self, screen):
        self._browser.send("Page.setFontSizes", {"fontSizes": {"standard": screen.text}})
        self._page.set_viewport_size({"width": screen.width, "height": screen.height})

    def faults(self):
        self._page.evaluate(NEXT_FRAME)
        return self._page.evaluate(FAULTS)

    def check(self, *screens):
        for screen in screens:
            self.use(screen)
            faults = self.faults()
            assert not faults, f"{screen}: {faults}"

    def fits_without_scrolling(self):
        return self._page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    def watch_steps(self):
        """From now on, look at the felt each time it is drawn, in the middle of a move too."""
        self._page.evaluate(
            f"""() => {{
                const faults = {FAULTS};
                window.looks = [];
                new MutationObserver(() => looks.push(faults(true)))
                    .observe(document.querySelector(".dealer"), {{ childList: true }});
            }}"""
        )

    def looks_at_steps(self):
        return self._page.evaluate("looks.splice(0)")
