"""The chance that a sum is below a bound, read from its generating function.

Independent sums multiply their generating functions point by point, which is far cheaper than convolving.
This is the lattice inversion of Abate and Whitt: sample a circle just inside the unit one, and weigh.
"""

import numpy as np
from numpy.typing import NDArray

Complexes = NDArray[np.complex128]

_ALIASING = 1e-15  # how much of a total far above the bound is mistaken for one below it
_POINTS_PER_UNIT = 6  # rounding errors grow by _ALIASING ** (-1 / this)


def circle(bound: int) -> tuple[Complexes, Complexes]:
    """Points z and weights w for which P(X < bound) is the real part of the sum of w * E[z ** X]."""
    half = max(16, _POINTS_PER_UNIT * bound // 2)
    logs = (np.log(_ALIASING) + 2j * np.pi * np.arange(half + 1)) / (2 * half)
    weights = np.expm1(-bound * logs) / np.expm1(-logs) / half
    weights[[0, -1]] /= 2  # every other point stands for its mirror image too
    return np.exp(logs), weights
