"""Seeded rolls of many pools at once, for what is too large to solve."""

from functools import lru_cache
from math import sqrt

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int32]

TRIALS = 40_000
_FEWEST_TRIALS = 300
_HANDFUL = 6  # dice in one random number


@lru_cache(maxsize=64)
def _outcomes(dice: int, rating: int) -> Counts:
    faces = np.indices((6,) * dice).reshape(dice, -1)
    counts: Counts = (faces < rating).sum(axis=0, dtype=np.int32)
    return counts


def roll(random: np.random.Generator, dice: int, rating: int, trials: int) -> Counts:
    """The successes of one pool in each trial."""
    count = np.zeros(trials, dtype=np.int32)
    for left in range(dice, 0, -_HANDFUL):
        outcomes = _outcomes(min(left, _HANDFUL), rating)
        count += outcomes.take(random.integers(len(outcomes), size=trials))
    return count


def margin(trials: int) -> float:
    """How far an estimated chance may be from the truth, 19 times in 20."""
    return 0.98 / sqrt(trials)


class Budget:
    """Halves the trials of a very long run. It counts work, not time, so that results repeat."""

    def __init__(self, trials: int, work: int) -> None:
        self.trials = trials
        self._left = work
        self._refill = work // 8

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0 and self.trials >= 2 * _FEWEST_TRIALS:
            self.trials //= 2
            self._left = self._refill
