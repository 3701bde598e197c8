import time

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from tests.helpers import seated
from tests.web.other_browsers import Window, firefox, webkit

REPEAT_IGNORED_FOR = 0.5  # seconds after a new question, in which the page drops the same click


@pytest.fixture(params=[firefox, webkit])
def window(request):
    with request.param() as driver:
        yield Window(driver)


def choose(window, selector, then):
    time.sleep(REPEAT_IGNORED_FOR)
    window.find(selector).click()
    window.sees(then)
    assert window.faults() == []


@pytest.mark.thorough
def test_a_round_a_drill_and_the_record(window, server):
    seated("T 8h T Ad 9 8s 9 7c 3d Kh Tc", "vegas", others=2)
    window.driver.set_window_size(1200, 760)
    window.driver.get(server.url)
    window.sees("What is your name?")
    window.find("input").clear()
    window.find("input").send_keys("Joe", Keys.ENTER)
    window.find(".front, .table")
    window.go("table.show")
    window.sees("Mabel")
    choose(window, ".betting .primary", "Take insurance")
    choose(window, ".move.insure", "Insurance loses 2.50")
    window.driver.set_window_size(500, 760)
    choose(window, ".move.split", "You draw the 3 of diamonds")
    choose(window, ".move.double", "You double your bet to 10")
    choose(window, ".move.stand", "This round: +7.50")
    assert window.texts(".hands .result") == ["win +10", "tie"]
    assert window.texts(".tag") == ["insurance -2.50"]
    felt = window.find(".felt")
    selection = [felt.value_of_css_property(f"{old}user-select") for old in ("", "-webkit-")]
    assert "none" in selection

    window.go("practice.show")
    window.sees("Hard hands")
    choose(window, ".tiles button", "1 of 20")
    choose(window, ".staged .move", "of 20")
    assert window.find(".remarks :is(.bad, .good)").is_displayed()
    if window.texts(".staged .primary"):  # a missed hand stays until the player goes on
        choose(window, ".staged .primary", "2 of 20")
    window.sees("2 of 20")

    window.go("record.show")
    window.sees("Skill and luck")
    choose(window, ".rows button", "Table: Vegas")
    assert window.find("dialog .bars").is_displayed()
    window.find("dialog button").click()
    window.until(lambda: window.driver.current_url.endswith("#record.show"), "way back")

    window.go("casino.make")
    window.sees("House edge 0.62%")
    Select(window.find("#field-rule-A-blackjack-pays")).select_by_visible_text("6 to 5")
    window.sees("House edge 1.98%")
    marker = "return getComputedStyle(arguments[0], '::before').content"
    assert window.driver.execute_script(marker, window.find("summary")) != "none"
    assert window.faults() == []
