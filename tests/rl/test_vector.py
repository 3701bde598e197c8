from collections import Counter, deque

import gymnasium
import numpy as np
import pytest

from blackjack import BlackjackError
from blackjack.engine import long_run
from blackjack.rl.shoes import Shoes
from tests.rl.policies import ID, SPLIT

TABLES = [
    ("vegas", "hi-lo"),
    ("classic", None),
    ("1D 95% RSA HSA LS 6:5", "halves"),  # which runs out of cards, and uses the discards
    ("european LS CSM", "ko"),
    ("2D OBO ES 5CC 7:5 RSA", "zen"),
    ("1D 95% OBBO ES10 7CC 2:1 NDAS", "hi-lo"),
]


@pytest.mark.parametrize(("table", "count"), TABLES)
def test_it_is_the_single_environment_on_the_same_cards(monkeypatch, table, count):
    tables, steps = 8, 500
    taken, take = [deque() for _ in range(tables)], Shoes._take

    def take_and_note(shoes, lanes, left):
        for lane, card in zip(lanes, cards := take(shoes, lanes, left), strict=True):
            taken[lane].append(card + 1)
        return cards

    monkeypatch.setattr(Shoes, "_take", take_and_note)
    many = gymnasium.make_vec(ID, tables, table=table, count=count)
    random, history = np.random.default_rng(0), []
    first, info = many.reset(seed=1)
    for _ in range(steps):
        wishes = random.random((tables, 7)) + 0.6 * info["action_mask"]
        actions = np.where(info["action_mask"][:, SPLIT], SPLIT, wishes.argmax(axis=1))
        *results, info = many.step(actions)
        history.append((actions, *results, info["action_mask"], info["illegal_action"]))

    for lane, cards in enumerate(taken):

        def pop(bag, cards=cards):
            return list.pop(bag, [card.value for card in bag].index(cards.popleft()))

        monkeypatch.setattr(long_run._Bag, "pop", pop)
        one, over = gymnasium.make(ID, table=table, count=count), False
        assert one.reset(seed=0)[0].tolist() == first[lane].tolist()
        for actions, *expected in history:
            if over:
                (seen, info), reward, over, cut = one.reset(), 0, False, False
            else:
                seen, reward, over, cut, info = one.step(actions[lane])
            got = seen.tolist(), reward, over, cut, info["action_mask"].tolist()
            assert [*got, info["illegal_action"]] == [each[lane].tolist() for each in expected]
        assert not cards


def test_it_is_gymnasiums_kind_of_vector_environment():
    env = gymnasium.make_vec(ID, 50, count="hi-lo")
    copies = gymnasium.make_vec(ID, 50, vectorization_mode="sync", count="hi-lo")
    assert type(env) is not type(copies)
    assert env.observation_space == copies.observation_space
    assert env.metadata["autoreset_mode"] == copies.metadata["autoreset_mode"]
    observations, info = env.reset(seed=1)
    assert observations in env.observation_space
    assert info.keys() == copies.reset(seed=1)[1].keys()
    assert (env.reset(seed=1)[0] == observations).all()
    assert (env.reset(seed=2)[0] != observations).any()
    counted, stand = gymnasium.wrappers.vector.RecordEpisodeStatistics(env), np.zeros(50, int)
    counted.reset(seed=1)
    _, rewards, ended, _, info = counted.step(stand)
    assert (info["episode"]["r"][ended] == rewards[ended]).all()


def test_the_engines_quick_deck_deals_each_card_once_and_any_card_first():
    deck = long_run.DrawnAtRandom(1, seed=0)
    assert len({deck.draw() for _ in range(52)}) == 52
    firsts = Counter(long_run.DrawnAtRandom(1, seed).draw() for seed in range(2600))
    assert len(firsts) == 52
    assert sum((times - 50) ** 2 / 50 for times in firsts.values()) < 90  # chi-squared, at 0.1%


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0], "Give 2 actions"),
        ([0, 7], "not '7'"),
        ([-1, 0], "not '-1'"),
        ([0.0, 1.0], "not '0.0'"),
    ],
)
def test_bad_actions_are_refused(actions, message):
    env = gymnasium.make_vec(ID, 2)
    with pytest.raises(BlackjackError, match="reset"):
        env.step([0, 0])
    env.reset(seed=1)
    with pytest.raises(BlackjackError, match=message):
        env.step(actions)


def test_with_a_render_mode_each_table_has_its_picture():
    options = {"table": "classic", "count": "ko"}
    env = gymnasium.make_vec(ID, 3, render_mode="rgb_array", **options)
    unseen = gymnasium.make_vec(ID, 3, **options)
    assert env.observation_space == unseen.observation_space
    assert env.metadata["autoreset_mode"] == unseen.metadata["autoreset_mode"]
    assert env.reset(seed=1)[1].keys() == unseen.reset(seed=1)[1].keys()
    alone = gymnasium.make(ID, render_mode="rgb_array", **options)
    for seed, frame in zip((1, 2, 3), env.render(), strict=True):
        alone.reset(seed=seed)
        assert np.array_equal(frame, alone.render())
