"""Moves that arrive together, and so are saved together."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from blackjack import Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.coach import analyses
from blackjack.storage.files import data_path
from blackjack.web import batches
from tests.helpers import open_store, seated
from tests.hosting.test_nobody_waits import arrive, move
from tests.web.client import application

NAMES = ("Ann", "Joe", "Zoe")


@pytest.fixture(autouse=True)
def _each_has_a_hand():
    for name in NAMES:
        seated("2 9 2 9 2 2 2", "vegas", name=name, rounds=["10"])
    analyses.study_of(Rules.parse("vegas"))


def in_the_file(statement):
    with closing(sqlite3.connect(data_path())) as db:
        return db.execute(statement).fetchall()


def spoil_joes_move(how):
    """It fails once his game has been written."""
    in_the_file(
        "CREATE TRIGGER trouble BEFORE INSERT ON decisions"
        " WHEN (SELECT name FROM profiles WHERE id = new.profile) = 'Joe'"
        f" BEGIN SELECT raise({how}, 'trouble'); END"
    )


def cards_saved():
    tables = [UsualTable.enter(open_store(), name).table for name in NAMES]
    return [len(table.hands[0].cards) for table in tables]


async def all_hit(app):
    players = [await arrive(app, name) for name in NAMES]
    replies = await asyncio.gather(*(move(each, "hit") for each in players))
    return players, [reply.status_code for reply in replies]


@pytest.mark.parametrize(("most", "saved_by_then"), [(50, [3, 3, 3]), (1, [1, 2, 3])])
def test_a_batch_is_saved_at_once_and_before_any_of_it_is_answered(
    most, saved_by_then, monkeypatch
):
    monkeypatch.setattr(batches, "MOST_AT_ONCE", most)
    call, saved = batches.Batches.call, []

    async def watched(self, work):
        result = await call(self, work)
        saved.append(len(in_the_file("SELECT 1 FROM decisions")))
        return result

    monkeypatch.setattr(batches.Batches, "call", watched)
    assert asyncio.run(all_hit(application()))[1] == [200, 200, 200]
    assert saved[-3:] == saved_by_then


def test_a_move_that_fails_is_undone_alone():
    spoil_joes_move("ABORT")
    assert asyncio.run(all_hit(application()))[1] == [200, 503, 200]
    assert cards_saved() == [3, 2, 3]


def test_if_sqlite_undoes_a_batch_all_are_told_and_nothing_of_it_is_remembered():
    spoil_joes_move("ROLLBACK")

    async def main():
        (ann, _, _), statuses = await all_hit(application())
        assert (statuses, cards_saved()) == ([503, 503, 503], [2, 2, 2])
        UsualTable.enter(open_store(), "Ann").play("stand")  # to the lost move's revision
        assert (await ann.get("/state")).json()["asking"]["kind"] == "bet"

    asyncio.run(main())
