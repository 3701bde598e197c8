"""A form follows its answers, and keeps what is being typed."""

from playwright.sync_api import expect

from tests.web.site import PHONE


def at_the_form(visit):
    game = visit(**PHONE)
    game.go("casino.make")
    game.sees("House edge 0.62%")
    return game


def test_a_table_is_made_kept_replaced_and_sat_at(visit, axe):
    game = at_the_form(visit)
    page = game.page
    page.get_by_text("Type the rules").click()
    page.get_by_label("The rules in short").fill("6:5")
    expect(page.get_by_text("House edge 1.98%")).to_be_in_viewport()
    expect(page.get_by_label("A blackjack pays").locator(":checked")).to_have_text("6 to 5")
    expect(page.get_by_label("The rules in short")).to_be_focused()
    page.get_by_label("Name").fill("<b>Den</b>")
    game.click("Keep")
    expect(page.get_by_text("<b>Den</b> is in your list")).to_be_in_viewport()
    axe(page)
    page.get_by_label("A blackjack pays").select_option(label="7 to 5")
    page.get_by_label("Name").press("Enter")
    game.sees("Replace it?")
    game.settle()
    axe(page)
    game.click("Yes")
    game.sees("<b>Den</b>. Six decks. Blackjack pays 7 to 5.")


def test_what_is_entered_before_the_last_answer_is_back_builds_on_it(visit):
    game = at_the_form(visit)
    page = game.page
    with game.slow_reply():
        page.get_by_label("Decks", exact=True).select_option(label="2")
        page.get_by_label("Surrender", exact=True).select_option(label="yes")
        page.get_by_label("Name").press_sequentially("Cl")
    expect(page.get_by_text("House edge 0.62%")).to_have_count(0)
    page.keyboard.type("ub\n")
    game.sees("Club. Two decks")
    game.settle()
    game.click("Rules", "Codes")
    game.sees(" LS ")


def test_a_busy_server_is_asked_again_without_a_word(visit):
    game = at_the_form(visit)
    busy = {"status": 429, "json": {"detail": "Too many new sets of rules."}}
    game.page.route("**/do", lambda route: route.fulfill(**busy), times=1)
    game.page.get_by_label("A blackjack pays").select_option(label="6 to 5")
    game.sees("House edge 1.98%")
    assert "Too many" not in game.page.inner_text("body")
    game.forgive("429")


def test_a_files_text_is_sent(visit):
    game = visit()
    game.press("c", "s")
    game.page.get_by_label("Index plays").select_option("file")
    file = {"name": "plays.txt", "mimeType": "text/plain", "buffer": b"rhubarb"}
    game.page.get_by_label("Index file").set_input_files(file)
    with game.page.expect_request(lambda sent: "counting.submit" in (sent.post_data or "")) as sent:
        game.click("Start")
    assert sent.value.post_data_json["fields"]["index_file"] == "rhubarb"
    game.sees("The index file has no plays")
    game.forgive("400")
