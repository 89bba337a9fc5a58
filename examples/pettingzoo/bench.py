"""Prints how many steps a second Python gets from four-player games with random actions."""

import statistics
import time
from contextlib import closing

import numpy as np

from cardshed_env import Batch, random_actions

ROUNDS = 5


def steps_a_second(game: str, size: int) -> list[float]:
    """The speed in each round of a second, after one to warm up. Choosing actions and dealing are counted."""
    random = np.random.default_rng(0)
    speeds = []
    with closing(Batch(game, players=4, size=size)) as batch:
        now = batch.reset(0)
        for _ in range(1 + ROUNDS):
            start, steps = time.perf_counter(), 0
            while (seconds := time.perf_counter() - start) < 1:
                now = batch.step(random_actions(now.masks, random))
                steps += size
            speeds.append(steps / seconds)
    return speeds[1:]


if __name__ == "__main__":
    for game in ("palace", "kings-corner"):
        for size in (1, 256):
            speeds = steps_a_second(game, size)
            spread = f"{min(speeds):,.0f} to {max(speeds):,.0f}"
            print(f"{game:12}  batch of {size:4}  {statistics.median(speeds):9,.0f} steps/s  ({spread})")
