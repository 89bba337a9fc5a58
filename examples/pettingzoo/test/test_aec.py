import copy
import json
import pickle
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from cardshed_env import CardshedEnv, CardshedError

GAMES = ["palace", "kings-corner"]


def first_legal(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"])[0]


def play_out(env):
    """Plays the first legal actions to the end, and returns all that `last` gave."""
    turns = []
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, info = env.last()
        turns.append((agent, seen["observation"].tolist(), reward, terminated, truncated, info))
        env.step(None if terminated or truncated else first_legal(env))
    return turns


def name_of(game, move):
    """The name that the action for a move should have."""
    kind, *cards = move["text"].split()
    if game == "palace" and kind == "play":
        return f"play {cards[0][0]} x{len(cards)}"
    if kind == "pickUp" and cards:
        return f"pickUp {cards[0][0]}"
    if kind == "arrange":
        ranks = sorted((card[0] for card in move["own"]), key="23456789TJQKAX".index)
        chosen = [card[0] for card in cards]
        positions = sorted(ranks.index(rank) + chosen[:i].count(rank) for i, rank in enumerate(chosen))
        return " ".join(["arrange", *map(str, positions)])
    return move["text"]


@pytest.mark.parametrize(("players", "opponents"), [(2, None), (4, None), (3, "greedy")])
@pytest.mark.parametrize("game", GAMES)
def test_passes_pettingzoos_api_test(game, players, opponents):
    with closing(CardshedEnv(game, players=players, opponents=opponents)) as env:
        for seat, agent in enumerate(env.possible_agents):
            env.action_space(agent).seed(seat)
        api_test(env, num_cycles=5000)


@pytest.mark.parametrize("game", GAMES)
def test_passes_pettingzoos_seed_test(game):
    seed_test(lambda: CardshedEnv(game, players=3))


@pytest.mark.parametrize(("game", "preset"), [("palace", "backpacker"), ("kings-corner", "bicycle")])
def test_plays_the_same_game_as_the_library(game, preset):
    random = np.random.default_rng(1)
    turns, actions, ends = [], [], {}
    with closing(CardshedEnv(game, players=3, preset=preset)) as env:
        env.reset(seed=7)
        for agent in env.agent_iter():
            seen, reward, over, _, info = env.last()
            if over:
                ends[agent] = (info["place"], reward)
                env.step(None)
                continue
            everyone = [env.observe(viewer) for viewer in env.agents]
            assert sum(view["action_mask"].any() for view in everyone) == 1
            legal = np.flatnonzero(seen["action_mask"]).tolist()
            observations = [view["observation"].tolist() for view in everyone]
            turns.append({"seat": env.agents.index(agent), "observations": observations, "legal": legal})
            actions.append(int(random.choice(legal)))
            env.step(actions[-1])

    request = json.dumps({"game": game, "players": 3, "preset": preset, "seed": 7, "actions": actions})
    command = ["node", "--import", "tsx", "replay.ts", request]
    expected = json.loads(subprocess.check_output(command, cwd=Path(__file__).parent))
    assert turns == expected["turns"]
    assert [env.action_names[action] for action in actions] == [
        name_of(game, move) for move in expected["moves"]
    ]
    assert [ends[agent][0] for agent in env.possible_agents] == expected["places"]
    assert sorted(ends.values()) == [(1, 1), (2, 0), (3, -1)]


def test_refuses_a_bad_step_and_goes_on():
    with closing(CardshedEnv("kings-corner")) as env:
        env.reset(seed=0)
        before = env.observe(env.agent_selection)
        legal = np.flatnonzero(before["action_mask"])[0]
        illegal = np.flatnonzero(before["action_mask"] == 0)[0]
        for action in [illegal, -1, legal + 0.5, legal + 2**32, float("nan"), None, "1", [legal, legal]]:
            with pytest.raises(CardshedError, match="malformed-move"):
                env.step(action)
        np.testing.assert_equal(env.observe(env.agent_selection), before)

        while not env.terminations["player_0"]:
            env.step(np.flatnonzero(env.observe(env.agent_selection)["action_mask"])[0])
        with pytest.raises(CardshedError, match="game-over"):
            env.step(legal)


def test_passes_pettingzoos_render_test():
    render_test(lambda render_mode: CardshedEnv("palace", render_mode=render_mode))


def test_renders_nothing_without_a_mode():
    with closing(CardshedEnv("palace")) as env, pytest.warns(UserWarning, match="render_mode"):
        assert env.render() is None


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("steps", [None, 6])
def test_a_copy_continues_as_the_original_does(duplicate, steps):
    with closing(CardshedEnv("palace", players=3, opponents={"player_1": "random"})) as env:
        if steps:
            env.reset(seed=3)
            for _ in range(steps):
                env.step(first_legal(env))
        with closing(duplicate(env)) as twin:
            assert play_out(twin) == play_out(env)
            env.reset()
            twin.reset()
            # Copies that were never seeded must not all train on the same deals.
            assert (play_out(twin) == play_out(env)) == bool(steps)


@pytest.mark.parametrize("everyone", [True, False])
def test_a_truncated_agent_leaves_by_a_step_of_none(everyone):
    with closing(CardshedEnv("kings-corner", players=3)) as env:
        env.reset(seed=1)
        for agent in env.agents if everyone else [env.agent_selection]:
            env.truncations[agent] = True
        assert [turn[2:5] for turn in play_out(env)] == [(0, False, True)] * 3
        env.reset(seed=1)
        assert [turn[3:5] for turn in play_out(env)[-3:]] == [(True, False)] * 3


def test_built_in_bots_fill_the_other_seats():
    def wins(opponent):
        with closing(CardshedEnv("palace", opponents={"player_0": opponent})) as env:
            assert env.possible_agents == ["player_1"]
            total = 0
            for seed in range(20):
                env.reset(seed)
                total += play_out(env)[-1][2] == 1
            return total

    assert wins("random") > wins("hunter")


def test_a_game_that_a_bot_wins_at_once_still_has_a_step():
    with closing(CardshedEnv("kings-corner", rules={"handSize": 3}, opponents={"player_0": "greedy"})) as env:
        for seed in range(200):
            env.reset(seed)
            seen = env.observe("player_1")
            if seen["observation"][536]:  # The game is over.
                break
        else:
            pytest.fail("no bot went out in its first turn")
        assert [env.action_names[action] for action in np.flatnonzero(seen["action_mask"])] == ["endTurn"]
        with pytest.raises(CardshedError, match="malformed-move"):
            env.step(0)
        assert [turn[2:] for turn in play_out(env)] == [
            (0, False, False, {}),
            (-1, True, False, {"place": 2}),
        ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": "nobody"}, "opponent must be one of: beginner"),
        ({"opponents": {"player_2": "greedy"}}, "opponents must be"),
        ({"opponents": {"player_0": "greedy", "player_1": "greedy"}}, "but not all"),
        ({"opponents": ["greedy"]}, "opponents must be"),
        ({"players": "2"}, "players"),
        ({"render_mode": "rgb_array"}, "render_mode"),
    ],
)
def test_names_a_bad_option(options, cause):
    with pytest.raises(CardshedError, match=f"invalid-options: .*{cause}"):
        CardshedEnv("palace", **options)


def test_survives_ctrl_c_between_calls():
    program = """
import os, signal, time
from cardshed_env import CardshedEnv
signal.signal(signal.SIGINT, signal.default_int_handler)
env = CardshedEnv("palace")
try:
    os.killpg(0, signal.SIGINT)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.2)
    env.reset()
"""
    # In a session of its own, so that the signal reaches only this program's process group.
    command = [sys.executable, "-c", program]
    subprocess.run(command, cwd=Path(__file__).parents[1], start_new_session=True, check=True)
