"""Many games at once, for speed."""

from collections.abc import Mapping
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .host import Host, Step, seed_text


class Batch:
    """`size` games that each make one move a step. A game that ends is dealt again in the same step."""

    def __init__(
        self,
        game: str,
        *,
        players: int = 2,
        preset: str | None = None,
        rules: Mapping[str, object] | None = None,
        size: int = 256,
    ) -> None:
        self._host = Host(game, players=players, preset=preset, rules=rules, size=size, bots=None)
        self.size = size
        self.action_count = self._host.action_count
        self.action_names = self._host.action_names
        self.observation_size = self._host.observation_size
        self.reset()

    def reset(self, seed: int | str | None = None) -> Step:
        """Deals every game, row `i` from the seed `f"{seed}/{i}"`. A seed fixes all later deals too."""
        if seed is None:
            return self._host.reset(None)
        return self._host.reset([f"{seed_text(seed)}/{row}" for row in range(self.size)])

    def step(self, actions: ArrayLike) -> Step:
        """Takes an action for each game. An illegal one is `malformed-move`, and no game changes."""
        return self._host.step(actions)

    def __reduce__(self) -> NoReturn:
        raise TypeError("A Batch cannot be copied or pickled: make a new one in each process")

    def close(self) -> None:
        """Stops the Node process."""
        self._host.close()


def random_actions(masks: NDArray[np.bool_], random: np.random.Generator) -> NDArray[np.intp]:
    """One legal action for each row, each as likely as another."""
    rows, width = masks.shape
    legal = np.flatnonzero(masks)
    starts = np.searchsorted(legal, np.arange(rows + 1) * width)
    chosen: NDArray[np.intp] = legal[random.integers(starts[:-1], starts[1:])] % width
    return chosen
