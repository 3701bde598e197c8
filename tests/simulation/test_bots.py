import random
import subprocess
import sys
import threading
from decimal import Decimal
from itertools import islice

import numpy as np
import pytest

from blackjack import BlackjackError, Deck, Rules
from blackjack.analysis import basic_strategy
from blackjack.engine import long_run
from blackjack.simulation import bot_chunks, plots, simulate
from blackjack.simulation.bot_rounds import rounds_of
from blackjack.simulation.job import Job
from blackjack.simulation.progressions import trips
from blackjack.strategy.bots import Bot
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.ramp import Ramp
from tests.helpers import dealt
from tests.program import report, run

VEGAS = Rules.parse("vegas")
TIMID = 'def timid(table): return "stand" if "stand" in table.actions else "decline"\n'


def timid(table):
    return "stand" if "stand" in table.actions else "decline"


class Moody:
    """It has state of its own, and uses both kinds of randomness."""

    def __init__(self):
        self.rounds = 0

    def move(self, table):
        return random.choice(table.actions)

    def bet(self, table):
        self.rounds += 1
        return self.rounds % 3 * np.random.random()


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(bot_chunks, "CHUNK", 200)


def first_rounds(bot, rules=VEGAS, rounds=1, ramp=None, others=None):
    job = Job.of(rules, strategy=bot, count="hi-lo", ramp=ramp, others=others)
    return list(islice(rounds_of(job.plan, 1), rounds))


def test_a_bot_that_mimics_the_dealer_earns_what_the_kernel_says():
    def mimic(table):
        hand = table.hands[table.active]
        return "decline" if "decline" in table.actions else "hit" if hand.total < 17 else "stand"

    rules = Rules.parse("S17 CSM")
    ours = simulate(rules, strategy=mimic, rounds=3e4, seed=1)
    kernels = simulate(rules, strategy="mimic-dealer", rounds=2e6, seed=1)
    assert (ours.rounds, ours.as_dict()["strategy"]) == (30_000, "mimic")
    assert ours.mean == pytest.approx(kernels.mean, abs=3 * ours.standard_error)
    for figure in ("sd", "win_rate", "push_rate"):
        assert getattr(ours, figure) == pytest.approx(getattr(kernels, figure), abs=0.01)


