from tests.helpers import seated


def test_a_side_bet_is_priced_placed_won_and_offered_again_on_a_phone(visit, axe):
    seated("8h 9c 8h Tc", "side-bets")
    game = visit(viewport={"width": 360, "height": 680})
    game.click("Side-bet table", "Side bets")
    game.sees("A pair of one suit", "25 to 1", "House edge 4.10%", "House edge 24.05%")
    game.page.get_by_label("Perfect Pairs 1 to 50").fill("99")
    game.sees("Perfect Pairs takes 1 to 50")
    axe(game.page)
    game.page.get_by_label("Perfect Pairs 1 to 50").fill("5")
    game.click("Done", "Deal")
    game.sees("Side bet!", "side +125", "Bankroll 1,120")
    game.click("Stand")
    game.page.reload()
    game.sees("5 on Perfect Pairs")
