import subprocess
import sys
import time

from benchmarks.timing import BLACKJACK, medians, scratch_home, show_ratio, timed, until_shown

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("painted")

Empty().run()
"""


def first_prompt() -> float:
    start = time.perf_counter()
    with subprocess.Popen(BLACKJACK, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        shown = b""
        while b"your name?" not in shown:
            shown += child.stdout.read1()
        seconds = time.perf_counter() - start
        child.communicate()
    return seconds


def main() -> None:
    with scratch_home():
        bare = [sys.executable, "-c", "pass"]
        times = medians(first_prompt, lambda: timed(lambda: subprocess.run(bare)), turns=31)
        show_ratio("first prompt, to a bare Python", *times, "10 at most")
        times = medians(
            lambda: until_shown(BLACKJACK, "your name?"),
            lambda: until_shown([sys.executable, "-c", EMPTY_APP], "painted"),
        )
        show_ratio("first paint, to an empty Textual app", *times, "1.5 at most")
