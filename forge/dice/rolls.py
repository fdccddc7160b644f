"""Seeded rolls of many pools at once, for what is too large to solve."""

from functools import lru_cache
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from forge.dice.pools import successes

Counts = NDArray[np.int32]

TRIALS = 40_000
_FEWEST_TRIALS = 300
_QUANTILES = 1 << 16  # each outcome's chance is rounded to one part in this many


@lru_cache(maxsize=256)
def _outcomes(dice: int, rating: int) -> NDArray[np.int8]:
    quantiles = (np.arange(_QUANTILES) + 0.5) / _QUANTILES
    return np.searchsorted(successes(dice, rating).cumsum(), quantiles).astype(np.int8)


def roll(random: np.random.Generator, dice: int, rating: int, trials: int) -> NDArray[np.int8]:
    """The successes of one pool in each trial. Pools of any size use up the same random numbers."""
    draws = random.bit_generator.random_raw(trials // 4 + 1).astype("<u8", copy=False).view("<u2")
    return _outcomes(dice, rating).take(draws[:trials], mode="wrap")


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
