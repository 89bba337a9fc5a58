"""Prints how many steps a second Python gets from four-player games with random actions."""

import os
import statistics
import time
from contextlib import closing

import numpy as np

from cardshed_env import Batch, random_actions

ROUNDS = 5


def cpu_seconds() -> float:
    """Of this process, and of its children that have ended."""
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system


def measure(game: str, size: int) -> tuple[list[float], float]:
    """Steps a second in each round after one to warm up, and steps a CPU second over the host's life."""
    random = np.random.default_rng(0)
    speeds = []
    cpu_before, all_steps = cpu_seconds(), 0
    with closing(Batch(game, players=4, size=size)) as batch:
        now = batch.reset(0)
        for _ in range(1 + ROUNDS):
            start, steps = time.perf_counter(), 0
            while (seconds := time.perf_counter() - start) < 1:
                now = batch.step(random_actions(now.masks, random))
                steps += size
            speeds.append(steps / seconds)
            all_steps += steps
    return speeds[1:], all_steps / (cpu_seconds() - cpu_before)


if __name__ == "__main__":
    for game in ("palace", "kings-corner"):
        for size in (1, 256):
            speeds, by_cpu = measure(game, size)
            print(
                f"{game:12}  batch of {size:4}  {statistics.median(speeds):9,.0f} steps/s"
                f"  ({min(speeds):,.0f} to {max(speeds):,.0f}),  {by_cpu:,.0f} a CPU second"
            )
