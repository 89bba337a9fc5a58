from contextlib import closing

import numpy as np
import pytest

from cardshed_env import Batch, CardshedEnv, CardshedError, random_actions


def play(batch, seed, count):
    random = np.random.default_rng(0)
    steps = [batch.reset(seed)]
    for _ in range(count):
        steps.append(batch.step(random_actions(steps[-1].masks, random)))
    return steps


@pytest.mark.parametrize("game", ["palace", "kings-corner"])
def test_a_row_plays_the_games_of_one_environment(game):
    random, row, ended = np.random.default_rng(0), 2, 0
    with closing(Batch(game, players=3, size=4)) as batch, closing(CardshedEnv(game, players=3)) as env:
        now = batch.reset(5)
        env.reset(f"5/{row}")
        while ended < 3:
            assert env.agent_selection == f"player_{now.seats[row]}"
            expected = {"observation": now.observations[row], "action_mask": now.masks[row]}
            np.testing.assert_equal(env.observe(env.agent_selection), expected)
            actions = random_actions(now.masks, random)
            now = batch.step(actions)
            env.step(actions[row])
            assert now.rewards[row].tolist() == list(env.rewards.values())
            assert now.places[row].tolist() == [info.get("place", 0) for info in env.infos.values()]
            assert now.over[row] == env.terminations["player_0"]
            if now.over[row]:
                ended += 1
                env.reset()


def test_a_seed_fixes_every_later_deal():
    with closing(Batch("kings-corner", size=8)) as batch:
        first, again, other = (play(batch, seed, 200) for seed in (2**60, np.int64(2**60), 2**60 + 1))
    assert sum(step.over.sum() for step in first) > 8
    np.testing.assert_equal(first, again)
    assert not np.array_equal(first[0].observations, other[0].observations)


def test_one_illegal_action_changes_no_game():
    with closing(Batch("palace", size=3)) as batch:
        actions = batch.reset(1).masks.argmax(axis=1)
        expected = batch.step(actions)
        batch.reset(1)
        with pytest.raises(CardshedError, match="malformed-move: 0 is not a legal action in game 2"):
            batch.step([*actions[:2], 0])
        np.testing.assert_equal(batch.step(actions), expected)


def test_the_largest_batch_arrives_whole():
    with closing(Batch("kings-corner", size=16_384)) as batch:
        assert play(batch, 0, 2)[-1].masks.any(axis=1).all()


def test_rules_go_over_the_preset():
    rules = {"handSize": np.int64(4)}
    with closing(Batch("palace", preset="backpacker", rules=rules, size=1)) as batch:
        assert batch.reset(0).observations[0, :14].sum() == 4


def test_a_special_card_does_not_drop_those_of_the_preset():
    # The preset's 2 is wild already, so this changes nothing.
    rules = {"specials": {"2": ["wild"]}}
    with (
        closing(Batch("palace", preset="backpacker", rules=rules, size=4)) as merged,
        closing(Batch("palace", preset="backpacker", size=4)) as preset,
    ):
        np.testing.assert_equal(play(merged, 0, 100), play(preset, 0, 100))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "poker"}, "poker"),
        ({"players": 99}, "players"),
        ({"preset": "nope"}, "preset must be one of"),
        ({"rules": {"jumpIn": True}}, "jumpIn"),
        ({"rules": {"handSize": {3}}}, "must be JSON"),
        ({"size": 16_385}, "from 1 to 16384"),
    ],
)
def test_names_a_bad_option(options, cause):
    with pytest.raises(CardshedError, match=cause) as refusal:
        Batch(**{"game": "palace", **options})
    assert refusal.value.code == "invalid-options"


def test_says_that_node_has_stopped():
    batch = Batch("palace", size=1)
    batch._host._process.kill()
    batch._host._process.wait()
    for cause in ("Node has stopped: make a new", "is closed"):
        with pytest.raises(CardshedError, match=f"host-stopped: .*{cause}"):
            batch.reset()
