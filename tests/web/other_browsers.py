"""Firefox and WebKit, by Selenium. Each program is named, so Selenium has nothing to look up."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.conftest import unavailable
from tests.web.screens import FAULTS, NEXT_FRAME

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def program(name):
    return shutil.which(name) or unavailable(f"The tests in other browsers need {name} on PATH.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(path, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def virtual_display():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


class Window:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, awaited):
        stale = [StaleElementReferenceException]
        try:
            return WebDriverWait(self.driver, 20, 0.1, stale).until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"No {awaited} on this page: {self.texts('body')}") from None

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.driver.execute_script(script, selector)

    def sees(self, text):
        self.until(lambda: text in self.texts("body")[0] and not self.texts("[aria-busy]"), text)

    def go(self, place):
        self.driver.execute_script("location.hash = arguments[0]", place)

    def faults(self):
        self.until(lambda: not self.texts(".flights > *"), "end to the cards' flight")
        script = f"{NEXT_FRAME}.then(() => arguments[0]((\n{FAULTS})()))"
        return self.driver.execute_async_script(script)
