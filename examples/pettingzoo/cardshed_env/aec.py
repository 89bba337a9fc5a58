"""One game, turn by turn, for PettingZoo."""

import secrets
from collections.abc import Mapping
from typing import Any, SupportsInt, TypedDict

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .host import CardshedError, Host, Step, seed_text


class Observation(TypedDict):
    """What an agent sees, and what it may do: nothing, unless it is to act."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


def _seats_of(players: int) -> dict[str, int]:
    # The upper limit only keeps this list small. The game has its own, lower one.
    if not isinstance(players, int | np.integer) or not 2 <= players <= 100:
        raise CardshedError("invalid-options", f"players must be a number of seats, not {players!r}")
    return {f"player_{seat}": seat for seat in range(players)}


def _bots_by_seat(opponents: str | Mapping[str, str] | None, seats: Mapping[str, int]) -> dict[int, str]:
    if isinstance(opponents, str):
        return {seat: opponents for seat in seats.values() if seat != 0}
    named = {} if opponents is None else opponents
    if not isinstance(named, Mapping) or not set(named) < set(seats):
        cause = f"opponents must be a bot's name, or a dict of names for some, but not all, of {list(seats)}"
        raise CardshedError("invalid-options", cause)
    return {seats[agent]: name for agent, name in named.items()}


class CardshedEnv(AECEnv[str, Observation, SupportsInt | None]):
    """A game whose agents, `player_0` and on, are the seats that no built-in bot takes."""

    metadata = {"name": "cardshed_v1", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        *,
        players: int = 2,
        preset: str | None = None,
        rules: Mapping[str, object] | None = None,
        opponents: str | Mapping[str, str] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            cause = f"render_mode must be None or one of {self.metadata['render_modes']}, not {render_mode!r}"
            raise CardshedError("invalid-options", cause)
        self.render_mode = render_mode
        self._seats = _seats_of(players)
        bots = _bots_by_seat(opponents, self._seats)
        self._host = host = Host(game, players=players, preset=preset, rules=rules, size=1, bots=bots)
        self.action_names = host.action_names
        self.possible_agents = [agent for agent, seat in self._seats.items() if seat not in bots]
        self.observation_spaces, self.action_spaces = {}, {}
        # Each agent has spaces of its own, so that each can be seeded.
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(host.action_count)
            self.observation_spaces[agent] = spaces.Dict(  # type: ignore[assignment]
                observation=spaces.Box(-1, np.inf, (host.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (host.action_count,), np.int8),
            )
        self._seed: str | None = None
        self._resets = 0
        self._must_pass = False
        self._deal(self._next_seed())

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """The space of what `observe` gives."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsInt | None]:
        """The space of what `step` takes."""
        return self.action_spaces[agent]

    def reset(self, seed: int | str | None = None, options: object = None) -> None:
        """Deals as cardshed does for this seed, which fixes all later deals too. There are no options."""
        if seed is None:
            self._deal(self._next_seed())
        else:
            self._seed, self._resets = seed_text(seed), 0
            self._deal(self._seed)
        self._show()

    def observe(self, agent: str) -> Observation:
        """What any agent sees now."""
        if agent not in self.possible_agents:
            raise CardshedError(
                "invalid-options", f"agent must be one of {self.possible_agents}, not {agent!r}"
            )
        seat, now = self._seats[agent], self._now
        if seat == now.seats[0]:
            return {"observation": now.observations[0].copy(), "action_mask": now.masks[0].astype(np.int8)}
        mask = np.zeros_like(now.masks[0], np.int8)
        if self._must_pass and agent == self.agent_selection:
            mask[self._pass_action()] = 1
        return {"observation": self._host.observe(seat), "action_mask": mask}

    def step(self, action: SupportsInt | None) -> None:
        """Acts for `agent_selection`. An agent that is terminated or truncated leaves by a step of `None`."""
        agent = self.agent_selection
        if agent not in self.agents or self.terminations[agent] or self.truncations[agent]:
            self._leave(action)
            return
        actions = np.array(action).ravel()
        if not self._must_pass:
            self._now = self._host.step(actions)
            self._actions.append(actions)
        elif actions.tolist() != [self._pass_action()]:
            raise CardshedError("malformed-move", f"{action} is not a legal action: see the mask")
        self._must_pass = False
        if self._now.over[0]:
            self._finish(self._now)
        else:
            self.agent_selection = f"player_{self._now.seats[0]}"
        self._show()

    def render(self) -> str | None:
        """The table as `agent_selection` sees it. The mode "ansi" returns the text, and "human" prints it."""
        if self.render_mode is None:
            logger.warn('render() shows nothing unless the environment is made with render_mode="ansi"')
            return None
        text = self._host.render(self._seats[self.agent_selection])
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Stops the Node process."""
        self._host.close()

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy has a new Node process, which reaches the same position by replaying this deal."""
        self.__dict__.update(state)
        self._host.reset([self._deal_seed])
        for actions in self._actions:
            self._host.step(actions)

    def _next_seed(self) -> str:
        if self._seed is None:
            return secrets.token_hex(16)
        self._resets += 1
        # The series that cardshed/learn follows, and so a Batch.
        return f"{self._seed}/reset/{self._resets}"

    def _deal(self, seed: str) -> None:
        self._now = now = self._host.reset([seed])
        self._deal_seed = seed
        self._actions: list[NDArray[Any]] = []
        # A bot can win before any agent's first turn, but PettingZoo allows no episode without a step.
        self._must_pass = bool(now.over[0])
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0] if self._must_pass else f"player_{now.seats[0]}"
        self._skip_agent_selection = None  # type: ignore[assignment]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def _pass_action(self) -> int:
        return self.action_names.index("endTurn" if "endTurn" in self.action_names else "pickUp")

    def _finish(self, now: Step) -> None:
        for agent in self.agents:
            self.rewards[agent] = float(now.rewards[0, self._seats[agent]])
            self.terminations[agent] = True
            self.infos[agent] = {"place": int(now.places[0, self._seats[agent]])}
        self._accumulate_rewards()

    def _leave(self, action: SupportsInt | None) -> None:
        if action is not None or not self.agents:
            raise CardshedError(
                "game-over", "The game is over: step each agent once with None, and then reset"
            )
        # The game cannot continue without this agent, so it is cut short for the others too.
        for agent in self.agents:
            self.truncations[agent] |= not self.terminations[agent]
        self._was_dead_step(None)

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()
