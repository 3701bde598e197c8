import re

from playwright.sync_api import expect

from tests.web.site import PHONE


def test_a_session_on_a_phone_from_its_form_to_a_drill(visit, axe):
    joe = visit(**PHONE)
    page = joe.page
    joe.click("Count cards")
    page.get_by_label("Ramp").fill("1-12")
    joe.click("Start")
    joe.sees("is a spread")
    joe.forgive("400")
    axe(page)
    assert joe.fits_sideways()
    page.get_by_label("Ramp").fill("1:1,2:4")
    page.get_by_label("Ask the count every").select_option("1")
    page.get_by_label("Other players").select_option("6")
    page.get_by_label("Name").fill("My trip")
    joe.click("Start", "Sit out")
    joe.sees("Coach: At a true count of 0, your ramp says to bet 5. You sat out.")
    page.reload()
    joe.sees("Counting: My trip", "What is the running count?")
    joe.settle()
    expect(page.get_by_role("img", name="Discard tray")).to_be_visible()
    assert not re.search(r"\d cards", page.locator("body").text_content())
    axe(page)
    assert joe.fits_sideways()

    for card in page.locator(".felt .card[data-card]").all():
        expect(card).to_be_in_viewport(ratio=0.99)
    on_the_felt = sorted(joe.cards(".felt").split())
    page.get_by_role("textbox", name="What is the running count?").fill("40")
    joe.click("Change the sign", "Answer")
    assert sorted(joe.cards("dialog").split()) == on_the_felt
    running = sum((card[0] in "23456") - (card[0] in "TJQKA") for card in on_the_felt)
    said = f"running count is {running:+}" if running else "running count is 0"
    joe.sees(f"No, the {said}.")
    axe(page)
    joe.click("Close", "Peek")
    joe.sees(f"The {said}.")

    joe.click("Menu")
    joe.sees("0 of 1 right (0%), and 1 peek")
    joe.click("Close", "See your record")
    joe.sees("Counting: My trip", "Cost an hour", "Bankroll 1,000")
    assert joe.fits_sideways()
    axe(page)
    page.get_by_role("listitem").filter(has_text="ramp").get_by_role("button").click()
    expect(page).to_have_url(re.compile("#drill/"))
