import pytest

from blackjack.record.bests import bests_of
from blackjack.storage import results
from tests.helpers import BUST, WIN, execute, seated
from tests.program import run


def bests(session):
    return dict(bests_of(session.store, session.profile))


def after(script):
    """A round for each letter: r is played right, and x wrong."""
    cards = "".join(WIN if letter == "r" else BUST for letter in script)
    return seated(cards, "vegas", rounds=["5 stand" if each == "r" else "5 hit" for each in script])


def pause(before, minutes):
    execute(
        f"UPDATE rounds SET at = strftime('%Y-%m-%dT%H:%M:%SZ', at, '+{minutes} minutes')"
        f" WHERE number >= {before}"
    )


@pytest.mark.usefixtures("either_database")
def test_a_newcomer_has_none_and_a_short_session_sets_only_a_run():
    assert bests(seated(WIN, "vegas", name="Ann")) == {}
    assert bests(after("rrxrrrrxrrr")) == {"run": "Longest run: 4 right decisions in a row."}


def test_a_session_ends_with_a_pause_of_over_half_an_hour():
    session = after("x" * 5 + "r" * 25 + "x" + "r" * 20 + "r" * 10)
    execute("UPDATE rounds SET at = '2026-01-01T10:00:00Z'")
    pause(before=31, minutes=30)
    assert bests(session)["session"] == "Best session: 55 of 61 decisions right."
    pause(before=31, minutes=1)
    pause(before=52, minutes=600)  # the faultless ten after it are too few
    assert bests(session)["session"] == "Best session: 20 of 21 decisions right."
    assert bests(session)["run"] == "Longest run: 30 right decisions in a row."


def test_the_best_day_is_the_first_with_the_top_score_and_the_record_shows_it():
    session = after("r")
    for day, score in {"2026-03-01": 7, "2026-03-02": 9, "2026-03-03": 9, "x": 10}.items():
        results.keep_best(session.store, session.profile.id, results.DAILY, day, score)
    assert "Best day: 9 of 10 hands right, on 2 March 2026." in run("stats").stdout
