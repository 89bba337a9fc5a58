"""One game, turn by turn, for PettingZoo."""

from collections.abc import Mapping
from typing import SupportsInt, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .host import CardshedError, Host, seed_text


class Observation(TypedDict):
    """What an agent sees, and what it may do: nothing, unless it is to act."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class CardshedEnv(AECEnv[str, Observation, SupportsInt | None]):
    """A game whose agents, `player_0` and on, are its seats. All stay to the end for their rewards."""

    def __init__(
        self,
        game: str,
        *,
        players: int = 2,
        preset: str | None = None,
        rules: Mapping[str, object] | None = None,
    ) -> None:
        self.metadata = {"name": "cardshed_v1", "render_modes": [], "is_parallelizable": False}
        self.render_mode = None
        self._host = host = Host(game, players=players, preset=preset, rules=rules, size=1, redeal=False)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.observation_spaces, self.action_spaces = {}, {}
        # Each agent has spaces of its own, so that each can be seeded.
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(host.action_count)
            self.observation_spaces[agent] = spaces.Dict(  # type: ignore[assignment]
                observation=spaces.Box(-1, np.inf, (host.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (host.action_count,), np.int8),
            )
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """The space of what `observe` gives."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsInt | None]:
        """The space of what `step` takes."""
        return self.action_spaces[agent]

    def reset(self, seed: int | str | None = None, options: object = None) -> None:
        """Deals as cardshed does for this seed, which fixes all later deals too. There are no options."""
        self._now = self._host.reset(None if seed is None else [seed_text(seed)])
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._now.seats[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        """What any agent sees now."""
        if agent not in self.possible_agents:
            raise CardshedError(
                "invalid-options", f"agent must be one of {self.possible_agents}, not {agent!r}"
            )
        seat, now = self.possible_agents.index(agent), self._now
        if seat == now.seats[0]:
            return {"observation": now.observations[0].copy(), "action_mask": now.masks[0].astype(np.int8)}
        return {"observation": self._host.observe(seat), "action_mask": np.zeros_like(now.masks[0], np.int8)}

    def step(self, action: SupportsInt | None) -> None:
        """Acts for `agent_selection`. Once the game is over, each agent leaves by a step of `None`."""
        if self._now.over[0]:
            if action is not None or not self.agents:
                raise CardshedError(
                    "game-over", "The game is over: step each agent once with None, and then reset"
                )
            self._was_dead_step(None)
            return
        self._now = now = self._host.step(np.ravel(np.asarray(action)))
        if not now.over[0]:
            self.agent_selection = self.agents[now.seats[0]]
            return
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = float(now.rewards[0, seat])
            self.terminations[agent] = True
            self.infos[agent] = {"place": int(now.places[0, seat])}
        self._accumulate_rewards()

    def close(self) -> None:
        """Stops the Node process."""
        self._host.close()
