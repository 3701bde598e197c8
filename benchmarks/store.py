from functools import partial
from pathlib import Path

from benchmarks.timing import BLACKJACK, medians, scratch_home, show_ratio, timed, until_shown
from blackjack import Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.storage.files import FILE_NAME
from blackjack.storage.store import Store
from blackjack.table.session import Trial

ROUNDS = 100_000


def act(session: UsualTable) -> None:
    table = session.table
    if session.asking.kind == "chips":
        session.take_fresh_stake()
    elif not table.actions:
        session.deal("5")
    elif "decline" in table.actions:
        session.play("decline")
    else:
        session.play("hit" if table.hands[0].total < 15 else "stand")


def player(home: Path, rounds: int) -> UsualTable:
    """A profile that has really played its rounds, without waiting for the disk."""
    store = Store(home / FILE_NAME, flush=False)
    session = UsualTable.enter(store, "Joe", Trial(seed=1))
    session.sit(Rules.parse("vegas"))
    while session.profile.rounds < rounds:
        act(session)
    store.close()
    return UsualTable.enter(Store(home / FILE_NAME), "Joe", Trial(seed=2))


def save_time(session: UsualTable) -> float:
    return timed(partial(act, session))


def main() -> None:
    with scratch_home() as folder:
        homes = [folder / "old", folder / "new"]
        sessions = [player(homes[0], ROUNDS), player(homes[1], 0)]
        game = [*BLACKJACK, "--plain", "--name", "Joe", "--table", "vegas"]
        starts = [partial(until_shown, game, "Your bet", BLACKJACK_HOME=str(h)) for h in homes]
        show_ratio(f"start with {ROUNDS:,} rounds, to a new profile", *medians(*starts), "1.2")
        saves = medians(*(partial(save_time, session) for session in sessions), turns=1000)
        show_ratio(f"a saved move with {ROUNDS:,} rounds, to a new profile", *saves, "1.2")
        record = [*BLACKJACK, "stats", "--name", "Joe"]
        opens = [partial(until_shown, record, "Next step", BLACKJACK_HOME=str(h)) for h in homes]
        show_ratio("the record, start to end, to a new profile's", *medians(*opens), "1.2")