@pytest.mark.thorough
def test_a_seed_gives_one_result_wherever_it_is_played(small_chunks):
    from distributed import LocalCluster

    def played(seed=1, **where):
        return simulate(VEGAS, strategy=bot, rounds=1500, count="ko", seed=seed, **where).as_dict()

    bot = Moody()
    alone = played(workers=1)
    assert alone == played(workers=2)
    assert alone["mean"] != played(seed=2, workers=1)["mean"]
    options = {"n_workers": 1, "threads_per_worker": 2, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", scheduler_kwargs={"dashboard": False}, **options) as dask:
        assert alone == played(scheduler=dask.scheduler_address)
    assert bot.rounds == 0


def test_a_bots_own_bets_come_to_what_the_same_ramp_does():
    class Counter:
        move = staticmethod(timid)

        def bet(self, table):
            count = HI_LO.count(table.seen, 6)
            return 0 if count < 0 else 1 if count < 2 else 4.3

    options = {"rounds": 3000, "count": "hi-lo", "seed": 1, "workers": 1}
    own = simulate(VEGAS, strategy=Counter, **options)
    ramped = simulate(VEGAS, strategy=timid, ramp={2: 4.3, -1: 0, 0: 1}, **options)
    for figure in ("mean", "sd", "average_bet", "win_rate", "loss_rate", "push_rate"):
        assert getattr(own, figure) == pytest.approx(getattr(ramped, figure))
    assert np.array(own.by_count) == pytest.approx(np.array(ramped.by_count))
    assert own.with_ramp({0: 1}).mean == ramped.with_ramp("0:1").mean != ramped.mean
    assert (own.as_dict()["ramp"], ramped.as_dict()["ramp"]) == (None, "-1:0,0:1,2:4.3")


def test_a_bot_sees_its_own_stake_and_net_among_other_players(monkeypatch):
    cards = Deck.stacked("T T 9 6 T 9 " + "T " * 20)
    monkeypatch.setattr(long_run, "DrawnAtRandom", lambda *_: cards)
    shown = []

    class Spy:
        def move(self, table):
            shown.append(table)
            return "stand"

        def bet(self, table):
            shown.append(table)
            return 80

    first, _ = first_rounds(Spy(), rounds=2, others=1)
    before, turn, after, _ = shown
    assert (turn.rules, turn.active, turn.hands[1].stake) == (VEGAS, 1, 400)
    assert (turn.hands[0].is_bust, turn.hole_card_down, len(turn.dealer.cards)) == (True, True, 1)
    assert (first.net, after.net, after.bankroll - before.bankroll) == (1, 400, 400)


def test_a_ramp_gives_a_bot_its_boxes():
    assert {each.net for each in first_rounds(timid, rounds=50, ramp={0: "3x1"})} >= {-3, 3}


def test_a_progression_plays_a_bots_moves_from_its_seed():
    def nets(bot):
        plan = Job.of(VEGAS, strategy=bot).plan
        made = trips(plan, "paroli", unit=Decimal(5), bankroll=Decimal(999), rounds=30, seed=1)
        return next(made).nets.tolist()

    assert nets(Moody().move) == nets(Moody().move) != nets(timid)
    with pytest.raises(BlackjackError, match="makes its own bets"):
        nets(Moody())


def test_a_function_typed_in_works_without_a_main_guard_and_may_print():
    script = (
        "from blackjack import Rules\nfrom blackjack.simulation import simulate\n"
        + TIMID
        + "print(simulate(Rules(), strategy=lambda t: print('hm') or timid(t), rounds=9).rounds)"
    )
    done = subprocess.run([sys.executable, "-"], input=script, text=True, capture_output=True)
    assert (done.stdout, set(done.stderr.split())) == ("9\n", {"hm"})


def test_an_exception_comes_back_with_its_hand_and_traceback():
    with pytest.raises(BlackjackError, match=r"ZeroDivisionError.*holding .* against") as raised:
        simulate(VEGAS, strategy=lambda table: 1 / 0, rounds=1e9)
    assert "in <lambda>" in raised.value.__notes__[0]


def test_a_bot_that_ends_its_process_is_reported():
    with pytest.raises(BlackjackError, match="ended without an answer, with status 3"):
        simulate(VEGAS, strategy=lambda table: __import__("os")._exit(3), rounds=10)


@pytest.mark.parametrize("answer", ["split", "fold", None, 1])
def test_an_illegal_move_names_the_hand(answer):
    with pytest.raises(BlackjackError) as raised:
        Bot.of(lambda table: answer, "odd").move(dealt("T 7 6 T").table)
    assert str(raised.value) == (
        f"The bot odd answered '{answer}', holding 10♠ 6♠ (16) against 7♠, "
        "where it could hit, stand or double."
    )


@pytest.mark.parametrize("units", [-1, float("nan"), float("inf"), "2", None, True, [1, 1]])
def test_a_bad_bet_names_the_hand_before(units):
    with pytest.raises(BlackjackError, match=r"its bet after 10♠ 6♠ \(16\).*A bet is 0 to"):
        Bot("odd", timid, lambda table: units).bet(dealt("T 7 6 T", moves="stand").table)


class Locked(Moody):
    def __init__(self):
        self.lock = threading.Lock()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"strategy": Moody(), "count": "ko", "ramp": "0:1"}, "makes its own bets"),
        ({"strategy": timid, "count": "ko", "indices": True}, "depart from a chart"),
        ({"strategy": timid, "count": "ko", "deck_estimate": "half"}, "no deck estimate"),
        ({"strategy": Locked()}, "Locked cannot be copied.*lock"),
        ({"strategy": threading.Semaphore}, "Semaphore is not a bot"),
        ({"strategy": "no_such_module:bot"}, "No module named 'no_such_module'"),
        ({"strategy": "math:bot"}, "The module math has no bot"),
        ({"strategy": "math:pi"}, "math:pi is not a bot"),
        ({"count": "ko", "ramp": {}}, "maps whole counts to units"),
        ({"count": "ko", "ramp": {0.5: 1}}, "maps whole counts to units"),
        ({"count": "ko", "ramp": {1: -1}}, "not count:units"),
    ],
)
def test_a_bad_request_is_refused(options, message):
    with pytest.raises(BlackjackError, match=message):
        simulate(VEGAS, rounds=10, **options)


def test_a_ramp_may_be_a_dict():
    assert Ramp.parse({np.int64(3): "2x6", -1: 0, 1: 1 / 3}) == Ramp.parse("-1:0,1:.3333,3:2x6")


def test_side_bets_are_left_out_with_a_word():
    with pytest.warns(UserWarning, match="Side bets are left out: LL"):
        Job.of(Rules.parse("LL"), strategy="never-bust")


@pytest.mark.thorough
def test_the_command_takes_a_bot_by_name_unless_a_file_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # The lock cannot be copied, so the workers must import this module.
    (tmp_path / "mine.py").write_text(
        TIMID
        + "import threading\nLOCK = threading.Lock()\ndef bot(t):\n with LOCK: return timid(t)"
    )
    command = "simulate", "--strategy", "mine:bot", "--rounds", 500, "--seed", 1
    expected = simulate(VEGAS, strategy=timid, rounds=500, seed=1)
    assert report(*command)["mean"] == expected.mean
    assert "too slow to plan" in run("plan", *command[1:], "--bankroll", 500, status=2).stderr
    (tmp_path / "mine:bot").write_text(run("chart", "--format", "csv").stdout)
    job = Job.of(VEGAS, strategy="mine:bot")
    assert job.plan.strategy == basic_strategy(VEGAS)


def test_a_bots_result_can_be_plotted(tmp_path, monkeypatch):
    monkeypatch.setattr(plots, "BOTS", (100, 10))
    result = simulate(VEGAS, strategy=Moody, rounds=500, count="hi-lo", seed=1, workers=1)
    figure = result.plot(tmp_path / "run.svg", bankroll=50)
    assert "Edge by count" in (tmp_path / "run.svg").read_text("utf-8")
    assert figure._repr_png_().startswith(b"\x89PNG")
    with pytest.raises(BlackjackError, match="ends in"):
        result.plot("run.txt")
