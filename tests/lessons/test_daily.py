from datetime import date, timedelta
from hashlib import sha256

import pytest

from blackjack import BlackjackError
from blackjack.engine.cards import codes
from blackjack.lessons.daily import Daily
from blackjack.lessons.daily_cards import shoe_for
from blackjack.storage import results
from tests.helpers import WIN, by_the_chart, seated
from tests.program import report, run

DAY = date(2027, 1, 1)
HANDS = range(1, 11)


def played(daily, choose):
    """Each hand's first two cards and upcard."""
    openings = []
    while not daily.is_over:
        daily.deal()
        assert len(daily.table.actions) > 1
        openings.append((daily.table.hands[0].cards, daily.table.dealer.cards))
        while daily.in_round:
            daily.play(choose(daily.table))
    return openings


def test_a_days_cards_are_the_same_in_every_release():
    assert [codes(shoe_for(DAY, number)[:4]) for number in HANDS] == [
        "5d 5h 9d 9d",
        "7d Qs 8s 7c",
        "4c 8d 4h 7c",
        "Ad Ks 7h 9d",
        "2c 6c 8c As",
        "7d 6c 4d Jh",
        "8d 2c 7c 8h",
        "6d 5c 6s 5s",
        "6d Js Ac Ks",
        "3s Ad Jh 5c",
    ]
    shoes = (codes(shoe_for(date(2030, 6, day), number)) for day in (1, 2, 3) for number in HANDS)
    assert sha256(" ".join(shoes).encode()).hexdigest()[:16] == "8d188660e83a9784"


def test_two_fresh_installs_tell_the_same_day_with_no_question_between_hands(tmp_path):
    arguments = ("daily", "--name", "Joe", "--date", "2026-01-31")
    one, two = (
        run(*arguments, typed="s\n" * 10, env={"BLACKJACK_HOME": str(tmp_path / home)}).stdout
        for home in "ab"
    )
    assert one == two
    assert ("of 10 right" in one, "y/n" in one, "for practice" in one) == (True, False, True)


@pytest.mark.parametrize("days", range(0, 60, 10))
def test_each_hand_has_a_decision_and_no_choice_changes_the_next(days):
    day = DAY + timedelta(days)
    perfect, hitter = (Daily(seated(WIN, "vegas", name=name), day, day) for name in ("Ann", "Bob"))
    assert played(perfect, by_the_chart) == played(hitter, lambda table: "hit")
    assert perfect.notice.share == f"Blackjack {day}: 10/10 ✓✓✓✓✓✓✓✓✓✓"
    assert any("10 of 10" in line.text and "day" in line.text for line in perfect.notice.lines)
    assert "✗" in hitter.notice.share


def test_one_try_is_scored_without_hints_even_past_midnight_and_the_rest_are_practice():
    session = seated(WIN, "vegas")
    Daily(session, DAY, DAY).deal()
    daily = Daily(session, DAY, DAY + timedelta(1))
    with pytest.raises(BlackjackError, match="no hints"):
        daily.hint()
    with pytest.raises(BlackjackError, match="Finish"):
        daily.again()
    daily.play("stand")
    played(daily, lambda table: "stand")
    scores = results.scores(session.store, session.profile.id, results.DAILY)
    shared = daily.notice.share
    assert f"{scores['2027-01-01']}/10" in shared
    assert 0 <= scores["2027-01-01"] < 10
    for today in (DAY, DAY + timedelta(1)):
        practice = Daily(session, DAY, today)
        practice.again()
        played(practice, by_the_chart)
        assert (practice.notice.title, practice.notice.share) == (
            "You played 10 of 10 right",
            shared,
        )
    played(Daily(session, DAY - timedelta(1), DAY), by_the_chart)
    assert results.scores(session.store, session.profile.id, results.DAILY) == scores
    assert report("stats")["bankroll"] == "1000.00"


@pytest.mark.thorough
def test_luck_averages_nothing_even_for_a_bad_player():
    session, luck = seated(WIN, "vegas"), []
    for days in range(40):
        daily = Daily(session, DAY - timedelta(days), DAY)
        played(daily, lambda table: "hit")
        luck.append(float(daily.table.bankroll - 1000) - daily.progress.par)
    # Ten hands of 10 vary by under 32, so this is three standard errors.
    assert abs(sum(luck) / len(luck)) < 15


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("9999-01-01", "not dealt yet"), ("31/01/2026", "year first"), ("2026-02-30", "not a date")],
)
def test_a_date_that_cannot_be_played(typed, cause):
    assert cause in run("daily", "--date", typed, status=2).stderr
