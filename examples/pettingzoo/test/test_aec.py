import json
import subprocess
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from cardshed_env import CardshedEnv, CardshedError

GAMES = ["palace", "kings-corner"]


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("game", GAMES)
def test_passes_pettingzoos_api_test(game, players):
    with closing(CardshedEnv(game, players=players)) as env:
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
