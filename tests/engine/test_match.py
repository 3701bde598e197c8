from blackjack.engine.match import Match


def test_a_tie_scores_for_nobody():
    assert Match({"Ann": 3}, 2).after({"Ann": 0}) == Match({"Ann": 3}, 2)


def test_the_dealer_scores_only_against_a_player_who_is_alone():
    assert Match({"Ann": 3}, 2).after({"Ann": -1}) == Match({"Ann": 3}, 3)
    company = Match({"Ann": 3, "Bob": 1})
    assert company.after({"Ann": -1, "Bob": -1}) == company


def test_only_ten_to_nothing_against_the_dealer_is_a_sweep():
    assert Match({"Ann": 10}).result_for("Ann") == "sweep"
    assert Match({"Ann": 10}, 1).result_for("Ann") == "won"
    company = Match({"Ann": 10, "Bob": 0})
    assert (company.result_for("Ann"), company.result_for("Bob")) == ("won", "lost")
